import {
  audienceAt,
  defineRule,
  isWithin,
  parentOf,
  posix,
  quote,
  type Severity,
  type Skill,
  within,
} from '../../src/rule-api.ts';
import { type Diagnosis, diagnosesOf } from './utils/diagnose.ts';
import { withRepeats } from './utils/repeats.ts';

/** The name of the skill beside this one that a path leads into. */
function siblingAt(skill: Skill, path: string): string | undefined {
  const parts = path.split('/');
  for (let end = parts.lastIndexOf('..') + 2; end <= parts.length; end++)
    if (skill.probe(`${parts.slice(0, end).join('/')}/SKILL.md`) === 'file') return parts[end - 1];
  return undefined;
}

function severityOf(skill: Skill, { reference, usage, path, severity }: Diagnosis, sibling?: string): Severity {
  const { folder, outer } = skill.location;
  const { packageRoots, installedWhole } = skill.placement;
  const target = within(folder, path);
  // No install parts a skill from the rest of its package, or a chapter from the skill that holds it.
  const travelsAlong = [outer, ...packageRoots].some((root) => root !== undefined && isWithin(root, target));
  const namesSkill = sibling !== undefined && [sibling, 'SKILL.md'].includes(posix.basename(path));
  const isPointer = usage.place === 'link' && !usage.isOrdered;
  if (audienceAt(reference.page, reference.mention) !== 'agent') return 'note';
  // Installers also take skills one by one from the top of a repository, and then leave its other folders behind.
  const isOfferedAlone = !outer && parentOf(folder) === `${skill.location.boundary}/skills`;
  const leavesSkills = usage.place === 'link' && sibling === undefined && !isWithin(parentOf(folder), target);
  if (travelsAlong) return isOfferedAlone && leavesSkills ? 'warning' : 'note';
  if (installedWhole) return namesSkill || isPointer ? 'note' : 'warning';
  if (namesSkill && isPointer) return 'note';
  return sibling || outer ? 'warning' : severity;
}

export default defineRule({
  id: 'paths/outside',
  summary: 'A path leads out of the skill.',
  why: "Installers, uploads and `export` copy the skill's folder alone, so the file is left behind. It is an error in a link or a command, and a warning in prose or where the file is another skill's. It is a note where nothing parts the two: within one package, or between the chapters of one outer skill. So is a link that only points to another skill. A link from a repository's top `skills` folder to its other folders stays a warning, since installers take such skills one by one. A skill in a host's own folder or package gets a warning at most.",
  severity: 'error',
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
    const outside = diagnosesOf(skill).filter(({ fault }) => fault === 'outside');
    for (const [diagnosis, again, group] of withRepeats(outside)) {
      const { reference, path } = diagnosis;
      const sibling = siblingAt(skill, path);
      const severity = severityOf(skill, diagnosis, sibling);
      report({
        file: reference.page,
        span: reference.mention,
        // A skill that leans on its neighbours does so in many places, and that is one decision.
        group: severity === 'note' ? group : `${reference.page.path} ${sibling !== undefined}`,
        severity,
        message: `${quote(reference.mention.written)} is outside the skill, so it is left behind when the skill is installed alone.${again}`,
        help: sibling
          ? `Name the skill instead, as in "the ${sibling} skill".`
          : 'Copy the file into the skill, or link to it by a full address.',
      });
    }
  },
});
