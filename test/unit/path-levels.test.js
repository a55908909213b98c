// Each `paths/` finding gets the level that its evidence earns.
import { describe, expect, test } from 'vitest';
import { repo, SCRIPT, skillText } from '../support/helpers.js';
import { report } from '../support/source.js';

const bash = (code) => `\`\`\`bash\n${code}\n\`\`\``;
const STRANGERS = 'The build reads `src/a.ts`, `config/b.yaml` and `docs/c.md`.';
const PLUGIN = { '.claude-plugin/plugin.json': '{"name":"ferns"}' };
const OFFER = { 'README.md': 'Run `npx skills add garden/ferns`.\n' };
const SOIL = { 'skills/soil/SKILL.md': skillText('soil'), 'skills/soil/references/grit.md': '# Grit\n' };
const STYLE = { 'handbook/style.md': '# Style\n' };

/** The errors and warnings on a skill with this body. */
async function levelsOf(body, files = {}, folder = 'skills/fern-care') {
  const root = repo({ [`${folder}/SKILL.md`]: skillText('fern-care', body), ...files });
  const { findings } = await report(root, ['--only', 'paths']);
  return findings.filter(({ severity }) => severity !== 'note').map(({ severity, rule }) => `${severity} ${rule}`);
}

const own = (path, text = '# Page\n') => ({ [`skills/fern-care/${path}`]: text });
const expected = (level, rule) => (level === 'note' ? [] : [`${level} paths/${rule}`]);

describe('a missing file', () => {
  test.each([
    ['error', 'See [pests](references/pests.md).', {}],
    ['error', 'Read `references/pests.md`.', own('references/care.md')],
    ['error', 'Read `reference/care.md`.', own('references/care.md')],
    ['error', 'See [sand](../soil/references/sand.md).', SOIL],
    ['error', bash('python3 "$SKILL_DIR/scripts/count.py"'), {}],
    ['warning', bash('python3 <SKILL_DIR>/scripts/count.py'), {}],
    ['error', 'Read `references/pests.md`.', {}],
    ['warning', `Read \`references/pests.md\`. ${STRANGERS}`, {}],
    ['warning', 'See [the schema](../shared/schema.md).', {}],
    ['warning', bash('python3 scripts/count.py data/ferns.csv'), {}],
    ['warning', `Run \`scripts/count.py\`.\n\n${STRANGERS}`, own('scripts/mist.py', 'print(1)\n')],
    ['note', `${bash('python3 scripts/count.py')}\n\n${STRANGERS}`, {}],
    ['warning', 'See [pests](references/pests.md).', { 'references/fern-care/pests.md': '# Pests\n' }],
    ['warning', bash('python3 {SKILL_PATH}/scripts/count.py'), {}],
    ['warning', `${bash('python3 scripts/count.py')}\n\nThe build reads \`src/a.ts\`.`, {}],
    ['note', bash('cd ~/.claude/plugins/cache/moss && python3 scripts/count.py'), {}],
    ['note', '| Pests | TODO | `references/pests.md` |', own('references/care.md')],
    ['error', 'Find each TODO comment, then read [pests](references/pests.md).', {}],
    ['warning', 'Use `scripts/count.py` to count the fronds.', {}],
    ['warning', '```markdown\n# Notes\n```\n\nRun [the counter](scripts/count.py).', {}],
    ['note', '````markdown\n# Notes\n````\n\nSee the [upgrade guide](docs/upgrade.md).', {}],
    ['note', 'Notes are in `log/reference/`.\n\nRead `reference/habits.md`.', {}],
    ['note', 'See `/soil` `references/clay.md`.', own('references/care.md')],
    ['note', 'Load `references/clay.md` from that skill.', own('references/care.md')],
    ['note', bash('SKILL_DIR=$TOP/assets\ncp "$SKILL_DIR/sheet.html" .'), own('assets/sheet.html')],
    ['warning', `Details: \`references/pests.md\` has them. ${STRANGERS}`, {}],
    ['warning', `${STRANGERS}\n\n## Resources\n\n- \`assets/tray.csv\`: trays`, {}],
    ['note', '## Resources\n\n- `assets/tray.css`\n- `src/a.ts`\n- `src/b.ts`', {}],
    ['warning', '- `references/care.md`: care\n- `assets/tray.png`: a tray', own('references/care.md')],
    ['note', '- `assets/tray.png`: a tray\n\nThen read `references/care.md`.', own('references/care.md')],
    ['warning', 'Both `kits/a.py` and `kits/b.py` count fronds.', own('kits/a.py')],
    ['note', 'Look for `.env`, `scripts/count.py` or the like.', own('scripts/mist.py')],
    ['note', 'Future pages:\n\n- `references/pests.md`: pests', {}],
    ['warning', 'Write a plan that conforms to `references/plan.json`.', {}],
    ['warning', 'Load the `soil` skill.\n\nRead `references/grit.md`.', SOIL],
    ['note', 'The `soil` skill holds all of `references/`.\n\nRead `references/grit.md`.', SOIL],
    ['note', bash('SKILL=~/.claude/skills/moss\nnode "$SKILL/scripts/count.js"'), {}],
    ['error', bash('SKILL=$TOP/skills/fern-care\nnode "$SKILL/scripts/count.js"'), {}],
  ])('%s in SKILL.md: %s', async (level, body, files) => {
    expect(await levelsOf(body, files)).toEqual(expected(level, 'missing'));
  });

  test.each([
    ['warning', 'See [the sheet](sheet.md).'],
    ['warning', 'See [pests](pests.md).'],
    ['warning', `${bash('python3 assets/count.py')}\n\n${STRANGERS}`],
    ['note', bash('python3 scripts/count.py')],
    ['note', 'Their kit has `assets/count.py (a counter)`.'],
    ['note', 'Choose a [pot](../assets/pots).'],
    ['warning', `See [pests](pests.md).\n\n${STRANGERS}`],
    ['warning', 'Read `references/pests.md`.'],
    ['note', `Read \`references/pests.md\`.\n\n${STRANGERS}`],
    ['warning', '- `references/pests.md`: common pests'],
    ['note', `- \`references/pests.md\`: common pests\n\n${STRANGERS}`],
    ['note', 'Use `assets/tray.png`.'],
    ['warning', 'This goes with `references/CARE_SHEET.md`.'],
    ['warning', bash('python3 "$SKILL_DIR/assets/count.py"')],
    ['warning', bash('python3 "$SKILL_DIR/scripts/count.py"')],
    ['note', `${bash('python3 "$SKILL_DIR/scripts/count.py"')}\n\n${STRANGERS}`],
    ['note', '- "For pests, see [pests](pests.md)"'],
    ['warning', 'Fill in [the form](../scripts/form.py).'],
    ['note', '![A frond](../_pictures/frond.svg)'],
    ['note', 'Source: [the survey](../data/raw/survey.md)'],
  ])('%s in another page: %s', async (level, text) => {
    const files = {
      ...own('references/care.md', `${text}\n`),
      ...own('assets/sheet.md'),
      ...own('assets/care-sheet.md'),
    };
    expect(await levelsOf('Read `references/care.md`.', files)).toEqual(expected(level, 'missing'));
  });
});

