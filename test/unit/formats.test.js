import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { SaxesParser } from 'saxes';
import { beforeAll, describe, expect, test } from 'vitest';
import { FORMATS as FORMAT_TABLE } from '../../src/report/formats.ts';
import { folder, read, repo, skillText, write } from '../support/helpers.js';
import { render, tableOf, tagsIn } from '../support/markdown.js';
import {
  ACTIVE_TEXTS,
  activeSkills,
  CRASHING_PLUGIN,
  commandsIn,
  ECHO_PLUGIN,
  expectPrintable,
  says,
  skillSaying,
} from '../support/reporting.js';
import { cli, report } from '../support/source.js';

const FORMATS = Object.keys(FORMAT_TABLE);
const plugins = folder({ 'echo.cjs': ECHO_PLUGIN, 'crash.cjs': CRASHING_PLUGIN });
const ECHO = ['--plugin', path.join(plugins, 'echo.cjs')];

/** Every format from one run. */
const formats = (cwd, ...args) => written(FORMATS, cwd, ...args);

async function written(names, cwd, ...args) {
  const out = folder();
  const destinations = names.flatMap((name) => ['--format', `${name}=${path.join(out, name)}`]);
  const { status, stderr } = await cli(cwd, ['--shellcheck', 'off', ...ECHO, ...destinations, ...args]);
  expect(fs.readdirSync(out), stderr).toHaveLength(names.length);
  return { status, ...Object.fromEntries(names.map((name) => [name, read(out, name)])) };
}

const sarifSchema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const validateSarif = addFormats(new Ajv({ unicodeRegExp: false, strict: false })).compile(sarifSchema);

/** The one run of a log that meets the schema, and what GitHub asks beyond it. */
function sarifRun(text) {
  const log = JSON.parse(text);
  validateSarif(log);
  expect(validateSarif.errors).toBeNull();
  expect(log).toMatchObject({ $schema: expect.stringContaining('2.1.0'), version: '2.1.0' });
  const [run] = log.runs;
  expect(run.columnKind).toBe('utf16CodeUnits');
  const { rules } = run.tool.driver;
  for (const { shortDescription, fullDescription, help } of rules) {
    for (const { text } of [shortDescription, fullDescription]) expect(text).toMatch(/^.{1,1024}$/s);
    expect(help.text).not.toBe('');
  }
  for (const result of run.results.slice(0, 500)) {
    expect(rules[result.ruleIndex].id).toBe(result.ruleId);
    expect(result.message.text).not.toBe('');
    expect(Object.keys(result.partialFingerprints)).toEqual(['skillLint/v1']);
    expect(Object.keys(regionOf(result))).toEqual(['startLine', 'startColumn', 'endLine', 'endColumn']);
  }
  return run;
}

const regionOf = (result) => result.locations[0].physicalLocation.region;
const uriOf = (result) => result.locations[0].physicalLocation.artifactLocation.uri;

/** Every element of a well-formed document, in order. */
function elementsOf(xml) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => elements.push({ tag: name, ...attributes, text: '' }));
  parser.on('text', (text) => {
    if (text.trim()) elements.at(-1).text += text;
  });
  parser.write(xml).close();
  return elements;
}

const tagged = (xml, wanted) => elementsOf(xml).filter(({ tag }) => tag === wanted);

const LIBRARY = {
  ...skillSaying('alder', says('warning', 'Mild.'), says('note', 'Slight.')),
  ...skillSaying('birch', says('error', 'Grave.'), says('error', 'Grave.'), `${says('warning', 'Long.')}\nand on`),
  ...skillSaying('cedar', 'Ask about light.'),
};

