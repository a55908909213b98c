import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { api, cli, report } from '../support/bundle.js';
import { folder, places, ROOT, skillText, write } from '../support/helpers.js';

const PLUGIN = `import { defineRule, spanOf } from '${pathToFileURL(`${ROOT}/dist/index.js`)}';
export default defineRule({
  id: 'team/deep-heading', summary: 'A deep heading.', why: 'House style.', severity: 'warning',
  options: { depth: { description: 'The deepest allowed.', type: 'integer', default: 3 } },
  examples: { bad: [{ title: 'Deep', body: '#### Deep' }], good: [{ title: 'Shallow', body: '## Shallow' }] },
  check(skill, { report, options }) {
    skill.entry.markdown.visit({ heading(node) {
      if (node.depth > options.depth) report({ span: spanOf(node), message: 'Too deep.', help: 'Flatten it.' });
    } });
  },
});`;
const project = (files) =>
  folder({ 'skills/a/SKILL.md': skillText('a', '### Three\n\n#### Four\n\n[empty]()'), 'team.mjs': PLUGIN, ...files });
const configured = (setting) => ({
  'skill-lint.config.json': JSON.stringify({ rules: { 'team/deep-heading': setting } }),
});

test('a rule is loaded by the flag, and configured like any other', () => {
  const root = project();
  expect(places(report(root, ['--plugin', 'team.mjs']))).toEqual(['team/deep-heading skills/a/SKILL.md:8']);
  expect(report(write(root, configured(['error', { depth: 2 }])), ['--plugin', './team.mjs']).summary.errors).toBe(2);
  expect(cli(write(root, configured(['error', { depth: 'two' }])), ['--plugin', './team.mjs']).stderr).toContain(
    'must be a whole number',
  );
  expect(cli(root)).toMatchObject({ status: 2, stderr: expect.stringContaining('needs --plugin') });
});

test('the harness passes a sound rule, and fails one that does not hold to its examples', async () => {
  const rule = {
    id: 'team/any',
    severity: 'note',
    examples: { bad: [{ title: 'Bad', body: 'bad' }], good: [{ title: 'Good' }] },
  };
  const reportIf = (when) => ({
    ...rule,
    check: (skill, context) => when(skill) && context.report({ message: 'Found.', help: 'Mend it.' }),
  });
  await expect(api.testRule(reportIf((skill) => skill.entry.text.includes('bad')))).resolves.toBeUndefined();
  await expect(api.testRule(reportIf(() => false))).rejects.toThrow('gave no finding');
  await expect(api.testRule(reportIf(() => true))).rejects.toThrow('the good example gave');
});

test('a published remark-lint plugin works as it is', () => {
  const root = project({ node_modules: { link: `${ROOT}/node_modules` } });
  expect(report(root, ['--plugin', 'remark-lint-no-empty-url']).findings).toMatchObject([
    { rule: 'remark/no-empty-url', line: 10, column: 1, endColumn: 10 },
  ]);
});

test.each([
  ['check() { throw new Error("boom"); }', 'The rule team/x crashed on skills/a: boom'],
  ['async check() { throw new Error("boom"); }', 'The rule team/x crashed on skills/a: boom'],
  ['check() { return new Promise(() => {}); }', ''],
  ['', 'needs a check'],
])('a rule with `%s` is exit 2, and no manifest is written', (body, message) => {
  const root = project({ 'x.mjs': `export default { id: 'team/x', severity: 'note', ${body} };` });
  expect(cli(root, ['manifest', '--notes', '--plugin', 'x.mjs'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
