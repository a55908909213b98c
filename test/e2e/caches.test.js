import fs from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/bundle.js';
import { folder, repo, SCRIPT, skillText, write } from '../support/helpers.js';

const LIBRARY = { 'skills/a/SKILL.md': skillText('a') };
const filesIn = (root) =>
  fs
    .readdirSync(root, { recursive: true })
    .map((name) => `${root}/${name}`)
    .filter((file) => fs.statSync(file).isFile());

test.each([[[]], [['--only', 'paths,frontmatter,scripts']]])(
  'no cache holds a secret, with the arguments %j',
  (args) => {
    const token = `${'gh'}p_${'x7Kq2Lm9Rt4Vw8Zb'}${'3Nc6Hd1Jf5Pg0Sy7Ua2E'}`;
    const root = folder({
      ...LIBRARY,
      'skills/b/SKILL.md': skillText('b', `Read [this](references/${token}.md).`).replace(
        'unwell.',
        `unwell. Key: ${token}`,
      ),
      'skills/c/SKILL.md': skillText('c', 'Run `bash scripts/c.sh`.'),
      'skills/c/scripts/c.sh': `${SCRIPT}${token}=1\n`,
    });
    const cache = folder();
    expect(cli(root, args, { env: { SKILL_LINT_CACHE_DIR: cache } }).status).toBe(1);
    const saved = filesIn(cache).map((file) => fs.readFileSync(file, 'latin1'));
    expect(saved.some((text) => text.includes('"name":"a"'))).toBe(true);
    expect(saved.some((text) => text.includes(token))).toBe(false);
  },
);

test('a cache folder in the linted tree is not used, however it is reached', () => {
  const root = repo({ ...LIBRARY, 'cache/.keep': '' });
  cli(root, ['approve', '--all', '--yes']);
  const outside = folder();
  const elsewhere = folder({ in: { link: `${root}/cache` } });
  fs.symlinkSync(outside, `${root}/out`);
  for (const cache of [`${root}/cache`, `${elsewhere}/in/below`, `${root}/out`]) {
    for (const [cwd, ...args] of [[`${root}/skills`], [folder(), `${root}/skills/a`], [root, 'verify']])
      expect(cli(cwd, args, { env: { SKILL_LINT_CACHE_DIR: cache } }).status).toBe(0);
  }
  expect([filesIn(`${root}/cache`), filesIn(outside)]).toEqual([[`${root}/cache/.keep`], []]);
});

test('a second run sees every change to what a plugin reaches', () => {
  const conflict = `${SCRIPT}${'<'.repeat(7)} HEAD\n`;
  const hook = { type: 'command', command: `bash "\${CLAUDE_PLUGIN_ROOT}/tools/start.sh"` };
  const root = folder({
    ...LIBRARY,
    '.claude-plugin/plugin.json': '{ "name": "garden" }\n',
    'hooks/hooks.json': JSON.stringify({ hooks: { SessionStart: [{ hooks: [hook] }] } }),
    'tools/start.sh': `${SCRIPT}source "$(dirname "$0")/later.sh"\n`,
    'other/unused.sh': conflict,
  });
  const env = { SKILL_LINT_CACHE_DIR: folder() };
  const faultyFiles = () =>
    JSON.parse(
      cli(root, ['--only', 'file/merge-conflict,scripts/crlf', '--format', 'json'], { env }).stdout,
    ).findings.map(({ file }) => file);
  expect([faultyFiles(), faultyFiles()]).toEqual([[], []]);
  fs.writeFileSync(`${root}/tools/later.sh`, conflict);
  expect(faultyFiles()).toEqual(['tools/later.sh']);
  fs.writeFileSync(`${root}/tools/later.sh`, `${SCRIPT}source "$(dirname "$0")/../other/unused.sh"\n`);
  expect([faultyFiles(), faultyFiles()]).toEqual([['other/unused.sh'], ['other/unused.sh']]);
  // A run with no rule on code does not follow scripts, and says so.
  expect(cli(root, ['--only', 'file'], { env }).stdout).toMatch(/Skipped what the scripts of the package/);
});

/** Two runs with one cache, which must both give what a run without it gives. */
function cachedFindings(root, env, ...args) {
  const run = (...more) => cli(root, ['--format', 'json', ...args, ...more], { env }).stdout;
  const expected = run('--no-cache');
  expect([run(), run()]).toEqual([expected, expected]);
  return JSON.parse(expected).findings.map(({ rule }) => rule);
}

