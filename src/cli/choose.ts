import { posix } from 'node:path';
import { groupMultiselect, isCancel } from '@clack/prompts';
import type { ManifestEntry, SkillChange } from '../approval/types.ts';
import { forLog } from '../util/escape.ts';
import { printStatus } from './terminal.ts';

export interface Choice {
  entry: Pick<ManifestEntry, 'path' | 'package'>;
  change: SkillChange;
}

/** A checkbox tree, grouped by folder. Gives the choices that were ticked, or nothing if the person backed out. */
export async function chooseSkills<Item extends Choice>(
  choices: readonly Item[],
  preticked: boolean,
): Promise<Item[] | undefined> {
  const options: Record<string, { value: number; label: string; hint: string }[]> = Object.create(null);
  for (const [value, { entry, change }] of choices.entries()) {
    const path = forLog(entry.package ? `${entry.path}/(package)` : entry.path);
    const group = `${posix.dirname(path)}/`;
    options[group] ??= [];
    options[group].push({ value, label: posix.basename(path), hint: forLog(change.headline.slice(0, 100)) });
  }
  const ticked = await groupMultiselect({
    message: 'Tick the skills to approve',
    options,
    initialValues: preticked ? [...choices.keys()] : [],
    required: false,
  });
  if (!isCancel(ticked)) return ticked.flatMap((index) => choices[index] ?? []);
  printStatus('Cancelled. Nothing was approved.');
  return undefined;
}
