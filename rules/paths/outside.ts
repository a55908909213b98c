import {
  defineRule,
  installationOf,
  isCopiedPage,
  isInWorkedExample,
  isWithin,
  memoize,
  nameOf,
  parentOf,
  quote,
  type Report,
  type Skill,
  type SourceFile,
  within,
} from '../../src/rule-api.ts';
import { type Diagnosis, diagnosesOf, isForAgent } from './utils/diagnose.ts';
import { maintainsItsRepository } from './utils/own-repository.ts';
import { withCounts } from './utils/repeats.ts';
import { skillHolding } from './utils/siblings.ts';

/** Whether there is a known way to install the skill that does not bring this path along. */
function isLeftBehind(skill: Skill, path: string): boolean {
  const { folder, outer, boundary } = skill.location;
  const { packageRoots, skillsRoot, hostFolder } = skill.placement;
  const target = within(folder, path);
  if (!isWithin(boundary, target)) return true;
  // A chapter stays with the skill that holds it, and a project's own skill stays in the project.
  if ((outer !== undefined && isWithin(outer, target)) || hostFolder) return false;
  const { copiesAll, usesInstaller } = installationOf(skill);
  if (packageRoots.some((root) => isWithin(root, target)))
    return !skillHolding(skill, path) && (usesInstaller || (copiesAll && !isWithin(skillsRoot, target)));
  // A README that has its users copy the skills' folder brings along all that lies in it.
  if (copiesAll && !usesInstaller && path.lastIndexOf('../') === 0) return false;
  // Installers know these layouts. A library with any other has its own way to install.
  const isUsualLayout = nameOf(skillsRoot) === 'skills' || parentOf(folder) === boundary;
  return packageRoots.length > 0 || isUsualLayout || usesInstaller;
}

/** The words of a page, less those that are steps of a path upwards or names of files. */
const namesIn = memoize(
  ({ text }: SourceFile) => new Set(text.match(/(?<![\w-]|\.\.[/\\]|skills\/)[\w-]{1,64}(?![\w-]|\.\w)/g)),
);

/** An author who calls another skill by its name knows that the two are installed together. */
const isDeclared = (skill: Skill, { reference, path }: Diagnosis, sibling: string): boolean =>
  [sibling, 'SKILL.md'].includes(nameOf(path)) ||
  [skill.entry, reference.page].some((page) => namesIn(page).has(sibling));

function isFault(skill: Skill, diagnosis: Diagnosis, sibling: string | undefined): boolean {
  const { reference, usage, path } = diagnosis;
  const { page, mention } = reference;
  if (
    !isForAgent(reference) ||
    isCopiedPage(skill, page) ||
    (page !== skill.entry && !usage.isOrdered && usage.place === 'link' && isInWorkedExample(page, mention))
  )
    return false;
  // A host installs each plugin of a marketplace in a folder of its own, so no path reaches from one to another.
  // The agent still finds a whole skill by its name.
  const [plugin] = skill.placement.packageRoots;
  const isPartOfSibling = sibling !== undefined && ![sibling, 'SKILL.md'].includes(nameOf(path));
  const isUsed = usage.place === 'program' || (isPartOfSibling && usage.isOrdered === true);
  if (isUsed && plugin && !isWithin(plugin, within(skill.location.folder, path))) return true;
  // A reference page that only points at another skill's page loses nothing that the agent needs.
  const isPointer = reference.page !== skill.entry && usage.place === 'link' && !usage.isOrdered;
  if (sibling && (isPointer || isDeclared(skill, diagnosis, sibling))) return false;
  if (!sibling && !isUsed && !usage.isOrdered && maintainsItsRepository(skill)) return false;
  // A package keeps its skills together only for those who install all of it.
  const isNeeded = reference.page === skill.entry && (usage.place === 'program' || usage.isOrdered === true);
  const isPickedAlone = (): boolean =>
    !skill.placement.hostFolder && skill.location.outer === undefined && installationOf(skill).offersSingleSkills;
  return isLeftBehind(skill, path) || (sibling !== undefined && isNeeded && isPickedAlone());
}

export default defineRule({
  id: 'paths/outside',
  summary: 'A path leads out of the skill.',
  why: `Installers, uploads and \`export\` copy the skill's folder alone, and a host copies a plugin's folder alone, so the file is left behind. A page gets one warning where a known way to install does that: the path leaves the skill's package, or the skill is in no package and lies in a \`skills\` folder or at the top of its repository, or the repository's README offers \`skills add\`. Within a package, it is a warning where SKILL.md has the agent read or run another skill's file and the README offers single skills.

It is a note where the two stay together: within one package, between the chapters of one skill, in a project's own skill, in a library with a layout of its own, and in a folder beside the skill where the README copies the whole folder of skills. So is a path into another skill that the page calls by its name, or that a reference page only links to, unless the agent is to read or run a file in another plugin. So is a link in a copied page, and a pointer in a skill that maintains its own repository.`,
  severity: 'warning',
  examples: {
    bad: [
      {
        title: 'A page shared across the repository',
        body: 'Follow the [house style](../../handbook/style.md).',
        files: { '/handbook/style.md': '# Style\n' },
      },
    ],
    good: [
      {
        title: 'Up from a page, but still in the skill',
        body: 'Read `references/care.md`.',
        files: { 'references/care.md': 'Use the [sheet](../assets/sheet.txt).\n', 'assets/sheet.txt': 'Water\n' },
      },
    ],
  },
  check(skill, { report }) {
    const reports = diagnosesOf(skill).flatMap((diagnosis): Report[] => {
      const { reference, path, fault } = diagnosis;
      if (fault !== 'outside') return [];
      const sibling = skillHolding(skill, path);
      const severity = isFault(skill, diagnosis, sibling) ? 'warning' : 'note';
      return [
        {
          file: reference.page,
          span: reference.mention,
          // A skill that leans on its surroundings does so in many places, and that is one decision.
          group: `${severity} ${reference.page.path}`,
          convention: parentOf(within(skill.location.folder, path)),
          severity,
          message: `${quote(reference.mention.written)} is outside the skill, so it is left behind when the skill is installed alone.`,
          help: sibling
            ? `Name the skill instead, as in "the ${sibling} skill".`
            : 'Copy the file into the skill, or link to it by a full address.',
        },
      ];
    });
    for (const each of withCounts(reports)) report(each);
  },
});
