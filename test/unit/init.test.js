import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import YAML from 'yaml';
import { folder, git, ROOT, read, repo, skillText } from '../support/helpers.js';
import { cli, report } from '../support/source.js';

const CONFIG = 'skill-lint.config.json';
const WORKFLOW = '.github/workflows/skill-lint.yml';
const HOOKS = '.pre-commit-config.yaml';
const SKILL = { 'skills/fern-care/SKILL.md': skillText('fern-care') };
const { version } = JSON.parse(read(ROOT, 'package.json'));

test('writes a config that the lint accepts, a workflow and a hook, at the top of the repository', async () => {
  const root = repo(SKILL);
  const { status, stdout } = await cli(path.join(root, 'skills'), ['init']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('OWNER/skill-lint is a placeholder')]);
  expect(git(root, 'ls-files', '--others').split('\n')).toEqual([WORKFLOW, HOOKS, CONFIG]);
  expect(await report(root)).toMatchObject({ status: 0, used: { config: CONFIG } });

  const { steps } = YAML.parse(read(root, WORKFLOW)).jobs.skills;
  expect(steps.slice(1)).toMatchObject([
    { id: 'lint', uses: `OWNER/skill-lint@v${version}`, with: { manifest: expect.any(String) } },
    { uses: expect.stringContaining('upload-artifact'), with: { path: '${{ steps.lint.outputs.manifest }}' } },
  ]);
  const [{ id }] = YAML.parse(read(ROOT, '.pre-commit-hooks.yaml'));
  expect(YAML.parse(read(root, HOOKS)).repos).toMatchObject([{ rev: `v${version}`, hooks: [{ id }] }]);
});

test('names the schema for editors where the package is installed', async () => {
  const schema = 'node_modules/skill-lint/schema/config.schema.json';
  const root = folder({ ...SKILL, [schema]: '{}' });
  await cli(root, ['init']);
  expect(JSON.parse(read(root, CONFIG)).$schema).toBe(`./${schema}`);
  expect((await report(root)).status).toBe(0);
});

test('a second run keeps all three, and has nothing to add', async () => {
  const root = folder();
  await cli(root, ['init']);
  const { status, stdout } = await cli(root, ['init']);
  expect([status, stdout.match(/^Kept /gm).length]).toEqual([0, 3]);
  expect(stdout).not.toMatch(/Wrote|Add this/);
});

test('keeps what exists under any of its names, and prints the hook entry to add', async () => {
  const hooks = 'repos:\n  - repo: meta\n    hooks:\n      - id: identity\n';
  const root = repo({ 'skill-lint.config.yaml': 'preset: strict\n', [WORKFLOW]: 'mine', [HOOKS]: hooks });
  const { status, stdout } = await cli(root, ['init']);
  expect([status, git(root, 'status', '--porcelain')]).toEqual([0, '']);
  const entry = stdout.split('\n\n').find((part) => part.includes('- repo:'));
  expect(YAML.parse(hooks + entry).repos.map(({ hooks }) => hooks[0].id)).toEqual(['identity', 'skill-lint']);
});

test('writes through no link, whether to a file, to nothing or to a folder', async () => {
  const outside = folder({ 'mine.json': 'mine' });
  const root = folder({
    [CONFIG]: { link: path.join(outside, 'mine.json') },
    [HOOKS]: { link: path.join(outside, 'absent.yaml') },
    '.github': { link: outside },
  });
  expect((await cli(root, ['init'])).stdout).toContain('.github is a symbolic link');
  expect([fs.readdirSync(outside), read(outside, 'mine.json')]).toEqual([['mine.json'], 'mine']);
  expect(fs.lstatSync(path.join(root, CONFIG)).isSymbolicLink()).toBe(true);
});

test('exits 2 when it cannot write, or is given a path', async () => {
  expect(await cli(folder({ '.github': 'a file' }), ['init'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Cannot write ${WORKFLOW}`),
  });
  const root = folder();
  expect([(await cli(root, ['init', 'elsewhere'])).status, fs.readdirSync(root)]).toEqual([2, []]);
});
