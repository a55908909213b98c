import { expect, test } from 'vitest';
import { folder, initGit, read, skillText, write } from '../support/helpers.js';
import { api, cli, report } from '../support/source.js';

const NAMES = ['Fern', 'Ivy', 'Moss', 'Rose'];
const fileOf = (name) => `skills/${name}/SKILL.md`;
const pagesOf = (names, extra) =>
  Object.fromEntries(names.map((name) => [fileOf(name), skillText(name, undefined, extra)]));
const library = () => initGit(folder(pagesOf(NAMES)));
const ONLY = ['--only', 'frontmatter'];
const printed = async (cwd, format) => (await cli(cwd, [...ONLY, '--format', format])).stdout;

test.each(['text', 'concise', 'markdown'])('%s lists names that follow one convention as one error', async (format) => {
  const text = await printed(library(), format);
  expect(text.match(/is not made of/g)).toHaveLength(1);
  expect(text).toContain('3 more skills have this fault: "Ivy", "Moss" and "Rose".');
});

test('JSON lists each, and ties the later ones to the first', async () => {
  const { findings } = await report(library(), ONLY);
  expect(findings.map(({ file }) => file)).toEqual(NAMES.map(fileOf));
  expect(findings.map(({ sameCauseAs }) => sameCauseAs)).toEqual([undefined, ...Array(3).fill(findings[0].id)]);
});

test('no skill of a crowd is said to pass', async () => {
  const cwd = library();
  expect(await printed(cwd, 'text')).toContain('4 with errors');
  expect(await printed(cwd, 'junit')).toContain('tests="4" failures="4"');
  expect(await printed(cwd, 'markdown')).toContain('| Rose | `skills/Rose` | 1 | 0 |');
  expect((await printed(cwd, 'github')).match(/^::error /gm)).toHaveLength(4);
  const { findings } = await api.lint({ cwd, only: ['frontmatter'], cache: false });
  expect(findings.map(({ file }) => file)).toEqual(NAMES.map(fileOf));
});

test('SARIF has an alert for each, which lasts when another is mended', async () => {
  const cwd = library();
  const alerts = async () => JSON.parse(await printed(cwd, 'sarif')).runs[0].results;
  const before = await alerts();
  expect(before).toHaveLength(4);
  write(cwd, { [fileOf('Fern')]: skillText('fern') });
  const errors = (await alerts()).filter(({ level }) => level === 'error');
  expect(errors).toEqual(before.slice(1));
});

test('a comment waives only its own', async () => {
  const cwd = library();
  const comment = '# skill-lint-disable-next-line frontmatter/schema -- house style\n';
  write(cwd, { [fileOf('Fern')]: skillText('Fern').replace('name:', `${comment}name:`) });
  expect(await report(cwd, ONLY)).toMatchObject({
    findings: NAMES.slice(1).map((name) => ({ file: fileOf(name) })),
    summary: { errors: 3, suppressed: 1 },
  });
});

test('the baseline records each, and a newcomer fails', async () => {
  const cwd = library();
  await cli(cwd, [...ONLY, '--update-baseline']);
  expect(JSON.parse(read(cwd, 'skill-lint.baseline.json')).findings.map(({ file }) => file)).toEqual(NAMES.map(fileOf));
  write(cwd, pagesOf(['Palm']));
  expect(await report(cwd, ONLY)).toMatchObject({
    passed: false,
    findings: [{ file: fileOf('Palm') }],
    summary: { baselined: 4 },
  });
});

test('each misspelling has its own crowd', async () => {
  const cwd = folder({
    ...pagesOf(['ash', 'elm', 'oak'], 'user_invocable: false\n'),
    ...pagesOf(['yew'], 'allowed_tools: Read\n'),
  });
  const { findings } = await report(cwd, ONLY);
  expect(findings.filter(({ sameCauseAs }) => sameCauseAs).map(({ skill }) => skill)).toEqual([
    'skills/elm',
    'skills/oak',
  ]);
});

test('the skills inside one skill are one warning, and each counts towards the limit', async () => {
  const inner = ['oak', 'elm', 'ash'].map((name) => [fileOf(`fern/${name}`), skillText(name)]);
  const cwd = initGit(folder({ ...pagesOf(['fern']), ...Object.fromEntries(inner) }));
  const under = (limit) => report(cwd, ['--only', 'file/nested', '--max-warnings', limit]);
  expect(await under('2')).toMatchObject({ passed: false, summary: { warnings: 3 }, findings: [{}, {}, {}] });
  expect((await cli(cwd, ['--only', 'file/nested'])).stdout.match(/lies inside/g)).toHaveLength(1);
  expect(await under('3')).toMatchObject({ passed: true });
});

test('faults that only look alike are listed apart', async () => {
  const slips = { ash: '{"a":1,}', elm: '[1 2]', oak: '{"a":1 "b":2}' };
  const files = Object.entries(slips).flatMap(([name, slip]) => [
    [fileOf(name), skillText(name)],
    [`skills/${name}/data.json`, slip],
    [fileOf(`${name}-copy`), `${skillText(name)}Mist daily.\n`],
  ]);
  const only = ['--only', 'scripts/syntax,library/duplicate-name', '--format', 'concise'];
  const { stdout } = await cli(folder(Object.fromEntries(files)), only);
  expect(stdout.match(/is not valid JSON/g)).toHaveLength(3);
  expect(stdout.match(/is also that of/g)).toHaveLength(3);
});
