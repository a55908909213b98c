#!/usr/bin/env node
// The entry point. It loads the program's chunks with the code that V8 compiled for them in earlier runs. On Node 20,
// which has no compile cache of its own, that saves a third of the CPU time of checking one skill (docs/performance.md).
import fs from 'node:fs';
import path from 'node:path';
import vm from 'node:vm';
import zlib from 'node:zlib';
import { cacheFolder } from '../fs/cache-folder.ts';
import { makeFolder } from '../fs/make-folder.ts';
import { THREAD_ARGUMENT } from '../util/threads.ts';
import { tuneForShortRuns } from '../util/tune.ts';

/** These run no rule, and end too soon to gain from V8's flags. Their saved code is kept apart, and so stays small. */
const LIGHT_COMMANDS = ['verify', 'hook'];
/** V8 saves only the functions that have run, so the first few runs each add theirs. */
const GENERATIONS = 4;
const BUILDS_KEPT = 6;
/** A saved file starts with four bytes of checksum and one for its generation. */
const HEADER_BYTES = 5;

const args = process.argv.slice(2);
const isMainThread = args[0] !== THREAD_ARGUMENT;
const isLight = LIGHT_COMMANDS.includes(args[0] ?? '');
const folder = codeFolder();
const unsaved: { file: string; script: vm.Script; generation: number }[] = [];

/** Saved code is run, so it is never read from a folder that the linted tree could have filled. */
function codeFolder(): string | undefined {
  const { env } = process;
  // A thread does not know what is linted. It uses the cache only where the main thread has found that safe.
  if (!isMainThread) return env.SKILL_LINT_CODE_CACHE === `checked by ${process.pid}` ? cacheFolder([]) : undefined;
  if (env.SKILL_LINT_CODE_CACHE === 'off') return undefined;
  // The arguments are not parsed yet, so any of them may be a path. A file, such as a manifest, stands for its folder.
  const paths = ['.', ...args.map((word) => word.replace(/^--[\w-]+=/, ''))].filter(fs.existsSync);
  const safe = cacheFolder(paths.map((each) => (fs.statSync(each).isDirectory() ? each : path.dirname(each))));
  if (safe) env.SKILL_LINT_CODE_CACHE = `checked by ${process.pid}`;
  return safe;
}

function readCode(file: string | undefined): { generation: number; cachedData?: Buffer } {
  try {
    const saved = fs.readFileSync(file ?? '');
    const cachedData = saved.subarray(HEADER_BYTES);
    // V8 trusts what it is given, and would crash on a damaged file.
    if (saved.readUInt32LE(0) === zlib.crc32(cachedData)) return { generation: saved.readUInt8(4), cachedData };
  } catch {
    // Nothing is saved yet.
  }
  return { generation: 0 };
}

function saveCode(): void {
  try {
    for (const { file, script, generation } of unsaved) {
      const code = script.createCachedData();
      const header = Buffer.alloc(HEADER_BYTES, generation);
      header.writeUInt32LE(zlib.crc32(code));
      const build = path.dirname(file);
      if (makeFolder(build, 0o700)) pruneBuilds(path.dirname(build));
      fs.writeFileSync(`${file}.${process.pid}`, Buffer.concat([header, code]), { flag: 'wx' });
      fs.renameSync(`${file}.${process.pid}`, file);
    }
  } catch {
    // A cache that cannot be written only costs time.
  }
}

function pruneBuilds(builds: string): void {
  const all = fs.readdirSync(builds).map((name) => path.join(builds, name));
  const newestFirst = all.sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  for (const old of newestFirst.slice(BUILDS_KEPT)) fs.rmSync(old, { recursive: true, force: true });
}

/** Stands in for `require` in dist/chunks/. */
function load(id: string): unknown {
  if (!id.startsWith('./')) return process.getBuiltinModule(id);
  const filename = path.join(__dirname, 'chunks', id);
  const known = require.cache[filename];
  if (known) return known.exports;
  const build = `${BUILD_ID}-${process.version}-${process.arch}`;
  const file = folder && path.join(folder, 'code', build, id.replace(/js$/, isLight ? 'light.bin' : 'bin'));
  const { generation, cachedData } = readCode(file);
  const source = `(function(module,exports,require,__filename){${fs.readFileSync(filename, 'latin1')}\n})`;
  const script = new vm.Script(source, { filename, cachedData });
  const next = script.cachedDataRejected ? 1 : generation + 1;
  if (file && next <= GENERATIONS) unsaved.push({ file, script, generation: next });
  // In Node's own list, a plugin that imports this package finds the same modules, and not second copies.
  const chunk = { exports: {}, loaded: true };
  require.cache[filename] = chunk as NodeJS.Module;
  script.runInThisContext()(chunk, chunk.exports, load, filename);
  return chunk.exports;
}

if (isMainThread && !isLight) tuneForShortRuns();
// `inspect` promises to leave nothing behind.
if (isMainThread && args[0] !== 'inspect') process.once('exit', saveCode);
(load('./main.js') as typeof import('./main.ts')).main(args);
