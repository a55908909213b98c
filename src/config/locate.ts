import { entriesOf, skillFileIn, type Tree } from '../fs/tree.ts';
import { SkillLintError } from '../util/errors.ts';
import { CONFIG_NAMES } from '../util/file-names.ts';
import { childOf, relative, selfAndAncestors } from '../util/paths.ts';
import { listOf } from '../util/wording.ts';

/** A skill's author does not judge it, so policy files in a skill are never read, unless it is the whole repository. */
export function mayHoldPolicy(tree: Tree, folder: string, gitRoot: string | undefined): boolean {
  return selfAndAncestors(folder, gitRoot).every((above) => above === gitRoot || !skillFileIn(entriesOf(tree, above)));
}

const configsIn = (tree: Tree, folder: string): string[] =>
  CONFIG_NAMES.map((name) => childOf(folder, name)).filter((file) => tree.kindOf(file));

/** The configs that `findConfig` passes over on its way up to `root`. */
export function configsInSkills(tree: Tree, cwd: string, root: string, gitRoot: string | undefined): string[] {
  return selfAndAncestors(cwd, root).flatMap((folder) =>
    configsIn(tree, folder).filter(() => !mayHoldPolicy(tree, folder, gitRoot)),
  );
}

/** The nearest config, from the working directory up to the git root. Outside git, only the working directory has one. */
export function findConfig(tree: Tree, cwd: string, gitRoot: string | undefined): string | undefined {
  for (const folder of selfAndAncestors(cwd, gitRoot ?? cwd)) {
    const found = configsIn(tree, folder);
    if (found.length === 0 || !mayHoldPolicy(tree, folder, gitRoot)) continue;
    if (found.length === 1) return found[0];
    throw new SkillLintError(
      `There is more than one config: ${listOf(found.map((file) => relative(cwd, file)))}.`,
      'Keep one.',
    );
  }
  return undefined;
}
