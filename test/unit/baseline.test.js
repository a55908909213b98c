import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BASELINED, fetches } from '../support/baselined.js';
import { commit, folder, places, ROOT, read, repo, SCRIPT, skillText, write } from '../support/helpers.js';
import { cli, mapInTurn, report } from '../support/source.js';

const BASELINE = 'skill-lint.baseline.json';
const OFF = ['--shellcheck', 'off'];
const found = async (root, args = []) =>
  places(await report(root, [...OFF, ...args])).filter((each) => !each.includes('stale'));
const page = (body, extra) => ({ 'skills/a/SKILL.md': skillText('a', body, extra) });
const script = (text) => ({ ...page('Run `bash scripts/a.sh`.'), 'skills/a/scripts/a.sh': text });
const each = (line) => (names) => names.map(line).join('\n');
const config = (data) => ({ 'skill-lint.config.json': JSON.stringify(data) });

async function adopted(files, args = []) {
  const root = folder(files);
  expect((await cli(root, [...OFF, ...args, '--update-baseline', '--max-warnings', '0'])).status).toBe(0);
  return root;
}

const inScript =
  (line, top = SCRIPT) =>
  (names) =>
    script(`${top}${each(line)(names)}\n`);
const inPage = (line) => (names) => ({ ...config({ hosts: ['claude-code', 'codex'] }), ...page(each(line)(names)) });

test.each([
  ['scripts/pipefail', (names) => script(fetches(...names))],
  ['scripts/needs-bash-4', inScript((name) => `declare -A ${name}`)],
  ['scripts/bash-in-sh', inScript((name) => `[[ -f ${name} ]]`, '#!/bin/sh\nset -eu\n')],
  ['scripts/unportable-command', inScript((name) => `date -d ${name}`)],
  ['scripts/interactive-prompt', inScript((name) => `read -rp "Name? " ${name}`)],
  ['paths/missing', inPage((name) => `Read [${name}](gone.md).`)],
  ['paths/dead-anchor', inPage((name) => `Read [${name}](#gone).`)],
  ['hosts/argument-placeholder', inPage((name) => `Plan ${name} costs $5.00.`)],
  ['hosts/unset-variable', inPage((name) => `Run \`ls \${CLAUDE_SKILL_DIR}/${name}\`.`)],
  ['hosts/load-command', inPage((name) => `State: !\`ls ${name}\``)],
  [
    'policy/text',
    (names) => ({
      ...page('Ask.'),
      ...config({ rules: { 'policy/text': ['error', { require: names.map((name) => `^${name}$`) }] } }),
    }),
  ],
  ['frontmatter/team-schema', (names) => ({ ...page('Ask.'), ...config({ schema: { required: names } }) })],
])('an added or a swapped occurrence of %s shows', async (rule, filesFor) => {
  const root = await adopted(filesFor(['a', 'b', 'c']));
  const after = async (...names) => (await found(write(root, filesFor(names)))).map((place) => place.split(' ')[0]);
  expect([await after('a', 'b', 'c', 'd'), await after('a', 'b', 'd'), await after('c', 'b')]).toEqual([
    [rule],
    [rule],
    [],
  ]);
});

test('a group is shown at its new occurrence, and an update records all of it', async () => {
  const root = write(await adopted(script(fetches('a', 'b'))), script(fetches('a', 'b', 'c')));
  expect(await found(root)).toEqual(['scripts/pipefail skills/a/scripts/a.sh:5']);
  expect((await cli(root, [...OFF, '--update-baseline', '--max-warnings', '0'])).status).toBe(0);
});

test('past the cap on findings, any change to the file shows', async () => {
  const names = Array.from({ length: 210 }, (_, index) => `n${index}`);
  const root = await adopted(script(fetches(...names)));
  expect(await found(write(root, script(fetches(...names, 'new'))))).toHaveLength(1);
});

