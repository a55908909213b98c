import { posix } from 'node:path';
import { groupMultiselect, isCancel } from '@clack/prompts';

export interface Choice {
  /** Already safe to print. */
  path: string;
  hint: string;
}

/** A checkbox tree, grouped by folder. Gives the indexes that were ticked, or nothing if the person backed out. */
export async function chooseSkills(choices: readonly Choice[], preticked: boolean): Promise<number[] | undefined> {
  const options: Record<string, { value: number; label: string; hint: string }[]> = Object.create(null);
  for (const [value, { path, hint }] of choices.entries()) {
    const group = `${posix.dirname(path)}/`;
    options[group] ??= [];
    options[group].push({ value, label: posix.basename(path), hint });
  }
  const ticked = await groupMultiselect({
    message: 'Tick the skills to approve',
    options,
    initialValues: preticked ? [...choices.keys()] : [],
    required: false,
  });
  return isCancel(ticked) ? undefined : ticked;
}
