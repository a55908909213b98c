import type { Severity } from '../../../config/types.ts';
import type { Verdict } from '../../../hosts/names.ts';

export const WORST_FIRST: readonly Severity[] = ['error', 'warning', 'note'];

/** Best first. */
export const VERDICT_MEANINGS: Record<Verdict, string> = {
  loads: 'loads as written',
  warns: 'loads with a warning',
  degraded: 'loads with something lost',
  unknown: 'may not load',
  drops: 'does not load',
};

export const VERDICTS = Object.keys(VERDICT_MEANINGS) as Verdict[];

export { HOST_LABELS } from '../../../hosts/names.ts';
export { CAPABILITY_LABELS } from '../../capability-labels.ts';