test.each([
  [bash('python3 scripts/count.py\npython3 scripts/weigh.py'), ['missing', 'missing']],
  [bash('python3 "$SKILL_DIR/scripts/count.py"\npython3 "$SKILL_DIR/scripts/weigh.py"'), ['missing', 'missing']],
  [bash('cd /home/priya/garden/app'), ['absolute']],
  ['Read `~/Documents/ferns.md` first.', ['absolute']],
  ['Run `/scripts/mist.py` now.', ['absolute']],
])('a reference page is warned of for %j', async (text, rules) => {
  const files = { ...own('references/care.md', `${text}\n`), ...own('scripts/mist.py', 'print(1)\n') };
  expect(await levelsOf('Read `references/care.md`.', files)).toEqual(rules.map((rule) => `warning paths/${rule}`));
});

test.each([
  ['a web framework', 'Wrap the timer in a function.', 1],
  ['an agent', 'List the hook in `hooks.json`.', 0],
])('a skill on writing hooks for %s', async (_title, body, count) => {
  const head = '---\nname: timers\ndescription: Writes hooks. Use when the user wants a timer.\n---\n';
  const root = repo({ 'skills/timers/SKILL.md': `${head}\n${body}\n\n- \`references/late.md\`: delays\n` });
  expect((await report(root, ['--only', 'paths/missing'])).summary.warnings).toBe(count);
});

test('a skill that lacks a whole folder of pages gets no error', async () => {
  const body = ['a', 'b', 'c', 'd'].map((name) => `Read [part ${name}](references/${name}.md).`).join('\n');
  expect(new Set(await levelsOf(body))).toEqual(new Set(['warning paths/missing']));
});

