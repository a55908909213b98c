import { installedNameOf } from '../approval/install-record.ts';
import { writeWhole } from '../delivery/export.ts';
import { writeIndex, writeUploads } from '../delivery/export-archives.ts';
import { indexRefusalsOf, uploadRefusalsOf } from '../delivery/export-refusals.ts';
import type { LeftOut } from '../delivery/install-offer.ts';
import type { Offer } from '../delivery/install-plan.ts';
import type { Run } from '../engine/pipeline.ts';
import type { LibrarySkill } from '../skills/facts.ts';
import { forLog } from '../util/escape.ts';
import { listOf, plural } from '../util/wording.ts';
import { print, printStatus, uninterrupted } from './terminal.ts';

/** Writes an archive for each skill on offer, and returns the exit status. */
export async function exportArchives(
  run: Run,
  offer: Offer & { leftOut: LeftOut[] },
  form: 'zip' | 'index',
  { folder, label, shown }: { folder: string; label: string; shown: string },
): Promise<number> {
  const skills = new Map(run.skills.map(({ skill }) => [skill.location, skill]));
  const refusalsOf = form === 'zip' ? uploadRefusalsOf : indexRefusalsOf;
  const judged = offer.deliveries.map((each) => ({
    ...each,
    refusal: refusalsOf(each.entry, skills.get(each.location) as LibrarySkill).join(' '),
  }));
  // Other hosts take a zip that an upload refuses, while an entry that the installer skips is of use to nobody.
  const skipped = judged.filter(({ refusal }) => form === 'index' && refusal);
  const deliveries = judged.filter(({ refusal }) => form === 'zip' || !refusal);
  for (const { label, why } of offer.leftOut) printStatus(forLog(`Left out ${label}: ${why}.`));
  for (const { entry, refusal } of skipped)
    printStatus(forLog(`Left out ${entry.path}: the installer would skip it. ${refusal}`));
  if (deliveries.length === 0) {
    printStatus('No approved skill can be packed, so nothing was exported.');
    return 1;
  }
  const write = form === 'zip' ? writeUploads : writeIndex;
  await uninterrupted(() => writeWhole(folder, label, (staging) => write(run.project.tree, deliveries, staging)));
  print(
    `Exported ${plural(deliveries.length, 'skill')} to ${shown}, ${form === 'zip' ? 'zipped' : 'with an index'}.\n`,
  );
  for (const { entry, refusal } of deliveries.filter((each) => each.refusal))
    printStatus(forLog(`An upload to Claude would refuse ${installedNameOf(entry)}.zip. ${refusal}`));
  const withPrograms = deliveries.filter(({ entry }) => entry.files.some(({ executable }) => executable));
  if (form === 'index' && withPrograms.length > 0) {
    const names = listOf(withPrograms.map(({ entry }) => entry.name));
    printStatus(`The \`skills\` installer drops executable bits, which matters to ${names}.`);
  }
  return skipped.length > 0 || offer.leftOut.some(({ isFailure }) => isFailure) ? 1 : 0;
}
