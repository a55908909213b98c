import { diffManifests } from '../approval/compare.ts';
import { readLockAt } from '../approval/lock.ts';
import type { SkillChange } from '../approval/types.ts';
import { resultOf } from '../engine/lint-result.ts';
import { planDrift, planReview } from '../engine/plan.ts';
import { loadProject } from '../engine/project.ts';
import { formatChangesMarkdown } from '../report/changes-markdown.ts';
import { formatChangesText } from '../report/changes-text.ts';
import { changesFrom, changesOf } from '../review/changes.ts';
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

export default defineCommand({
  usage: USAGE,
  summary: 'Shows what changed since approval, or between two manifests',
  examples: ['diff', 'diff --format markdown', 'diff old-manifest.json new-manifest.json'],
  flags: { format: { value: 'FORMAT', help: 'text, markdown or json' }, ...POLICY_FLAGS },
  async run(files, { format = 'text', ...values }) {
    assertAtMost(2, files, USAGE);
    const chosen = oneOf(format, ['text', 'markdown', 'json'], '--format');
    const changes = await changesBetween(files, values);
    if (chosen === 'json') print(forJson({ version: 1, changes }));
    else print(chosen === 'markdown' ? formatChangesMarkdown(changes) : formatChangesText(changes, stdoutColors()));
    return changes.length > 0 ? 1 : 0;
  },
});
