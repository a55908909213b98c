import { expect, test } from 'vitest';
import { folder, initGit, skillText } from '../support/helpers.js';
import { cli, report } from '../support/source.js';

const listed = async (cwd, rule) => (await cli(cwd, ['--only', rule, '--format', 'concise'])).stdout;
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
  const text = await listed(library(bodyOf), `paths/${rule}`);
  expect(text.match(/^skills\//gm)).toHaveLength(1);
  expect(text).toContain('2 more skills have this fault: "ivy" and "moss".');
  expect((await report(library(bodyOf), ['--only', `paths/${rule}`])).summary.warnings).toBe(3);
});

test('a skill with the fault in several places is named once', async () => {
  const cwd = library((name) =>
    name === 'fern' ? 'See [a](../../docs/a.md), [b](../../docs/b.md) and [c](../../docs/c.md).' : '',
  );
  expect(await listed(cwd, 'paths/missing')).toContain('2 more places have this fault, in: "fern".');
});
