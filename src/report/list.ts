import { describeReview } from '../approval/review.ts';
import type { ApprovalState } from '../approval/types.ts';
import type { Installed, InstalledSkill } from '../delivery/installed.ts';
import type { LintResult, SkillReport } from '../engine/result.ts';
import type { Verdict } from '../hosts/names.ts';
import { searchOf } from '../hosts/roots.ts';
import { forLog } from '../util/escape.ts';
import { groupBy } from '../util/memo.ts';
import { formatNumber, plural } from '../util/wording.ts';
import { drawTree, type Leaf, paintVerdict, TOKENS_LEGEND } from './skill-tree.ts';
import type { Colors } from './style.ts';
import { skippedLines } from './text.ts';

const FAULTS: readonly Verdict[] = ['drops', 'degraded', 'warns', 'unknown'];

function verdictMarks({ hosts, judgedFor }: SkillReport, colors: Colors): string[] {
  const byVerdict = groupBy(judgedFor, (host) => hosts[host]);
  const shown: readonly Verdict[] = FAULTS.some((verdict) => byVerdict.has(verdict)) ? FAULTS : ['loads'];
  return shown.flatMap((verdict) => {
    const alike = byVerdict.get(verdict) ?? [];
    const who = alike.length === judgedFor.length && alike.length > 2 ? `all ${alike.length}` : alike.join(', ');
    return alike.length > 0 ? paintVerdict(colors, verdict, `${verdict}: ${who}`) : [];
  });
}

function stateMarks(commandOnly: boolean, approval: ApprovalState | undefined, colors: Colors): string[] {
  const marks = commandOnly ? [colors.cyan('command-only')] : [];
  return approval ? [...marks, colors[approval === 'approved' ? 'green' : 'red'](approval)] : marks;
}

function totalsOf(leaves: readonly Leaf[], counts: Record<string, number>): string {
  const tokens = leaves.reduce((sum, { isListed, tokens }) => sum + (isListed ? tokens.listing : 0), 0);
  const parts = Object.entries(counts).flatMap(([what, count]) => (count > 0 ? `${formatNumber(count)} ${what}` : []));
  return [plural(leaves.length, 'skill'), ...parts, `about ${plural(tokens, 'token')} always loaded`].join(', ');
}

const isUnapproved = ({ approval }: { approval?: ApprovalState }): boolean =>
  Boolean(approval) && approval !== 'approved';

export function formatList({ skills, skipped }: LintResult, colors: Colors): string {
  const leaves = skills.map((skill) => ({
    ...skill,
    segments: skill.path.split('/'),
    isListed: !skill.commandOnly,
    marks: [
      ...verdictMarks(skill, colors),
      ...stateMarks(skill.commandOnly, skill.approval, colors),
      ...(skill.review ? [colors.dim(forLog(`(the lock says: approved ${describeReview(skill.review)})`))] : []),
    ],
  }));
  const totals = totalsOf(leaves, {
    'dropped by a host': skills.filter(({ hosts, judgedFor }) => judgedFor.some((host) => hosts[host] === 'drops'))
      .length,
    'command-only': skills.filter(({ commandOnly }) => commandOnly).length,
    'not approved': skills.filter(isUnapproved).length,
  });
  const lines = [
    ...drawTree(leaves, colors),
    '',
    ...skippedLines(skipped, colors),
    `${totals}.`,
    colors.dim(TOKENS_LEGEND),
  ];
  return `${lines.join('\n')}\n`;
}

function installedMarks(skill: InstalledSkill, colors: Colors): string[] {
  const { verdict, shadowedBy, racesWith, sameAs, target, commandOnly, live, approval } = skill;
  if (sameAs) return [colors.dim(`same as ${forLog(sameAs)}`)];
  const isExposed = live && isUnapproved(skill);
  return [
    shadowedBy ? colors.yellow(`shadowed by ${forLog(shadowedBy)}`) : paintVerdict(colors, verdict, verdict),
    ...(racesWith ? [colors.yellow(`may shadow or be shadowed by ${forLog(racesWith)}`)] : []),
    ...stateMarks(commandOnly, live && !isExposed ? approval : undefined, colors),
    ...(isExposed ? [colors.red(`live but unapproved${approval === 'changed' ? ' (changed)' : ''}`)] : []),
    ...(target ? [colors.dim(`-> ${forLog(target)}`)] : []),
  ];
}

export function formatInstalled({ hosts, lock, skipped }: Installed, colors: Colors): string {
  const sections = hosts.flatMap(({ host, skills }) => {
    const heading = colors.bold(searchOf(host).label);
    if (skills.length === 0) return [`${heading}: no skills`, ''];
    const leaves = skills.map((skill) => ({
      ...skill,
      segments: [skill.root, ...skill.path.slice(skill.root.length).split('/').filter(Boolean)],
      isListed: skill.listed,
      marks: installedMarks(skill, colors),
    }));
    const totals = totalsOf(leaves, {
      dropped: skills.filter(({ verdict }) => verdict === 'drops').length,
      shadowed: skills.filter(({ shadowedBy }) => shadowedBy).length,
      'live but unapproved': skills.filter((skill) => skill.live && isUnapproved(skill)).length,
    });
    return [`${heading}: ${totals}`, ...drawTree(leaves, colors), ''];
  });
  const approval = lock
    ? `Approval is by digest, against ${forLog(lock)}.`
    : 'This project has no lock to hold them against.';
  return `${[...sections, ...skippedLines(skipped, colors), colors.dim(approval), colors.dim(TOKENS_LEGEND)].join('\n')}\n`;
}
