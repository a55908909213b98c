#!/usr/bin/env node
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/cli/launch.ts
var import_node_fs2 = __toESM(require("node:fs"), 1);
var import_node_path3 = __toESM(require("node:path"), 1);
var import_node_vm = __toESM(require("node:vm"), 1);
var import_node_zlib = __toESM(require("node:zlib"), 1);

// src/cache-folder.ts
var import_node_path = __toESM(require("node:path"), 1);
function cacheFolder() {
  const { SKILL_LINT_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const base = XDG_CACHE_HOME || LOCALAPPDATA || HOME && import_node_path.default.join(HOME, ".cache");
  const folder2 = SKILL_LINT_CACHE_DIR || base && import_node_path.default.join(base, "skill-lint");
  return folder2 && import_node_path.default.isAbsolute(folder2) ? folder2 : void 0;
}

// src/make-folder.ts
var import_node_fs = __toESM(require("node:fs"), 1);
var import_node_path2 = __toESM(require("node:path"), 1);

// src/errors.ts
function codeOf(error) {
  return error?.code;
}

// src/make-folder.ts
function makeFolder(folder2, mode) {
  if (import_node_fs.default.existsSync(folder2) || import_node_path2.default.dirname(folder2) === folder2) return false;
  makeFolder(import_node_path2.default.dirname(folder2), mode);
  try {
    import_node_fs.default.mkdirSync(folder2, mode);
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

// src/tune.ts
var OPTIMISE_LATE = {
  11: "--interrupt-budget=2000000",
  13: "--invocation-count-for-turbofan=50000"
};
function tuneForShortRuns() {
  const flag = OPTIMISE_LATE[Number.parseInt(process.versions.v8, 10)];
  if (flag) process.getBuiltinModule("node:v8").setFlagsFromString(`${flag} --no-regexp-peephole-optimization`);
}

// src/cli/launch.ts
var GENERATIONS = 4;
var HEADER_BYTES = 5;
var isMainThread = !process.argv[2]?.startsWith("\0");
var folder = cacheFolder();
var chunks = /* @__PURE__ */ new Map();
function readCode(file) {
  try {
    const saved = import_node_fs2.default.readFileSync(file);
    const code = saved.subarray(HEADER_BYTES);
    if (saved.readUInt32LE(0) === import_node_zlib.default.crc32(code)) return { generation: saved.readUInt8(4), code };
  } catch {
  }
  return { generation: 0 };
}
function saveCode(file, script, generation) {
  const temporary = `${file}.${process.pid}`;
  try {
    const code = script.createCachedData();
    const header = Buffer.alloc(HEADER_BYTES, generation);
    header.writeUInt32LE(import_node_zlib.default.crc32(code));
    const build = import_node_path3.default.dirname(file);
    if (makeFolder(build, 448)) pruneBuilds(import_node_path3.default.dirname(build));
    import_node_fs2.default.writeFileSync(temporary, Buffer.concat([header, code]), { flag: "wx" });
    import_node_fs2.default.renameSync(temporary, file);
  } catch {
  }
}
function pruneBuilds(builds) {
  const all = import_node_fs2.default.readdirSync(builds).map((name) => import_node_path3.default.join(builds, name));
  const newestFirst = all.sort((a, b) => import_node_fs2.default.statSync(b).mtimeMs - import_node_fs2.default.statSync(a).mtimeMs);
  for (const old of newestFirst.slice(6)) import_node_fs2.default.rmSync(old, { recursive: true, force: true });
}
function loadChunk(name) {
  const known = chunks.get(name);
  if (known) return known.exports;
  const filename = import_node_path3.default.join(__dirname, "chunks", name);
  const saved = folder && import_node_path3.default.join(folder, "code", `${"17022da129e0da43"}-${process.version}-${process.arch}`, name.replace(/js$/, "bin"));
  const { generation, code } = saved ? readCode(saved) : { generation: 0 };
  const script = new import_node_vm.default.Script(
    `(function(module,exports,require,__filename){${import_node_fs2.default.readFileSync(filename, "latin1")}
})`,
    { filename, cachedData: code }
  );
  if (saved && isMainThread && (script.cachedDataRejected || generation < GENERATIONS)) {
    process.once("exit", () => saveCode(saved, script, script.cachedDataRejected ? 1 : generation + 1));
  }
  const chunk = { exports: {} };
  chunks.set(name, chunk);
  const load = (id) => id.startsWith("./") ? loadChunk(import_node_path3.default.basename(id)) : process.getBuiltinModule(id);
  script.runInThisContext()(chunk, chunk.exports, load, filename);
  return chunk.exports;
}
if (isMainThread) tuneForShortRuns();
process.setMaxListeners(0);
loadChunk("cli.js").main(process.argv.slice(2));
