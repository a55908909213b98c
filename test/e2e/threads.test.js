import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { CLI, cli } from '../support/bundle.js';
import { folder, git, ROOT, read, repo, SCRIPT, skillText, write } from '../support/helpers.js';

const KINDS = [
  (name) => ({ 'SKILL.md': skillText(name, 'Read [the guide](references/gone.md).') }),
  (name) => ({ 'SKILL.md': skillText(name, 'Run `./scripts/a.sh`.'), 'scripts/a.sh': SCRIPT }),
  (name) => ({ 'SKILL.md': skillText(name, 'Run `python3 scripts/a.py`.'), 'scripts/a.py': 'import numpy, pandas\n' }),
  (name) => ({ 'SKILL.md': skillText(name, 'Read `references/draft.md`.'), 'references/draft.md': '# Draft\n' }),
  (name) => ({ 'SKILL.md': skillText(name).replaceAll('\n', '\r\n'), 'inner/SKILL.md': skillText('inner') }),
  (name) => ({ 'SKILL.md': skillText(name) }),
];

/** A second thread starts at 100 skills, or at 500 where results are cached. Past the first 110, they are plain. */
function largeRepository(size = 110) {
  const kindAt = (at) => (at < 110 ? KINDS[at % KINDS.length] : KINDS.at(-1));
  const files = Array.from({ length: size }, (_, at) =>
    Object.entries(kindAt(at)(`s${at}`)).map(([name, text]) => [`skills/s${at}/${name}`, text]),
  );
  return repo({ ...Object.fromEntries(files.flat()), '.gitignore': 'draft.md\n', 'requirements.txt': 'numpy\n' });
}

const JSON_REPORT = ['--format', 'json', '--notes', '--shellcheck', 'off'];

/** A plugin keeps the whole run on one thread. */
function alone(cwd, args) {
  const plugin = path.join(
    folder({ 'idle.mjs': "export default { id: 'x/idle', severity: 'note', check() {} };" }),
    'idle.mjs',
  );
  return cli(cwd, [...args, '--no-cache', '--plugin', plugin]);
}

function shared(cwd, args, env = {}) {
  const scratch = folder();
  const spy = { NODE_OPTIONS: `--require ${ROOT}/test/support/thread-spy.cjs`, SPY_FILE: `${scratch}/spy` };
  const run = cli(cwd, args, { env: { ...spy, ...env } });
  const delivered = read(scratch, 'spy').trim().split('\n').flatMap(JSON.parse);
  return { run, inspections: delivered.map(([, inspection]) => inspection) };
}

