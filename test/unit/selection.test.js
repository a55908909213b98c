import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commit, folder, git, read, repo, SCRIPT, skillText, write } from '../support/helpers.js';
import { cli, report } from '../support/source.js';

const LIBRARY = {
  '.claude-plugin/plugin.json': '{ "name": "garden" }',
  'skills/owner/SKILL.md': skillText('owner', '# Misting\n\nDaily.'),
  'skills/owner/references/soil types.md': '# Soil\n\n## Clay\n',
  'skills/owner/assets/form.txt': 'x',
  'skills/other/SKILL.md': skillText('other', 'Write a README.md, and run `scripts/run.sh`.'),
  'skills/other/scripts/run.sh': { executable: SCRIPT },
  'scripts/run.sh': { executable: SCRIPT },
  'README.md': '# Garden\n',
  handbook: { link: 'skills/owner/references' },
};
const SOIL = 'skills/owner/references/soil types.md';

/** The report on a change to a library whose skill `user` has this body. */
async function afterChange(flag, body, changes, more = {}) {
  const root = repo({ ...LIBRARY, 'skills/user/SKILL.md': skillText('user', body), ...more });
  git(root, 'switch', '--quiet', '-c', 'topic');
  git(write(root, changes), 'add', '-A');
  return await report(flag === '--changed' ? commit(root) : root, [flag]);
}
const names = ({ skills }) => skills.map(({ name }) => name);
const rules = ({ findings }) => findings.map(({ rule }) => rule);

describe.each(['--staged', '--changed'])('%s also lints a skill', (flag) => {
  test.each([
    ['whose file is deleted', '[a](../owner/references/soil%20types.md)', { [SOIL]: null }],
    [
      'whose file is renamed',
      '[a](../owner/assets/form.txt)',
      { 'skills/owner/assets': null, 'skills/owner/a.txt': 'x' },
    ],
    ['whose folder is gone', '[a](../owner/assets/)', { 'skills/owner/assets': null }],
    ['whose file lies behind a link', '[a](<../../handbook/soil types.md>)', { [SOIL]: null }],
    ['whose heading is gone', '[a](../owner/references/soil%20types.md#clay)', { [SOIL]: '# Soil\n' }],
    [
      'whose shared script is edited',
      'Run `$CLAUDE_PLUGIN_ROOT/scripts/run.sh`.',
      { 'scripts/run.sh': `${SCRIPT}ls\n` },
    ],
    ['that names a file at the top', '[a](../../README.md)', { 'README.md': null }],
  ])('%s', async (_, body, changes) => {
    expect(names(await afterChange(flag, body, changes)).filter((name) => name !== 'owner')).toEqual(['user']);
  });

  test('and reports its link to a heading that is gone', async () => {
    const body = '[a](../owner/SKILL.md#misting)';
    const withHeading = async (heading) =>
      rules(await afterChange(flag, body, { 'skills/owner/SKILL.md': skillText('owner', `${heading}\n\nOften.`) }));
    expect(await withHeading('# Watering')).toContain('paths/dead-anchor');
    expect(await withHeading('## Misting')).not.toContain('paths/dead-anchor');
  });

  test('below a list of dependencies', async () => {
    const more = { 'requirements.txt': 'numpy\n', 'skills/user/a.py': 'import numpy\n' };
    const { findings } = await afterChange(flag, 'Run `python3 a.py`.', { 'requirements.txt': '' }, more);
    const before = await afterChange(flag, 'Run `python3 a.py`.', { 'requirements.txt': 'numpy\nrich\n' }, more);
    expect(findings).not.toEqual(before.findings);
  });

  test('or a manifest that lists one that is gone', async () => {
    const manifest = { '.claude-plugin/plugin.json': '{ "name": "garden", "skills": ["./extra/gone"] }' };
    const more = { ...manifest, 'extra/gone/SKILL.md': skillText('gone'), 'extra/notes.txt': 'x' };
    expect(rules(await afterChange(flag, 'Ask.', { 'extra/gone': null }, more))).toContain('package/broken-entry');
  });
});

/** Settings for a run whose git is a script that ends by starting the real one. */
function withGit(root, script) {
  const bin = folder({ git: { executable: `#!/bin/sh\n${script}\nexec ${git(root, '--exec-path')}/git "$@"\n` } });
  return { env: { PATH: `${bin}:${process.env.PATH}` } };
}

test('--staged does not search the library for an ordinary edit', async () => {
  const root = write(repo(LIBRARY), { 'skills/owner/SKILL.md': skillText('owner', '# Misting\n\nWeekly.\n\n## More') });
  git(root, 'add', '-A');
  const log = folder();
  expect(names(await report(root, ['--staged'], withGit(root, `echo "$*" >> ${log}/asked`)))).toEqual(['owner']);
  expect(read(log, 'asked')).not.toContain(' grep ');
});

test('a file added with -N is not in the commit, and an empty one that is staged is', async () => {
  const root = write(repo(), { 'a/SKILL.md': skillText('a', '[x](x.md) [y](y.md)'), 'a/x.md': 'x', 'a/y.md': '' });
  git(root, 'add', 'a/SKILL.md', 'a/y.md');
  git(root, 'add', '-N', 'a/x.md');
  const missing = (await report(root, ['--staged'])).findings.filter(({ rule }) => rule === 'paths/missing');
  expect(missing).toMatchObject([{ message: expect.stringContaining('x.md') }]);
});

test.each([[[]], [['main']]])('--changed %j on the base branch lints everything, and says so', async (ref) => {
  const root = write(repo({ 'a/SKILL.md': skillText('a', '[x](x.md)') }), { 'build.log': 'x' });
  expect(await report(root, ['--changed', ...ref])).toMatchObject({ status: 1, skipped: [{ what: '--changed' }] });
});

test.each([
  ['plain', 0],
  ['a=b', 2],
])('a git before 2.31 does not run the filter %s', async (name, status) => {
  const root = repo({ '.gitattributes': `* filter=${name}\n`, 'a/SKILL.md': skillText('a') });
  const marker = `${folder()}/ran`;
  git(root, 'config', `filter.${name}.clean`, `touch ${marker}; cat`);
  fs.utimesSync(`${root}/a/SKILL.md`, 1, 1);
  const old =
    'unset GIT_CONFIG_COUNT\ncase "$*" in *--config-env*) echo "unknown option: --config-env" >&2; exit 129;; esac';
  expect([(await cli(root, ['--changed'], withGit(root, old))).status, fs.existsSync(marker)]).toEqual([status, false]);
});
