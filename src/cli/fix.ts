import { computeFixes, writeFix } from '../engine/fix.ts';
import type { Run } from '../engine/pipeline.ts';
import { paintPatch } from '../report/patch.ts';
import { colorsFor } from '../report/style.ts';
import { patchOf } from '../review/patch.ts';
import { forLog } from '../util/escape.ts';
import { relative } from '../util/paths.ts';
import { listOf, plural } from '../util/wording.ts';
import { print, printError, printStatus, uninterrupted, usesColor } from './terminal.ts';

/** Shows what `--fix` would do. The diff keeps off standard output when a program reads that. */
export async function previewFixes(run: Run, onStdout: boolean): Promise<void> {
  const fixed = await computeFixes(run);
  const colors = colorsFor(usesColor(onStdout ? 'stdout' : 'stderr'));
  for (const { file, before, after } of fixed) {
    const { text } = patchOf(relative(run.project.cwd, file), before.bytes.toString(), after.bytes.toString());
    const modes = after.executable === before.executable ? [] : ['old mode 100644', 'new mode 100755'];
    const patch = `${paintPatch(text, colors)
      .toSpliced(2, 0, ...modes)
      .join('\n')}\n`;
    if (onStdout) print(`${patch}\n`);
    else printStatus(patch);
  }
  printStatus(`--fix would change ${plural(fixed.length, 'file')}. Nothing was written.`);
}

/** Applies the fixes, and says whether any file was due to change. */
export async function applyFixes(run: Run): Promise<boolean> {
  const fixed = await computeFixes(run);
  if (fixed.length === 0) return false;
  const failures: unknown[] = [];
  await uninterrupted(() => {
    for (const fix of fixed) {
      const path = relative(run.project.cwd, fix.file);
      try {
        const refusal = writeFix(run, fix);
        printStatus(
          forLog(
            refusal ? `Did not fix ${path}: ${refusal}.` : `Fixed ${path}: ${listOf([...new Set(fix.titles)], 4)}`,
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
  if (run.project.isStaged) printStatus('The fixes are in the work tree. Stage them, and commit again.');
  return true;
}
