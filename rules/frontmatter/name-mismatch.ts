import { causeOfField, defineRule, quote } from '../../src/rule-api.ts';

const DESCRIPTION = 'description: Diagnoses wilting ferns. Use when the user asks why a fern is unwell.';
const CAUSE = 'name-unlike-folder';

export default defineRule({
  id: 'frontmatter/name-mismatch',
  summary: "The name is not that of the skill's folder.",
  why: `The specification requires them to match. Hosts load the skill all the same, but some call it by its name and others
by its folder. A skill at the top of its repository is left alone, since whoever clones it names the folder. It is a note for a folder that is hidden or is only called \`skill\`, which an installer renames, and for a chapter inside another skill. Three or more warnings are shown as one.`,
  severity: 'warning',
  supersedes: ['hosts/not-loaded'],
  examples: {
    bad: [{ title: 'The folder was renamed', frontmatter: `name: fern-doctor\n${DESCRIPTION}` }],
    good: [{ title: 'They match', frontmatter: `name: fern-care\n${DESCRIPTION}` }],
  },
  check(skill, { report }) {
    if (skill.name === skill.folderName || !skill.loading.causes.some(({ id }) => id === CAUSE)) return;
    if (skill.probe('.git') !== 'none') return;
    // A folder with such a name is a part of some product, whose installer gives the skill another.
    const isUnnamed = ['skill', 'skills'].includes(skill.folderName) || skill.folderName.startsWith('.');
    report({
      severity: isUnnamed || skill.location.outer !== undefined ? 'note' : undefined,
      span: skill.frontmatter.locate(['name']),
      cause: CAUSE,
      convention: CAUSE,
      // A name that must be rewritten anyway is reported with the advice to match the folder.
      supersededOn: causeOfField('name'),
      message: `The name ${quote(skill.name)} differs from the folder ${quote(skill.folderName)}, so the skill goes by one or the other, depending on the host.`,
      help: 'Rename one of them to match the other.',
    });
  },
});
