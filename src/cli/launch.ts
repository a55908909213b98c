import fs from 'node:fs';
import path from 'node:path';
import vm from 'node:vm';
import zlib from 'node:zlib';
import { cacheFolder } from '../fs/cache-folder.ts';
import { makeFolder } from '../fs/make-folder.ts';
import { resumeTuning, tuneForShortRuns } from '../util/tune.ts';

// The entry point. Compiling the program takes longer than linting a skill, so V8's compiled code is kept between runs.

/** V8 saves only the functions that have run, so the first few runs each add theirs. */
const GENERATIONS = 4;
const HEADER_BYTES = 5;

const isMainThread = !process.argv[2]?.startsWith('\0');
const folder = process.env.SKILL_LINT_CODE_CACHE === 'off' ? undefined : cacheFolder(placesNamed());
// A thread does not see the arguments, so it learns this from its copy of the environment.
if (!folder) process.env.SKILL_LINT_CODE_CACHE = 'off';
const chunks = new Map<string, { exports: unknown }>();

/** The arguments are not parsed yet, so any of them may be a path. A file, such as a manifest, stands for its folder. */
function placesNamed(): string[] {
  const words = isMainThread ? ['.', ...process.argv.slice(2).map((word) => word.replace(/^--[\w-]+=/, ''))] : [];
  return words.filter(fs.existsSync).map((word) => (fs.statSync(word).isDirectory() ? word : path.dirname(word)));
}

function readCode(file: string): { generation: number; code?: Buffer } {
  try {
    const saved = fs.readFileSync(file);
    const code = saved.subarray(HEADER_BYTES);
    // V8 trusts what it is given, and would crash on a damaged file.
    if (saved.readUInt32LE(0) === zlib.crc32(code)) return { generation: saved.readUInt8(4), code };
  } catch {
    // Nothing is saved yet.
  }
  return { generation: 0 };
}

function saveCode(file: string, script: vm.Script, generation: number): void {
  const temporary = `${file}.${process.pid}`;
  try {
    resumeTuning();
    const code = script.createCachedData();
    const header = Buffer.alloc(HEADER_BYTES, generation);
    header.writeUInt32LE(zlib.crc32(code));
    const build = path.dirname(file);
    if (makeFolder(build, 0o700)) pruneBuilds(path.dirname(build));
    fs.writeFileSync(temporary, Buffer.concat([header, code]), { flag: 'wx' });
    fs.renameSync(temporary, file);
  } catch {
    // A cache that cannot be written only costs time.
  }
}

function pruneBuilds(builds: string): void {
  const all = fs.readdirSync(builds).map((name) => path.join(builds, name));
  const newestFirst = all.sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  for (const old of newestFirst.slice(6)) fs.rmSync(old, { recursive: true, force: true });
}

function loadChunk(name: string): unknown {
  const known = chunks.get(name);
  if (known) return known.exports;
  const filename = path.join(__dirname, 'chunks', name);
  const saved =
    folder && path.join(folder, 'code', `${BUILD_ID}-${process.version}-${process.arch}`, name.replace(/js$/, 'bin'));
  const { generation, code } = saved ? readCode(saved) : { generation: 0 };
  const source = `(function(module,exports,require,__filename){${fs.readFileSync(filename, 'latin1')}\n})`;
  // Saved code holds only under the flags that it was made with, and a thread that is starting suspends ours.
  resumeTuning();
  const script = new vm.Script(source, { filename, cachedData: code });
  if (saved && isMainThread && (script.cachedDataRejected || generation < GENERATIONS)) {
    process.once('exit', () => saveCode(saved, script, script.cachedDataRejected ? 1 : generation + 1));
  }
  const chunk = { exports: {} };
  chunks.set(name, chunk);
  const load = (id: string): unknown =>
    id.startsWith('./') ? loadChunk(path.basename(id)) : process.getBuiltinModule(id);
  script.runInThisContext()(chunk, chunk.exports, load, filename);
  return chunk.exports;
}

if (isMainThread || process.argv[3] === 'tuned') tuneForShortRuns();
process.setMaxListeners(0);
(loadChunk(process.argv[2] === 'verify' ? 'verify.js' : 'cli.js') as typeof import('./main.ts')).main(
  process.argv.slice(2),
);
