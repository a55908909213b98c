import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { api, CLI, cli, report } from '../support/bundle.js';
import { commit, folder, git, read, repo, skillText, snapshot, write } from '../support/helpers.js';

const TWO = { 'skills/fern/SKILL.md': skillText('fern'), 'skills/moss/SKILL.md': skillText('moss') };

function approved(files = TWO) {
  const root = repo(files);
  expect(cli(root, ['approve', '--all', '--yes']).status).toBe(0);
  return root;
}

describe('verify DIR --manifest', () => {
  test.each(['skills', 'skills/fern'])('takes the folder %s that the manifest was made for', (dir) => {
    const root = repo(TWO);
    cli(root, ['manifest', dir, '--out', 'm.json']);
    const verify = () => cli(root, ['verify', dir, '--manifest', 'm.json']);
    expect(verify().status).toBe(0);
    write(root, { 'skills/fern/extra.txt': 'x' });
    expect(verify()).toMatchObject({ status: 1, stdout: expect.stringContaining('skills/fern/extra.txt was added') });
  });

  test('finds what was added to or removed from that folder', () => {
    const root = repo(TWO);
    cli(root, ['manifest', '--out', 'm.json']);
    write(root, { 'skills/moss': null, 'skills/ivy/SKILL.md': skillText('ivy') });
    const { drift } = api.verify({ cwd: root, dir: 'skills', manifest: 'm.json' });
    expect(drift.map(({ skill, kind }) => `${skill} ${kind}`)).toEqual([
      'skills/ivy unapproved',
      'skills/moss removed',
    ]);
  });

  test('points to --by-name for copies that lie elsewhere', () => {
    const root = repo(TWO);
    cli(root, ['manifest', 'skills', '--out', 'm.json']);
    const args = ['verify', folder({ 'fern/SKILL.md': skillText('fern') }), '--manifest', 'm.json'];
    expect(cli(root, args)).toMatchObject({ status: 1, stdout: expect.stringContaining('--by-name') });
    expect(cli(root, [...args, '--by-name']).status).toBe(0);
  });

  test('never lets the project vouch for a copy inside it', () => {
    const root = approved();
    cli(root, ['export', 'out']);
    write(root, { 'out/skills/fern/SKILL.md': skillText('fern', 'Changed.') });
    expect(cli(root, ['verify', 'out', '--manifest', 'skill-lint.lock.json']).status).toBe(1);
  });
});

describe('export', () => {
  test('fills the working directory without replacing it', () => {
    const here = path.join(approved(), 'out');
    fs.mkdirSync(here);
    const { ino } = fs.statSync(here);
    expect(cli(here, ['export', '.']).status).toBe(0);
    expect([fs.statSync(here).ino, fs.readdirSync(here)]).toEqual([ino, ['skill-lint.lock.json', 'skills']]);
    expect(cli(here, ['verify']).status).toBe(0);
  });

  test.each([
    ['skills/fern/out', 'lies in a skill'],
    ['skills/fern/SKILL.md/out', 'skills/fern/SKILL.md/out'],
  ])('refuses %s', (dir, reason) => {
    expect(cli(approved(), ['export', dir])).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
  });
});

test.runIf(process.platform === 'linux')('a folder that cannot be made below /proc hangs nothing', () => {
  const root = approved();
  const options = { killSignal: 'SIGKILL' };
  expect(cli(root, [], { ...options, env: { SKILL_LINT_CACHE_DIR: '/proc/none/cache' } }).status).toBe(0);
  expect(cli(root, ['manifest', '--out', '/proc/none/m.json'], options).status).toBe(2);
  expect(cli(root, ['export', '/proc/none/out'], options).status).toBe(2);
});

test('the API reads files whose names are decomposed on disk', () => {
  const root = approved({ 'cafe\u0301/fern/SKILL.md': skillText('fern'), 'cafe\u0301/fern/the\u0301.txt': 'tea' });
  expect(api.openManifest(path.join(root, 'skill-lint.lock.json')).readText('fern', 'th\u00E9.txt')).toBe('tea');
});

test.each(['./docs/fern-skill.md', 'docs/*-skill.md'])('finds the loose file that pi.skills names as %s', (entry) => {
  const root = folder({
    'package.json': JSON.stringify({ name: 'p', pi: { skills: [entry] } }),
    'docs/fern-skill.md': skillText('fern-skill'),
    'docs/page.md': skillText('page'),
  });
  expect(report(root).skills.map((skill) => skill.path)).toEqual(['docs/fern-skill.md']);
});

