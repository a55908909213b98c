import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const HERE = import.meta.dirname;
export const CLI = path.join(HERE, '../../dist/cli.js');

const QUIET = {
  CI: '1',
  NO_COLOR: '1',
  DO_NOT_TRACK: '1',
  DISABLE_TELEMETRY: '1',
  DISABLE_AUTOUPDATER: '1',
  PI_OFFLINE: '1',
  COPILOT_AUTO_UPDATE: 'false',
  COPILOT_OFFLINE: 'true',
  OPENCODE_DISABLE_AUTOUPDATE: '1',
  OPENCODE_DISABLE_MODELS_FETCH: '1',
  OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
  OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
};

/** Pi and the installer need Node 24: `CONFORMANCE_NODE`, this process, or one on the PATH. */
export function findNode() {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, 'node'));
  const candidates = process.env.CONFORMANCE_NODE ? [process.env.CONFORMANCE_NODE] : [process.execPath, ...onPath];
  const major = (node) => Number(spawnSync(node, ['-p', 'parseInt(process.versions.node)']).stdout);
  const node = candidates.find((candidate) => major(candidate) >= 24);
  if (!node) throw new Error('The loaders need Node 24 or later. Put it on the PATH, or name it in CONFORMANCE_NODE.');
  return node;
}

/** Installs the pinned packages of a folder, unless they are there. */
export function install(folder, node) {
  const read = (...parts) => JSON.parse(fs.readFileSync(path.join(folder, ...parts, 'package.json'), 'utf8'));
  const isInstalled = ([name, version]) =>
    fs.existsSync(path.join(folder, 'node_modules', name)) && read('node_modules', name).version === version;
  if (Object.entries(read().dependencies).every(isInstalled)) return;
  const run = spawnSync('npm', ['install', '--ignore-scripts', '--no-package-lock', '--no-audit', '--no-fund'], {
    cwd: folder,
    stdio: 'inherit',
    env: { ...process.env, PATH: path.dirname(node) + path.delimiter + process.env.PATH },
  });
  if (run.status !== 0) throw new Error(`npm could not install the packages of ${folder}.`);
}

/** A throwaway HOME and scratch space, in which loaders run with no credentials, updates or telemetry. */
export function createSandbox(node) {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'skill-lint-conformance-')));
  const folder = () => fs.mkdtempSync(path.join(scratch, 'case-'));
  const home = folder();
  const env = { ...QUIET, HOME: home, TMPDIR: folder(), PATH: path.dirname(node) + path.delimiter + process.env.PATH };

  /** Output goes to files, since some loaders exit before a pipe has drained. */
  function run(command, args, { cwd = home, env: more } = {}) {
    const files = ['stdout', 'stderr'].map((name) => path.join(scratch, name));
    const descriptors = files.map((file) => fs.openSync(file, 'w'));
    const options = { cwd, env: { ...env, ...more }, stdio: ['ignore', ...descriptors], timeout: 300_000 };
    const { status, error } = spawnSync(command, args, options);
    for (const descriptor of descriptors) fs.closeSync(descriptor);
    if (error) throw error;
    const [stdout, stderr] = files.map((file) => fs.readFileSync(file, 'utf8'));
    return { status, stdout, stderr };
  }

  /** Calls an async function in Node 24, where it can import the packages installed in `cwd`. JSON in, JSON out. */
  function evaluate(action, argument, cwd = HERE) {
    const result = path.join(folder(), 'result.json');
    const script = `const value = await (${action})(${JSON.stringify(argument)});
      (await import('node:fs')).writeFileSync(${JSON.stringify(result)}, JSON.stringify(value ?? null));
      process.exit(0);`;
    const { status, stderr } = run(node, ['--input-type=module', '-e', script], { cwd });
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(fs.readFileSync(result, 'utf8'));
  }

  const remove = () => fs.rmSync(scratch, { recursive: true, force: true });
  return { node, cli: CLI, modules: path.join(HERE, 'node_modules'), home, env, folder, run, evaluate, remove };
}
