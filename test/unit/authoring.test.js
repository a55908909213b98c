import { describe, expect, test } from 'vitest';
import { folder, ROOT, read, repo, skillText, snapshot, write } from '../support/helpers.js';
import { cli, report } from '../support/source.js';

const A = 'skills/a/SKILL.md';
const BROKEN = skillText('a', 'Read [the tides](references/tides.md).');

describe('--stdin-filename', () => {
  const pipe = (root, name, input, ...args) =>
    cli(root, ['--stdin-filename', name, '--format', 'concise', ...args], { input });

  test('lints the text as that file, one finding a line, and writes nothing', async () => {
    const root = repo({ [A]: skillText('a') });
    const before = snapshot(root);
    expect(await pipe(root, A, BROKEN)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^skills\/a\/SKILL\.md:6:18: error\[paths\/missing\]: .+\n$/),
    });
    expect(await pipe(root, A, skillText('a'))).toMatchObject({ status: 0, stdout: '' });
    expect(snapshot(root)).toEqual(before);
  });

  test('what was skipped is said on standard error', async () => {
    const root = repo({ [A]: skillText('a'), '.gitignore': 'notes.md\n', 'skills/a/notes.md': '# Notes\n' });
    expect(await pipe(root, A, skillText('a'))).toMatchObject({
      status: 0,
      stdout: '',
      stderr: expect.stringContaining('Skipped skills/a/notes.md: ignored by git'),
    });
  });

  test.each([repo, folder])('the file and its folder need not exist', async (make) => {
    const root = make({ [A]: BROKEN });
    expect((await pipe(root, 'skills/a/references/tides.md', '# Tides\n')).status).toBe(0);
    expect((await pipe(root, 'skills/new/SKILL.md', skillText('new', ''))).stdout).toContain('skills/new/SKILL.md:');
  });

  test.each([
    ['skills/a', [], /one plain file/],
    ['README.md', [], /No skill/],
    [A, ['--fix'], /cannot be used together/],
    [A, ['skills'], /not both/],
  ])('refuses %s with %j', async (name, args, message) => {
    expect(await pipe(repo({ [A]: BROKEN }), name, 'x', ...args)).toMatchObject({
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
  ])('writes a skill that passes, in %s', async (place, files) => {
    const root = repo(files);
    expect((await create(root)).status).toBe(0);
    expect(read(root, `${place}/bread-scale/SKILL.md`)).toContain('#bread');
    expect((await report(root, ['--preset', 'strict'])).findings).toEqual([]);
  });

  test.each([
    ['a', DESCRIPTION, 2],
    ['../Up', DESCRIPTION, 2],
    ['bread', ' ', 2],
    ['bread', 'x'.repeat(1100), 1],
  ])('writes nothing for the name %s', async (name, description, status) => {
    const root = repo({ [A]: skillText('a') });
    const before = snapshot(root);
    expect((await create(root, name, description)).status).toBe(status);
    expect(snapshot(root)).toEqual(before);
  });
});

describe('feedback for an agent', () => {
  const afterEdit = async (root, name) => {
    const event = {
      hook_event_name: 'PostToolUse',
      tool_name: 'Edit',
      cwd: root,
      tool_input: { file_path: `${root}/${name}` },
    };
    const { status, stdout } = await cli(folder(), ['hook', 'claude-code'], { input: JSON.stringify(event) });
    expect(status).toBe(0);
    return stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext;
  };

  test("an edit to any file of a skill brings that skill's findings, and no word of approval", async () => {
    const root = repo({ [A]: skillText('a'), 'skills/b/SKILL.md': skillText('b'), 'README.md': '' });
    await cli(root, ['approve', '--all', '--yes']);
    write(root, { [A]: BROKEN, 'skills/a/notes.txt': '', 'skills/b/SKILL.md': skillText('b', 'Ask again.') });
    expect((await afterEdit(root, 'skills/a/notes.txt')).split('\n').slice(1)).toEqual([
      expect.stringContaining(`${root}/${A}:6:18: error[paths/missing]`),
    ]);
    expect([await afterEdit(root, 'skills/b/SKILL.md'), await afterEdit(root, 'README.md')]).toEqual(['', '']);
  });

  test('it is brief, follows the config, and says when it cannot check', async () => {
    const links = Array.from({ length: 30 }, (_, at) => `Read [page](references/${at}.md).`);
    const root = repo({ [A]: skillText('a', links.join('\n\n')) });
    expect((await afterEdit(root, A)).split('\n').length).toBeLessThan(13);
    expect(await afterEdit(write(root, { 'skill-lint.config.json': '{ "rules": { "paths": "off" } }' }), A)).toBe('');
    expect(await afterEdit(write(root, { 'skill-lint.config.json': '{' }), A)).toContain('could not check');
  });

  test('init adds the hook once, with or without the guard', async () => {
    const root = repo({ [A]: BROKEN });
    const hooks = () => JSON.parse(read(root, '.claude/settings.json')).hooks;
    expect((await cli(root, ['init', '--feedback', 'claude-code'])).status).toBe(0);
    expect(Object.keys(hooks())).toEqual(['PostToolUse']);
    expect((await cli(root, ['init', '--feedback', 'claude-code', '--guard', 'claude-code'])).status).toBe(0);
    expect([hooks().PostToolUse.length, hooks().PreToolUse.length]).toEqual([1, 1]);
  });
});

test('the example skill for agents passes its strict config and its lock', async () => {
  const { status, findings, skills } = await report(`${ROOT}/examples/authoring`);
  expect([status, findings, skills[0].approval]).toEqual([0, [], 'approved']);
});

test.each(['2048', 'null'])('new quotes the name %s, which YAML would not read as text', async (name) => {
  const root = repo({ [A]: skillText('a') });
  const description = 'Scales a dough recipe. Use when the user is baking bread.';
  expect((await cli(root, ['new', name, '--description', description])).status).toBe(0);
  expect(read(root, `skills/${name}/SKILL.md`)).toContain(`name: "${name}"`);
});
