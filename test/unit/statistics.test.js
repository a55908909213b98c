import { expect, test } from 'vitest';
import { folder, skillText, validatorFor } from '../support/helpers.js';
import { cli, report } from '../support/source.js';

const faulty = () =>
  folder({
    'skills/fern-care/SKILL.md': skillText('fern-care', 'Read [this](a.md) and [that](b.md).'),
    'skills/moss-care/SKILL.md': skillText('moss-care', 'Read [the plan](Plan.md).'),
    'skills/moss-care/plan.md': 'Mist it.\n',
  });

test('--statistics counts the findings of each rule in their place, and keeps the exit status', async () => {
  const { status, stdout } = await cli(faulty(), ['--statistics']);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^2 {2}error {4}paths\/missing\n1 {2}error {4}paths\/wrong-case \(1 fixable\)\n\nFailed: /);
});

test('--statistics adds its counts to the JSON report, and is refused where it would do nothing', async () => {
  const result = await report(faulty(), ['--statistics']);
  expect(result.statistics).toEqual([
    { rule: 'paths/missing', severity: 'error', count: 2, fixable: 0 },
    { rule: 'paths/wrong-case', severity: 'error', count: 1, fixable: 1 },
  ]);
  expect(validatorFor('report')(result)).toBe(true);
  expect((await cli(faulty(), ['--statistics', '--format', 'sarif'])).status).toBe(2);
});
