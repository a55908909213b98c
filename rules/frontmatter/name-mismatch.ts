import { causeOfField, defineRule, nameOf, quote } from '../../src/rule-api.ts';

const DESCRIPTION = 'description: Diagnoses wilting ferns. Use when the user asks why a fern is unwell.';
const MOST_SLIPS = 3;
const CAUSE = 'name-unlike-folder';

export default defineRule({
  id: 'frontmatter/name-mismatch',
  summary: "The name is not that of the skill's folder.",
  why: `The specification requires them to match. Hosts load the skill all the same, but some call it by its name and others
by its folder. A skill at the top of its repository is left alone, since whoever clones it names the folder. A convention is only a note:
a name that is the folder's with an outer folder's in front, as in \`garden-roses\`, a folder that is hidden or is only called \`skill\`, a chapter inside another skill, and a library in
which more than three names differ, if that is over a fifth of them. Three or more warnings are shown as one.`,
  severity: 'warning',
  supersedes: ['hosts/not-loaded'],
  examples: {
    bad: [{ title: 'The folder was renamed', frontmatter: `name: fern-doctor\n${DESCRIPTION}` }],
    good: [{ title: 'They match', frontmatter: `name: fern-care\n${DESCRIPTION}` }],
  },
  isConventionIn: ({ skills }) =>
    skills.filter(
      ({ name, location: { form, path, outer, unloaded } }) =>
        form === 'folder' && outer === undefined && !unloaded && name !== nameOf(path),
    ).length > Math.max(MOST_SLIPS, skills.length / 5),
  check(skill, { report }) {
    if (skill.name === skill.folderName || !skill.loading.causes.some(({ id }) => id === CAUSE)) return;
    if (skill.probe('.git') !== 'none') return;
    const folders = [...skill.pathInRepository.split('/'), ...skill.placement.packageRoots.map(nameOf)];
    const isPrefixed = folders.some((folder) => skill.name === `${folder}-${skill.folderName}`);
    // A folder with such a name is a part of some product, whose installer gives the skill another.
    const isUnnamed = ['skill', 'skills'].includes(skill.folderName) || skill.folderName.startsWith('.');
    report({
      severity: isPrefixed || isUnnamed || skill.location.outer !== undefined ? 'note' : undefined,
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
