import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import YAML from 'yaml';
import { cli } from '../support/bundle.js';
import { folder, has, ROOT, read, repo } from '../support/helpers.js';

const initialised = folder();
cli(initialised, ['init']);
const STARTER = read(initialised, '.github/workflows/skill-lint.yml');
const OUR_ACTION = /\S+\/skill-lint@\S+/g;

const filesIn = (name) =>
  fs.readdirSync(path.join(ROOT, name)).map((file) => [`${name}/${file}`, read(ROOT, `${name}/${file}`)]);
const WORKFLOWS = [["init's workflow", STARTER], ...filesIn('examples/workflows'), ...filesIn('.github/workflows')];

/** With the Action made local, actionlint also holds the inputs and outputs against action.yml. */
function actionlint(workflow) {
  const cwd = repo({
    'action.yml': read(ROOT, 'action.yml'),
    'dist/action.js': '',
    '.github/workflows/trial.yml': workflow.replace(OUR_ACTION, './'),
  });
  const { status, stdout, stderr } = spawnSync('actionlint', ['-oneline'], { cwd, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

describe.runIf(has('actionlint'))('actionlint', () => {
  test.each(WORKFLOWS)('accepts %s', (_, workflow) => {
    expect(actionlint(workflow)).toEqual({ status: 0, output: '' });
  });

  test('would refuse an input or an output that the Action lacks', () => {
    const { output } = actionlint(
      STARTER.replace('policy-ref:', 'policy:').replace('outputs.manifest', 'outputs.file'),
    );
    expect(output).toMatch(/input "policy" is not defined.*property "file" is not defined/s);
  });
});

test.each(WORKFLOWS)('%s starts from a read-only token, and leaves none in the checkout', (_, workflow) => {
  const { permissions, jobs } = YAML.parse(workflow);
  expect(permissions.contents).toBe('read');
  for (const { steps } of Object.values(jobs)) expect(steps[0].with['persist-credentials']).toBe(false);
});

test('the examples and the manual name the Action as init does', () => {
  const texts = [...filesIn('examples/workflows').map(([, text]) => text), read(ROOT, 'docs/ci.md')];
  expect([...new Set(texts.flatMap((text) => text.match(OUR_ACTION)))]).toEqual(STARTER.match(OUR_ACTION));
});

test('the manual describes every input and output', () => {
  const { inputs, outputs } = YAML.parse(read(ROOT, 'action.yml'));
  const manual = read(ROOT, 'docs/ci.md');
  expect(Object.keys({ ...inputs, ...outputs }).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test.each(WORKFLOWS)('%s runs in a merge queue if it runs for pull requests', (_, workflow) => {
  const { on } = YAML.parse(workflow);
  expect('merge_group' in on).toBe('pull_request' in on);
});

test('the upload to code scanning has the permissions that a private repository needs', () => {
  const { permissions } = YAML.parse(read(ROOT, 'examples/workflows/code-scanning.yml'));
  expect(permissions).toEqual({ contents: 'read', actions: 'read', 'security-events': 'write' });
});