test('a skill that its package leaves out is rejected, until that is waived', () => {
  const root = folder({ ...TWO, 'package.json': JSON.stringify({ name: 'p', pi: { skills: ['./skills/fern'] } }) });
  const manifest = () => JSON.parse(cli(root, ['manifest']).stdout);
  expect(manifest().rejected).toEqual([{ path: 'skills/moss', reasons: ['package/skill-left-out'] }]);
  cli(root, ['--update-baseline']);
  expect(manifest().skills.map(({ waived }) => waived.map(({ rule }) => rule))).toEqual([
    [],
    ['package/skill-left-out'],
  ]);
});

test('approve and revoke take a path through a link', () => {
  const root = repo({ ...TWO, '.claude/skills': { link: '../skills' } });
  const locked = () => JSON.parse(read(root, 'skill-lint.lock.json')).skills.map((skill) => skill.path);
  cli(root, ['approve', '.claude/skills/fern', '--yes']);
  expect(locked()).toEqual(['skills/fern']);
  cli(root, ['revoke', '.claude/skills/fern']);
  expect(locked()).toEqual([]);
});

test('--changed sees an edit in a submodule that is not yet committed', () => {
  const root = repo({ 'skills/ivy/SKILL.md': skillText('ivy') });
  git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', repo(TWO), 'vendor');
  commit(root);
  write(root, { 'vendor/skills/moss/SKILL.md': skillText('moss', 'Changed.') });
  expect(report(root, ['--changed']).skills.map((skill) => skill.path)).toEqual(['vendor/skills/moss']);
});

test.each([
  [['manifest', '--out', 'skill-lint.lock.json']],
  [['--format', 'json=skills/fern/SKILL.md']],
  [['--format', 'json=out.json', '--manifest', './out.json']],
])('%j overwrites nothing', (args) => {
  const root = approved();
  const before = snapshot(root);
  expect([cli(root, args).status, snapshot(root)]).toEqual([2, before]);
});

test('a named folder that holds no skill is listed as skipped', () => {
  const root = folder({ ...TWO, 'docs/page.md': '', 'skills/fern/assets/a.txt': '' });
  expect(report(root, ['skills/moss', 'skills/fern/assets', 'docs']).skipped).toEqual([
    { what: 'docs', why: 'no skill was found there' },
  ]);
});

test('a path after --changed is named as one', () => {
  expect(cli(repo(TWO), ['--changed', 'skills']).stderr).toContain('That is a path.');
});

describe.skipIf(process.platform === 'win32')('without permission', () => {
  /** Root may do anything, so it hands the folder and a copy of the program to a user who may not. */
  function runWith(root, modes, args) {
    const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
    const program = folder({ 'package.json': '{ "type": "module" }' });
    fs.cpSync(path.dirname(CLI), path.join(program, 'dist'), { recursive: true });
    if (user.uid) spawnSync('chown', ['-R', `${user.uid}`, root, program]);
    for (const [name, mode] of Object.entries(modes)) fs.chmodSync(path.join(root, name), mode);
    const run = spawnSync(process.execPath, [path.join(program, 'dist/cli.js'), ...args], {
      cwd: root,
      encoding: 'utf8',
      ...user,
    });
    for (const name of Object.keys(modes)) fs.chmodSync(path.join(root, name), 0o755);
    return run;
  }

  test('--fix names the file that it cannot write, and fixes the rest', () => {
    const root = folder(Object.fromEntries(Object.entries(TWO).map(([name, text]) => [name, `\uFEFF${text}`])));
    const { status, stderr } = runWith(root, { 'skills/fern': 0o555 }, ['--fix']);
    expect([status, read(root, 'skills/moss/SKILL.md')]).toEqual([2, skillText('moss')]);
    expect(stderr).toContain('Cannot write skills/fern/SKILL.md: permission denied.');
  });

  test.each([[[]], [['skills/fern']]])('%j below a closed folder says why nothing was checked', (args) => {
    const { status, stderr } = runWith(folder(TWO), { skills: 0 }, args);
    expect([status, stderr]).toEqual([2, expect.stringContaining('permission denied')]);
  });

  test('export fills an empty folder in a read-only one', () => {
    const root = folder(TWO);
    cli(root, ['approve', '--all', '--yes']);
    fs.mkdirSync(path.join(root, 'srv/out'), { recursive: true });
    expect(runWith(root, { srv: 0o555 }, ['export', 'srv/out']).status).toBe(0);
    expect(cli(root, ['verify', 'srv/out']).status).toBe(0);
  });
});
