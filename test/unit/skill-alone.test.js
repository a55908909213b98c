import { expect, test } from 'vitest';
import { folder, git, repo, skillText, write } from '../support/helpers.js';
import { report } from '../support/source.js';

const SKILLS = { 'skills/fern/SKILL.md': skillText('fern'), 'skills/moss/SKILL.md': skillText('moss') };
const LAYOUTS = [
  ['a link to the skill', { '.claude/skills/fern': { link: '../../skills/fern' } }, ['claude-code']],
  ['a link to its folder', { '.codex/skills': { link: '../skills' } }, ['codex']],
  ['a linked SKILL.md', { '.pi/skills/fern/SKILL.md': { link: '../../../skills/fern/SKILL.md' } }, ['pi']],
  ['a link in a group', { '.pi/skills/garden/fern': { link: '../../../skills/fern' } }, ['pi']],
  ['a link in another app', { 'apps/web/.gemini/skills/fern': { link: '../../../../skills/fern' } }, ['gemini']],
  [
    "a link to another host's folder, which holds a link",
    { '.claude/skills': { link: '../.codex/skills' }, '.codex/skills/fern': { link: '../../skills/fern' } },
    ['claude-code', 'codex'],
  ],
];

const fernIn = ({ skills }) => skills.find(({ name }) => name === 'fern');

test.each(LAYOUTS)(
  'with %s, every way to lint one skill gives the verdicts of the library',
  async (_, links, hosts) => {
    const root = write(repo({ ...SKILLS, ...links }), { 'skills/fern/SKILL.md': skillText('fern', 'Mist it daily.') });
    git(root, 'add', '.');
    const whole = fernIn(await report(root));
    expect(whole.judgedFor).toEqual(hosts);
    const file = 'skills/fern/SKILL.md';
    for (const args of [['skills/fern'], [file], ['--staged'], [file, '--staged'], ['skills', '--changed', 'HEAD']])
      expect((await report(root, args)).skills, args.join(' ')).toEqual([whole]);
    expect(fernIn(await report(`${root}/skills/fern`)).judgedFor).toEqual(hosts);
    expect(fernIn(await report(folder(), [`${root}/skills/fern`])).judgedFor).toEqual(hosts);
  },
);

test.each([
  ['git ignores it', repo],
  ['there is no repository', folder],
])("a link in a host's folder counts where %s", async (_, create) => {
  const root = create({ ...SKILLS, '.gitignore': '.claude/\n', ...LAYOUTS[0][1] });
  const whole = fernIn(await report(root));
  expect(whole.aliases).toEqual(['.claude/skills/fern']);
  expect((await report(root, ['skills/fern'])).skills).toEqual([whole]);
});

test('a link that the config ignores, or that ships in another skill, is no alias', async () => {
  const root = repo({
    ...SKILLS,
    ...LAYOUTS[0][1],
    'skill-lint.config.json': '{ "ignore": [".claude/"] }',
    'skills/moss/fern': { link: '../fern' },
  });
  const whole = fernIn(await report(root));
  expect(whole.aliases).toEqual([]);
  expect((await report(root, ['skills/fern'])).skills).toEqual([whole]);
});

test('links that go round in a circle give each alias once', async () => {
  const root = repo({
    '.pi/skills/fern/SKILL.md': skillText('fern'),
    '.pi/skills/codex': { link: '../../.codex/skills' },
    '.codex/skills/pi': { link: '../../.pi/skills' },
  });
  expect(fernIn(await report(root)).aliases).toEqual(['.codex/skills/pi/fern']);
});
