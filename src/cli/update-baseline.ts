import { isUnsilenceable } from '../config/policy.ts';
import { Baseline, serializeBaseline } from '../engine/baseline/baseline.ts';
import { resultOf, shownFindings } from '../engine/lint-result.ts';
import type { Run } from '../engine/pipeline.ts';
import { writeAtomically } from '../fs/write.ts';
import { SkillLintError } from '../util/errors.ts';
import { forLog } from '../util/escape.ts';
import { relative } from '../util/paths.ts';
import { plural } from '../util/wording.ts';
import { printStatus, uninterrupted } from './terminal.ts';

/** Records today's errors and warnings. What this run did not look at keeps its entries. */
export async function updateBaseline(run: Run, file = run.project.baselineFile): Promise<void> {
  const { cwd } = run.project;
  if (file === undefined)
    throw new SkillLintError(
      'No baseline would be read here.',
      'Name a file with --baseline, or run from outside the skill and without --no-config.',
    );
  // Throws if a rule crashed, which would leave its findings out.
  resultOf(run);
  const baseline = run.baseline ?? new Baseline(file, []);
  const excused = run.waived.filter(({ by }) => by === 'baseline').map(({ finding }) => finding);
  const loud = shownFindings(run, [...run.findings, ...excused]).filter(
    ({ severity, rule }) => severity !== 'note' && rule !== 'suppression/stale-baseline',
  );
  const recorded = loud.filter(({ rule }) => !isUnsilenceable(rule));
  const kept = baseline.entries.filter((entry) => !run.covered(entry.rule, baseline.pathOf(entry)));
  const entries = baseline.entriesFor(
    recorded,
    run.skills.map(({ skill }) => skill),
  );
  await uninterrupted(() => writeAtomically(file, serializeBaseline([...kept, ...entries])));
  const refused = loud.length - recorded.length;
  const rest = refused > 0 ? ` ${plural(refused, 'security or approval finding')} cannot be baselined.` : '';
  printStatus(`Recorded ${plural(recorded.length, 'finding')} in ${forLog(relative(cwd, file))}.${rest}`);
}
