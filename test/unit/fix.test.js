import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folder, git, places, read, repo, SCRIPT, skillText, snapshot, write } from '../support/helpers.js';
import { cli, report } from '../support/source.js';

const fix = (root, ...args) => cli(root, ['--fix', '--shellcheck', 'off', ...args]);
const CARE = Object.fromEntries(
  ['care', 'soil', 'light'].map((name) => [`skills/a/references/${name}.md`, '# Care\n']),
);

/** Each line as it is written and as it should be after the fix. */
const LINES = [
  ['See [care](references/Care.md#care).', 'See [care](references/care.md#care).'],
  ['🌿 語 `REFERENCES/care.md` and `references/CARE.md`', '🌿 語 `references/care.md` and `references/care.md`'],
  ['Read [it](~/.claude/skills/a/references/soil.md).', 'Read [it](references/soil.md).'],
  ['Read [it](skills/a/references/light.md).  ', 'Read [it](references/light.md).  '],
  ...["Quote as `'St Mary'\\''s'`\t", 'a\u00A0b', '* odd  *  spacing', 'Price: 5 # not YAML'].map((line) => [
    line,
    line,
  ]),
];

test('changes the faulty bytes and no others, and a second run changes nothing', async () => {
  const skills = fc.record({
    lines: fc.array(fc.constantFrom(...LINES), { minLength: 1, maxLength: 6 }),
    eol: fc.constantFrom('\n', '\r\n'),
    bom: fc.boolean(),
    colon: fc.boolean(),
    last: fc.boolean(),
    mode: fc.constantFrom(0o644, 0o600, 0o755),
  });
  const property = fc.asyncProperty(skills, async ({ lines, eol, bom, colon, last, mode }) => {
    const description = `Sorts ferns${colon ? ':' : ''} by leaf. Use when the user has a fern to name.`;
    const text = (side, value) =>
      ['---', 'name: a # the name', `description: ${value}`, '---', ...lines.flatMap((line) => ['', line[side]])].join(
        eol,
      ) + (last ? eol : '');
    const root = folder({ ...CARE, 'skills/a/SKILL.md': (bom ? '\uFEFF' : '') + text(0, description) });
    fs.chmodSync(`${root}/skills/a/SKILL.md`, mode);
    expect((await fix(root)).stdout).toContain('0 errors, 0 warnings');
    expect(read(root, 'skills/a/SKILL.md').replace(/^description: '(.*)'/m, 'description: "$1"')).toBe(
      text(1, colon ? `"${description}"` : description),
    );
    expect(fs.statSync(`${root}/skills/a/SKILL.md`).mode & 0o777).toBe(mode);
    const once = snapshot(root);
    await fix(root);
    expect(snapshot(root)).toEqual(once);
  });
  await fc.assert(property, { seed: 4, numRuns: 25 });
});

test('repairs a script in several passes, and leaves strict mode as advice', async () => {
  const root = repo({
    'skills/a/SKILL.md': skillText('a', 'Run `scripts/a.sh`.'),
    'skills/a/scripts/a.sh': '\uFEFF#!/bin/bash\r\nnpm ci\r\nnpm test\r\necho done\r\n',
  });
  await fix(root);
  expect(snapshot(root)['skills/a/scripts/a.sh']).toBe('755 #!/bin/bash\nnpm ci\nnpm test\necho done\n');
  expect(places(await report(root))).toEqual([expect.stringMatching(/^scripts\/strict/)]);
});

test('--dry-run shows the diff and writes nothing', async () => {
  const root = folder({ ...CARE, 'skills/a/SKILL.md': skillText('a', LINES[0][0]) });
  const before = snapshot(root);
  expect(await fix(root, '--dry-run')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`-${LINES[0][0]}\n+${LINES[0][1]}`),
  });
  expect(JSON.parse((await fix(root, '--dry-run', '--format', 'json')).stdout).summary.errors).toBe(1);
  expect(snapshot(root)).toEqual(before);
});

