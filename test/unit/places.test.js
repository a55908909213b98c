import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { commit, folder, git, read, repo, skillText, snapshot, write } from '../support/helpers.js';
import { api, cli, report } from '../support/source.js';

const TWO = { 'skills/fern/SKILL.md': skillText('fern'), 'skills/moss/SKILL.md': skillText('moss') };

async function approved(files = TWO) {
  const root = repo(files);
  expect((await cli(root, ['approve', '--all', '--yes'])).status).toBe(0);
  return root;
}

describe('verify DIR --manifest', () => {
  test.each(['skills', 'skills/fern'])('takes the folder %s that the manifest was made for', async (dir) => {
    const root = repo(TWO);
    await cli(root, ['manifest', dir, '--out', 'm.json']);
    const verify = () => cli(root, ['verify', dir, '--manifest', 'm.json']);
    expect((await verify()).status).toBe(0);
    write(root, { 'skills/fern/extra.txt': 'x' });
    expect(await verify()).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('skills/fern/extra.txt was added'),
    });
  });

  test('finds what was added to or removed from that folder', async () => {
    const root = repo(TWO);
    await cli(root, ['manifest', '--out', 'm.json']);
    write(root, { 'skills/moss': null, 'skills/ivy/SKILL.md': skillText('ivy') });
    const { drift } = api.verify({ cwd: root, dir: 'skills', manifest: 'm.json' });
    expect(drift.map(({ skill, kind }) => `${skill} ${kind}`)).toEqual([
      'skills/ivy unapproved',
      'skills/moss removed',
    ]);
  });

  test('points to --by-name for copies that lie elsewhere', async () => {
    const root = repo(TWO);
    await cli(root, ['manifest', 'skills', '--out', 'm.json']);
    const args = ['verify', folder({ 'fern/SKILL.md': skillText('fern') }), '--manifest', 'm.json'];
    expect(await cli(root, args)).toMatchObject({ status: 1, stdout: expect.stringContaining('--by-name') });
    expect((await cli(root, [...args, '--by-name'])).status).toBe(0);
  });

  test('never lets the project vouch for a copy inside it', async () => {
    const root = await approved();
    await cli(root, ['export', 'out']);
    write(root, { 'out/skills/fern/SKILL.md': skillText('fern', 'Changed.') });
    expect((await cli(root, ['verify', 'out', '--manifest', 'skill-lint.lock.json'])).status).toBe(1);
  });
});

describe('export', () => {
  test('fills the working directory without replacing it', async () => {
    const here = path.join(await approved(), 'out');
    fs.mkdirSync(here);
    const { ino } = fs.statSync(here);
    expect((await cli(here, ['export', '.'])).status).toBe(0);
    expect([fs.statSync(here).ino, fs.readdirSync(here)]).toEqual([ino, ['skill-lint.lock.json', 'skills']]);
    expect((await cli(here, ['verify'])).status).toBe(0);
  });

  test.each([
    ['skills/fern/out', 'lies in a skill'],
    ['skills/fern/SKILL.md/out', 'skills/fern/SKILL.md/out'],
  ])('refuses %s', async (dir, reason) => {
    expect(await cli(await approved(), ['export', dir])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(reason),
    });
  });
});

test('the API reads files whose names are decomposed on disk', async () => {
  const root = await approved({
    'cafe\u0301/fern/SKILL.md': skillText('fern'),
    'cafe\u0301/fern/the\u0301.txt': 'tea',
  });
  expect(api.openManifest(path.join(root, 'skill-lint.lock.json')).readText('fern', 'th\u00E9.txt')).toBe('tea');
});

test.each(['./docs/fern-skill.md', 'docs/*-skill.md'])(
  'finds the loose file that pi.skills names as %s',
  async (entry) => {
    const root = folder({
      'package.json': JSON.stringify({ name: 'p', pi: { skills: [entry] } }),
      'docs/fern-skill.md': skillText('fern-skill'),
      'docs/page.md': skillText('page'),
    });
    expect((await report(root)).skills.map((skill) => skill.path)).toEqual(['docs/fern-skill.md']);
  },
);

test('a skill that its package leaves out is rejected, until that is waived', async () => {
  const root = folder({
    ...TWO,
    'package.json': JSON.stringify({ name: 'p', pi: { skills: ['./skills/fern'] } }),
    'skill-lint.config.json': '{ "rules": { "package/skill-left-out": "error" } }',
  });
  const manifest = async () => JSON.parse((await cli(root, ['manifest'])).stdout);
  expect((await manifest()).rejected).toEqual([{ path: 'skills/moss', reasons: ['package/skill-left-out'] }]);
  await cli(root, ['--update-baseline']);
  expect((await manifest()).skills.map(({ waived }) => waived.map(({ rule }) => rule))).toEqual([
    [],
    ['package/skill-left-out'],
  ]);
});

test('approve and revoke take a path through a link', async () => {
  const root = repo({ ...TWO, '.claude/skills': { link: '../skills' } });
  const locked = () => JSON.parse(read(root, 'skill-lint.lock.json')).skills.map((skill) => skill.path);
  await cli(root, ['approve', '.claude/skills/fern', '--yes']);
  expect(locked()).toEqual(['skills/fern']);
  await cli(root, ['revoke', '.claude/skills/fern']);
  expect(locked()).toEqual([]);
});

test('--changed sees an edit in a submodule that is not yet committed', async () => {
  const root = repo({ 'skills/ivy/SKILL.md': skillText('ivy') });
  git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', repo(TWO), 'vendor');
  commit(root);
  write(root, { 'vendor/skills/moss/SKILL.md': skillText('moss', 'Changed.') });
  expect((await report(root, ['--changed'])).skills.map((skill) => skill.path)).toEqual(['vendor/skills/moss']);
});

test.each([
  [['manifest', '--out', 'skill-lint.lock.json']],
  [['--format', 'json=skills/fern/SKILL.md']],
  [['--format', 'json=out.json', '--manifest', './out.json']],
])('%j overwrites nothing', async (args) => {
  const root = await approved();
  const before = snapshot(root);
  expect([(await cli(root, args)).status, snapshot(root)]).toEqual([2, before]);
});

test('a named folder that holds no skill is listed as skipped', async () => {
  const root = folder({ ...TWO, 'docs/page.md': '', 'skills/fern/assets/a.txt': '' });
  expect((await report(root, ['skills/moss', 'skills/fern/assets', 'docs'])).skipped).toEqual([
    { what: 'docs', why: 'no skill was found there' },
  ]);
});

test('a path after --changed is named as one', async () => {
  expect((await cli(repo(TWO), ['--changed', 'skills'])).stderr).toContain('That is a path.');
});
