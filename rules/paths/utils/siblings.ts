import type { Skill } from '../../../src/rule-api.ts';

/** The name of the other skill that a path from this one's folder leads into. */
export function skillHolding(skill: Skill, path: string): string | undefined {
  const parts = path.split('/');
  for (let end = parts.lastIndexOf('..') + 2; end <= parts.length; end++)
    if (skill.probe(`${parts.slice(0, end).join('/')}/SKILL.md`) === 'file') return parts[end - 1];
  return undefined;
}
