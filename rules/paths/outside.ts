import {
  defineRule,
  deliveringRootsOf,
  extensionOf,
  installationOf,
  installScriptOf,
  isMirroredPage,
  isProjectFile,
  isWithin,
  lineBefore,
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
import { maintainsItsRepository, staysInRepository } from './utils/own-repository.ts';
import { isPicture } from './utils/pictures.ts';
import { withCounts } from './utils/repeats.ts';
import { skillHolding } from './utils/siblings.ts';

const leavesRepository = ({ location: { folder, boundary } }: Skill, path: string): boolean =>
  !isWithin(boundary, within(folder, path));

/** Whether the README offers a way to install that takes a skill's folder and nothing else. */
function isInstalledAlone(skill: Skill): boolean {
  const { usesInstaller, offersSingleSkills } = installationOf(skill);
  return usesInstaller || offersSingleSkills;
}

/** The names that follow a slash in the library's installer, less the system's and those within each skill. */
const installedNamesOf = memoize(
  (skill: Skill) => new Set(installScriptOf(skill).match(/(?<=(?<![\s!*]|\/usr|\/local)\/)[\w.-]{1,100}/g)),
);

/** Whether the library's own installer names the shared folder. Every installer names `skills`. */
const isKnownToInstaller = (skill: Skill, path: string): boolean =>
  installedNamesOf(skill).has(path.split('/').find((part) => part !== '..' && part !== 'skills') ?? '');

/** Whether there is a known way to install the skill that does not bring this path along. */
function isLeftBehind(skill: Skill, path: string, sibling: string | undefined): boolean {
  const { folder, outer, boundary } = skill.location;
  const { skillsRoot, hostFolder } = skill.placement;
  const target = within(folder, path);
  if (leavesRepository(skill, path)) return true;
  // A chapter stays with the skill that holds it, and a project's own skill stays in the project.
  if ((outer !== undefined && isWithin(outer, target)) || hostFolder || staysInRepository(skill)) return false;
  const { copiesAll, usesInstaller } = installationOf(skill);
  const [packageRoot] = deliveringRootsOf(skill);
  if (!sibling && !usesInstaller && !packageRoot && isKnownToInstaller(skill, path)) return false;
  if (isInstalledAlone(skill)) return true;
  // A host copies the nearest plugin alone, and not the marketplace round it.
  if (packageRoot !== undefined) return !isWithin(packageRoot, target) || (copiesAll && !isWithin(skillsRoot, target));
  if (copiesAll && isWithin(skillsRoot, target)) return false;
  // Installers know these layouts. A library with any other has its own way to install.
  return nameOf(skillsRoot) === 'skills' || parentOf(folder) === boundary;
}

/** The words of a page, less those that are steps of a path upwards or names of files. */
const namesIn = memoize(
  ({ text }: SourceFile) => new Set(text.match(/(?<![\w-]|\.\.[/\\]|skills\/)[\w-]{1,64}(?![\w-]|\.\w)/g)),
);

/** Whether the agent cannot go on without the file: a command takes it, or it is to be read and is no mere "see". */
function isNeeded({ reference: { page, mention }, usage }: Diagnosis): boolean {
  if (usage.place === 'program' || usage.place === 'argument') return true;
  const before = lineBefore(page.text, mention.start).toLowerCase();
  return usage.isOrdered === true && !usage.isDescribed && !['see ', 'see:'].some((word) => before.includes(word));
}

/** Another skill is mostly installed too, so a path into it is a fault only with evidence that the two are parted. */
function needsSibling(skill: Skill, diagnosis: Diagnosis, sibling: string): boolean {
  const { reference, usage, path } = diagnosis;
  // The agent finds a whole skill by its name.
  if ([sibling, 'SKILL.md'].includes(nameOf(path))) return false;
  const { offersSingleSkills, usesInstaller, copiesAll } = installationOf(skill);
  const [packageRoot] = deliveringRootsOf(skill);
  const isEntry = reference.page === skill.entry;
  // No path reaches from one plugin to another, or to a skill that the user did not pick.
  if (offersSingleSkills || (packageRoot && !isWithin(packageRoot, within(skill.location.folder, path))))
    return isNeeded(diagnosis) || usage.isOrdered === true;
  if (!isNeeded(diagnosis) || !(isEntry || usage.place === 'program')) return false;
  // An author who calls another skill by its name knows that the two are installed together.
  return (usesInstaller && !copiesAll) || ![skill.entry, reference.page].some((each) => namesIn(each).has(sibling));
}

/** A page with its name in capitals at the top of a repository or plugin, or one in its `docs`, is written for people. */
function isRepositoryDocument(skill: Skill, path: string): boolean {
  const { folder, boundary } = skill.location;
  const stem = nameOf(path).split('.')[0] as string;
  const isAtTop =
    [boundary, ...deliveringRootsOf(skill)].includes(parentOf(within(folder, path))) && stem === stem.toUpperCase();
  return isAtTop || isProjectFile(nameOf(path)) || ['/docs/', '/.claude/'].some((each) => path.includes(each));
}

const SOURCES = ['php', 'java', 'go', 'rs', 'c', 'cpp', 'cs', 'rb', 'ts', 'tsx'];

function needsSharedFile(skill: Skill, diagnosis: Diagnosis): boolean {
  const { reference, usage, path } = diagnosis;
  if (usage.place === 'program') return true;
  const isEntry = reference.page === skill.entry;
  // A link to source code shows where a fact comes from.
  if (usage.place === 'link' && !usage.isOrdered && (SOURCES.includes(extensionOf(path)) || isPicture(path)))
    return false;
  // A person cannot follow a path that starts with the host's variable, and nobody one that leaves the repository.
  if (isEntry && (reference.address.kind === 'skill-root' || leavesRepository(skill, path))) return true;
  if (nameOf(reference.page.path) === 'README.md') return false;
  if (isRepositoryDocument(skill, path) || maintainsItsRepository(skill))
    return isNeeded(diagnosis) && (isEntry || !usage.isCited);
  if (isEntry) return usage.isOrdered === true || skill.probe(path) === 'file';
  return isNeeded(diagnosis) || (usage.isOrdered === true && isInstalledAlone(skill));
}

function isFault(skill: Skill, diagnosis: Diagnosis, sibling: string | undefined): boolean {
  const { reference, path } = diagnosis;
  if (!isForAgent(reference) || isMirroredPage(skill, reference.page)) return false;
  const isWanted = sibling ? needsSibling(skill, diagnosis, sibling) : needsSharedFile(skill, diagnosis);
  return isWanted && isLeftBehind(skill, path, sibling);
}

export default defineRule({
  id: 'paths/outside',
  summary: 'A path leads out of the skill.',
  why: `Installers, uploads and \`export\` copy the skill's folder alone, and a host copies a plugin's folder alone, so the file is left behind. A page gets one warning where the agent needs the file and a known way to install leaves it: the README offers \`skills add\` or a way to take one skill, or the path leaves the skill's package or repository, or the skill is in no package and lies in a \`skills\` folder or at the top of its repository.

Another skill is mostly installed too, and the agent finds it by its name. So a path to one of its files is a warning where the agent is sent there and the README offers single skills, or the file is in another plugin. Otherwise a command must run the file, or SKILL.md must say to read it.

It is a note where the two stay together: within one package, between the chapters of one skill, in a skill that stays in its repository, in a library with a layout of its own, and where the README or \`install.sh\` copies the shared folder too. So is a mere pointer to the repository's own documents or to source code, and a link in a copied page.`,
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
          message: leavesRepository(skill, path)
            ? `${quote(reference.mention.written)} leads out of the skill and of its repository, so the file does not come with either.`
            : `${quote(reference.mention.written)} is outside the skill, so it is left behind when the skill is installed alone.`,
          help: sibling
            ? `Name the skill instead, as in "the ${sibling} skill".`
            : 'Copy the file into the skill, or link to it by a full address.',
        },
      ];
    });
    for (const each of withCounts(reports)) report(each);
  },
});
