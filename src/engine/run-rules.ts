import { groupOf, type Policy } from '../config/policy.ts';
import { HOSTS, type Verdict } from '../hosts/names.ts';
import type { Report, Rule, RuleContext } from '../rule.ts';
import type { Skill } from '../skills/skill.ts';
import { wholeTextOf } from '../skills/source-file.ts';
import { DIRECTIVE_MARK, type Directive, findDirectives } from '../syntax/directives.ts';
import { reasonOf, SkillLintError } from '../util/errors.ts';
import { LIMITS } from '../util/limits.ts';
import { listOf } from '../util/wording.ts';
import { addOccurrence, type RawFinding, toFinding } from './findings.ts';
import type { ShellCheck } from './shellcheck/shellcheck.ts';
import { loweredIfUnloaded } from './unloaded.ts';

/** What checking one skill yields. It is plain data, so that it can be cached. */
export interface RuleResults {
  findings: RawFinding[];
  directives: { file: string; directive: Directive }[];
  /** `file` is absolute, and marks a part of the skill that a limit left unchecked. */
  skipped: { what?: string; file?: string; why: string }[];
  /** Why the run cannot be trusted: a rule crashed, or a tool that it needs failed. */
  failures: string[];
}

export interface RuleRunner extends Pick<RuleContext, 'teamSchema' | 'wantsNotes'> {
  shellcheck: ShellCheck;
  rules: readonly Rule[];
  policy: Policy;
  displayPath(absolute: string): string;
}

const NO_OPTIONS = Object.freeze({});

const EFFECTS: [Verdict, string][] = [
  ['drops', 'Dropped by'],
  ['degraded', 'Degraded on'],
  ['warns', 'A warning on'],
];

/** Adds to a report what the hosts make of the causes that it explains. */
function withHosts(skill: Skill, report: Report, ids: readonly string[]): Report {
  const causes = skill.loading.causes.filter((cause) => ids.includes(cause.id));
  const worst = (host: (typeof HOSTS)[number]): Verdict | undefined =>
    EFFECTS.find(([verdict]) => causes.some((cause) => cause.effects[host] === verdict))?.[0];
  const { judged, basis } = skill.hosts;
  const sentences = EFFECTS.flatMap(([verdict, lead]) => {
    const hosts = judged.filter((host) => worst(host) === verdict);
    return hosts.length > 0 ? [`${lead} ${listOf(hosts, HOSTS.length)}.`] : [];
  });
  if (sentences.length === 0) return report;
  const isFatal = basis === 'named' && judged.some((host) => worst(host) === 'drops');
  return {
    ...report,
    message: [report.message, ...sentences].join(' '),
    hosts: judged.filter(worst),
    severity: isFatal ? 'error' : report.severity,
  };
}

export function failureOf(rule: Rule, subject: string, error: unknown): string {
  return error instanceof SkillLintError
    ? [error.message, error.help ?? ''].join(' ').trim()
    : `The rule ${rule.id} crashed on ${subject}: ${reasonOf(error)}`;
}

/** Its answer depends on another program, so it runs apart from the others, with a cache of its own. */
export const SHELLCHECK_RULE = 'scripts/shellcheck';

/** A reviewer is always shown what wording lowered to a note, since the author chose the wording. */
const keepsNotes = ({ wantsNotes }: RuleRunner, { id }: Rule): boolean => wantsNotes || groupOf(id) === 'security';

/** What the rules have found in one skill so far. */
class SkillCheck {
  readonly #skill: Skill;
  readonly #runner: RuleRunner;
  readonly #results: RuleResults = { findings: [], directives: [], skipped: [], failures: [] };
  readonly #counts = new Map<string, number>();
  /** The finding that each group's later reports join. Undefined where its first was not kept. */
  readonly #groups = new Map<string, RawFinding | undefined>();
  readonly #latest = new Map<string, RawFinding>();
  readonly #waiting: Promise<void>[] = [];

  constructor(skill: Skill, runner: RuleRunner) {
    this.#skill = skill;
    this.#runner = runner;
  }

