import path from 'node:path';
import { expect } from 'vitest';
import YAML from 'yaml';
import { lastingFolder, ROOT, read, write } from './helpers.js';
import { commandsIn } from './reporting.js';

export const metadata = YAML.parse(read(ROOT, 'action.yml'));

// One folder serves all runs, because @actions/core looks for the summary's file only once.
const runner = lastingFolder();

/** The environment that GitHub's runner gives a step: every declared input is set, if only to an empty string. */
export function stepEnvironment(workspace, inputs) {
  expect(Object.keys(metadata.inputs)).toEqual(expect.arrayContaining(Object.keys(inputs)));
  write(runner, { output: '', summary: '' });
  const variables = Object.keys(metadata.inputs).map((name) => [`INPUT_${name.toUpperCase()}`, inputs[name] ?? '']);
  return {
    ...Object.fromEntries(variables),
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: path.join(runner, 'output'),
    GITHUB_STEP_SUMMARY: path.join(runner, 'summary'),
  };
}

/** What the runner would take from the step that has just ended. */
export function stepOutcome({ status, stdout, stderr }) {
  const pairs = [...read(runner, 'output').matchAll(/^(.+?)<<(.+)\n([\s\S]*?)\n\2$/gm)];
  const outputs = Object.fromEntries(pairs.map(([, name, , value]) => [name, value]));
  const log = stdout + stderr;
  return { status, log, commands: commandsIn(log), outputs, summary: read(runner, 'summary') };
}
