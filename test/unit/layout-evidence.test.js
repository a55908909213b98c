// Each row is a library, and the levels at which one rule speaks of it.
import { expect, test } from 'vitest';
import { folder, initGit, skillText } from '../support/helpers.js';
import { described, json, marketplace, npm, plugin, skillsAt } from '../support/packages.js';
import { api } from '../support/source.js';

const market = (source, more = {}) =>
  json({ name: 'nursery', owner: { name: 'N' }, plugins: [{ name: 'kit', source }], ...more });
const GARDEN = { ...plugin(), ...skillsAt('skills/fern') };
const LISTED = {
  '.claude-plugin/marketplace.json': market('./plugins/garden'),
  ...skillsAt('plugins/garden/skills/fern'),
};
const TREES = ['ash', 'elm', 'oak'];
const manifestsAtTop = (more) => ({
  ...marketplace(TREES.map((name) => ({ name, source: `./${name}` }))),
  ...skillsAt(...TREES.map((name) => `${name}/skills/${name}`)),
  ...Object.fromEntries(TREES.map((name) => [`${name}/plugin.json`, json({ name, ...more })])),
});
const serving = (path) => ({
  ...GARDEN,
  'server/README.md': 'Build it first.\n',
  '.mcp.json': json({ mcpServers: { soil: { command: `\${CLAUDE_PLUGIN_ROOT}/${path}` } } }),
});
const wrapping = (root, ...names) => ({
  ...plugin({}, root),
  ...skillsAt(...names.map((name) => `${root}/skills/${name}`)),
  ...Object.fromEntries(names.map((name) => [`${root}/commands/${name}.md`, `Use the ${name} skill.\n`])),
});
function listing(listed, unlisted) {
  const paths = Array.from({ length: listed + unlisted }, (_, at) => `skills/fern-${at}`);
  const skills = paths.slice(0, listed).map((path) => `./${path}`);
  return { ...marketplace([{ source: './', skills }]), ...skillsAt(...paths) };
}
const byAuthor = (root) => ({
  [`${root}/.claude-plugin/plugin.json`]: json({ name: 'garden', author: 'Garden Club' }),
});
const homePath = (lead) => ({
  'skills/a/SKILL.md': skillText(
    'a',
    `${lead}\n\n\`\`\`bash\npython3 /home/gardener/kit/skills/a/scripts/mist.py\n\`\`\``,
  ),
  'skills/a/scripts/mist.py': 'print(1)\n',
});
const handingOver = (line) => ({ ...plugin(), 'skills/a/SKILL.md': skillText('a', `\`\`\`\n${line}\n\`\`\``) });
const FOR_CLAUDE = { 'README.md': 'Copy the skills to ~/.claude/skills.\n' };
const COLON = {
  'skills/fern/SKILL.md': '---\nname: fern\ndescription: Mists ferns. Use when: dry.\n---\n\nMist it.\n',
};
const LONG = {
  ...plugin(),
  'skills/fern/SKILL.md': described('fern', `Use when a fern wilts.${' Or droops.'.repeat(100)}`),
};
const advert = (kind) =>
  described(
    `ads-${kind}`,
    `Sets up ${kind} ads in Android or Unity apps. Use when adding ${kind} ads. Not for "banner video" ads.`,
  );
const TABLE = 'sample: |\n  | a |\n  |---|\n';
const withFields = (extra) => ({ ...plugin(), 'skills/fern/SKILL.md': skillText('fern', undefined, extra) });
const FIXTURE = {
  ...GARDEN,
  '.cursor-plugin/plugin.json': json({ name: 'garden', skills: './skills' }),
  'skills/fern/evals/mock-skills/bad/SKILL.md': described('bad', 'Helps with stuff.'),
};
const forCursor = (source) => ({
  ...LISTED,
  '.cursor-plugin/marketplace.json': market(source, { metadata: { pluginRoot: 'plugins' } }),
});

