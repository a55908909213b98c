import { expect, test } from 'vitest';
import { commit, folder, git, places, repo, skillText, write } from '../support/helpers.js';
import { cli, report } from '../support/source.js';

const skillsAt = (...paths) =>
  Object.fromEntries(paths.map((path) => [`${path}/SKILL.md`, skillText(path.split('/').at(-1))]));
const found = async (root, args) => (await report(root, args)).skills.map(({ path }) => path);

test('finds skills at any depth and in dot folders, but not in node_modules or .git', async () => {
  const root = folder(skillsAt('a', 'x/y/z/b', '.hidden/c', 'node_modules/p/d', '.git/e'));
  expect(await found(root)).toEqual(['.hidden/c', 'a', 'x/y/z/b']);
  expect(await found(root, ['node_modules/p'])).toEqual(['node_modules/p/d']);
});

test("passes over what git ignores, unless it is named or is a host's folder", async () => {
  const root = repo({
    '.gitignore': 'build/\n.claude/\n',
    ...skillsAt('skills/a', 'build/deep/b', '.claude/skills/c', '.claude/worktrees/w/d'),
  });
  expect(await found(root)).toEqual(['.claude/skills/c', 'skills/a']);
  expect(await found(root, ['build'])).toEqual(['build/deep/b']);
  expect(await found(`${root}/build/deep/b`)).toEqual(['.']);
});

test('counts submodules and nested repositories, under their own ignore rules', async () => {
  const inner = repo({ '.gitignore': 'old/\n', ...skillsAt('skills/b') });
  const root = repo(skillsAt('skills/a'));
  git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', inner, 'vendor');
  git(root, 'clone', inner, 'nested');
  write(root, skillsAt('vendor/old/c'));
  expect(await found(root)).toEqual(['nested/skills/b', 'skills/a', 'vendor/skills/b']);
});

test('a skill reached through links is one skill, under its real path', async () => {
  const root = repo({
    ...skillsAt('library/a'),
    '.claude/skills': { link: '../library' },
    '.agents/skills/a': { link: '../../library/a' },
    '.pi/skills/a/SKILL.md': { link: '../../../library/a/SKILL.md' },
    loop: { link: '.' },
  });
  const { skills, findings } = await report(root);
  expect(skills.map(({ path, aliases }) => [path, aliases.sort()])).toEqual([
    ['library/a', ['.agents/skills/a', '.claude/skills/a', '.pi/skills/a']],
  ]);
  expect(findings).toEqual([]);
  expect(await found(root, ['.agents/skills'])).toEqual(['library/a']);
  expect(await found(root, ['.claude/skills/a'])).toEqual(['library/a']);
});

test('a linked SKILL.md with files of its own beside it is no alias', async () => {
  const root = repo({
    ...skillsAt('skills/a'),
    'skills/b/SKILL.md': { link: '../a/SKILL.md' },
    'skills/b/scripts/run.sh': 'x',
  });
  expect(places(await report(root, ['--only', 'paths']))).toEqual(['paths/symlink skills/b/SKILL.md:1']);
});

test('a file or folder in a skill selects that skill, once', async () => {
  const root = folder({ ...skillsAt('skills/a', 'skills/b'), 'skills/a/references/x.md': 'x' });
  expect(await found(root, ['skills/a/references/x.md', `${root}/skills/a/SKILL.md`, 'skills/a/references'])).toEqual([
    'skills/a',
  ]);
  expect(await found(`${root}/skills/a/references`)).toEqual(['..']);
});

test("loose files are skills in Pi's roots only", async () => {
  const loose = skillText('loose');
  const root = folder({
    '.pi/skills/loose.md': loose,
    '.pi/skills/README.md': '# Skills',
    '.claude/skills/loose.md': loose,
    'skills/loose.md': loose,
  });
  expect(await found(root)).toEqual(['.pi/skills/loose.md']);
});

test('a broken entry file is a skill with one finding', async () => {
  const root = folder({
    ...skillsAt('skills/a', 'skills/a/inner'),
    'skills/b/Skill.md': skillText('b'),
    'skills/c/SKILL.md': { link: 'gone' },
    'skills/d': { link: 'gone' },
    'commands/skill.md': 'A command.',
  });
  expect(places(await report(root))).toEqual([
    'file/nested skills/a/inner/SKILL.md:1',
    'file/wrong-case skills/b/Skill.md:1',
    'file/dangling skills/c/SKILL.md:1',
    'file/dangling skills/d:1',
  ]);
});

test('a link that git has written as a plain file is still a link', async () => {
  const origin = commit(repo(), { ...skillsAt('skills/a'), 'skills/a/x.md': { link: 'SKILL.md' } });
  const clone = folder();
  git(clone, 'clone', '-c', 'core.symlinks=false', origin, '.');
  expect(places(await report(clone))).toEqual(['paths/symlink skills/a/x.md:1']);
});

test('nothing to check is exit 2, unless that is allowed', async () => {
  const root = folder({ 'README.md': 'x' });
  expect(await cli(root)).toMatchObject({ status: 2, stderr: expect.stringContaining('No skill was found') });
  expect((await cli(root, ['README.md'])).status).toBe(2);
  expect((await cli(root, ['--allow-empty'])).status).toBe(0);
});
