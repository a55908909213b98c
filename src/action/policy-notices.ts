import type { Run } from '../engine/pipeline.ts';
import type { Project } from '../engine/project.ts';
import type { Repository } from '../fs/repository.ts';
import { resolveLinks } from '../fs/tree.ts';
import { LOCK_NAME } from '../util/file-names.ts';
import { absolute, nameOf, relative, selfAndAncestors } from '../util/paths.ts';
import { listOf, sortedUnique } from '../util/wording.ts';
import { policyFilesIn } from './adoption.ts';
import { type Base, baseOf, isPullRequest, missesPullRequest } from './checkout.ts';
import type { Inputs } from './inputs.ts';

const named = (files: readonly string[], from: string): string =>
  listOf(sortedUnique(files).map((file) => `\`${relative(from, file)}\``));

/** The pull request's base or, failing that, the ref that the policy comes from. */
function comparisonOf(repository: Repository, policyRef: string | undefined): Base {
  const base = isPullRequest() || !policyRef ? baseOf(repository) : repository.mergeBase(policyRef);
  const commit = 'why' in base && policyRef && repository.commitOf(policyRef);
  return commit ? { commit } : base;
}

/** A green run means less when the change also rewrote its own judge, so the reviewer is told. */
function policyChange(project: Project, { options: { policyRef }, plugins }: Inputs): string | undefined {
  if (!isPullRequest() && !policyRef) return undefined;
  const { repository, cwd, disk } = project;
  const unknown = 'It is not known what this pull request changes, in the skills or in the config, baseline or lock';
  if (!repository) return `${unknown}: the working directory is not in a git repository.`;
  const base = comparisonOf(repository, policyRef);
  if ('why' in base) return `${unknown}: ${base.why}. Give actions/checkout \`fetch-depth: 2\` or more.`;

  const pluginFiles = plugins.map((plugin) => absolute(cwd, plugin));
  // A config that was deleted, or that a nearer one now hides, is not among those in use.
  const candidates = [project.root, ...selfAndAncestors(cwd, repository.root)].flatMap(policyFilesIn);
  const policyFiles = new Set(
    [...candidates, ...project.configFiles, ...pluginFiles].flatMap((file) => [file, resolveLinks(disk, file) ?? file]),
  );
  const changed = repository.pathsChangedSince(base.commit).filter((path) => policyFiles.has(path));
  if (changed.length === 0) return undefined;
  const isPinned = (file: string): boolean => nameOf(file) !== LOCK_NAME && !pluginFiles.includes(file);
  return [
    `This ${isPullRequest() ? 'pull request' : 'branch'} changes the policy: ${named(changed, repository.root)}.`,
    changed.some(isPinned) &&
      (policyRef
        ? `It was judged by the config and baseline of \`${policyRef}\`.`
        : 'It was judged by its own config and baseline. Set `policy-ref` to use those of the base branch.'),
    changed.some(isPinned) &&
      !policyRef &&
      project.lock &&
      'A lower level for `approval/`, a new `ignore` or fewer `roots` count only once they are merged.',
    changed.some((file) => nameOf(file) === LOCK_NAME) &&
      'A change to the lock is an approval, so review the skills that it names.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** A path never brings in its own config, which would go unnoticed for a repository under checkout's `path:`. */
function unusedPolicy({ project: { disk, cwd, root, repository, otherLocks }, skills }: Run): string | undefined {
  if (repository) return undefined;
  const checkouts = sortedUnique(skills.flatMap(({ skill }) => disk.gitRootOf(skill.location.folder) ?? []));
  const unused = checkouts
    .filter((top) => top !== root)
    .flatMap(policyFilesIn)
    .filter((file) => disk.kindOf(file) && !otherLocks.some((other) => other.file === file));
  if (unused.length === 0) return undefined;
  return `The run did not use ${named(unused, cwd)}. To judge a repository by its own policy, set \`working-directory\` to its folder.`;
}

/** Sentences for the reviewer, with names in backticks. */
export function policyNotices(run: Run, inputs: Inputs, isAdoption: boolean): string[] {
  const change = missesPullRequest(run.project.repository)
    ? 'This run did not look at the pull request: under `pull_request_target`, the base branch was checked out and linted instead. Use `pull_request`.'
    : isAdoption
      ? `This pull request adds the first policy: \`${inputs.options.policyRef}\` has no config, baseline or lock. It was judged by its own config and baseline, so review them, and the skills that any lock names.`
      : policyChange(run.project, inputs);
  return [change, unusedPolicy(run)].filter((notice) => notice !== undefined);
}
