import {
  defineRule,
  deliveringRootsOf,
  getOrCompute,
  installationOf,
  isWithin,
  namesIn,
  once,
  posix,
  relative,
  type Skill,
  type SourceFile,
  scriptFactsOf,
} from '../../src/rule-api.ts';
import { running, STRICT } from './utils/examples.ts';
import { firstOnEachLine } from './utils/file-roles.ts';
import { frontPagesOf, isClonedInPlace, isOfferedAlone } from './utils/surroundings.ts';
import { isUnnamed, isWorking } from './utils/working-scripts.ts';

/** Whether a script that climbs to the folder of skills finds there what it needs, once it is installed. */
function findsSiblings(skill: Skill, file: SourceFile): boolean {
  const siblings = [...namesIn(file.text)].filter(
    (name) =>
      name !== skill.folderName &&
      (name.includes('-') || file.text.includes(`/${name}/scripts/`)) &&
      skill.probe(`../${name}/SKILL.md`) === 'file',
  );
  // One that names no skill, and looks for their pages, lists whichever are installed.
  if (siblings.length === 0) return file.text.includes('SKILL.md');
  const known = namesIn(skill.entry.text);
  return siblings.some((name) => known.has(name)) || (frontPagesOf(skill).length > 0 && !isOfferedAlone(skill));
}

/** Whether the skill is used in a clone: a README says so, or gives no way to take the skill out of it. */
function staysInRepository(skill: Skill): boolean {
  const isTakenOut = installationOf(skill).copiesAll || deliveringRootsOf(skill).length > 0;
  return !isOfferedAlone(skill) && (isClonedInPlace(skill) || (frontPagesOf(skill).length > 0 && !isTakenOut));
}

/** Whether what lies some levels above a script is installed with it. */
function travelsAlong(skill: Skill, file: SourceFile, levels: number): boolean {
  const { folder, outer, boundary } = skill.location;
  const top = posix.normalize(folder + '/..'.repeat(levels));
  if (skill.placement.hostFolder !== undefined || (levels === 1 && findsSiblings(skill, file))) return true;
  if (isWithin(boundary, top) && staysInRepository(skill)) return true;
  const roots = deliveringRootsOf(skill);
  const [plugin = top] = roots;
  // Coming back into its own plugin by name works in the repository, and not where that plugin is installed.
  if (!isWithin(plugin, top) && file.text.includes(`/${relative(top, plugin)}/`)) return false;
  if (outer !== undefined && isWithin(outer, top)) return true;
  // The `skills` installer takes no notice of the plugin round a skill.
  return !installationOf(skill).usesInstaller && roots.some((root) => isWithin(root, top));
}

export default defineRule({
  id: 'scripts/counts-parents',
  summary: 'A script climbs out of the skill by counting parent folders.',
  why: `A skill is installed alone, at a depth that depends on the host. What lies above it in the author's repository is then missing, and the user's project is somewhere else.

Finding a bundled file from the script's own location is right, and so is asking git for the project's root. Left alone: tests, templates, and a path that is one guess among several or that the script can do without. A climb that stays inside the skill's own plugin or package, or the skill around it, is a note, since those are installed whole, unless it leaves a plugin and comes back in by name, or the README offers \`skills add\`, which copies each skill alone. So is one from a project's own host folder, within a repository whose README gives no way to take the skill out of it, or in a script that nothing names. So is one to a sibling, if SKILL.md names it or the README does not offer the skill alone. Shell, Python and JavaScript are read.`,
  severity: 'warning',
  examples: () => ({
    bad: [
      running('The repository, counted from the script', `${STRICT}cd "$(dirname "$0")/../../.."`),
      running(
        'The same in Python',
        '#!/usr/bin/env python3\nfrom pathlib import Path\n\nroot = Path(__file__).resolve().parents[3]',
        'scripts/water.py',
      ),
    ],
    good: [
      running('A bundled file', `${STRICT}cat "$(dirname "$0")/../SKILL.md"`),
      running('The project, asked of git', `${STRICT}cd "$(git rev-parse --show-toplevel)"`),
    ],
  }),
  check(skill, { report }) {
    for (const file of skill.scripts) {
      if (!isWorking(skill, file)) continue;
      const paths = scriptFactsOf(file).pathsOutsideSkill.map(({ levels, ...span }) => ({ span, levels }));
      const byLevels = new Map<number, boolean>();
      const isIdle = once(() => isUnnamed(skill, file));
      for (const { span, levels } of firstOnEachLine(file, paths)) {
        const isInstalled = getOrCompute(byLevels, levels, () => travelsAlong(skill, file, levels));
        report({
          file,
          span,
          severity: isInstalled || isIdle() ? 'note' : undefined,
          convention: `${levels} up`,
          message:
            isInstalled || levels === 1
              ? 'This path climbs from the script to outside the skill, so it breaks if the skill is installed alone.'
              : 'This path climbs from the script to outside the skill, so it leads elsewhere once the skill is installed.',
          help: 'Bundle the file in the skill, take the path as an argument, or ask "git rev-parse --show-toplevel" for the project.',
        });
      }
    }
  },
});