test.each([
  ['package/broken-hook', 'a missing script', serving('server/start.sh'), ['error']],
  ['package/broken-hook', 'a missing program', serving('server/soil'), ['warning']],
  ['package/broken-hook', "an inner project's build", serving('server/target/release/soil'), []],
  [
    'package/skill-left-out',
    'a skills folder that Pi passes over',
    { ...npm({ pi: { themes: [] } }), ...skillsAt('skills/oak') },
    ['error'],
  ],
  ['package/skill-left-out', 'a plugin that loads none', { ...plugin(), ...skillsAt('oak') }, ['warning']],
  ['package/skill-left-out', 'a copy that an entry loads', { ...LISTED, ...plugin(), ...skillsAt('fern') }, []],
  ['package/name-clash', 'one wrapper', wrapping('a', 'oak'), ['warning']],
  [
    'package/name-clash',
    'wrappers by custom, and a command of its own',
    { ...wrapping('a', 'oak'), ...wrapping('b', 'ash', 'elm', 'fir', 'yew'), 'b/commands/yew.md': 'Prune it.\n' },
    ['note', 'note', 'note', 'note', 'warning'],
  ],
  [
    'package/name-clash',
    'a long command beside that custom',
    {
      ...wrapping('a', 'oak'),
      'a/commands/oak.md': 'Prune the oak.\n'.repeat(50),
      ...wrapping('b', 'ash', 'elm', 'fir'),
    },
    ['warning', 'note', 'note', 'note'],
  ],
  ['package/misplaced-file', 'a layout of spare manifests', manifestsAtTop({}), ['note', 'note', 'note']],
  [
    'package/misplaced-file',
    'ones that list components',
    manifestsAtTop({ hooks: './guard.json' }),
    ['warning', 'warning', 'warning'],
  ],
  ['package/broken-entry', "a source below Cursor's root", forCursor('./garden'), []],
  ['package/broken-entry', 'a source that spells the root out', forCursor('./plugins/garden'), []],
  ['package/broken-entry', 'a source that is not there', forCursor('./orchard'), ['warning']],
  ['frontmatter/schema', 'a long description', LONG, ['warning']],
  ['frontmatter/invalid-yaml', 'a colon, whatever the README offers', { ...COLON, ...FOR_CLAUDE }, ['error']],
  ['frontmatter/invalid-yaml', 'a colon in a plugin', { ...COLON, ...plugin() }, ['warning']],
  [
    'frontmatter/invalid-yaml',
    'one for Codex too',
    { ...COLON, ...plugin(), '.codex-plugin/plugin.json': '{}' },
    ['error'],
  ],
  [
    'frontmatter/invalid-yaml',
    'one for any host',
    { ...COLON, ...plugin(), 'README.md': 'Run `npx skills add a/b`.\n' },
    ['error'],
  ],
  ['frontmatter/invalid-yaml', 'one that Claude Code does not mend', withFields('note: "a" b\n'), ['error']],
  [
    'body/unclosed-fence',
    'a bare fence over a remark',
    { 'skills/a/SKILL.md': skillText('a', 'Mist.\n\n```\n\nThat is all.') },
    ['note'],
  ],
  [
    'body/unclosed-fence',
    'one over a section',
    { 'skills/a/SKILL.md': skillText('a', 'Mist.\n\n```\n\n## Rules') },
    ['warning'],
  ],
  [
    'body/step-number',
    'sections that nothing cites',
    { 'skills/a/SKILL.md': skillText('a', '## 1. Load\n\n## 2. Fire\n\n## 2. Cool') },
    ['note'],
  ],
  ['package/schema', 'a listed plugin', { ...LISTED, ...byAuthor('plugins/garden') }, ['error']],
  ['package/schema', 'a stray copy of it', { ...LISTED, ...byAuthor('copy/garden') }, ['warning']],
  [
    'package/schema',
    'a plugin under no marketplace',
    { ...byAuthor('copy/garden'), ...skillsAt('skills/a') },
    ['error'],
  ],
  [
    'package/broken-entry',
    'a marketplace below another',
    { ...LISTED, 'dev/.claude-plugin/marketplace.json': market('./gone') },
    ['warning'],
  ],
  [
    'paths/outside',
    'a logo',
    { 'skills/a/SKILL.md': skillText('a', '![Logo](../../art/logo.svg)'), 'art/logo.svg': '<svg/>' },
    ['note'],
  ],
  ['paths/absolute', "the author's path in a command", homePath('Run:'), ['error']],
  ['paths/absolute', "the author's path in an example", homePath('Example:'), ['warning']],
  ['hosts/broken-hand-over', 'a name in a sample message', handingOver('Use /kit:roses from now on.'), ['note']],
  ['hosts/broken-hand-over', 'a call in a block', handingOver('Then call Skill(skill: "kit:roses")'), ['warning']],
  [
    'body/step-number',
    'a gap in bare numbers',
    { 'skills/a/SKILL.md': skillText('a', '1. Load.\n2. Fire.\n4. Cool, or repeat step 2.') },
    ['note'],
  ],
  ['package/skill-left-out', 'four of twenty', listing(16, 4), ['warning']],
  ['package/skill-left-out', 'four of eight', listing(4, 4), ['note']],
  ['frontmatter/cut-value', "dashes in the author's own field", withFields(TABLE), ['note']],
  ['frontmatter/cut-value', "dashes above a host's field", withFields(`${TABLE}model: haiku\n`), ['warning']],
  ['frontmatter/cut-value', 'dashes in quotes', withFields('sample: "a --- b"\n'), ['warning']],
  ['description/vague', 'a fixture in a listed skill', FIXTURE, ['note']],
  [
    'description/vague',
    'the name as a title',
    { 'skills/a/SKILL.md': described('fern-misting-rota', 'Fern Misting Rota') },
    ['error'],
  ],
  [
    'library/competing-descriptions',
    'each stresses its own noun',
    { 'skills/ads-banner/SKILL.md': advert('banner'), 'skills/ads-video/SKILL.md': advert('video') },
    [],
  ],
])('%s: %s', async (rule, _title, files, levels) => {
  const cwd = initGit(folder(files));
  const { findings } = await api.lint({ cwd, only: [rule], notes: true, shellcheck: 'off', cache: false });
  expect(findings.map(({ severity }) => severity)).toEqual(levels);
});

test('a skill at the top of a Pi extension is not blamed on the skills folder being passed over', async () => {
  const cwd = initGit(
    folder({ 'package.json': json({ name: 'soil', pi: { extensions: [] } }), 'SKILL.md': skillText('soil') }),
  );
  const { findings } = await api.lint({ cwd, only: ['package/skill-left-out'], cache: false });
  expect(findings).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('reads only the skills folder') },
  ]);
});
