import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { metadata, stepEnvironment, stepOutcome } from '../support/action.js';
import { cli } from '../support/bundle.js';
import { commit, folder, git, ROOT, read, repo } from '../support/helpers.js';
import { tableOf } from '../support/markdown.js';
import { CRASHING_PLUGIN, skillSaying } from '../support/reporting.js';

// Nothing is installed for an Action, so it runs from a copy that has no node_modules above it.
const home = folder();
fs.cpSync(path.join(ROOT, 'dist'), path.join(home, 'dist'), { recursive: true });

function action(cwd, inputs = {}, more = {}, node = process.execPath) {
  const env = { ...process.env, ...stepEnvironment(cwd, inputs), ...more };
  return stepOutcome(spawnSync(node, [path.join(home, metadata.runs.main)], { cwd, env, encoding: 'utf8' }));
}

const SOUND = skillSaying('alder', 'Ask about light.');
const BROKEN = skillSaying('birch', 'Read [the guide](references/guide.md).');
const WARNED = skillSaying('cedar', '');

// SKILL_LINT_ACTION_NODE may name a Node 24, which is what GitHub runs the Action with.
test.each([process.execPath, process.env.SKILL_LINT_ACTION_NODE].filter(Boolean))(
  'with no inputs it lints the repository, under %s',
  (node) => {
    const { status, commands, outputs, summary, log } = action(repo({ ...SOUND, ...BROKEN, ...WARNED }), {}, {}, node);
    expect(status).toBe(1);
    expect(commands).toMatchObject([
      { command: 'error', file: 'skills/birch/SKILL.md', line: '6', title: 'paths/missing' },
      { command: 'warning', file: 'skills/cedar/SKILL.md', title: 'body/empty' },
    ]);
    expect(outputs).toEqual({ passed: 'false', skills: '3', errors: '1', warnings: '1', notes: '0' });
    expect(tableOf(summary, 'Skills').map(([name]) => name)).toEqual(['birch', 'cedar', 'alder']);
    expect(tableOf(summary, 'Findings')).toHaveLength(2);
    expect(log).toMatch(/Failed: 3 skills checked.*\n$/);
  },
);

test('it runs on node24, and its library stays out of the CLI', () => {
  expect(metadata.runs.using).toBe('node24');
  expect(read(ROOT, 'dist/action.js')).toContain('ghadelimiter');
  expect(read(ROOT, 'dist/chunks/linter.js')).not.toContain('ghadelimiter');
});

test('a rule that never answers is no pass', () => {
  const root = folder({
    ...SOUND,
    'stall.cjs': CRASHING_PLUGIN.replace(/throw .*?;/, 'return new Promise(() => {});'),
  });
  expect(action(root, { plugins: 'stall.cjs' }).status).toBe(2);
});

test('it writes the manifest that the CLI does, and SARIF, and sets every declared output', () => {
  const root = repo({ ...SOUND, ...BROKEN });
  const sarif = path.join(folder(), 'report.sarif');
  const { outputs } = action(root, { manifest: 'out/manifest.json', sarif });
  expect(Object.keys(outputs)).toEqual(Object.keys(metadata.outputs));
  expect(outputs).toMatchObject({ manifest: 'out/manifest.json', sarif, approved: '1', rejected: '1' });
  expect(read(root, outputs.manifest)).toBe(cli(root, ['manifest']).stdout);
  expect(read('', sarif)).toBe(cli(root, ['--format', 'sarif']).stdout);
});

test("a pull request's summary has its changed lines", () => {
  const root = repo(SOUND);
  git(root, 'update-ref', 'refs/remotes/origin/main', 'HEAD');
  commit(root, skillSaying('alder', 'Ask about water.'));
  const { status, summary } = action(root, {}, { GITHUB_EVENT_NAME: 'pull_request', GITHUB_BASE_REF: 'main' });
  expect([status, summary]).toEqual([0, expect.stringContaining('\n+Ask about water.\n')]);
});
