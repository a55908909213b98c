import { expect, test } from 'vitest';
import { fetchCommit } from '../../src/fs/fetch-commit.ts';
import { looksLikeUrl, parseGitUrl, withoutCredentials } from '../../src/fs/git-url.ts';
import { commit, git, repo } from '../support/helpers.js';

const REMOTE = 'https://example.com/team/ferns';

test.each([
  [`${REMOTE}.git`, { remote: `${REMOTE}.git` }],
  [`${REMOTE}?tab=readme`, { remote: REMOTE }],
  [`${REMOTE}#v1:skills/a/`, { remote: REMOTE, ref: 'v1', folder: 'skills/a' }],
  [`${REMOTE}/tree/main/skills/a%20b?x=1`, { remote: REMOTE, refAndFolder: 'main/skills/a b' }],
  [`${REMOTE}/blob/main/skills/a/SKILL.md#L3`, { remote: REMOTE, refAndFolder: 'main/skills/a' }],
  ['https://example.com/a/b/ferns/-/tree/v1', { remote: 'https://example.com/a/b/ferns', refAndFolder: 'v1' }],
  ['git@example.com:team/ferns.git#v1', { remote: 'git@example.com:team/ferns.git', ref: 'v1' }],
  ['file:///srv/ferns/.git', { remote: 'file:///srv/ferns/.git' }],
])('%s is understood', (text, parts) => {
  expect(looksLikeUrl(text)).toBe(true);
  expect(parseGitUrl(text)).toEqual({ ...parts, name: 'ferns' });
});

test.each(['ext::true', 'ftp://example.com/a', 'ssh://-v/a', `${REMOTE}#--all`, `${REMOTE}#refs/*`])(
  '%s is refused',
  (text) => expect(() => parseGitUrl(text)).toThrow(/is not/),
);

test('credentials are left out of an address, and the user of ssh is kept', () => {
  expect(withoutCredentials('https://token@example.com/a')).toBe('https://example.com/a');
  expect(withoutCredentials('ssh://me:word@example.com/a')).toBe('ssh://example.com/a');
  expect(withoutCredentials('ssh://git@example.com/a')).toBe('ssh://git@example.com/a');
});

test("the remote's refs say where the ref of a web address ends", async () => {
  const root = repo({ 'skills/a/SKILL.md': 'old' });
  const old = git(root, 'rev-parse', 'HEAD');
  git(root, 'checkout', '-qb', 'fix/ferns');
  commit(root, { 'skills/a/SKILL.md': 'new', 'skills/ab/SKILL.md': 'other' });
  const textsAt = async (refAndFolder) =>
    (await fetchCommit({ remote: `file://${root}`, refAndFolder })).files.map(({ bytes }) => String(bytes));
  expect(await textsAt('fix/ferns/skills/a')).toEqual(['new']);
  expect(await textsAt(`${old}/skills`)).toEqual(['old']);
  await expect(textsAt('fix/moss/skills')).rejects.toThrow('no branch, tag or whole commit id');
});
