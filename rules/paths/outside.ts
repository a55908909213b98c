import {
  defineRule,
  deliveringRootsOf,
  installationOf,
  isMirroredPage,
  isProjectFile,
  isWithin,
  lineBefore,
  memoize,
  nameOf,
  parentOf,
  quote,
  type Reference,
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
  const { skillsRoot, hostFolder } = skill.placement;
  // A host copies the nearest plugin alone, and not the marketplace round it.
  const [packageRoot] = deliveringRootsOf(skill);
  const target = within(folder, path);
  if (!isWithin(boundary, target)) return true;
  // A chapter stays with the skill that holds it, and a project's own skill stays in the project.
  if ((outer !== undefined && isWithin(outer, target)) || hostFolder) return false;
  const { copiesAll, usesInstaller } = installationOf(skill);
  if (packageRoot !== undefined && isWithin(packageRoot, target))
    return !skillHolding(skill, path) && (usesInstaller || (copiesAll && !isWithin(skillsRoot, target)));
  // A README that has its users copy the skills' folder brings along all that lies in it.
  if (copiesAll && !usesInstaller && path.lastIndexOf('../') === 0) return false;
  // Installers know these layouts. A library with any other has its own way to install.
  const isUsualLayout = nameOf(skillsRoot) === 'skills' || parentOf(folder) === boundary;
  return packageRoot !== undefined || isUsualLayout || usesInstaller;
}

/** The words of a page, less those that are steps of a path upwards or names of files. */
const namesIn = memoize(
  ({ text }: SourceFile) => new Set(text.match(/(?<![\w-]|\.\.[/\\]|skills\/)[\w-]{1,64}(?![\w-]|\.\w)/g)),
);

function isSeeAlso({ page, mention }: Reference): boolean {
  const before = lineBefore(page.text, mention.start).toLowerCase();
  return ['see ', 'see:'].some((word) => before.includes(word));
}

/** Another skill is mostly installed too, so a path into it is a fault only where the agent cannot do without the file. */
function needsSibling(skill: Skill, { reference, usage, path }: Diagnosis, sibling: string): boolean {
  const { page } = reference;
  // The agent finds a whole skill by its name.
  if ([sibling, 'SKILL.md'].includes(nameOf(path))) return false;
  const isRun = usage.place === 'program';
  if (!isRun && (!usage.isOrdered || usage.isDescribed)) return false;
  // A host installs each plugin of a marketplace in a folder of its own, so no path reaches from one to another.
  const { packageRoots, hostFolder } = skill.placement;
  const { folder, outer } = skill.location;
  if (packageRoots[0] && !isWithin(packageRoots[0], within(folder, path))) return true;
  if (!isRun && (page !== skill.entry || isSeeAlso(reference))) return false;
  // An author who calls another skill by its name knows that the two are installed together.
  if ([skill.entry, page].some((each) => namesIn(each).has(sibling))) return false;
  return isLeftBehind(skill, path) || (!hostFolder && outer === undefined && installationOf(skill).offersSingleSkills);
}

/** A pointer to the repository's own documents is for people, and so is one that a reference page gives. */
function needsSharedFile(skill: Skill, { reference, usage, path }: Diagnosis): boolean {
  if (usage.place === 'program') return true;
  if (reference.page !== skill.entry)
    return usage.isOrdered === true && !isSeeAlso(reference) && nameOf(reference.page.path) !== 'README.md';
  // A person cannot follow a path that starts with the host's variable.
  if (reference.address.kind === 'skill-root') return true;
  const isRepositorys =
    isProjectFile(nameOf(path)) ||
    ['/docs/', '/.claude/'].some((folder) => path.includes(folder)) ||
    maintainsItsRepository(skill);
  if (isRepositorys) return usage.isOrdered === true && !usage.isCited && !isSeeAlso(reference);
  return usage.isOrdered === true || skill.probe(path) === 'file';
}

function isFault(skill: Skill, diagnosis: Diagnosis, sibling: string | undefined): boolean {
  const { reference, path } = diagnosis;
  if (!isForAgent(reference) || isMirroredPage(skill, reference.page)) return false;
  return sibling
    ? needsSibling(skill, diagnosis, sibling)
    : needsSharedFile(skill, diagnosis) && isLeftBehind(skill, path);
}

export default defineRule({
  id: 'paths/outside',
  summary: 'A path leads out of the skill.',
  why: `Installers, uploads and \`export\` copy the skill's folder alone, and a host copies a plugin's folder alone, so the file is left behind. A page gets one warning where the agent needs the file and a known way to install leaves it: the path leaves the skill's package, or the skill is in no package and lies in a \`skills\` folder or at the top of its repository, or the repository's README offers \`skills add\`.

Another skill is mostly installed too. So a path into one is a warning only where a command runs its file or SKILL.md says to read it, and the page never calls that skill by its name, or where the agent is to use a file in another plugin.

It is a note where the two stay together: within one package, between the chapters of one skill, in a project's own skill, in a library with a layout of its own, and in a folder beside the skill where the README copies the whole folder of skills. So is a mere pointer to the repository's own documents, unless it starts with a variable for the skill's folder, one in a reference page, and a link in a copied page.`,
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
          convention: sibling ? 'sibling' : 'shared',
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
