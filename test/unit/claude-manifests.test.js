import { expect, test } from 'vitest';
import { manifestCases, recordedVerdicts } from '../conformance/manifests.mjs';
import { folder, git, write } from '../support/helpers.js';
import { json, marketplace, plugin, skillsAt } from '../support/packages.js';
import { api } from '../support/source.js';

const lint = async (cwd, options) =>
  (await api.lint({ cwd, only: ['package/'], shellcheck: 'off', cache: false, ...options })).findings;

test('a manifest is an error exactly where Claude Code refused it', async () => {
  const cases = manifestCases();
  const files = cases.flatMap((item, at) => Object.entries(item.files).map(([name, text]) => [`${at}/${name}`, text]));
  const findings = await lint(folder(Object.fromEntries(files)));
  const faulty = new Set(
    findings.filter(({ severity }) => severity === 'error').map(({ file }) => Number.parseInt(file, 10)),
  );
  const recorded = recordedVerdicts();
  expect([...recorded.keys()]).toEqual([...new Set(cases.map(({ id }) => id))]);
  const misses = cases.filter(({ id }, at) => faulty.has(at) !== (recorded.get(id) === 'refuses'));
  expect(misses.map(({ id }) => `${recorded.get(id)} ${id}`)).toEqual([]);
});

function committed(files) {
  const root = folder(files);
  git(root, 'init', '--quiet');
  git(root, 'add', '-A');
  git(root, 'commit', '--quiet', '-m', 'Start');
  return root;
}

const hooks = (command) => ({
  'hooks/hooks.json': json({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } }),
});
const SOUND = {
  ...plugin(),
  ...marketplace([{}]),
  ...hooks('cat "${CLAUDE_PLUGIN_ROOT}/note.txt"'),
  'note.txt': 'Done.\n',
};

test.each([
  ['a manifest', plugin({ author: 'Club' }), 'package/schema'],
  ['a hook', hooks('cat ${CLAUDE_PLUGIN_ROOT}/note.txt'), 'package/broken-hook'],
])('--staged checks %s of a plugin with no skill, as it is staged', async (_what, change, rule) => {
  const root = write(committed(SOUND), change);
  git(root, 'add', '-A');
  write(root, SOUND);
  expect((await lint(root, { staged: true })).map((finding) => finding.rule)).toEqual([rule]);
});

test('--staged sees that the file of a hook is removed', async () => {
  const root = committed(SOUND);
  git(root, 'rm', '--quiet', 'note.txt');
  expect((await lint(root, { staged: true })).map(({ rule }) => rule)).toEqual(['package/broken-hook']);
});

test('--staged leaves a fixture alone, as a whole run does', async () => {
  const skills = skillsAt('skills/alpha');
  const root = committed({ ...skills, ...plugin({ author: 'Club' }, 'test/fixtures/broken') });
  write(root, { 'skills/alpha/SKILL.md': `${skills['skills/alpha/SKILL.md']}\nSort them again.\n` });
  git(root, 'add', '-A');
  expect(await lint(root, { staged: true })).toEqual([]);
});

test('a misplaced file that the config ignores is left alone', async () => {
  const files = {
    ...skillsAt('skills/alpha'),
    'kit/skills/alpha': '../../skills/alpha',
    'skills/beta.md': '---\ndescription: Sorts.\n---\n',
  };
  const rulesWith = async (ignore) => {
    const cwd = folder({ ...files, 'skill-lint.config.json': json({ ignore }) });
    return (await lint(cwd, { only: ['package/', 'file/'] })).map(({ rule }) => rule);
  };
  expect(await rulesWith([])).toEqual(['file/false-link', 'package/misplaced-file']);
  expect(await rulesWith(['kit/', 'skills/beta.md'])).toEqual([]);
});
