import { applyPlan, planFixes } from '../engine/fix.ts';
import { type Run, run } from '../engine/lint.ts';
import { formatPatch } from '../report/patch.ts';
import { colorsFor } from '../report/style.ts';
import { forLog } from '../util/escape.ts';
import { relative } from '../util/paths.ts';
import { listOf, plural } from '../util/wording.ts';
import { print, printError, printStatus, uninterrupted, usesColor } from './terminal.ts';

/** Shows what `--fix` would do. The diff keeps off standard output when a program reads that. */
export async function previewFixes(done: Run, onStdout: boolean): Promise<void> {
  const plans = await planFixes(done);
  const colors = colorsFor(usesColor(onStdout ? 'stdout' : 'stderr'));
  for (const { file, before, after } of plans) {
    const patch = formatPatch(relative(done.project.cwd, file), before, after, colors);
    if (onStdout) print(`${patch}\n`);
    else printStatus(patch);
  }
  printStatus(`--fix would change ${plural(plans.length, 'file')}. Nothing was written.`);
}

/** Applies the fixes, and returns the run that describes the files as they then are. */
export async function applyFixes(done: Run): Promise<Run> {
  const plans = await planFixes(done);
  if (plans.length === 0) return done;
  const failures: unknown[] = [];
  await uninterrupted(() => {
    for (const plan of plans) {
      const path = relative(done.project.cwd, plan.file);
      try {
        const refusal = applyPlan(done, plan);
        printStatus(
          forLog(
            refusal ? `Did not fix ${path}: ${refusal}.` : `Fixed ${path}: ${listOf([...new Set(plan.titles)], 4)}`,
          ),
        );
      } catch (error) {
        failures.push(error);
      }
    }
  });
  // A file that cannot be written fails the run, but keeps no other from being fixed.
  for (const failure of failures.slice(0, -1)) printError(failure);
  if (failures.length > 0) throw failures.at(-1);
  if (done.options.staged) printStatus('The fixes are in the work tree. Stage them, and commit again.');
  return run(done.options);
}