  run(rule: Rule): void {
    const runner = this.#runner;
    if (this.#skill.isPackage && !rule.checksPackages) return;
    try {
      const waiting = rule.check?.(this.#skill, {
        options: rule.options ? runner.policy.optionsOf(rule, this.#skill.entry.absolute) : NO_OPTIONS,
        report: (report) => this.#record(rule, report),
        skip: this.#skip,
        wantsNotes: keepsNotes(runner, rule) || rule.severity === 'note',
        teamSchema: runner.teamSchema,
        shellcheck: runner.shellcheck,
      });
      if (waiting && waiting instanceof Promise) this.#waiting.push(waiting.catch((error) => this.#fail(rule, error)));
    } catch (error) {
      this.#fail(rule, error);
    }
  }

  finish(lateRules: readonly Rule[]): RuleResults | Promise<RuleResults> {
    const conclude = (): RuleResults => {
      const results = this.#results;
      results.directives = directivesOf(this.#skill);
      for (const rule of lateRules) this.run(rule);
      for (const file of this.#skill.ownFiles) {
        for (const { why } of file.refusals) results.skipped.push({ file: file.absolute, why });
      }
      return results;
    };
    return this.#waiting.length > 0 ? Promise.all(this.#waiting).then(conclude) : conclude();
  }

  #record(rule: Rule, given: Report): void {
    const skill = this.#skill;
    const { policy } = this.#runner;
    const ids = [given.cause ?? []].flat();
    const report = loweredIfUnloaded(rule, ids.length > 0 ? withHosts(skill, given, ids) : given, skill.location);
    const severity = report.severity ?? rule.severity;
    const file = report.file ?? skill.entry;
    const finding = (subject = report.subject): RawFinding =>
      toFinding(rule.id, severity, file, { ...report, subject }, skill.location);
    // A file for which the config turns the rule off must not hide the reports of its group in other files.
    const group = report.group && `${rule.id} ${policy.levelOf(rule, severity, file.absolute)} ${report.group}`;
    if (group !== undefined && this.#groups.has(group)) {
      const first = this.#groups.get(group);
      const count = this.#count(`${group}\0${file.path}`);
      const isLast = count === LIMITS.findingsPerRuleAndFile;
      if (first && count <= LIMITS.findingsPerRuleAndFile)
        addOccurrence(first, finding(isLast ? wholeTextOf(file) : undefined));
      return;
    }
    if (group !== undefined) this.#groups.set(group, undefined);
    const isHidden =
      !keepsNotes(this.#runner, rule) &&
      severity === 'note' &&
      /note|off/.test(policy.levelOf(rule, severity, file.absolute));
    // A note that is not shown can still supersede another finding.
    if (isHidden && ids.length === 0) return;
    const key = `${rule.id} ${severity} ${file.path}`;
    const count = this.#count(key);
    if (count <= LIMITS.findingsPerRuleAndFile) {
      const kept = finding();
      this.#results.findings.push(kept);
      this.#latest.set(key, kept);
      if (group !== undefined) this.#groups.set(group, kept);
    } else if (count === LIMITS.findingsPerRuleAndFile + 1) {
      addOccurrence(this.#latest.get(key) as RawFinding, finding(wholeTextOf(file)));
      file.refuse(`${rule.id} stopped after ${count - 1} findings`, 0, severity !== 'error');
    }
  }

  #count(key: string): number {
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    return count;
  }

  #fail(rule: Rule, error: unknown): void {
    this.#results.failures.push(failureOf(rule, this.#runner.displayPath(this.#skill.location.path), error));
  }

  readonly #skip = (what: string, why: string): void => {
    this.#results.skipped.push({ what, why });
  };
}

/**
 * Runs each rule on all the skills before the next, which keeps its code in the processor's cache. An answer comes at
 * once, unless a rule returns a promise.
 */
export function runRules(skills: readonly Skill[], runner: RuleRunner): (RuleResults | Promise<RuleResults>)[] {
  const checks = skills.map((skill) => new SkillCheck(skill, runner));
  for (const rule of runner.rules) {
    if (!rule.late) for (let at = 0; at < checks.length; at++) checks[at]?.run(rule);
  }
  const lateRules = runner.rules.filter(({ late }) => late);
  return checks.map((check) => check.finish(lateRules));
}

function directivesOf(skill: Skill): RuleResults['directives'] {
  return skill.texts.flatMap((file) => {
    if (!file.bytes.includes(DIRECTIVE_MARK)) return [];
    const isQuoted = (offset: number): boolean =>
      file.language === 'markdown' && file.markdown.nodesAt(offset).at(-1)?.type === 'code';
    return findDirectives(file, isQuoted).map((directive) => ({ file: file.absolute, directive }));
  });
}
