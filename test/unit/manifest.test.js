import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { commit, folder, git, read, repo, SCRIPT, skillText, validatorFor, write } from '../support/helpers.js';
import { cli } from '../support/source.js';

const sha256 = (data) => createHash('sha256').update(data).digest('hex');
const LIBRARY = {
  'skills/a/SKILL.md': skillText('a', 'Run `scripts/a.sh`.'),
  'skills/a/scripts/a.sh': { executable: SCRIPT },
  'skills/a/assets/e\u0301.bin': Buffer.from([0, 13, 10, 255]),
  'skills/a/Z.txt': 'z\n',
  'skills/b/SKILL.md': skillText('b', '[x](gone.md)'),
};
const manifestText = async (root, args = []) => (await cli(root, ['manifest', '--shellcheck', 'off', ...args])).stdout;
const manifestOf = async (root, args) => JSON.parse(await manifestText(root, args));

test('hashes every file, by the documented recipe, and gives reasons for what it rejects', async () => {
  const root = folder(LIBRARY);
  expect((await cli(root, ['manifest', '--out', 'out/manifest.json'])).status).toBe(1);
  const manifest = JSON.parse(read(root, 'out/manifest.json'));
  expect(validatorFor('manifest')(manifest)).toBe(true);
  expect(manifest.rejected).toEqual([{ path: 'skills/b', reasons: ['paths/missing'] }]);
  const [{ files, digest }] = manifest.skills;
  expect(files.map(({ path }) => path)).toEqual(['SKILL.md', 'Z.txt', 'assets/\u00E9.bin', 'scripts/a.sh']);
  expect(files[3]).toEqual({ path: 'scripts/a.sh', sha256: sha256(SCRIPT), size: SCRIPT.length, executable: true });
  expect(digest).toBe(
    `sha256:${sha256(files.map((file) => `${file.sha256} ${file.executable ? 755 : 644} ${file.path}\n`).join(''))}`,
  );
  expect(manifest.digest).toBe(`sha256:${sha256(JSON.stringify(manifest.skills))}`);
  expect(manifest.policy.reviewed).toBe(false);
});

test('is the same bytes in any clone, with converted line ends or no executable bit, from any folder', async () => {
  const origin = repo({ ...LIBRARY, 'skills/a/big.txt': 'line\n'.repeat(2_000_000) });
  const clone = folder();
  git(clone, 'clone', '-c', 'core.autocrlf=true', origin, '.');
  git(clone, 'config', 'core.fileMode', 'false');
  fs.chmodSync(`${clone}/skills/a/scripts/a.sh`, 0o644);
  expect(read(clone, 'skills/a/Z.txt')).toBe('z\r\n');
  expect(await manifestText(`${clone}/skills`, ['..'])).toBe(await manifestText(origin));
  expect((await manifestOf(origin)).skills[0].unchecked).toEqual([
    { file: 'big.txt', why: expect.stringContaining('8 MiB') },
  ]);
});

test('keeps CRLF that git did not make', async () => {
  const root = repo({ 'skills/a/SKILL.md': skillText('a'), 'skills/a/own.txt': 'a\r\n', 'skills/a/later.txt': 'a\n' });
  write(root, { 'skills/a/later.txt': 'a\r\n' });
  expect((await manifestOf(root)).skills[0].files.slice(1).map(({ sha256: hash }) => hash)).toEqual([
    sha256('a\r\n'),
    sha256('a\r\n'),
  ]);
});

test('holds what the repository ships, and lists ignored files as skipped', async () => {
  const root = repo({
    '.gitignore': '*.log\n',
    'skills/a/SKILL.md': skillText('a'),
    'skills/a/forced.log': 'x',
    'skills/a/node_modules/p/i.js': 'x',
  });
  git(root, 'add', '--force', 'skills/a/forced.log');
  write(root, { 'skills/a/untracked.txt': 'x', 'skills/a/run.log': 'x' });
  expect((await manifestOf(root)).skills[0].files.map(({ path }) => path)).toEqual([
    'SKILL.md',
    'forced.log',
    'node_modules/p/i.js',
    'untracked.txt',
  ]);
  expect((await cli(root)).stdout).toContain('Skipped skills/a/run.log: ignored by git');
});

test.each([[['--only', 'file']], [['--skip', 'paths']], [['--changed', 'HEAD']], [['--staged']]])(
  '%j does not shrink what it is checked for',
  async (args) => {
    const root = repo(LIBRARY);
    expect(await manifestText(root, args)).toBe(await manifestText(root));
  },
);

test('shows every waived error, whatever waived it', async () => {
  const body =
    '<!-- skill-lint-disable-next-line paths/missing -- made later -->\n[a](a.md)\n[b](b.md)\n\nHidden\u202E text.';
  const root = folder({
    'skills/a/SKILL.md': skillText('a', body),
    'skill-lint.config.json': '{ "rules": { "security": "off" } }',
  });
  await cli(root, ['--update-baseline']);
  const { waived } = (await manifestOf(root)).skills[0];
  expect(waived.map(({ by, line, reason }) => [by, line, reason])).toEqual([
    ['comment', 7, 'made later'],
    ['baseline', 8, undefined],
    ['config', 10, undefined],
  ]);
});

test('never approves what it could not hash, even with the rule off', async () => {
  const root = folder({
    'skills/a/SKILL.md': skillText('a'),
    'skills/a/x': { link: 'SKILL.md' },
    'skill-lint.config.json': '{ "rules": { "paths": "off" } }',
  });
  expect((await manifestOf(root)).skills).toEqual([]);
});

test('an error in a nested skill rejects the skill that ships it', async () => {
  const root = folder({ 'skills/a/SKILL.md': skillText('a'), 'skills/a/b/SKILL.md': skillText('b', '[x](gone.md)') });
  expect((await manifestOf(root)).rejected.map(({ path }) => path)).toEqual(['skills/a', 'skills/a/b']);
});

test('a skill that is the whole repository leaves out .git, the lock and the manifest itself', async () => {
  const root = repo({ 'SKILL.md': skillText('a') });
  await cli(root, ['approve', '--all', '--yes']);
  commit(root);
  for (let run = 0; run < 2; run++) expect((await cli(root, ['--manifest', 'manifest.json'])).status).toBe(0);
  expect(JSON.parse(read(root, 'manifest.json')).skills).toMatchObject([{ path: '.', files: [{ path: 'SKILL.md' }] }]);
  expect((await cli(root, ['verify', '--manifest', 'manifest.json'])).status).toBe(0);
});

test('for a folder outside the project, paths start from that folder', async () => {
  expect((await manifestOf(folder(), [folder(LIBRARY)])).skills[0].path).toBe('skills/a');
});

test('masks a secret in the reason of a suppression comment', async () => {
  const token = ['ghp', 'xHOzJGRkHQ9YOPJXkxtma4Skv11E8QFJxWn9'].join('_');
  const body = `<!-- skill-lint-disable-next-line paths/missing -- built with ${token} -->\nSee [the list](list.md).`;
  const { stdout } = await cli(folder({ 'skills/fern/SKILL.md': skillText('fern', body) }), [
    'approve',
    '--all',
    '--yes',
  ]);
  expect(stdout).toContain('built with');
  expect(stdout).not.toContain(token);
});