describe('a path out of the skill', () => {
  const link = (up) => `Follow the [style](${'../'.repeat(up)}handbook/style.md).`;
  test.each([
    ['warning', 'in a skills folder', link(2), STYLE],
    ['warning', 'twice on a page', `${link(2)}\n\n${link(2)}`, STYLE],
    ['note', 'within a plugin', link(2), { ...STYLE, ...PLUGIN }],
    ['warning', 'within a plugin whose skills are offered alone', link(2), { ...STYLE, ...PLUGIN, ...OFFER }],
    ['note', 'in a layout of its own', link(3), STYLE, 'agents/cli/fern-care'],
    ['warning', 'in such a layout, offered alone', link(3), { ...STYLE, ...OFFER }, 'agents/cli/fern-care'],
    ['warning', 'into a skill that is never named', 'Read [this](../soil/references/grit.md).', SOIL],
    ['note', 'a pointer into another skill', 'See [this](../soil/references/grit.md).', SOIL],
    [
      'note',
      "a pointer to the repository's documents",
      'The [plan](../../docs/plan.md) says why.',
      { 'docs/plan.md': '# Plan\n' },
    ],
    ['note', 'into a skill that is named', 'Load the soil skill. Read [this](../soil/references/grit.md).', SOIL],
    [
      'warning',
      'a command into another plugin',
      `Load the soil skill.\n\n${bash('cat ../../../../skills/soil/references/grit.md')}`,
      { ...SOIL, 'plugins/ferns/.claude-plugin/plugin.json': '{"name":"ferns"}' },
      'plugins/ferns/skills/fern-care',
    ],
  ])('%s: %s', async (level, _title, body, files, folder = undefined) => {
    expect(await levelsOf(body, files, folder)).toEqual(expected(level, 'outside'));
  });
});

describe('a path that holds in one place only', () => {
  const script = own('scripts/mist-all.sh', { executable: SCRIPT });
  test.each([
    ['repository-relative', 'skills/fern-care/scripts/mist-all.sh'],
    ['install-path', '~/.claude/skills/fern-care/scripts/mist-all.sh'],
    ['absolute', '/Users/priya/tools/mist.sh'],
  ])('%s: is a warning where another page runs it, and a note where that cites it', async (rule, path) => {
    const withPage = (text) =>
      levelsOf('Read `references/care.md`.', { ...script, ...own('references/care.md', text) });
    expect(await withPage(bash(`bash ${path}`))).toEqual([`warning paths/${rule}`]);
    expect(await withPage(`The numbers came out of \`${path}\` last spring.\n`)).toEqual([]);
  });

  test("a bundled script under the skill's former name is one finding for a page", async () => {
    const run = '~/.claude/skills/ferns/mist-all.sh';
    expect(await levelsOf(bash(`${run} a\n${run} b`), script)).toEqual(['warning paths/install-path']);
  });
});

test.each([
  [['warning paths/repository-relative'], 'scripts/count.py'],
  [[], 'scripts/validate-skills.py'],
])("a repository's own script gives %j: %s", async (levels, path) => {
  expect(await levelsOf(bash(`python3 ${path}`), { [path]: 'print(1)\n' })).toEqual(levels);
});

test('a dead link in the footer of many pages is one finding', async () => {
  const pages = [1, 2, 3, 4, 5].map((number) => `references/${number}.md`);
  const files = Object.assign({}, ...pages.map((page) => own(page, '# Page\n\nSee [all pages](./all.md).\n')));
  expect(await levelsOf(pages.map((page) => `Read \`${page}\`.`).join('\n'), files)).toEqual(['warning paths/missing']);
});

test.each([
  ['warning', 'Follow [the style](../../../handbook/style.md).'],
  ['note', 'See [the style](../../../handbook/style.md) for more.'],
])('a path out of the skill is a %s in a page that says: %s', async (level, text) => {
  const files = { ...STYLE, ...own('references/care.md', `${text}\n`) };
  expect(await levelsOf('Read `references/care.md`.', files)).toEqual(expected(level, 'outside'));
});

describe('a dead anchor', () => {
  const withPages = (count, text) => {
    const pages = Array.from({ length: count }, (_, at) => `references/${at}.md`);
    const files = Object.assign({}, ...pages.map((page) => own(page, `# Page\n\nSee [light](#light).\n${text}`)));
    return levelsOf(pages.map((page) => `Read \`${page}\`.`).join('\n'), files);
  };

  test('is a note in a page that links from the top of a site', async () => {
    expect(await withPages(1, '[a](/docs/a) [b](/docs/b)\n')).toEqual(['warning paths/dead-anchor']);
    expect(await withPages(1, '[a](/docs/a) [b](/docs/b) [c](/docs/c)\n')).toEqual([]);
  });

  test('is a note in more pages than anyone writes by hand', async () => {
    expect(await withPages(10, '')).toHaveLength(10);
    expect(await withPages(11, '')).toEqual([]);
  });

  test.each([
    ['note', 'Follow `references/care.md#3`.'],
    ['warning', 'Follow `references/care.md#light`.'],
    ['note', '- [Light](#light)\n\n## Light and shade'],
    ['warning', '- [Light](#light)\n\n## Water'],
    ['warning', 'Follow [step 3](references/care.md#3).'],
  ])('is at most a %s in: %s', async (level, body) => {
    expect(await levelsOf(body, own('references/care.md'))).toEqual(expected(level, 'dead-anchor'));
  });
});
