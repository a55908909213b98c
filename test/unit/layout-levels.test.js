// Each row is a library, and every finding that it gets from some rules.
import { expect, test } from 'vitest';
import { repo, skillText } from '../support/helpers.js';
import { described, marketplace, plugin, skillsAt } from '../support/packages.js';
import { api } from '../support/source.js';

const FERN = skillsAt('skills/fern');
const TREES = ['ash', 'elm', 'oak', 'yew', 'fir'];
const PAGE = '# Notes\n\nMist it.\n';
const withFields = (fields, body = 'Mist it.') => ({
  'skills/fern/SKILL.md': `---\nname: fern\ndescription: Diagnoses ferns. Use when one wilts.\n${fields}\n---\n\n${body}\n`,
});
const fenced = (code, language = '') => `\`\`\`${language}\n${code}\n\`\`\``;
const inGarden = (body, more) => ({
  ...plugin({ name: 'garden' }),
  'skills/fern/SKILL.md': skillText('fern', body),
  ...more,
});
const AWK = fenced("awk '{ print $2 }' watering.log", 'bash');
const CUTS = 'Cuts the chosen part of a hedge back to the last bud, rakes up and notes the date.';
const hedges = (one, other) => ({
  'skills/hedge-spring/SKILL.md': described('hedge-spring', one),
  'skills/hedge-autumn/SKILL.md': described('hedge-autumn', other),
  ...skillsAt('skills/hedge-planting'),
});
const misnamed = (count) => ({
  ...skillsAt(...Array.from({ length: count }, (_, at) => `skills/bed-${at}`)),
  ...Object.fromEntries(TREES.slice(1).map((name) => [`skills/${name}/SKILL.md`, skillText(`${name}-care`)])),
});
const editions = (names) =>
  Object.fromEntries(
    names.flatMap((name) => [
      [`skills/town/${name}/SKILL.md`, described(name, 'Prunes street trees.')],
      [`skills/farm/${name}/SKILL.md`, described(name, 'Fells timber for fences.')],
    ]),
  );
const LISTED = { ...marketplace([{ source: './plugins/garden' }]), ...skillsAt('plugins/garden/skills/fern') };
const times = (count, level) => Array(count).fill(level);

test.each([
  [
    'file',
    'a wiki page called skill.md',
    { ...FERN, 'wiki/skill.md': '---\nconcept: skill\n---\ndescription: a field' },
    [],
  ],
  ['file', 'a skill called skill.md', { ...FERN, 'moss/skill.md': skillText('moss') }, ['error']],
  ['file', 'a NUL in JavaScript', { ...FERN, 'skills/fern/join.js': "[1, 2].join('\0');\n" }, ['warning']],
  ['file', 'a NUL in Python', { ...FERN, 'skills/fern/join.py': "'\0'.join([])\n" }, ['error']],
  ['file/false-link', 'link text after a BOM', { ...FERN, 'skills/fern/a.md': '\uFEFF../../shared/a.md' }, ['error']],
  ['file,scripts', 'link text is no script', { ...FERN, 'skills/fern/a.py': '../../shared/a.py' }, ['error']],
  ['file/nested', 'one inner skill', skillsAt('skills/wood', 'skills/wood/ash'), ['warning']],
  [
    'file/nested',
    'many inner skills',
    skillsAt('skills/wood', ...TREES.map((name) => `skills/wood/${name}`)),
    times(5, 'warning'),
  ],
  [
    'file/nested',
    'a plugin of its own',
    { ...skillsAt('wood', 'wood/ash'), ...marketplace([{ source: './wood/ash' }]) },
    ['note'],
  ],
  ['file/nested', 'in an archive', { ...FERN, ...skillsAt('archive/wood', 'archive/wood/ash') }, ['note']],
  ['frontmatter', 'a chapter', { ...FERN, 'skills/fern/rules/one/SKILL.md': PAGE }, ['note']],
  ['frontmatter', 'a guide', { ...FERN, 'shed/SKILL.md': PAGE, ...skillsAt('shed/skills/rake') }, ['note']],
  ['frontmatter', 'what a move left', { ...FERN, 'trials/skills/fern/SKILL.md': '# Moved\n' }, ['note']],
  ['frontmatter', 'a skill of another project', { ...FERN, 'trials/skills/moss/SKILL.md': PAGE }, ['error']],
  ['frontmatter', 'a skill below one at the top', { 'SKILL.md': skillText('wood'), 'ash/SKILL.md': PAGE }, ['error']],
  ['frontmatter/schema', 'a seed', { ...FERN, 'maker/seed/SKILL.md': skillText('bed-{{name}}') }, ['note']],
  [
    'frontmatter/schema',
    'a seed that was not filled in',
    { 'skills/bed/SKILL.md': skillText('bed-{{name}}') },
    ['error'],
  ],
  ['frontmatter', 'a misspelt default', withFields('user_invocable: true'), ['note']],
  ['frontmatter', 'a misspelt setting', withFields('user_invocable: false'), ['warning']],
  ['frontmatter', 'four of five names differ', misnamed(1), times(4, 'warning')],
  ['hosts/argument-placeholder', 'the third word of one', withFields('argument-hint: "[plant]"', AWK), ['note']],
  [
    'hosts/argument-placeholder',
    'the third word of three',
    withFields('argument-hint: "[plant] [room] [day]"', AWK),
    ['warning'],
  ],
  ['hosts/broken-hand-over', 'a name in a sample', inGarden(fenced('weed.toml  # /garden:weed')), ['note']],
  ['hosts/broken-hand-over', 'a usage line', inGarden(fenced('/garden:weed <bed>')), ['warning']],
  ['hosts/broken-hand-over', 'a call in a block', inGarden(fenced('Skill(garden:weed)')), ['warning']],
  ['hosts/broken-hand-over', 'what is not done', inGarden('It does NOT:\n\n- Run `/garden:weed`.'), ['note']],
  ['hosts/broken-hand-over', 'a skill to be generated', inGarden('Run `/garden:weed`.', skillsAt('sources/weed')), []],
  ['library', 'two of a family', hedges(CUTS, `${CUTS} Gently.`), []],
  ['library', 'the same words in a family', hedges(CUTS, `${CUTS} Use it.`), ['warning']],
  ['library', 'one description in a family', hedges(CUTS, CUTS), ['warning']],
  ['library/duplicate-name', 'one clash', editions(['ash']), ['warning']],
  ['library/duplicate-name', 'two editions', editions(TREES), times(5, 'note')],
  ['package/skill-left-out', 'one apart', { ...LISTED, ...skillsAt('skills/ash') }, ['warning']],
  [
    'package/skill-left-out',
    'a collection apart',
    { ...LISTED, ...skillsAt('plugins/garden/skills/moss', 'skills/ash', 'skills/elm') },
    ['note'],
  ],
  ['package/skill-left-out', 'a guide', { ...LISTED, ...skillsAt('shed', 'shed/rake') }, []],
])('%s: %s', async (rules, _title, files, levels) => {
  const options = { only: rules.split(','), notes: true, shellcheck: 'off', cache: false };
  const { findings } = await api.lint({ cwd: repo(files), ...options });
  expect(findings.map(({ severity }) => severity)).toEqual(levels);
});
