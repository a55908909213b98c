import type { WaivedError } from '../approval/types.ts';
import { isUnsilenceable, namesRule, type Policy, refusesComments } from '../config/policy.ts';
import type { Rule } from '../rule.ts';
import type { Directive } from '../syntax/directives.ts';
import { groupBy } from '../util/memo.ts';
import { redact } from '../util/secrets.ts';
import type { Baseline } from './baseline/baseline.ts';
import { compareFindings, occurrencesOf, type RawFinding } from './findings.ts';
import type { RuleResults } from './run-rules.ts';
import { withoutSuperseded } from './supersede.ts';

export interface WaivedFinding {
  finding: RawFinding;
  by: WaivedError['by'];
  reason?: string;
}

const mayBeBaselined = ({ rule, severity }: RawFinding): boolean => severity !== 'note' && !isUnsilenceable(rule);

/** The finding as one of its occurrences tells it. It still stands for all of them. */
function shownAt(finding: RawFinding, occurrence: RawFinding): RawFinding {
  if (occurrence === finding) return finding;
  const others = occurrencesOf(finding).filter((each) => each !== occurrence);
  return { ...occurrence, severity: finding.severity, related: finding.related, others };
}

/** Applies the policy, suppression comments and the baseline to what rules reported. */
export class Judge {
  /** What is left, with its final severity. */
  readonly findings: RawFinding[] = [];
  /** What a comment or the baseline excused, and the errors that the config lowered or turned off. */
  readonly silenced: WaivedFinding[] = [];
  readonly #rules: Map<string, Rule>;
  readonly #policy: Policy;
  readonly #baseline: Baseline | undefined;
  readonly #directives: Map<string, RuleResults['directives']>;
  readonly #used = new Map<Directive, Set<string>>();

  constructor(
    rules: readonly Rule[],
    policy: Policy,
    baseline: Baseline | undefined,
    directives: RuleResults['directives'],
  ) {
    this.#rules = new Map(rules.map((rule) => [rule.id, rule]));
    this.#policy = policy;
    this.#baseline = baseline;
    this.#directives = groupBy(directives, ({ file, directive }) => `${directive.line} ${file}`);
  }

  add(findings: readonly RawFinding[]): void {
    const left: RawFinding[] = [];
    const silenced: WaivedFinding[] = [];
    for (const reported of withoutSuperseded(findings, this.#rules, this.#policy).sort(compareFindings)) {
      const level = this.#policy.levelOf(this.#rules.get(reported.rule) as Rule, reported.severity, reported.file);
      const directive = refusesComments(reported.rule) ? undefined : this.#directiveFor(reported);
      if (reported.severity === 'error' && level !== 'error') silenced.push({ finding: reported, by: 'config' });
      if (level === 'off') continue;
      const finding = { ...reported, severity: level };
      if (directive) silenced.push({ finding, by: 'comment', reason: redact(directive.reason) || undefined });
      else left.push(finding);
    }
    const unexcused = this.#baseline?.unexcused(left.filter(mayBeBaselined));
    for (const finding of left) {
      const fresh = unexcused && mayBeBaselined(finding) ? unexcused.get(finding) : finding;
      if (fresh) this.findings.push(shownAt(finding, fresh));
      else silenced.push({ finding, by: 'baseline' });
    }
    for (const each of silenced.sort((a, b) => compareFindings(a.finding, b.finding))) this.silenced.push(each);
  }

  /** Whether the comment silenced a finding through this one of its names. */
  isUsed(directive: Directive, name: string): boolean {
    return this.#used.get(directive)?.has(name) ?? false;
  }

  #directiveFor({ rule, file, line }: RawFinding): Directive | undefined {
    for (const { directive } of this.#directives.get(`${line} ${file}`) ?? []) {
      const name = directive.rules.find((each) => namesRule(each, rule));
      if (name === undefined) continue;
      this.#used.set(directive, (this.#used.get(directive) ?? new Set<string>()).add(name));
      return directive;
    }
    return undefined;
  }
}
