import {
  defineRule,
  deliveringRootsOf,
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
import { isWorking } from './utils/working-scripts.ts';

/** Whether a script names a skill beside its own that SKILL.md also names, and so is known to need. */
function usesNamedSibling(skill: Skill, file: SourceFile): boolean {
  const known = namesIn(skill.entry.text);
  return [...namesIn(file.text)].some(
    (name) =>
      name !== skill.folderName &&
      name.includes('-') &&
      known.has(name) &&
      skill.probe(`../${name}/SKILL.md`) === 'file',
  );
}

export default defineRule({
  id: 'scripts/counts-parents',
  summary: 'A script climbs out of the skill by counting parent folders.',
  why: `A skill is installed alone, at a depth that depends on the host. What lies above it in the author's repository is then missing, and the user's project is somewhere else.

Finding a bundled file from the script's own location is right, and so is asking git for the project's root. Left alone: tests, templates, and a path that is one guess among several or that the script can do without. A climb that stays inside the skill's own plugin or package, or the skill around it, is a note, since those are installed whole, unless it leaves a plugin and comes back in by name. So is one from a project's own host folder, and one to a sibling that SKILL.md names. Shell, Python and JavaScript are read.`,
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
    const { folder, outer } = skill.location;
    for (const file of skill.scripts) {
      if (!isWorking(skill, file)) continue;
      const paths = scriptFactsOf(file).pathsOutsideSkill.map(({ levels, ...span }) => ({ span, levels }));
      const needsSibling = once(() => usesNamedSibling(skill, file));
      for (const { span, levels } of firstOnEachLine(file, paths)) {
        const top = posix.normalize(folder + '/..'.repeat(levels));
        // Coming back into its own plugin by name works in the repository, and not where that plugin is installed.
        const roots = deliveringRootsOf(skill);
        const [plugin = top] = roots;
        const wholes = outer === undefined ? roots : [...roots, outer];
        const reenters = !isWithin(plugin, top) && file.text.includes(`/${relative(top, plugin)}/`);
        const travelsAlong =
          (levels === 1 && needsSibling()) ||
          skill.placement.hostFolder !== undefined ||
          (!reenters && wholes.some((root) => isWithin(root, top)));
        report({
          file,
          span,
          severity: travelsAlong ? 'note' : undefined,
          convention: `${levels} up`,
          message: travelsAlong
            ? 'This path climbs from the script to outside the skill, so it breaks if the skill is installed alone.'
            : 'This path climbs from the script to outside the skill, so it leads elsewhere once the skill is installed.',
          help: 'Bundle the file in the skill, take the path as an argument, or ask "git rev-parse --show-toplevel" for the project.',
        });
      }
    }
  },
});
