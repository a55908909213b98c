import type { LintOptions } from '../engine/options.ts';
import type { Repository } from '../fs/repository.ts';
import { workflowEvent } from '../fs/workflow-event.ts';

export type Base = { commit: string } | { why: string };

/** A merge queue's group is one or more pull requests, and is judged as they are. */
export function isPullRequest(): boolean {
  const { GITHUB_BASE_REF, GITHUB_EVENT_NAME } = process.env;
  return Boolean(GITHUB_BASE_REF) || /^(?:pull_request|merge_group$)/.test(GITHUB_EVENT_NAME ?? '');
}

/** Whether HEAD is the commit that started the workflow, and not another that the workflow chose to check out. */
function isEventCommit(repository: Repository): boolean {
  const { GITHUB_SHA } = process.env;
  return !GITHUB_SHA || repository.commitOf('HEAD') === GITHUB_SHA;
}

/** Under `pull_request_target`, the checkout holds the pull request only if the workflow asked for it by name. */
export function missesPullRequest(repository: Repository | undefined): boolean {
  if (process.env.GITHUB_EVENT_NAME !== 'pull_request_target') return false;
  if (!repository) return true;
  const head = workflowEvent().pull_request?.head?.sha;
  if (!head) return isEventCommit(repository);
  // The commit itself names its parents even where a shallow clone lacks them.
  const [header = ''] = (repository.git.ask(['cat-file', 'commit', 'HEAD']) ?? '').split('\n\n');
  return repository.commitOf('HEAD') !== head && !header.split('\n').includes(`parent ${head}`);
}

/** GitHub checks out a pull request merged into its base, so a clone of depth 2 has the base as the first parent. */
export function baseOf(repository: Repository): Base {
  const isTrialMerge =
    isPullRequest() &&
    !/^(?:pull_request_target|merge_group)$/.test(process.env.GITHUB_EVENT_NAME ?? '') &&
    isEventCommit(repository) &&
    repository.commitOf('HEAD^2');
  const commit = isTrialMerge && repository.commitOf('HEAD^1');
  return commit ? { commit } : repository.mergeBase(undefined);
}

/** Settles what `changed: true` compares with. On the base branch nothing differs, and nothing checked is no pass. */
export function settleChanged(
  changed: LintOptions['changed'],
  repository: Repository | undefined,
): { changed: LintOptions['changed']; notice?: string } {
  if (changed !== true || !repository) return { changed };
  const base = baseOf(repository);
  if ('why' in base) return { changed };
  if (!process.env.GITHUB_EVENT_NAME || base.commit !== repository.commitOf('HEAD')) return { changed: base.commit };
  return {
    changed: false,
    notice: 'This commit is on the base branch, so `changed` has nothing to compare it with. Every skill was linted.',
  };
}

/** Where GitHub shows the files that were linted, if they are the workflow's own commit. */
export function filesUrlOf(repository: Repository | undefined): string | undefined {
  const { GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_SHA } = process.env;
  if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY || !GITHUB_SHA || !repository || !isEventCommit(repository))
    return undefined;
  return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/blob/${GITHUB_SHA}/`;
}
