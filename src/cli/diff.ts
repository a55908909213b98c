import { diffManifests } from '../approval/compare.ts';
import { readLockAt } from '../approval/lock.ts';
import type { SkillChange } from '../approval/types.ts';
import { resultOf } from '../engine/lint-result.ts';
import { planDrift, planReview } from '../engine/plan.ts';
import { loadProject } from '../engine/project.ts';
import { formatChangesMarkdown } from '../report/changes-markdown.ts';
import { formatChangesText } from '../report/changes-text.ts';
import { changesFrom, changesOf } from '../review/changes.ts';
import { changesSince } from '../review/since.ts';
import { SkillLintError } from '../util/errors.ts';
import { forJson } from '../util/escape.ts';
import { assertAtMost, defineCommand, oneOf, type Values } from './arguments.ts';
import { lintOptionsOf, POLICY_FLAGS } from './lint-flags.ts';
import { noLock } from './lock-file.ts';
import { runWithProgress } from './run-project.ts';
import { print, stdoutColors } from './terminal.ts';

const USAGE = 'diff [OLD [NEW]]';

async function changesBetween(
  [oldFile, newFile]: readonly string[],
  values: Values<typeof POLICY_FLAGS>,
): Promise<SkillChange[]> {
  const before = oldFile === undefined ? undefined : readLockAt(oldFile);
  if (before && newFile !== undefined) return diffManifests(before, readLockAt(newFile));
  const outputs = oldFile === undefined ? [] : [oldFile];
  const options = { ...(await lintOptionsOf([], { shellcheck: 'off', ...values })), allowEmpty: true, outputs };
  const project = loadProject(options, 'root');
  if (!before && !project.lock) throw noLock();
  const run = await runWithProgress(project, before ? planReview : planDrift, options);
  // Throws if a rule crashed, which could hide a waived error.
  resultOf(run);
  return before ? changesFrom(before, run) : changesOf(run);
}

async function changesAgainst(ref: string, values: Values<typeof POLICY_FLAGS>): Promise<SkillChange[]> {
  const options = await lintOptionsOf([], values);
  const project = loadProject(options, 'root');
  const { repository } = project;
  if (!repository) throw new SkillLintError('--since needs a git repository, and the working directory is not in one.');
  if (!ref) throw new SkillLintError('--since needs a branch, a tag or a commit.');
  const base = repository.mergeBase(ref);
  if ('why' in base)
    throw new SkillLintError(
      `Cannot compare with ${ref}: ${base.why}.`,
      'Fetch more history. In a workflow, give actions/checkout `fetch-depth: 0`.',
    );
  return changesSince(project, repository, base.commit, options);
}

export default defineCommand({
  usage: USAGE,
  summary: 'Shows what changed since approval, since a branch, or between two manifests',
  examples: ['diff', 'diff --since main --format markdown', 'diff old-manifest.json new-manifest.json'],
  flags: {
    since: { value: 'REF', help: 'Compare with the commit where this branch left REF, with or without a lock' },
    format: { value: 'FORMAT', help: 'text, markdown or json' },
    ...POLICY_FLAGS,
  },
  async run(files, { since, format = 'text', ...values }) {
    assertAtMost(2, files, USAGE);
    const chosen = oneOf(format, ['text', 'markdown', 'json'], '--format');
    if (since !== undefined && files.length > 0) throw new SkillLintError('Give --since or manifests, not both.');
    const changes = await (since === undefined ? changesBetween(files, values) : changesAgainst(since, values));
    if (chosen === 'json') print(forJson({ version: 1, changes }));
    else print(chosen === 'markdown' ? formatChangesMarkdown(changes) : formatChangesText(changes, stdoutColors()));
    return changes.length > 0 ? 1 : 0;
  },
});