describe.skipIf(os.availableParallelism() < 2)('a library that is shared among threads', () => {
  // A test that changes the library makes one of its own.
  let cwd;
  let expected;
  beforeAll(() => {
    cwd = largeRepository();
    expected = alone(cwd, JSON_REPORT);
  });

  test('gets the report and the manifest that one thread gives', () => {
    const rules = JSON.parse(expected.stdout).findings.map(({ rule }) => rule);
    expect(rules).toEqual(
      expect.arrayContaining(['paths/missing', 'paths/ignored', 'scripts/not-executable', 'scripts/undeclared-import']),
    );
    expect(shared(cwd, [...JSON_REPORT, '--no-cache']).run).toEqual(expected);

    const manifest = ['manifest', '--out', '-', '--shellcheck', 'off'];
    const { skills, rejected } = JSON.parse(alone(cwd, manifest).stdout);
    expect(JSON.parse(shared(cwd, manifest).run.stdout)).toMatchObject({ skills, rejected });
  });

  test('is inspected alike as a folder and as an archive, with the line that brings each capability', () => {
    const scratch = folder();
    git(cwd, 'archive', 'HEAD', '--output', `${scratch}/library.zip`);
    for (const source of ['.', `${scratch}/library.zip`]) {
      const { run, inspections } = shared(cwd, ['inspect', source, ...JSON_REPORT]);
      expect(inspections.some(({ places }) => places.length > 0)).toBe(true);
      const importers = JSON.parse(run.stdout).skills.filter(({ capabilities }) => capabilities.imports.length > 0);
      expect(importers).toHaveLength(18);
      for (const { path, capabilitiesAt } of importers)
        expect(capabilitiesAt).toContainEqual({
          kind: 'imports',
          value: 'numpy',
          file: `${path}/scripts/a.py`,
          line: 1,
          text: 'import numpy, pandas',
        });
    }
  });

  test('may be a few skills with much code, of which the other thread takes the heaviest', () => {
    const sizes = { a: 0, b: 5, c: 3, d: 3, e: 0 };
    const files = Object.entries(sizes).flatMap(([name, size]) => [
      [`skills/${name}/SKILL.md`, skillText(name)],
      [`skills/${name}/tool.py`, `# ${'words '.repeat(16)}\n`.repeat(size * 1_000)],
    ]);
    const { inspections } = shared(folder(Object.fromEntries(files)), [...JSON_REPORT, '--no-cache']);
    expect(inspections[0].facts.name).toBe('b');
  });

  test('loses no skill when a thread dies', () => {
    expect(shared(cwd, [...JSON_REPORT, '--no-cache'], { SPY_KILLS: '1' }).run).toEqual(expected);
  });

  test('ends, and loses no skill, when one thread dies and another lives', () => {
    const cwd = largeRepository(210);
    const { run } = shared(cwd, [...JSON_REPORT, '--no-cache'], { SPY_KILLS: '1', SPY_CORES: '4' });
    expect(run).toEqual(alone(cwd, JSON_REPORT));
  });

  test('is linted where there is no address space for a thread', () => {
    const command = ['-c', 'ulimit -v 1400000 && exec "$@"', 'sh', process.execPath, CLI, ...JSON_REPORT, '--no-cache'];
    const run = (NODE_OPTIONS) =>
      spawnSync('sh', command, { cwd, env: { ...process.env, NODE_OPTIONS }, encoding: 'utf8', maxBuffer: 1 << 28 });
    expect(run('--disable-wasm-trap-handler')).toMatchObject(expected);
    expect(run('')).toMatchObject({ status: 2, stderr: expect.stringContaining('--disable-wasm-trap-handler') });
  });

  test('is answered from the cache on every thread, which sees changes in and above a skill', () => {
    const cwd = largeRepository(510);
    const env = { SKILL_LINT_CACHE_DIR: folder() };
    const first = shared(cwd, JSON_REPORT, env);
    const second = shared(cwd, JSON_REPORT, env);
    expect(second.run).toEqual(first.run);
    expect(new Set(second.inspections.map(({ wasCached }) => wasCached))).toEqual(new Set([true]));

    write(cwd, { 'requirements.txt': 'pandas\n', 'skills/s95/SKILL.md': skillText('s95', '[a](gone.md)') });
    const third = shared(cwd, JSON_REPORT, env);
    expect(third.run).toEqual(alone(cwd, JSON_REPORT));
    expect(third.run.stdout).not.toBe(first.run.stdout);
    expect(shared(cwd, JSON_REPORT, env).inspections.every(({ wasCached }) => wasCached)).toBe(true);
  });

  test('asks git each question once, and for ignored files only if one is untracked', () => {
    const cwd = largeRepository();
    const bin = folder();
    const realGit = path.join(git(cwd, '--exec-path'), 'git');
    write(bin, { git: { executable: `#!/bin/sh\necho "$*" >> ${bin}/asked\nexec ${realGit} "$@"\n` } });
    const questions = () => {
      fs.rmSync(`${bin}/asked`, { force: true });
      shared(cwd, [...JSON_REPORT, '--no-cache'], { PATH: `${bin}${path.delimiter}${process.env.PATH}` });
      return read(bin, 'asked').match(/--stage|--ignored/g);
    };
    expect(questions()).toEqual(['--stage', '--ignored']);
    git(cwd, 'clean', '-fdxq');
    expect(questions()).toEqual(['--stage']);
  });
});
