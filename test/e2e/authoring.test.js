import { describe, expect, test } from 'vitest';
import { cli, report } from '../support/bundle.js';
import { folder, read, repo, skillText, snapshot } from '../support/helpers.js';

const A = 'skills/a/SKILL.md';
const BROKEN = skillText('a', 'Read [the tides](references/tides.md).');

describe('--stdin-filename', () => {
  const pipe = (root, name, input, ...args) =>
    cli(root, ['--stdin-filename', name, '--format', 'concise', ...args], { input });

  test('lints the text as that file, one finding a line, and writes nothing', () => {
    const root = repo({ [A]: skillText('a') });
    const before = snapshot(root);
    expect(pipe(root, A, BROKEN)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^skills\/a\/SKILL\.md:6:18: error\[paths\/missing\]: .+\n$/),
    });
    expect(pipe(root, A, skillText('a'))).toMatchObject({ status: 0, stdout: '' });
    expect(snapshot(root)).toEqual(before);
  });

  test.each([repo, folder])('the file and its folder need not exist', (make) => {
    const root = make({ [A]: BROKEN });
    expect(pipe(root, 'skills/a/references/tides.md', '# Tides\n').status).toBe(0);
    expect(pipe(root, 'skills/new/SKILL.md', skillText('new', '')).stdout).toContain('skills/new/SKILL.md:');
  });

  test.each([
    ['skills/a', [], /one plain file/],
    ['README.md', [], /No skill/],
    [A, ['--fix'], /cannot be used together/],
    [A, ['skills'], /not both/],
  ])('refuses %s with %j', (name, args, message) => {
    expect(pipe(repo({ [A]: BROKEN }), name, 'x', ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

describe('new', () => {
  const DESCRIPTION = 'Scales a "dough" recipe. Use when: the user is baking #bread.';
  const create = (root, name = 'bread-scale', description = DESCRIPTION) =>
    cli(root, ['new', name, '--description', description]);

  test.each([
    ['skills', {}],
    ['.claude/skills', { '.claude/skills/a/SKILL.md': skillText('a') }],
    ['library', { 'skill-lint.config.json': '{ "roots": ["library"] }', 'library/.keep': '' }],
  ])('writes a skill that passes, in %s', (place, files) => {
    const root = repo(files);
    expect(create(root).status).toBe(0);
    expect(read(root, `${place}/bread-scale/SKILL.md`)).toContain('#bread');
    expect(report(root, ['--preset', 'strict']).findings).toEqual([]);
  });

  test.each([
    ['a', DESCRIPTION, 2],
    ['../Up', DESCRIPTION, 2],
    ['bread', ' ', 2],
    ['bread', 'x'.repeat(1100), 1],
  ])('writes nothing for the name %s', (name, description, status) => {
    const root = repo({ [A]: skillText('a') });
    const before = snapshot(root);
    expect(create(root, name, description).status).toBe(status);
    expect(snapshot(root)).toEqual(before);
  });
});
