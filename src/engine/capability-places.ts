import { capabilityUses } from '../analysis/capabilities.ts';
import type { Capabilities } from '../approval/types.ts';
import type { Skill } from '../skills/skill.ts';
import { excerptOf } from './findings.ts';
import type { CapabilityPlace } from './result.ts';

/** Of these uses, the first of each capability that is listed. */
export function firstOfEach<Use extends Pick<CapabilityPlace, 'kind' | 'value'>>(
  uses: readonly Use[],
  listed: Partial<Capabilities>,
): Use[] {
  const wanted = new Set(Object.entries(listed).flatMap(([kind, values]) => values.map((value) => `${kind} ${value}`)));
  return uses.filter(({ kind, value }) => wanted.delete(`${kind} ${value}`));
}

/** The first line that brings each of a skill's capabilities. Its `file` is absolute. */
export const placesOf = (skill: Skill, listed: Capabilities): CapabilityPlace[] =>
  firstOfEach(capabilityUses(skill), listed).map(({ kind, value, file, span }) => {
    const line = file.lines.lineAt(span.start);
    return { kind, value, file: file.absolute, line, text: excerptOf(file, span, line)?.text.trim() ?? '' };
  });
