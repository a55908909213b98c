import { policyFilesAt } from '../engine/base-policy.ts';
import type { LintOptions } from '../engine/options.ts';
import { Disk } from '../fs/disk.ts';
import type { Repository } from '../fs/repository.ts';
import { BASELINE_NAME, CONFIG_NAMES, LOCK_NAME } from '../util/file-names.ts';
import { absolute, childOf, nameOf, parentOf, selfAndAncestors } from '../util/paths.ts';
import { baseOf, isPullRequest } from './checkout.ts';

const POLICY_NAMES = [...CONFIG_NAMES, BASELINE_NAME, LOCK_NAME];

export const policyFilesIn = (folder: string): string[] => POLICY_NAMES.map((name) => childOf(folder, name));

const placesOf = ({ paths = [], config }: LintOptions): string[] => [
  ...['.', ...paths].map((path) => absolute(path)),
  ...(config ? [parentOf(absolute(config))] : []),
];

/** Whether a commit has a lock that bears on this run. */
export const hasLockAt = (ref: string, options: LintOptions, repository: Repository): boolean =>
  policyFilesAt(repository, ref, [LOCK_NAME], placesOf(options)).length > 0;

/**
 * Whether this pull request brings the first config or baseline. Judged by a base that has none, it would fail on the
 * very findings that it records, and could never be merged.
 */
export function adoptsPolicy(options: LintOptions, repository: Repository | undefined): boolean {
  const { policyRef, config } = options;
  if (!policyRef || !repository || !isPullRequest()) return false;
  const named = config ? [absolute(config)] : [];
  const folders = [...selfAndAncestors(absolute('.'), repository.root), ...named.map(parentOf)];
  const files = [...named, ...folders.flatMap(policyFilesIn)];
  const disk = new Disk();
  if (!files.some((file) => nameOf(file) !== LOCK_NAME && disk.kindOf(file))) return false;
  const base = baseOf(repository);
  return [policyRef, ...('commit' in base ? [base.commit] : [])].every((ref) => {
    const tree = repository.treeAt(ref);
    const held = policyFilesAt(repository, ref, POLICY_NAMES, placesOf(options));
    return held.length === 0 && !named.some((file) => tree.kindOf(file));
  });
}
