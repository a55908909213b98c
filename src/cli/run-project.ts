import type { LintOptions } from '../engine/options.ts';
import { type Run, runPipeline } from '../engine/pipeline.ts';
import type { Plan } from '../engine/plan.ts';
import type { Project } from '../engine/project.ts';
import { withProgress } from './terminal.ts';

/** Runs a plan with a progress line on the terminal. */
export const runWithProgress = (
  project: Project,
  planFor: (project: Project, options: LintOptions) => Plan,
  options: LintOptions,
): Promise<Run> => withProgress((onProgress) => runPipeline(project, planFor(project, { ...options, onProgress })));
