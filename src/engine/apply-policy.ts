import type { WaivedError } from '../approval/types.ts';
import { isUnsilenceable, namesRule, type Policy, refusesComments } from '../config/policy.ts';
import type { Waivers } from '../config/waivers.ts';
import type { Rule } from '../rule.ts';
import type { Directive } from '../syntax/directives.ts';
import { getOrCompute, groupBy } from '../util/memo.ts';
import { redact } from '../util/secrets.ts';
import type { Baseline } from './baseline/baseline.ts';
import { idOf } from './finding-id.ts';
import { compareFindings, occurrencesOf, type RawFinding } from './findings.ts';
import type { RuleResults } from './run-rules.ts';
import { withoutSuperseded } from './supersede.ts';

export interface WaivedFinding {
  finding: RawFinding;
  by: WaivedError['by'];
  reason?: string;
}

/** Whether an entry under `waivers` excused it. A level in the config gives no reason. */
export const hasWaiver = ({ by, reason }: WaivedFinding): boolean => by === 'config' && reason !== undefined;

const mayBeBaselined = ({ rule, severity }: RawFinding): boolean => severity !== 'note' && !isUnsilenceable(rule);

/** The finding as one of its occurrences tells it. It still stands for all of them. */
function shownAt(finding: RawFinding, occurrence: RawFinding): RawFinding {
  if (occurrence === finding) return finding;
  const others = occurrencesOf(finding).filter((each) => each !== occurrence);
  return { ...occurrence, id: finding.id, severity: finding.severity, related: finding.related, others };
}

/** A finding that stands for several is another finding once it stands for one more. */
const idOfAll = (finding: RawFinding): string | undefined =>
  finding.others
    ? idOf(
        occurrencesOf(finding)
          .map(({ id }) => id)
          .sort(),
      )
    : finding.id;

export interface PolicyOutcome {
  /** What is left, with its final severity. */
  findings: RawFinding[];
  /** What a waiver, a comment or the baseline excused, and the errors that the config lowered or turned off. */
  waived: WaivedFinding[];
  /** The names in each suppression comment that silenced a finding. */
  usedDirectives: Map<Directive, Set<string>>;
}

/** Applies the config, the suppression comments and the baseline to what rules reported. */
export function applyPolicy(
  reported: readonly RawFinding[],
  { rules, policy }: { rules: readonly Rule[]; policy: Policy },
  directives: RuleResults['directives'],
  baseline: Baseline | undefined,
  waivers?: Waivers,
): PolicyOutcome {
  const rulesById = new Map(rules.map((rule) => [rule.id, rule]));
  const directivesByLine = groupBy(directives, ({ file, directive }) => `${directive.line} ${file}`);
  const { findings, waived, usedDirectives }: PolicyOutcome = { findings: [], waived: [], usedDirectives: new Map() };
  const useDirective = ({ rule, file, line }: RawFinding): Directive | undefined => {
    for (const { directive } of refusesComments(rule) ? [] : (directivesByLine.get(`${line} ${file}`) ?? [])) {
      const name = directive.rules.find((each) => namesRule(each, rule));
      if (name === undefined) continue;
      getOrCompute(usedDirectives, directive, () => new Set()).add(name);
      return directive;
    }
    return undefined;
  };

  /** A comment excuses its own line and not a whole group, but one on the first line covers repeats that read the same. */
  const splitByComments = (finding: RawFinding): RawFinding[] => {
    if (!finding.others || directives.length === 0) return [finding];
    const commented = occurrencesOf(finding).filter(useDirective);
    if (commented.length === 0) return [finding];
    const excused = commented[0] === finding ? finding.message : undefined;
    const rest = occurrencesOf(finding).filter((each) => !commented.includes(each) && each.message !== excused);
    const [first, ...others] = rest.map((each) => ({ ...each, others: undefined }));
    const remaining = first ? [{ ...first, others: others.length > 0 ? others : undefined }] : [];
    return [...commented.map((each) => ({ ...each, others: undefined })), ...remaining];
  };

  const left: RawFinding[] = [];
  for (const raw of withoutSuperseded(reported, rulesById, policy).flatMap(splitByComments).sort(compareFindings)) {
    const level = policy.levelOf(rulesById.get(raw.rule) as Rule, raw.severity, raw.file);
    const directive = useDirective(raw);
    const isLowered = raw.severity === 'error' && level !== 'error';
    const finding = { ...raw, id: idOfAll(raw), severity: level === 'off' ? raw.severity : level };
    // Most runs do not look for notes, so a waiver for one would count as used in some runs only.
    const waiver = level === 'note' ? undefined : waivers?.take(finding);
    if (waiver) {
      waived.push({ finding, by: 'config', reason: redact(waiver.reason.trim()) });
      continue;
    }
    if (isLowered) waived.push({ finding: raw, by: 'config' });
    if (level === 'off') continue;
    if (directive) waived.push({ finding, by: 'comment', reason: redact(directive.reason) || undefined });
    else left.push(finding);
  }
  const unexcused = baseline?.unexcused(left.filter(mayBeBaselined));
  for (const finding of left) {
    const fresh = unexcused && mayBeBaselined(finding) ? unexcused.get(finding) : finding;
    if (fresh) findings.push(shownAt(finding, fresh));
    else waived.push({ finding, by: 'baseline' });
  }
  return { findings, waived: waived.sort((a, b) => compareFindings(a.finding, b.finding)), usedDirectives };
}