test('a second run sees every change that bears on the rules across skills', () => {
  const hook = { type: 'command', command: `"\${CLAUDE_PLUGIN_ROOT}/start.sh"` };
  const root = folder({
    'skills/a/SKILL.md': skillText('a', 'Then invoke the `garden:roses` agent.'),
    'agents/roses.md': '---\nname: roses\ndescription: Prunes roses.\n---\nPrune.\n',
    '.claude-plugin/plugin.json': '{ "name": "garden" }\n',
    'hooks/hooks.json': JSON.stringify({ hooks: { SessionStart: [{ hooks: [hook] }] } }),
    'start.sh': { executable: SCRIPT },
  });
  const env = { SKILL_LINT_CACHE_DIR: folder() };
  const found = () =>
    cachedFindings(root, env, '--only', 'hosts/broken-hand-over,package/broken-hook,package/broken-entry');
  expect(found()).toEqual([]);
  // Of the same length, so that the skill's facts stay as they were.
  write(root, { 'skills/a/SKILL.md': skillText('a', 'Then invoke the `garden:ferns` agent.') });
  expect(found()).toEqual(['hosts/broken-hand-over']);
  fs.renameSync(`${root}/agents/roses.md`, `${root}/agents/ferns.md`);
  fs.rmSync(`${root}/start.sh`);
  expect(found()).toEqual(['package/broken-hook']);
});

test("a skill's cached result holds ShellCheck's word only while the program is the same", () => {
  const root = folder({ ...LIBRARY, 'skills/a/scripts/a.sh': SCRIPT });
  const bin = folder();
  const env = { SKILL_LINT_CACHE_DIR: folder() };
  const found = (script) => {
    write(bin, { shellcheck: { executable: `#!/bin/sh\n${script}\n` } });
    const args = ['--only', 'scripts/shellcheck', '--shellcheck', `${bin}/shellcheck`];
    return [cli(root, args, { env }).status, cli(root, args, { env }).status];
  };
  expect(found(`echo '{"comments":[]}'`)).toEqual([0, 0]);
  expect(found('exit 3')).toEqual([2, 2]);
});

test('a skill that holds a secret is cached if no part of the secret is in its result', () => {
  const secret = `${'x7Kq2Lm9Rt4Vw8Zb'}${'3Nc6Hd1Jf5Pg0Sy7Ua2E'}`;
  const key = `The key is ${'gh'}p_${secret}.`;
  const root = folder({
    'skills/masked/SKILL.md': skillText('masked', key),
    'skills/probed/SKILL.md': skillText('probed', `${key} Read [this](../${secret.slice(9, 22)}/notes.md).`),
  });
  const env = { SKILL_LINT_CACHE_DIR: folder() };
  expect(cachedFindings(root, env)).toContain('security/secret');
  const saved = filesIn(`${env.SKILL_LINT_CACHE_DIR}/results`).map((file) => fs.readFileSync(file, 'latin1'));
  expect(saved.join()).toContain('"name":"masked"');
  expect(saved.join()).not.toContain(secret.slice(9, 22));
});

test('install takes findings from the cache, and still leaves out a skill that has come to have an error', () => {
  const root = repo({
    'skills/a/SKILL.md': skillText('a', 'Read [the notes](../b/notes.md).'),
    'skills/b/SKILL.md': skillText('b', 'Read [the notes](notes.md).'),
    'skills/b/notes.md': '# Notes\n',
    'skill-lint.config.json': '{ "rules": { "paths/outside": "off" } }',
  });
  const env = { SKILL_LINT_CACHE_DIR: folder() };
  cli(root, ['approve', '--all', '--yes'], { env });
  const install = () => cli(root, ['install', 'a', '--to', folder()], { env });
  expect(install()).toMatchObject({ status: 0, stdout: expect.stringContaining('Installed a') });
  expect(filesIn(`${env.SKILL_LINT_CACHE_DIR}/results`)).toHaveLength(1);
  fs.rmSync(`${root}/skills/b/notes.md`);
  expect(install()).toMatchObject({ status: 1, stderr: expect.stringContaining('Left out skills/a: paths/') });
});
