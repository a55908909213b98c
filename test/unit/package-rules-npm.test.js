import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { folder, has, skillText } from '../support/helpers.js';
import { npm, plugin, skillsAt } from '../support/packages.js';
import { api } from '../support/source.js';

// A finding names up to four files, so the skill has no more.
const PARTS = ['scripts/run.py', 'references/deep/guide.md', 'assets/form.json', 'assets/form.orig'];
const HOME = 'skills/alpha';

const packageWith = (manifest, ignoreFiles) =>
  folder({
    [`${HOME}/SKILL.md`]: skillText('alpha', `Use ${PARTS.join(', ')}.`),
    ...Object.fromEntries(PARTS.map((part) => [`${HOME}/${part}`, 'x\n'])),
    ...npm({ pi: {}, ...manifest }),
    ...ignoreFiles,
  });
const lint = (cwd) => api.lint({ cwd, only: ['package/unpublished-file'], shellcheck: 'off', cache: false });

test.each([
  [['SKILLS/**'], 'npm 12 leaves out "skills/alpha"'],
  [['skills', '!*.json'], 'npm 11 leaves out "skills/alpha/assets/form.json"'],
  [['skills', `${HOME}/scripts/run.py`, '!**/*.py'], 'npm 12 leaves out "skills/alpha/scripts/run.py"'],
])('reports what only one version of npm leaves out of %j', async (files, message) => {
  const { findings } = await lint(packageWith({ files }));
  expect(findings.map((finding) => finding.message.split(', because')[0])).toContain(message);
});

test.runIf(has('npm')).each([
  [{}, {}],
  [{ files: ['skills/*'] }, { '.npmignore': 'scripts\n' }],
  [{ files: ['./skills/**/*.{md,py}'] }, {}],
  [{ files: ['**/*.md'] }, {}],
  [{ files: ['*.md'] }, {}],
  [{ files: ['skills/*/SKILL.md', 'skills/*/scripts'] }, {}],
  [{ files: ['skills/**', '!**/*.json'] }, {}],
  [{}, { [`${HOME}/assets/.npmignore`]: '!*.orig\n' }],
  [{ files: ['skills/*/SKILL.md'] }, { [`${HOME}/.gitignore`]: '!*.json\n!*/\n' }],
  [{ files: ['skills', '!skills/alpha/assets', 'skills/alpha/assets/form.json'] }, {}],
  [{ files: ['skills'] }, { 'skills/.gitignore': '*.py\n', [`${HOME}/.npmignore`]: '/references\n' }],
  [{}, { '.npmignore': '*.md\n!SKILL.md\n', '.gitignore': 'assets\n' }],
  [{}, { '.gitignore': '/scripts\nassets/\n' }],
  [{}, { '.npmignore': '*\n!skills/**/*.md\n' }],
])('agrees with npm pack on %j with %j', async (manifest, ignoreFiles) => {
  const cwd = packageWith(manifest, ignoreFiles);
  const args = ['pack', '--dry-run', '--json', '--ignore-scripts', '--offline', '--no-update-notifier'];
  const [{ files }] = Object.values(
    JSON.parse(execFileSync('npm', [...args, '--cache', folder()], { cwd, stdio: 'pipe' })),
  );
  const lacks = (part) => !files.some(({ path }) => path === `${HOME}/${part}`);
  const lost = lacks('SKILL.md') ? [HOME] : PARTS.filter(lacks).map((part) => `${HOME}/${part}`);

  const { findings } = await lint(cwd);
  const named = findings.flatMap(({ message }) => message.split(', because')[0].match(/(?<=")skills\/[^"]+/g));
  expect(named.sort()).toEqual(lost.sort());
});

test('a package that speaks of skills need not pack those that a plugin delivers from the repository', async () => {
  const files = { ...skillsAt(HOME), ...npm({ keywords: ['agent-skills'], files: ['dist'] }) };
  expect((await lint(folder(files))).findings).toHaveLength(1);
  expect((await lint(folder({ ...files, ...plugin({}) }))).findings).toEqual([]);
});
