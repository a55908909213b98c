// Runs dist/, as a user does. source.js has the same functions for the source.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import path from 'node:path';
import { ROOT, reportArguments, reportOf } from './helpers.js';

export const CLI = path.join(ROOT, 'dist/cli.js');
export const api = createRequire(import.meta.url)('../../dist/index.js');

/** Runs the bundled CLI. */
export function cli(cwd, args = [], { env, ...options } = {}) {
  const run = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 29,
    timeout: 100_000,
    env: { ...process.env, ...env },
    ...options,
  });
  return { status: run.status, stdout: run.stdout, stderr: run.stderr };
}

/** Lints, without ShellCheck unless `args` asks, and returns the JSON report with its `status`. */
export const report = (cwd, args, options) => reportOf(cli(cwd, reportArguments(args), options));
