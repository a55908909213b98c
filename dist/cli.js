#!/usr/bin/env node
"use strict";

// builtin:node:fs
var module2 = process.getBuiltinModule("node:fs");
var node_fs_default = module2;

// builtin:node:path
var module3 = process.getBuiltinModule("node:path");
var node_path_default = module3;
var { posix } = module3;

// builtin:node:vm
var module4 = process.getBuiltinModule("node:vm");
var node_vm_default = module4;

// builtin:node:zlib
var module5 = process.getBuiltinModule("node:zlib");
var node_zlib_default = module5;

// src/cache-folder.ts
function cacheFolder() {
  const { SKILL_LINT_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const base = XDG_CACHE_HOME || LOCALAPPDATA || HOME && node_path_default.join(HOME, ".cache");
  const folder2 = SKILL_LINT_CACHE_DIR || base && node_path_default.join(base, "skill-lint");
  return folder2 && node_path_default.isAbsolute(folder2) ? folder2 : void 0;
}

// src/errors.ts
function codeOf(error) {
  return error?.code;
}

// src/make-folder.ts
function makeFolder(folder2, mode) {
  if (node_fs_default.existsSync(folder2) || node_path_default.dirname(folder2) === folder2) return false;
  makeFolder(node_path_default.dirname(folder2), mode);
  try {
    node_fs_default.mkdirSync(folder2, mode);
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

// src/tune.ts
var OPTIMISING_THRESHOLDS = {
  11: { flag: "--interrupt-budget", usual: 67584, ours: 2e6 },
  13: { flag: "--invocation-count-for-turbofan", usual: 3e3, ours: 5e4 }
};
var SWITCHED_OFF = ["regexp-peephole-optimization", "parallel-scavenge"];
var TUNED = /* @__PURE__ */ Symbol.for("skill-lint.tuned");
function setFlags(which) {
  const threshold = OPTIMISING_THRESHOLDS[Number.parseInt(process.versions.v8, 10)];
  if (!threshold) return;
  const switches = SWITCHED_OFF.map((name) => which === "ours" ? `--no-${name}` : `--${name}`);
  process.getBuiltinModule("node:v8").setFlagsFromString(`${threshold.flag}=${threshold[which]} ${switches.join(" ")}`);
}
function tuneForShortRuns() {
  Reflect.set(globalThis, TUNED, true);
  setFlags("ours");
}
var isTuned = () => TUNED in globalThis;

// src/cli/launch.ts
var GENERATIONS = 4;
var HEADER_BYTES = 5;
var isMainThread = !process.argv[2]?.startsWith("\0");
var folder = cacheFolder();
var chunks = /* @__PURE__ */ new Map();
function readCode(file) {
  try {
    const saved = node_fs_default.readFileSync(file);
    const code = saved.subarray(HEADER_BYTES);
    if (saved.readUInt32LE(0) === node_zlib_default.crc32(code)) return { generation: saved.readUInt8(4), code };
  } catch {
  }
  return { generation: 0 };
}
function saveCode(file, script, generation) {
  const temporary = `${file}.${process.pid}`;
  try {
    tuneForShortRuns();
    const code = script.createCachedData();
    const header = Buffer.alloc(HEADER_BYTES, generation);
    header.writeUInt32LE(node_zlib_default.crc32(code));
    const build = node_path_default.dirname(file);
    if (makeFolder(build, 448)) pruneBuilds(node_path_default.dirname(build));
    node_fs_default.writeFileSync(temporary, Buffer.concat([header, code]), { flag: "wx" });
    node_fs_default.renameSync(temporary, file);
  } catch {
  }
}
function pruneBuilds(builds) {
  const all = node_fs_default.readdirSync(builds).map((name) => node_path_default.join(builds, name));
  const newestFirst = all.sort((a, b) => node_fs_default.statSync(b).mtimeMs - node_fs_default.statSync(a).mtimeMs);
  for (const old of newestFirst.slice(6)) node_fs_default.rmSync(old, { recursive: true, force: true });
}
function loadChunk(name) {
  const known = chunks.get(name);
  if (known) return known.exports;
  const filename = node_path_default.join(__dirname, "chunks", name);
  const saved = folder && node_path_default.join(folder, "code", `${"636c65cb455bebb1"}-${process.version}-${process.arch}`, name.replace(/js$/, "bin"));
  const { generation, code } = saved ? readCode(saved) : { generation: 0 };
  if (isTuned()) tuneForShortRuns();
  const script = new node_vm_default.Script(
    `(function(module,exports,require,__filename){${node_fs_default.readFileSync(filename, "latin1")}
})`,
    { filename, cachedData: code }
  );
  if (saved && isMainThread && (script.cachedDataRejected || generation < GENERATIONS)) {
    process.once("exit", () => saveCode(saved, script, script.cachedDataRejected ? 1 : generation + 1));
  }
  const chunk = { exports: {} };
  chunks.set(name, chunk);
  const load = (id) => id.startsWith("./") ? loadChunk(node_path_default.basename(id)) : process.getBuiltinModule(id);
  script.runInThisContext()(chunk, chunk.exports, load, filename);
  return chunk.exports;
}
if (isMainThread || process.argv[3] === "tuned") tuneForShortRuns();
process.setMaxListeners(0);
loadChunk("cli.js").main(process.argv.slice(2));
