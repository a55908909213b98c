import { describe, expect, test } from 'vitest';
import { commit, folder, git, places, read, repo, skillText, validatorFor, write } from '../support/helpers.js';
import { cli, report } from '../support/source.js';

const LIBRARY = {
  'skills/a/SKILL.md': skillText('a', '[x](x.md)'),
  'skills/a/x.md': 'x',
  'skills/old/SKILL.md': skillText('old', '[x](gone.md)'),
};
const linted = async (root, args) => (await report(root, args)).skills.map(({ name }) => name);

describe('--staged', () => {
  test('passes when the commit touches no skill', async () => {
    const root = write(repo(LIBRARY), { 'README.md': 'x' });
    git(root, 'add', '-A');
    expect(await report(root, ['--staged'])).toMatchObject({ status: 0, skills: [] });
  });

  test('judges what is staged, not what is on disk', async () => {
    const root = write(repo(LIBRARY), { 'skills/a/SKILL.md': skillText('a', '[y](y.md)') });
    git(root, 'add', '-A');
    write(root, { 'skills/a/y.md': 'never added', 'skills/a/SKILL.md': skillText('a') });
    expect(places(await report(root, ['--staged']))).toEqual(['paths/missing skills/a/SKILL.md:6']);
  });

  test('sees a deletion, of a file or of an approved skill', async () => {
    const root = repo({ ...LIBRARY, 'skills/old/gone.md': 'x' });
    await cli(root, ['approve', '--all', '--yes']);
    commit(root);
    git(root, 'rm', '-r', '--cached', 'skills/a/x.md', 'skills/old');
    expect((await report(root, ['--staged'])).findings.map(({ rule }) => rule)).toEqual([
      'approval/removed',
      'approval/changed',
      'paths/missing',
    ]);
  });

  test('compares a new skill with those that the commit does not touch', async () => {
    const root = write(repo(LIBRARY), { 'skills/b/SKILL.md': skillText('b').replace('name: b', 'name: a') });
    git(root, 'add', '-A');
    expect((await report(root, ['--staged'])).findings.map(({ rule }) => rule)).toContain('library/duplicate-name');
  });

  test('works before the first commit', async () => {
    const root = folder(LIBRARY);
    git(root, 'init');
    git(root, 'add', 'skills/a');
    expect(await linted(root, ['--staged'])).toEqual(['a']);
  });
});

describe('--changed', () => {
  function branched() {
    const root = repo(LIBRARY);
    git(root, 'checkout', '-b', 'topic');
    commit(root, { 'skills/a/x.md': 'changed' });
    git(root, 'checkout', 'main');
    commit(root, { 'skills/old/later.md': 'on main only' });
    git(root, 'checkout', 'topic');
    return root;
  }

  test('lints what differs from the merge base, committed or not', async () => {
    const root = write(branched(), { 'skills/new/SKILL.md': skillText('new') });
    expect(await linted(root, ['--changed'])).toEqual(['a', 'new']);
    expect(await linted(root, ['--changed', 'HEAD'])).toEqual(['new']);
    expect((await cli(root, ['--changed', 'nowhere'])).status).toBe(2);
  });

  test('a changed config means everything', async () => {
    expect(await linted(write(branched(), { 'skill-lint.config.json': '{}' }), ['--changed'])).toEqual(['a', 'old']);
  });

  test('with no merge base, lints everything and says so', async () => {
    const clone = folder();
    git(clone, 'clone', '--depth', '1', '--no-single-branch', `file://${branched()}`, '.');
    const { skills, skipped } = await report(clone, ['--changed', 'origin/main']);
    expect(skills).toHaveLength(2);
    expect(skipped).toEqual([{ what: '--changed', why: expect.stringContaining('no merge base') }]);
  });
});

describe('the baseline', () => {
  const BASELINE = 'skill-lint.baseline.json';
  const old = (body) => ({ 'skills/old/SKILL.md': skillText('old', body) });
  async function adopted(files = {}) {
    const root = folder({ ...LIBRARY, ...files });
    await cli(root, ['--update-baseline']);
    return root;
  }

  test('excuses old findings when lines move, and no new one of the same rule', async () => {
    const root = await adopted();
    expect(validatorFor('baseline')(JSON.parse(read(root, BASELINE)))).toBe(true);
    expect(await report(write(root, old('Intro.\r\n\r\n[x](gone.md)')))).toMatchObject({
      status: 0,
      findings: [],
      summary: { baselined: 1 },
    });
    expect(places(await report(write(root, old('[x](gone.md)\n\n[x](gone.md)'))))).toEqual([
      'paths/missing skills/old/SKILL.md:8',
    ]);
    expect(places(await report(write(root, old('[x](other.md)'))))).toEqual([
      `suppression/stale-baseline ${BASELINE}:4`,
      'paths/missing skills/old/SKILL.md:6',
    ]);
  });

  test('a partial run neither calls other entries stale nor drops them', async () => {
    const root = await adopted();
    const before = read(root, BASELINE);
    for (const args of [['skills/a'], ['--only', 'body,suppression']]) {
      expect(places(await report(root, args))).toEqual([]);
      await cli(root, [...args, '--update-baseline']);
      expect(read(root, BASELINE)).toBe(before);
    }
    await cli(write(root, { 'skills/old': null }), ['--update-baseline']);
    expect(JSON.parse(read(root, BASELINE)).findings).toEqual([]);
  });

  test('takes no security finding', async () => {
    const root = await adopted(old('Hidden\u202E text.'));
    expect([JSON.parse(read(root, BASELINE)).findings, (await report(root)).status]).toEqual([[], 1]);
  });

  test('a damaged or missing one is exit 2, and is not overwritten', async () => {
    const root = folder({ ...LIBRARY, [BASELINE]: '{ "version": 1' });
    expect([(await cli(root)).status, (await cli(root, ['--update-baseline'])).status, read(root, BASELINE)]).toEqual([
      2,
      2,
      '{ "version": 1',
    ]);
    expect((await cli(folder(LIBRARY), ['--baseline', 'gone.json'])).status).toBe(2);
  });
});