test("keeps the line ends that git made, and sets the bit in git's index where modes are not trusted", async () => {
  const clone = folder();
  const body = `${LINES[0][0]} Run \`scripts/a.sh\`.`;
  git(
    clone,
    'clone',
    '-c',
    'core.autocrlf=true',
    repo({ ...CARE, 'skills/a/SKILL.md': skillText('a', body), 'skills/a/scripts/a.sh': SCRIPT }),
    '.',
  );
  git(clone, 'config', 'core.fileMode', 'false');
  expect((await fix(clone)).status).toBe(0);
  expect(read(clone, 'skills/a/SKILL.md')).toBe(skillText('a', body.replace('Care', 'care')).replaceAll('\n', '\r\n'));
  expect(git(clone, 'ls-files', '--stage', 'skills/a/scripts')).toMatch(/^100755/);
});

test('never writes through a link, nor rewrites bytes that are not UTF-8', async () => {
  const outside = folder({ 'SKILL.md': `\uFEFF${skillText('b')}` });
  const root = folder({
    ...CARE,
    'skills/a/SKILL.md': Buffer.from(skillText('a', `${LINES[0][0]} 18°C`), 'latin1'),
    'skills/b/SKILL.md': { link: `${outside}/SKILL.md` },
  });
  const before = [snapshot(root), snapshot(outside)];
  expect((await fix(root)).status).toBe(1);
  expect([snapshot(root), snapshot(outside)]).toEqual(before);
});

test('with --staged, leaves a file that has unstaged edits alone', async () => {
  const root = write(repo(CARE), { 'skills/a/SKILL.md': skillText('a', LINES[0][0]) });
  git(root, 'add', '-A');
  write(root, { 'skills/a/SKILL.md': skillText('a', 'Work in progress.') });
  expect(await fix(root, '--staged')).toMatchObject({ status: 1, stderr: expect.stringContaining('not staged') });
  expect(read(root, 'skills/a/SKILL.md')).toContain('Work in progress.');
});

const page = (body, files) => ({ 'skills/a/SKILL.md': skillText('a', body), ...files });
const commands = (lines) => page(`\`\`\`bash\n${lines}\n\`\`\``);
const field = (line) => ({ 'skills/a/SKILL.md': skillText('a').replace('\n---', `\n${line}\n---`) });
const script = (name, text) => page(`Run \`./scripts/${name}\`.`, { [`skills/a/scripts/${name}`]: text });
const HOME = '~/.claude/skills/a';

test.each([
  ['a copy into the project', commands(`cat ${HOME}/config.json > config.json`)],
  ['an alias', commands(`alias a='${HOME}/scripts/a.sh'`)],
  ['a command on the current folder', commands('bash skills/a/scripts/a.sh .')],
  ['a sentence about a place', page('From the top of the repository, it is `skills/a/references/care.md`.')],
  ['a link beside another spelling', page(`Read [one](${HOME}/config.json) or \`./config.json\`.`)],
  ['a quoted link', page('> Read [care](.claude/skills/a/references/care.md).')],
  ['two spellings side by side', page('It is `references/care.md`, once `references/Care.md`.')],
  ["a name that may be the user's", page('Read `scripts/A.sh`.')],
  ['sh as a fallback', commands('bash scripts/a.sh || sh scripts/a.sh')],
  ['what may be a comment', field('compatibility: Needs a shell and #todo check which')],
  ['what may be a map', field('requires: bins: jq')],
  ['a carriage return as data', script('b.sh', `${SCRIPT}cat <<END\nHost: a\r\nEND\n`)],
  ['a comment that starts with a path', script('b.py', '#/usr/share/ferns is read here\nprint(1)\n')],
  ['an encoding on the second line', script('b.py', '# Ferns\n# coding: latin-1\nprint(1)\n')],
])('only suggests a change to %s', async (_, files) => {
  const root = folder({ ...CARE, 'skills/a/config.json': '{}\n', 'skills/a/scripts/a.sh': SCRIPT, ...files });
  const before = snapshot(root);
  const { findings } = JSON.parse((await fix(root, '--format', 'json')).stdout);
  const texts = (files) => Object.values(files).map((file) => file.slice(4));
  expect(texts(snapshot(root))).toEqual(texts(before));
  expect(findings).toContainEqual(expect.objectContaining({ suggestion: expect.any(String) }));
});
