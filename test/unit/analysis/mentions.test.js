import { expect, test } from 'vitest';
import { audienceAt } from '../../../src/analysis/mentions/audience.ts';
import { findMentions } from '../../../src/analysis/mentions/find.ts';
import { instructionPagesOf } from '../../../src/analysis/mentions/references.ts';
import { usageOf } from '../../../src/analysis/mentions/usage.ts';
import { skillText } from '../../support/helpers.js';
import { analyseSkill } from './support.js';

const PATH = '`references/a.md`';

async function lastMentionIn(text) {
  const page = await analyseSkill({ 'page.md': `${text}\n` }, (skill) => skill.file('page.md'));
  return [page, findMentions(page.text, 0, true).at(-1)];
}

test("a link's escapes and fragment are no part of its path", async () => {
  const [, mention] = await lastMentionIn('See [the guide](references/my%20guide.md#light).');
  expect(mention).toMatchObject({ path: 'references/my guide.md', fragment: 'light' });
});

test.each([
  ['See [the guide](references/a.md).', 'read', 'structure'],
  ['```sh\npython scripts/water.py\n```', 'run', 'structure'],
  ['```sh\nwater --out assets/plan.csv\n```', 'write', 'structure'],
  ['```python\n# scripts/water.py\nprint(1)\n```', 'write', 'structure'],
  [`To update the table, review ${PATH}.`, 'read', 'order'],
  [`Read the log writing rules at ${PATH} first.`, 'read', 'order'],
  [`Write the report in the format of ${PATH}.`, 'read', 'order'],
  [`Create the plan according to ${PATH}.`, 'read', 'order'],
  [`For files such as PDFs, read ${PATH}.`, 'read', 'order'],
  [`Pick a pot (e.g. clay) and consult ${PATH}.`, 'read', 'order'],
  [`Do not guess: read ${PATH}.`, 'read', 'order'],
  [`Do not start without reading ${PATH}.`, 'read', 'order'],
  [`Before you save anything, carefully read ${PATH}.`, 'read', 'order'],
  [`Compare what you would write with ${PATH}.`, 'read', 'order'],
  [`Log each decision in ${PATH}.`, 'write', 'order'],
  [`Keep a running list of decisions in ${PATH}.`, 'write', 'order'],
  [`Use the script to save results to ${PATH}.`, 'write', 'order'],
  [`Save the notes from the call to ${PATH}.`, 'write', 'order'],
  [`Results are written to ${PATH}.`, 'write', 'order'],
  [`${PATH} is generated on the first run.`, 'write', 'order'],
  [`- ${PATH}: common pests`, 'read', 'entry'],
  [`- **Output format**: ${PATH}`, 'read', 'entry'],
  [`- Build errors: ${PATH}`, 'read', 'entry'],
  [`Create these files:\n\n- ${PATH}`, 'write', 'entry'],
  [`The rule of thumb and ${PATH} agree.`, 'read', 'named'],
  [`Name it well, for example ${PATH}.`, 'specimen', 'order'],
  [`Pages are cited in the form ${PATH}.`, 'specimen', 'order'],
  [`Never read ${PATH}.`, 'specimen', 'order'],
  ['## Garden: [Name]\n\n- [Bed 1](bed-1.md)', 'specimen', 'structure'],
])('%j is %s, by %s', async (text, role, evidence) => {
  expect(usageOf(...(await lastMentionIn(text)))).toMatchObject({ role, evidence });
});

test.each([
  [`Read this skill's ${PATH}.`, 'skill'],
  [`Read the bundled ${PATH}.`, 'skill'],
  [`Read \`soil\`'s ${PATH}.`, 'sibling'],
  [`Read ${PATH} in the soil skill.`, 'sibling'],
  [`Read the plugin's ${PATH}.`, 'package'],
  [`Read ${PATH} in the user's repository.`, 'project'],
  [`Look at the user's project. Then read ${PATH}.`, undefined],
  [`To tune the skill, read ${PATH}.`, undefined],
  [`It's in ${PATH}.`, undefined],
])('%j gives the owner %s', async (text, saidOwner) => {
  expect(usageOf(...(await lastMentionIn(text))).saidOwner).toBe(saidOwner);
});

test.each([
  ['## Steps\n\nRun `a/b.sh`.', 'agent'],
  ['## Installing\n\n### Codex\n\nRun `a/b.sh`.', 'installer'],
  ['## Installing\n\n## Steps\n\nRun `a/b.sh`.', 'agent'],
  ['## Steps\n\n```sh\n## Install\n```\n\nRun `a/b.sh`.', 'agent'],
  ['## For maintainers\n\nRun `a/b.sh`.', 'maintainer'],
  ['> Auto-generated.\n> To refresh it, run `a/b.sh`.', 'maintainer'],
])('%j speaks to the %s', async (text, audience) => {
  expect(audienceAt(...(await lastMentionIn(text)))).toBe(audience);
});

test.each([
  ['Follow [the check](CHECKING.md).', ['CHECKING.md', 'deep.md']],
  ['Contributors should read `CHECKING.md`.', []],
  ['Past changes: [log](CHANGELOG.md).', []],
  ['First read `CHANGELOG.md`.', []],
  ['First read `ROADMAP.md`.', ['ROADMAP.md']],
  ['Fill in `assets/form.md`.', []],
])('%j sends the agent to %j', async (body, expected) => {
  const files = {
    'CHECKING.md': 'See [more](deep.md).\n',
    'deep.md': 'A\n',
    'CHANGELOG.md': 'B\n',
    'ROADMAP.md': 'D\n',
    'assets/form.md': 'C\n',
  };
  const pages = await analyseSkill({ ...files, 'SKILL.md': skillText('fern-care', body) }, instructionPagesOf);
  expect(pages.map(({ path }) => path)).toEqual(['SKILL.md', ...expected]);
});
