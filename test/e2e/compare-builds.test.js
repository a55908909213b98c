import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { folder, ROOT, skillText } from '../support/helpers.js';

const OLD_BUILD = `const finding = { rule: 'paths/missing', severity: 'error', file: 'a/SKILL.md', line: 1, column: 1, message: 'Old.' };
  if (process.argv.join().includes('body/empty')) process.exit(2);
  console.log(JSON.stringify(process.argv[2] === 'rules' ? [{ id: finding.rule }] : { findings: [finding] }));`;

test.each([
  ['body/empty', /^\+ body\/empty .*\n1 came, 0 went/],
  ['body/empty,paths', /^\+ body\/empty .*\n- paths\/missing .*\n1 came, 1 went/],
])('--only %s is compared with a build that lacks the rule', (only, expected) => {
  const old = `${folder({ 'cli.cjs': OLD_BUILD })}/cli.cjs`;
  const library = folder({ 'a/SKILL.md': skillText('a', '') });
  const args = [`${ROOT}/scripts/compare-builds.mjs`, old, '--in', library, '--only', only];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toMatch(expected);
});
