import { execFileSync } from 'node:child_process';
import { beforeAll, expect, test } from 'vitest';
import { folder, ROOT, skillText } from '../support/helpers.js';
import { report } from '../support/source.js';

const links = (...names) => skillText('a', names.map((name) => `Read [this](${name}.md).`).join('\n\n'));
const libraries = folder({
  'north/a/SKILL.md': links('one', 'two', 'three', 'four'),
  'south/a/SKILL.md': links('five', 'six'),
  'south/b/SKILL.md': skillText('b', ''),
});
let reports;
beforeAll(async () => {
  const textOf = async (name) => JSON.stringify(await report(`${libraries}/${name}`));
  reports = folder({ 'north.json': await textOf('north'), 'south.json': await textOf('south') });
});

const run = (...args) =>
  execFileSync(process.execPath, [`${ROOT}/scripts/sample-findings.mjs`, ...args], { encoding: 'utf8' });
const sample = (...args) => run(reports, libraries, ...args);
const librariesIn = (text) => text.match(/(?<=^#\d+\t)\w+/gm);

test('a seed gives one sample, in which no finding stands twice', () => {
  const [first, again, other] = ['1', '1', '2'].map((seed) => sample('--size', '4', '--seed', seed).match(/\t.*/g));
  expect([new Set(first).size, again]).toEqual([4, first]);
  expect(other).not.toEqual(first);
});

test('a finding of the chosen severity is shown with its source', () => {
  const text = sample('--severity', 'error', '--context', '0');
  expect(text).toContain('Drawing from 6 findings with seed 1.');
  expect(text).toMatch(
    /\tsouth\tpaths\/missing\terror\ta\/SKILL\.md\t8\n.*six\.md.*\n {2}> "Read \[this\]\(six\.md\)\."\n$/,
  );
});

test('--per-library bounds the share of each', () => {
  expect(librariesIn(sample('--per-library', '2'))).toEqual(['north', 'north', 'south', 'south']);
});

test('--gone-from leaves out what another build still finds, though on another line', () => {
  const moved = { rule: 'paths/missing', severity: 'warning', file: 'a/SKILL.md', line: 99 };
  const other = folder({ 'north.json': JSON.stringify({ findings: [moved] }) });
  expect(librariesIn(sample('--gone-from', other))).toEqual(['south', 'south', 'south']);
});

test('a secret in the source is masked', () => {
  const token = ['ghp', 'x7Qm2LrT9vKd4NbW8sYc1HfJ6pZa3UeG5oXi'].join('_');
  const finding = { rule: 'paths/missing', severity: 'error', file: 'SKILL.md', line: 1, message: 'Gone.' };
  const root = folder({
    'reports/east.json': JSON.stringify({ findings: [finding] }),
    'libraries/east/SKILL.md': `Read this.\nexport GITHUB_TOKEN=${token}\n`,
  });
  const text = run(`${root}/reports`, `${root}/libraries`);
  expect(text).toContain('export GITHUB_TOKEN=');
  expect(text).not.toContain(token.slice(-20));
});
