// Runs the source in this process. bundle.js has the same functions for dist/.
import fs from 'node:fs';
import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { main } from '../../src/cli/main.ts';
import * as api from '../../src/index.ts';
import { LIMITS } from '../../src/util/limits.ts';
import { folder, reportArguments, reportOf, skillText } from './helpers.js';

export { api };

// On a busy machine, the real ShellCheck may need longer than a user would wait.
LIMITS.shellcheckSeconds = 60;

function pipeIn(input) {
  const { readFileSync } = fs;
  return [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([input])),
    vi.spyOn(fs, 'readFileSync').mockImplementation((file, how) => (file === 0 ? input : readFileSync(file, how))),
  ];
}

/** Runs a program that returns its exit status. It borrows this process's folder, environment and streams, so await each before the next. */
export async function inProcess(cwd, program, { env = {}, input } = {}) {
  const output = { stdout: '', stderr: '' };
  const start = process.cwd();
  process.chdir(cwd);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const spies = Object.keys(output).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      output[stream] += text;
      return true;
    }),
  );
  if (input !== undefined) spies.push(...pipeIn(input));
  try {
    return { status: await program(), ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
    vi.unstubAllEnvs();
    process.chdir(start);
    process.exitCode = undefined;
  }
}

/** Runs a command. */
export const cli = (cwd, args = [], options = {}) =>
  inProcess(cwd, () => main(args).then(() => process.exitCode), options);

/** Lints, without ShellCheck unless `args` asks, and returns the JSON report with its `status`. */
export const report = async (cwd, args, options) => reportOf(await cli(cwd, reportArguments(args), options));

/** Maps with an asynchronous function, one item at a time. */
export async function mapInTurn(items, convert) {
  const results = [];
  for (const item of items) results.push(await convert(item));
  return results;
}

/** The findings of one skill in `skills/fern-care`, through the API. `files` are relative to the skill. */
export async function lintSkill(files, options = {}) {
  const all = { 'SKILL.md': skillText('fern-care'), ...files };
  const cwd = folder(
    Object.fromEntries(Object.entries(all).map(([name, content]) => [`skills/fern-care/${name}`, content])),
  );
  return (await api.lint({ cwd, shellcheck: 'off', cache: false, ...options })).findings;
}
