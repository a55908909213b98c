import { expect, test } from 'vitest';
import { repo, skillText } from '../support/helpers.js';
import { cli } from '../support/source.js';

const OVERRIDE = { files: ['skills/vendor/'], rules: { paths: 'off', 'body/too-long': ['note', { maxLines: 900 }] } };
const project = () =>
  repo({
    'base.yaml': 'hosts: [pi]\nignore: [draft]\nrules:\n  body/too-long: [error, { maxLines: 300 }]\n',
    'skill-lint.config.json': JSON.stringify({ extends: 'base.yaml', overrides: [OVERRIDE] }),
    'skills/vendor/moss-care/SKILL.md': skillText('moss-care', 'Read [this](gone.md).'),
    'skills/vendor/moss-care/plan.md': 'Mist it.\n',
    'draft/SKILL.md': skillText('draft'),
  });
const printed = async (root, ...args) => JSON.parse((await cli(root, ['--print-config', ...args])).stdout);

test('--print-config shows the merged config, the flags that outrank it, and the level of every rule', async () => {
  const root = project();
  const config = await printed(root);
  expect(config).toMatchObject({
    configFiles: ['skill-lint.config.json', 'base.yaml'],
    hosts: ['pi'],
    overrides: [OVERRIDE],
    rules: { 'paths/missing': 'error', 'body/too-long': ['error', { maxLines: 300 }], 'suppression/unused': 'warning' },
  });
  const all = JSON.parse((await cli(root, ['rules', '--format', 'json'])).stdout);
  expect(Object.keys(config.rules)).toEqual(all.map(({ id }) => id));
  expect(await printed(root, '--preset', 'strict', '--host', 'codex')).toMatchObject({
    hosts: ['codex'],
    rules: { 'suppression/unused': 'error' },
  });
});

test('--print-config applies the overrides of a file or a skill, and refuses any other folder', async () => {
  const root = project();
  const rules = { 'paths/missing': 'off', 'body/too-long': ['note', { maxLines: 900 }] };
  expect(await printed(`${root}/skills`, 'vendor/moss-care/plan.md')).toMatchObject({
    root: '..',
    ignored: false,
    rules,
  });
  expect(await printed(root, 'skills/vendor/moss-care')).toMatchObject({
    file: 'skills/vendor/moss-care/SKILL.md',
    rules,
  });
  expect(await printed(root, 'draft')).toMatchObject({ ignored: true });
  for (const args of [['skills'], ['gone.md'], ['--fix']])
    expect((await cli(root, ['--print-config', ...args])).status).toBe(2);
});
