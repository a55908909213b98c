import { groupOf } from '../config/policy.ts';
import type { Report, Rule } from '../rule.ts';
import type { SkillLocation } from '../skills/location.ts';

/** The groups and rules that say whether a host loads and chooses a skill. */
const LOADING = new Set(['frontmatter', 'description', 'file/wrong-case', 'file/bom']);
/** Those that say how well it works. Approval, policy, security and custom rules are not among them. */
const QUALITY = new Set([...LOADING, 'body', 'paths', 'hosts', 'scripts', 'package', 'library', 'file/merge-conflict']);
/** One is a team's own policy, and the other keeps content from outside the skill from passing unseen. */
const ALWAYS = new Set(['frontmatter/team-schema', 'paths/symlink']);

/**
 * In a skill that nothing loads, a fault harms nobody and is often there on purpose. So it is a note, and is not fixed.
 * In one that is only unfound, it may do harm, and is a warning at most.
 */
export function loweredIfUnloaded<Given extends Report>(
  { id, severity }: Rule,
  report: Given,
  location: SkillLocation | undefined,
): Given {
  if (!location || ALWAYS.has(id)) return report;
  if (location.isUnfound && (report.severity ?? severity) === 'error') {
    // The agent reads a chapter by its path, and so still meets the faults in its steps.
    const idle = location.outer === undefined ? QUALITY : LOADING;
    if (!idle.has(groupOf(id)) && !idle.has(id)) return report;
    const help = `${report.help} This is only a warning, since most hosts would not look for a skill here.`;
    return { ...report, severity: 'warning', help, convention: report.convention ?? 'unfound' };
  }
  if (!location.unloaded) return report;
  const isIdleLink = id === 'file/dangling' && location.form === 'link';
  if (!isIdleLink && !QUALITY.has(groupOf(id)) && !QUALITY.has(id)) return report;
  // A blank is meant to be unfinished, but its copies inherit its scripts.
  if (location.unloaded === 'template' && groupOf(id) === 'scripts') return report;
  const wasNote = (report.severity ?? severity) === 'note';
  const help = wasNote ? report.help : `${report.help} This is only a note, since no skill here is meant to be loaded.`;
  return { ...report, severity: 'note', help, fix: undefined };
}
