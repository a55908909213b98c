import { loadConfig } from '../config/load.ts';
import { findConfig, mayHoldPolicy } from '../config/locate.ts';
import { groupOf } from '../config/policy.ts';
import { type Config, DEFAULT_CONFIG } from '../config/types.ts';
import { Disk } from '../fs/disk.ts';
import { withOverlay } from '../fs/overlay.ts';
import type { Repository } from '../fs/repository.ts';
import type { Tree } from '../fs/tree.ts';
import { SkillLintError } from '../util/errors.ts';
import { once } from '../util/memo.ts';
import { isWithin, nameOf, parentOf } from '../util/paths.ts';

/** The files of these names that a commit has above any of `places`, or below one and outside any skill. */
export function policyFilesAt(
  repository: Repository,
  ref: string,
  names: readonly string[],
  places: readonly string[],
): string[] {
  const tree = repository.treeAt(ref);
  return tree.paths().filter((file) => {
    if (!names.includes(nameOf(file))) return false;
    const folder = parentOf(file);
    if (places.some((place) => isWithin(folder, place))) return true;
    return places.some((place) => isWithin(place, folder)) && mayHoldPolicy(tree, folder, repository.root);
  });
}

/** A config may extend a file that no commit holds, as in node_modules. That is read from disk, unless the change wrote it. */
function withInstalledFiles(repository: Repository, ref: string): Tree {
  const [tree, disk] = [repository.treeAt(ref), new Disk()];
  const changed = once(() => repository.pathsChangedSince(ref));
  const sourceOf = (path: string): Tree =>
    tree.kindOf(path) || changed().some((each) => isWithin(each, path)) ? tree : disk;
  return {
    ...withOverlay(tree, new Map()),
    kindOf: (path) => sourceOf(path).kindOf(path),
    read: (path, limit) => sourceOf(path).read(path, limit),
    linkTarget: (path) => sourceOf(path).linkTarget(path),
  };
}

/** The config that a commit has for the project in `root`, where `named` is the one that the caller gave. */
export function configAt(repository: Repository, ref: string, root: string, named: string | undefined): Config {
  try {
    const file = named ?? findConfig(repository.treeAt(ref), root, repository.root);
    if (file === undefined || parentOf(file) !== root) return DEFAULT_CONFIG;
    return loadConfig(file, { tree: withInstalledFiles(repository, ref), cwd: root, boundary: repository.root }).config;
  } catch (error) {
    // A broken config excuses nothing, and must not stop the change that mends it.
    if (error instanceof SkillLintError) return DEFAULT_CONFIG;
    throw error;
  }
}

/** A config's layers, with the levels of the `approval/` rules taken from another. */
export function layersWithApprovalOf(base: Config, own: Config): Config['layers'] {
  const part = ({ layers }: Config, isApproval: boolean): Config['layers'] =>
    layers.map((layer) => ({
      ...layer,
      rules: Object.fromEntries(
        Object.entries(layer.rules).filter(([id]) => (groupOf(id) === 'approval') === isApproval),
      ),
    }));
  return [...part(own, false), ...part(base, true)].filter(({ rules }) => Object.keys(rules).length > 0);
}
