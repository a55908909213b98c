import { error, notice, setOutput, summary } from '@actions/core';
import { planFor, resultFor } from '../api/lint.ts';
import { destinationsOf, emitReports, repositoryPaths } from '../cli/reports.ts';
import { describeError, print } from '../cli/terminal.ts';
import { IncompleteLintError } from '../engine/errors.ts';
import { assertBaseLocksRemain } from '../engine/lost-lock.ts';
import type { LintOptions } from '../engine/options.ts';
import { assertWritable } from '../engine/outputs.ts';
import { type Run, runPipeline } from '../engine/pipeline.ts';
import { loadProject } from '../engine/project.ts';
import type { LintResult } from '../engine/result.ts';
import { realPath } from '../fs/disk.ts';
import { repositoryAround } from '../fs/repository.ts';
import { writeOutput } from '../fs/write.ts';
import { hasTooManyWarnings } from '../report/findings.ts';
import { annotationsOf } from '../report/github.ts';
import { formatMarkdown } from '../report/markdown.ts';
import { forJson, forLog, forMarkdown } from '../util/escape.ts';
import { isWithin, relative } from '../util/paths.ts';
import { formatNumber, plural } from '../util/wording.ts';
import { adoptsPolicy, hasLockAt } from './adoption.ts';
import { baseOf, filesUrlOf, isPullRequest, settleChanged } from './checkout.ts';
import { enterWorkingDirectory, type Inputs, readInputs } from './inputs.ts';
import { policyNotices } from './policy-notices.ts';
import { pullRequestChanges } from './pull-request.ts';

async function writeSummary(markdown: string): Promise<void> {
  if (process.env.GITHUB_STEP_SUMMARY) await summary.emptyBuffer().addRaw(markdown).write();
}

function setOutputs(outputs: Record<string, string | number | boolean | undefined>): void {
  if (!process.env.GITHUB_OUTPUT) return;
  for (const [name, value] of Object.entries(outputs)) if (value !== undefined) setOutput(name, value);
}

/** Annotates the step with why the job could not be done, and returns that as it is for a person to read. */
function announceFailure(failure: unknown): string[] {
  const { message, help } = describeError(failure);
  const lines = help ? [message, help] : [message];
  error(lines.map(forLog).join('\n'), { title: 'skill-lint could not finish' });
  return lines;
}

/** A run in which a rule crashed still has findings to report. */
function outcomeOf(run: Run, options: LintOptions): { result: LintResult; status: number } {
  try {
    const result = resultFor(run, options);
    return { result, status: result.passed ? 0 : 1 };
  } catch (failure) {
    if (!(failure instanceof IncompleteLintError)) throw failure;
    announceFailure(failure);
    return { result: failure.result, status: 2 };
  }
}

function outputsOf(result: LintResult, inputs: Inputs, workspace: string): Parameters<typeof setOutputs>[0] {
  const { skills, errors, warnings, notes } = result.summary;
  // Later steps start in the workspace, whatever the working-directory of this one.
  const written = (file?: string): string | undefined =>
    file && isWithin(workspace, file) ? relative(workspace, file) : file;
  return {
    passed: result.passed,
    skills,
    errors,
    warnings,
    notes,
    approved: result.manifest?.skills.length,
    rejected: result.manifest?.rejected.length,
    manifest: result.manifest && written(inputs.manifest),
    sarif: written(inputs.sarif),
  };
}

async function lintAndPublish(): Promise<number> {
  const workspace = realPath('.');
  enterWorkingDirectory();
  const inputs = await readInputs();
  const { options, manifest, sarif } = inputs;
  const repository = repositoryAround('.');
  const scope = settleChanged(options.changed, repository);
  const isAdoption = adoptsPolicy(options, repository);
  const base = repository && isPullRequest() ? baseOf(repository) : undefined;
  const outputs = [manifest, sarif].filter((file) => file !== undefined);
  const settled: LintOptions = {
    ...options,
    changed: scope.changed,
    policyRef: isAdoption ? undefined : options.policyRef,
    manifest: manifest !== undefined,
    details: true,
    outputs,
    // The Action has no install of its own to take the wrapper from.
    shellcheckWrapper: false,
  };
  const commit = base && 'commit' in base ? base.commit : undefined;
  const isGated = repository && commit && !settled.policyRef && hasLockAt(commit, options, repository);
  const project = loadProject({ ...settled, approvalRef: isGated ? commit : undefined });
  assertWritable(project, outputs);
  const ruleIds = project.rules.map(({ id }) => id);
  if (commit) assertBaseLocksRemain(project, commit, "The pull request's base", ruleIds);
  const run = await runPipeline(project, planFor(project, settled));
  const { result, status } = outcomeOf(run, settled);
  const { maxWarnings } = options;
  const shape = { color: false, quiet: false, maxWarnings, fromRepository: repositoryPaths() };
  const notices = [...policyNotices(run, inputs, isAdoption), ...(scope.notice ? [scope.notice] : [])];
  for (const text of notices) notice(forLog(text), { title: 'skill-lint' });
  print(annotationsOf(result, shape));
  if (result.summary.errors === 0 && hasTooManyWarnings(result, maxWarnings)) {
    error(
      `Found ${plural(result.summary.warnings, 'warning')}, and max-warnings allows ${formatNumber(maxWarnings ?? 0)}.`,
    );
  }
  await emitReports(result, destinationsOf(sarif ? [`sarif=${sarif}`] : []), shape);
  if (manifest && result.manifest) writeOutput(manifest, forJson(result.manifest));
  const { pullRequest, advice = [] } = base && status !== 2 ? await pullRequestChanges(project, base, settled) : {};
  const filesUrl = filesUrlOf(repository);
  await writeSummary(formatMarkdown(result, { ...shape, notices: [...notices, ...advice], pullRequest, filesUrl }));
  setOutputs(outputsOf(result, inputs, workspace));
  return status;
}

/** Returns the exit status, which is the CLI's. */
export async function runAction(): Promise<number> {
  try {
    return await lintAndPublish();
  } catch (failure) {
    const lines = announceFailure(failure);
    try {
      setOutputs({ passed: false });
      await writeSummary(`## skill-lint could not finish\n\n${lines.map(forMarkdown).join('\n\n')}\n`);
    } catch {
      // The runner's files cannot be written. The annotation has said why the step fails.
    }
    return 2;
  }
}