test('a reworded message changes neither an entry nor a GitLab fingerprint', async () => {
  const plugin = (message) => ({
    'rule.cjs': `module.exports = { id: 'team/first', severity: 'error', check: (_, { report }) => report({ span: { start: 0, end: 3 }, message: '${message}', help: '' }) };`,
  });
  const args = ['--plugin', './rule.cjs'];
  expect(await found(write(await adopted({ ...page('Ask.'), ...plugin('Old.') }, args), plugin('New.')), args)).toEqual(
    [],
  );
  const [before, after] = await mapInTurn(
    ['Old.', 'New.'],
    async (message) =>
      JSON.parse(
        (await cli(folder({ ...page('Ask.'), ...plugin(message) }), [...args, '--format', 'gitlab'])).stdout,
      )[0].fingerprint,
  );
  expect(after).toBe(before);
});

describe('a baseline from 0.1.0', () => {
  const released = read(ROOT, 'test/fixtures/0.1.0/baseline.json');
  // Rewording a message leaves a hash that nothing matches.
  const reworded = released.replaceAll('"fingerprint":"', '"fingerprint":"0');

  test.each([
    ['as written', released],
    ['after rewording', reworded],
  ])('excuses no more than it counted, %s, and migrates', async (_, text) => {
    const root = folder({ ...BASELINED, [BASELINE]: text });
    expect(await report(root, OFF)).toMatchObject({ findings: [], summary: { baselined: 4 } });
    const more = { 'skills/a/SKILL.md': `${BASELINED['skills/a/SKILL.md']}\nRead [z](new.md).\n` };
    expect(await found(write(root, more))).toEqual(['paths/missing skills/a/SKILL.md:10']);
    await cli(write(root, BASELINED), [...OFF, '--update-baseline']);
    expect(read(root, BASELINE)).toBe(read(await adopted(BASELINED), BASELINE));
  });

  test('does not excuse a line that was written after it was committed', async () => {
    const root = repo({ ...BASELINED, [BASELINE]: reworded });
    expect(await found(root)).toEqual([]);
    commit(root, {
      'skills/a/SKILL.md': BASELINED['skills/a/SKILL.md'].replace('[x](gone.md) and [y](lost.md)', '[z](new.md)'),
    });
    expect(await found(root)).toEqual(['paths/missing skills/a/SKILL.md:6']);
  });

  test('follows a moved skill, and warns of no stale entry', async () => {
    const root = folder({ ...BASELINED, 'skills/a/scripts/b.sh': SCRIPT, [BASELINE]: reworded });
    fs.renameSync(`${root}/skills`, `${root}/kit`);
    expect((await report(root, OFF)).findings).toEqual([]);
  });
});

describe('a moved skill', () => {
  const at = (place, name = 'a') =>
    Object.fromEntries(
      Object.entries(BASELINED).map(([file, text]) => [
        file.replace('skills/a', place),
        text.replace('name: a', `name: ${name}`),
      ]),
    );
  const skillsFailing = async (root) => [
    ...new Set((await report(root, [...OFF, '--only', 'paths,scripts'])).findings.map(({ skill }) => skill)),
  ];

  test.each([
    ['skills/sea/a', 'a'],
    ['skills/b', 'b'],
  ])('keeps its entries at %s', async (place, name) => {
    const root = write(await adopted(BASELINED), { 'skills/a': null, ...at(place, name) });
    expect((await report(root, OFF)).findings).toEqual([]);
    await cli(root, [...OFF, '--update-baseline']);
    expect(read(root, BASELINE)).not.toContain('skills/a/');
  });

  test('lends them to no copy, whether it stays or goes', async () => {
    const root = write(await adopted(BASELINED), at('other/a'));
    expect(await skillsFailing(root)).toEqual(['other/a']);
    expect(await skillsFailing(write(root, { 'skills/a': null, ...at('skills/b', 'b') }))).toEqual(['skills/b']);
  });

  test('is not taken for a stranger with a fault in a file of the same name', async () => {
    const stranger = at('skills/b', 'b');
    stranger['skills/b/SKILL.md'] =
      '---\nname: b\ndescription: Prints tide tables. Use when the user asks about tides.\n---\n\nRun `bash scripts/b.sh`.\n';
    delete stranger['skills/b/scripts/a.sh'];
    expect(await skillsFailing(write(await adopted(BASELINED), { 'skills/a': null, ...stranger }))).toEqual([
      'skills/b',
    ]);
  });
});