describe('a library with findings of each severity', () => {
  let root;
  let all;
  beforeAll(async () => {
    root = repo(LIBRARY);
    all = await formats(root, '--notes', '--only', 'team');
  });

  test.each(FORMATS)('%s leaves the exit status alone, and prints what it writes', async (name) => {
    const args = ['--shellcheck', 'off', ...ECHO, '--format', name];
    expect(await cli(root, [...args, '--notes', '--only', 'team'])).toEqual({
      status: 1,
      stdout: all[name],
      stderr: '',
    });
    expect((await cli(root, [...args, 'skills/cedar'])).status).toBe(0);
  });

  test('sarif has each finding, worst first, with its exact range', () => {
    const { results, invocations } = sarifRun(all.sarif);
    expect(results.map(({ level }) => level)).toEqual(['error', 'error', 'warning', 'warning', 'note']);
    expect(uriOf(results[0])).toBe('skills/birch/SKILL.md');
    expect(regionOf(results[0])).toEqual({ startLine: 6, startColumn: 1, endLine: 6, endColumn: 16 });
    expect(results[0].message.text).toBe('Grave. Remove it.');
    expect(invocations[0].executionSuccessful).toBe(true);
  });

  test('concise has one line for each finding, and under --quiet for each error', async () => {
    const lines = all.concise.trimEnd().split('\n');
    expect([lines.length, lines[0]]).toEqual([5, 'skills/alder/SKILL.md:6:1: warning[team/echo]: Mild.']);
    const { concise } = await written(['concise'], root, '--quiet', '--only', 'team');
    expect(concise.trimEnd().split('\n')).toEqual(lines.filter((line) => line.includes(' error[')));
  });

  test('github puts errors first, and gives columns only within one line', () => {
    const commands = commandsIn(all.github);
    expect(commands.map(({ command }) => command)).toEqual(['error', 'error', 'warning', 'warning', 'notice']);
    const [first, , , long] = commands;
    expect(first).toEqual({
      command: 'error',
      file: 'skills/birch/SKILL.md',
      line: '6',
      endLine: '6',
      col: '1',
      endColumn: '16',
      title: 'team/echo',
      message: 'Grave.\nRemove it.',
    });
    expect([long.line, long.endLine, long.col]).toEqual(['8', '9', undefined]);
    expect(all.github).toMatch(/\nFailed: 3 skills checked.*\n$/);
  });

  test('gitlab has the fields that GitLab requires, and no two fingerprints alike', () => {
    const items = JSON.parse(all.gitlab);
    expect(items[0]).toEqual({
      description: 'Grave. Remove it.',
      check_name: 'team/echo',
      fingerprint: expect.stringMatching(/^[0-9a-f]{32}$/),
      severity: 'major',
      location: { path: 'skills/birch/SKILL.md', lines: { begin: 6, end: 6 } },
    });
    expect(items.map(({ severity }) => severity)).toEqual(['major', 'major', 'minor', 'minor', 'info']);
    expect(new Set(items.map(({ fingerprint }) => fingerprint)).size).toBe(5);
  });

  test('junit has a suite for each skill, and fails the cases that fail the run', async () => {
    expect(elementsOf(all.junit)[0]).toMatchObject({ tag: 'testsuites', tests: '6', failures: '2', errors: '0' });
    expect(tagged(all.junit, 'testsuite').map(({ name, failures }) => `${name} ${failures}`)).toEqual([
      'skills/alder 0',
      'skills/birch 2',
      'skills/cedar 0',
    ]);
    expect(tagged(all.junit, 'failure')[0].text).toBe('skills/birch/SKILL.md:6:1: error: Grave.\nRemove it.');
    expect(tagged((await formats(root, '--max-warnings', '1', '--quiet')).junit, 'failure')).toHaveLength(4);
  });

  test('markdown has every finding, and every skill with the worst first', () => {
    expect(all.markdown).toMatch(/^## skill-lint failed\n\n3 skills checked: 2 errors, 2 warnings, 1 note\./);
    const findings = tableOf(all.markdown, 'Findings');
    expect(findings).toHaveLength(5);
    expect(findings[0]).toEqual(['error', 'team/echo', 'skills/birch/SKILL.md:6', 'Grave. Remove it.']);
    expect(tableOf(all.markdown, 'Skills').map((cells) => cells.slice(0, 4).join(' '))).toEqual([
      'birch skills/birch 2 1',
      'alder skills/alder 0 1',
      'cedar skills/cedar 0 0',
    ]);
  });

  test('for CI platforms, paths start from the repository, wherever the run does', async () => {
    const from = (...place) =>
      written(['sarif', 'github', 'markdown', 'junit', 'gitlab'], ...place, '--notes', '--only', 'team');
    expect(all).toMatchObject(await from(path.join(root, 'skills')));
    expect(all).toMatchObject(await from(path.dirname(root), path.basename(root)));
  });

  test('--quiet leaves only errors', async () => {
    const { sarif, github, gitlab, markdown } = await formats(root, '--quiet');
    const lists = [sarifRun(sarif).results, commandsIn(github), JSON.parse(gitlab), tableOf(markdown, 'Findings')];
    expect(lists.map(({ length }) => length)).toEqual([2, 2, 2, 2]);
  });
});

test('fingerprints survive moved lines and a new finding of the same rule', async () => {
  const root = folder(skillSaying('alder', says('error', 'Old.')));
  const fingerprints = async () => {
    const { sarif, gitlab } = await formats(root);
    const inSarif = sarifRun(sarif).results.map(({ partialFingerprints }) => partialFingerprints['skillLint/v1']);
    expect(JSON.parse(gitlab).map(({ fingerprint }) => fingerprint)).toEqual(inSarif);
    return inSarif;
  };
  const [old] = await fingerprints();
  write(root, skillSaying('alder', says('error', 'New.'), '', says('error', 'Old.')));
  expect(await fingerprints()).toEqual([expect.not.stringMatching(old), old]);
});

test('junit names two findings at one place apart', async () => {
  const twice = ECHO_PLUGIN.replace('report({', "report({ message: 'Again.', help: '', span }); report({");
  const root = folder({ ...skillSaying('alder', says('error', 'Once.')), 'twice.cjs': twice });
  const { stdout } = await cli(root, ['--plugin', 'twice.cjs', '--format', 'junit']);
  expect(new Set(tagged(stdout, 'testcase').map(({ name }) => name)).size).toBe(2);
});

test('a clean library gives valid reports that list every rule in force', async () => {
  const { status, sarif, gitlab, junit, github, markdown } = await formats(
    folder(skillSaying('cedar', 'Ask about light.')),
  );
  expect(status).toBe(0);
  const { results, tool } = sarifRun(sarif);
  expect([results, JSON.parse(gitlab), commandsIn(github), tagged(junit, 'failure')]).toEqual([[], [], [], []]);
  expect(tagged(junit, 'testcase')).toHaveLength(1);
  expect(markdown).toContain('## skill-lint passed');
  expect(tool.driver.rules.map(({ id }) => id)).toContain('frontmatter/schema');
});

test('a security finding comes first, with the severity that each platform keeps for those', async () => {
  const { sarif, gitlab, github } = await formats(
    folder({ ...skillSaying('alder', says('error', 'Grave.')), ...skillSaying('birch', 'Open \u202Efdp.exe now.') }),
  );
  const { results, tool } = sarifRun(sarif);
  expect(tool.driver.rules[results[0].ruleIndex].properties).toEqual({
    tags: ['security'],
    'security-severity': '8.0',
  });
  expect(JSON.parse(gitlab)[0].severity).toBe('critical');
  expect(commandsIn(github)[0].title).toMatch(/^security\//);
});

test('a suppressed finding opens no alert', async () => {
  const root = folder(
    skillSaying('alder', '<!-- skill-lint-disable-next-line team/echo -- known -->', says('error', 'x')),
  );
  const { sarif, markdown } = await formats(root);
  expect(sarifRun(sarif).results).toEqual([]);
  expect(markdown).toContain('1 suppressed by comments');
});

test('a run in which a rule crashed does not read as a pass', async () => {
  const root = folder(skillSaying('cedar', 'Ask about light.'));
  const { status, sarif, junit, markdown, github } = await formats(root, '--plugin', path.join(plugins, 'crash.cjs'));
  expect(status).toBe(2);
  expect(sarifRun(sarif).invocations[0].executionSuccessful).toBe(false);
  expect(tagged(junit, 'error')[0].text).toContain('out of luck');
  expect(markdown).toMatch(/could not finish.*### Skipped.*out of luck/s);
  expect(github).toMatch(/out of luck.*Failed/s);
});

test('past the limits of GitHub, sarif and markdown keep the worst and say that they were cut', async () => {
  const flood = Array.from({ length: 200 }, (_, at) => says('warning', `Mild ${at} ☘.`));
  const skills = Array.from({ length: 126 }, (_, at) => skillSaying(`tree-${at}`, ...flood));
  const root = folder(Object.assign(skillSaying('yew', says('error', 'Grave.')), ...skills));
  const { sarif, markdown } = await written(['sarif', 'markdown'], root, '--only', 'team');
  const { results, invocations } = sarifRun(sarif);
  expect([results.length, results[0].level]).toEqual([25_000, 'error']);
  expect(invocations[0].toolExecutionNotifications.at(-1).message.text).toContain('25,000 of 25,201');

  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(2 ** 20);
  expect(Buffer.byteLength(markdown)).toBeGreaterThan(2 ** 20 - 4096);
  const shown = tableOf(markdown, 'Findings');
  expect(shown[0][0]).toBe('error');
  expect(markdown).toContain(`${(25_201 - shown.length).toLocaleString('en')} of 25,201 findings are not shown`);
  expect(tableOf(markdown, 'Skills')).toHaveLength(127);
});

describe('text from a skill stays text', () => {
  let findings;
  let all;
  beforeAll(async () => {
    const root = repo(activeSkills());
    findings = (await report(root, ECHO)).findings;
    all = await formats(root);
  });
  const files = ACTIVE_TEXTS.map((text) => `skills/${text}/SKILL.md`).sort();
  const unique = (items) => [...new Set(items)].sort();

  test.each(FORMATS)('%s can be printed to a terminal or a CI log', (name) => {
    expectPrintable(all[name]);
    const expected = name === 'github' ? findings.map(({ rule, severity }) => `${severity} ${rule}`) : [];
    expect(
      commandsIn(all[name])
        .map(({ command, title }) => `${command} ${title}`)
        .sort(),
    ).toEqual(expected.sort());
  });

  test('github keeps commas, colons, percent signs and line breaks in their property', () => {
    const written = commandsIn(all.github).map(({ file }) => file);
    expect(written).toContain('skills/h%0A:\\:error::forged,line=9:%25/SKILL.md');
    expect(written).toContain('skills/i`\n\n# Heading\n/SKILL.md');
  });

  test('sarif encodes each path, and forges no link or placeholder', () => {
    const { results } = sarifRun(all.sarif);
    expect(unique(results.map((result) => decodeURIComponent(uriOf(result))))).toEqual(files);
    const messages = results.map(({ message }) => message.text);
    expectPrintable(messages.join(' '));
    expect(messages).toContain('g\\[click\\](mailto:a) | **bold** `x` !\\[i\\](y) {{0}} Remove it.');
  });

  test('gitlab keeps each path exact', () => {
    const items = JSON.parse(all.gitlab);
    expect(unique(items.map(({ location }) => location.path))).toEqual(files);
    expectPrintable(items.map(({ description }) => description).join(' '));
  });

  test('junit is well formed, with no element but ours', () => {
    const tags = unique(elementsOf(all.junit).map(({ tag }) => tag));
    expect(['failure', 'skipped', 'system-out', 'testcase', 'testsuite', 'testsuites']).toEqual(
      expect.arrayContaining(tags),
    );
    expect(tagged(all.junit, 'failure').map(({ message }) => message)).toContain(ACTIVE_TEXTS[6]);
  });

  test('markdown renders no element but ours, and keeps its tables whole', () => {
    const ours = 'br code h2 h3 li p strong table tbody td th thead tr ul'.split(' ');
    expect(ours).toEqual(expect.arrayContaining(tagsIn(render(all.markdown))));
    const rows = tableOf(all.markdown, 'Findings');
    expect(rows).toHaveLength(findings.filter(({ sameCauseAs }) => !sameCauseAs).length);
    const text = ACTIVE_TEXTS[6];
    expect(rows).toContainEqual(['error', 'team/echo', `skills/${text}/SKILL.md:6`, `${text} Remove it.`]);
    expect(tableOf(all.markdown, 'Skills').map(([name]) => name)).toContain(ACTIVE_TEXTS[7]);
  });
});

test('markdown shows the approval diff, with the text of the skill as text', async () => {
  const root = repo({ ...skillSaying('alder', 'Ask about light.'), ...skillSaying('birch', 'Ask about bark.') });
  expect((await cli(root, ['approve', '--all', '--yes'])).status).toBe(0);
  write(root, {
    'skills/birch': null,
    'skills/alder/SKILL.md': skillText('alder', 'Ask.', 'allowed-tools: Bash(curl:*)\n').replace(
      'Sorts',
      'Sorts [a](b)',
    ),
    'skills/alder/`<img src=x>.md': 'Notes.',
  });
  const html = render((await formats(root)).markdown.split('### ')[1]);
  expect(html).toContain('<strong>New tools granted:</strong> <code>Bash(curl:*)</code>');
  expect(html).toContain('<code>`&lt;img src=x&gt;.md</code> added');
  expect(html).toContain('<code>skills/birch</code>: removed');
  expect(html).toContain('Description: Sorts [a](b)');
  expect(tagsIn(html)).toEqual(['code', 'li', 'p', 'strong', 'ul']);
});
