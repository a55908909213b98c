import type { SkillChange, SourceLine } from '../approval/types.ts';
import { groupBy } from '../util/memo.ts';
import { CAPABILITY_LABELS } from './capability-labels.ts';

export interface Gains {
  label: string;
  /** Those that one line brings are together. A comparison of two manifests knows no lines. */
  groups: { values: string[]; at: SourceLine | undefined }[];
}

/** The capabilities that a change gains, in the order that a reviewer should hear of them. */
export function gainsByLine({ gained, gainedAt = [] }: Pick<SkillChange, 'gained' | 'gainedAt'>): Gains[] {
  const places = new Map(gainedAt.map((place) => [`${place.kind} ${place.value}`, place]));
  return CAPABILITY_LABELS.flatMap(([kind, label]) => {
    const placeOf = (value: string | undefined): SourceLine | undefined => places.get(`${kind} ${value}`);
    const byLine = groupBy(gained[kind] ?? [], (value) => `${placeOf(value)?.line} ${placeOf(value)?.file}`);
    const groups = [...byLine.values()].map((values) => ({ values, at: placeOf(values[0]) }));
    return groups.length > 0 ? { label, groups } : [];
  });
}
