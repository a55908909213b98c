import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CLI, cli } from '../support/bundle.js';
import { folder, ROOT, read, repo, skillText } from '../support/helpers.js';

const SPY = `const fs = require('node:fs');
  const { isMainThread } = require('node:worker_threads');
  const { readFileSync } = fs;
  fs.readFileSync = (file, ...rest) => {
    if (String(file).endsWith('.bin')) fs.appendFileSync(__dirname + '/reads', isMainThread ? 'main\\n' : 'thread\\n');
    return readFileSync(file, ...rest);
  };`;

/** Which threads looked for compiled code. The run is held back until a second thread has checked some skills. */
function readersOfCode(cwd, cache, args) {
  const scratch = folder({ 'spy.cjs': SPY, reads: '' });
  const env = {
    ...process.env,
    NODE_OPTIONS: `--require ${scratch}/spy.cjs --require ${ROOT}/test/support/thread-spy.cjs`,
    SPY_FILE: `${scratch}/delivered`,
    SKILL_LINT_CACHE_DIR: cache,
  };
  spawnSync(process.execPath, args, { cwd, env });
  expect(read(scratch, 'delivered')).not.toBe('');
  return [...new Set(read(scratch, 'reads').split('\n').filter(Boolean))].sort();
}

test.skipIf(os.availableParallelism() < 2)('no thread reads compiled code from inside the linted tree', () => {
  const names = Array.from({ length: 110 }, (_, at) => `s${at}`);
  const cwd = repo(Object.fromEntries(names.map((name) => [`skills/${name}/SKILL.md`, skillText(name)])));
  const inside = path.join(cwd, '.cache');
  const byCli = [CLI, '--no-cache'];
  const byApi = ['-e', `require(${JSON.stringify(path.join(ROOT, 'dist/index.js'))}).lint({ cache: false })`];
  expect(readersOfCode(cwd, folder(), byCli)).toEqual(['main', 'thread']);
  expect(readersOfCode(cwd, inside, byCli)).toEqual([]);
  expect(readersOfCode(cwd, inside, byApi)).toEqual([]);
});

test('damaged compiled code changes nothing, and is replaced', () => {
  const cwd = folder({ 'skills/fern-care/SKILL.md': skillText('fern-care') });
  const cache = folder();
  const run = () => cli(cwd, ['--no-cache'], { env: { SKILL_LINT_CACHE_DIR: cache } });
  const first = run();
  const saved = fs.readdirSync(cache, { recursive: true }).find((name) => name.endsWith('linter.bin'));
  const file = path.join(cache, saved);
  const damaged = fs.readFileSync(file).fill(7, 100, 5_000);
  fs.writeFileSync(file, damaged);
  expect(run()).toEqual(first);
  expect(fs.readFileSync(file).equals(damaged)).toBe(false);
});

test("the guard's check loads neither the linter nor what finds a project", () => {
  const cache = folder();
  const input = JSON.stringify({ hook_event_name: 'PreToolUse', tool_name: 'Skill', tool_input: { skill: 'fern' } });
  expect(cli(folder(), ['hook', 'claude-code'], { input, env: { SKILL_LINT_CACHE_DIR: cache } }).status).toBe(0);
  const loaded = fs.readdirSync(cache, { recursive: true }).map((name) => path.basename(name, '.light.bin'));
  expect(loaded.filter((name) => ['core', 'model', 'linter'].includes(name))).toEqual(['core']);
});
