import { resultOf } from '../engine/lint-result.ts';
import { manifestOf } from '../engine/manifest.ts';
import type { LintOptions } from '../engine/options.ts';
import { type Run, runPipeline } from '../engine/pipeline.ts';
import { type Plan, planLint, planManifest, planReview } from '../engine/plan.ts';
import { loadProject, type Project } from '../engine/project.ts';
import type { LintResult } from '../engine/result.ts';
import { changesOf } from '../review/changes.ts';

/** The least work that gives what the options ask for. */
export const planFor = (project: Project, options: LintOptions): Plan =>
  (options.manifest ? planManifest : options.details ? planReview : planLint)(project, options);

export function resultFor(run: Run, options: LintOptions): LintResult {
  const result = resultOf(run);
  if (options.details && run.project.lock) result.changes = changesOf(run);
  if (options.manifest) result.manifest = manifestOf(run);
  return result;
}

/** Lints skills. Throws a SkillLintError when the job cannot be done, so that nothing checked is never a pass. */
export async function lint(options: LintOptions = {}): Promise<LintResult> {
  const project = loadProject(options);
  return resultFor(await runPipeline(project, planFor(project, options)), options);
}
