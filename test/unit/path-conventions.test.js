import { expect, test } from 'vitest';
import { folder, initGit, skillText } from '../support/helpers.js';
import { report } from '../support/source.js';

const NAMES = ['fern', 'ivy', 'moss'];

function library(bodyOf) {
  const files = NAMES.flatMap((name) => [
    [`skills/${name}/SKILL.md`, `${skillText(name)}\n${bodyOf(name)}\n`],
    [`skills/${name}/references/care.md`, '# Care\n'],
  ]);
  return initGit(folder({ ...Object.fromEntries(files), 'skills/rose/SKILL.md': skillText('rose') }));
}

test.each([
  ['install-path', (name) => `Read \`~/.claude/skills/${name}/references/care.md\`.`],
  ['repository-relative', (name) => `Read \`skills/${name}/references/care.md\`.`],
  ['missing', (name) => `See [roses](../../by-${name}/rose/SKILL.md).`],
])('paths/%s lists one cause once', async (rule, bodyOf) => {
  const { findings, summary } = await report(library(bodyOf), ['--only', `paths/${rule}`]);
  expect(findings).toHaveLength(1);
  expect(findings[0].message).toContain('2 more skills have this fault: "ivy" and "moss".');
  expect(summary.warnings).toBe(3);
});

test('a skill with the fault in several places is named once', async () => {
  const cwd = library((name) =>
    name === 'fern' ? 'See [a](../../docs/a.md), [b](../../docs/b.md) and [c](../../docs/c.md).' : '',
  );
  const { findings } = await report(cwd, ['--only', 'paths/missing']);
  expect(findings[0].message).toContain('2 more places have this fault, in: "fern".');
});

test('different missing files are listed each', async () => {
  const cwd = library((name) => `Run \`python3 scripts/${name}.py\`.`);
  expect((await report(cwd, ['--only', 'paths/missing'])).findings).toHaveLength(3);
});
