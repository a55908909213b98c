import type { Policy } from '../config/policy.ts';
import { reasonOf, SkillLintError } from '../errors.ts';
import { HOSTS, type Verdict } from '../hosts/names.ts';
import type { Skill } from '../library/skill.ts';
import { LIMITS } from '../limits.ts';
import { DIRECTIVE_MARK, type Directive, findDirectives } from '../parse/directives.ts';
import { listOf } from '../wording.ts';
import { type RawFinding, toFinding } from './findings.ts';
import type { Severity } from './result.ts';
import type { Report, Rule, RuleContext } from './rule.ts';

/** What checking one skill yields. It is plain data, so that it can be cached. */
export interface Checked {
  findings: RawFinding[];
  directives: { file: string; directive: Directive }[];
  /** `file` is absolute, and marks a part of the skill that a limit left unchecked. */
  skipped: { what?: string; file?: string; why: string }[];
  /** Why the run cannot be trusted: a rule crashed, or a tool that it needs failed. */
  failures: string[];
}

export interface Checker extends Pick<RuleContext, 'teamSchema' | 'shellcheck' | 'wantsNotes'> {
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

/** Runs the rules on one skill. The answer comes at once, unless a rule returns a promise. */
export function checkSkill(skill: Skill, checker: Checker): Checked | Promise<Checked> {
  const checked: Checked = {
    findings: [],
    directives: [],
    skipped: [],
    failures: [],
  };
  const claimed = new Set<string>();
  const counts = new Map<string, number>();

  const record = (rule: Rule, given: Report): void => {
    const ids = [given.cause ?? []].flat();
    for (const id of ids) claimed.add(id);
    const report = ids.length > 0 ? withHosts(skill, given, ids) : given;
    const severity: Severity = report.severity ?? rule.severity;
    const file = report.file ?? skill.entry;
    if (
      !checker.wantsNotes &&
      severity === 'note' &&
      /note|off/.test(checker.policy.levelOf(rule, severity, file.absolute))
    )
      return;
    const key = `${rule.id} ${severity} ${file.path}`;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count <= LIMITS.findingsPerRuleAndFile)
      checked.findings.push(toFinding(rule.id, severity, file, report, skill.site.path));
    else if (count === LIMITS.findingsPerRuleAndFile + 1)
      file.refuse(`${rule.id} stopped after ${count - 1} findings`, 0, severity !== 'error');
  };

  const fail = (rule: Rule, error: unknown): void => {
    checked.failures.push(failureOf(rule, checker.displayPath(skill.site.path), error));
  };
  const skip = (what: string, why: string): void => {
    checked.skipped.push({ what, why });
  };
  const { policy, wantsNotes, teamSchema, shellcheck } = checker;

  const run = (rule: Rule): Promise<void> | undefined => {
    try {
      const waiting = rule.check?.(skill, {
        options: rule.options ? policy.optionsOf(rule, skill.entry.absolute) : NO_OPTIONS,
        report: (report) => record(rule, report),
        skip,
        claimed,
        wantsNotes: wantsNotes || rule.severity === 'note',
        teamSchema,
        shellcheck,
      });
      return waiting instanceof Promise ? waiting.catch((error) => fail(rule, error)) : undefined;
    } catch (error) {
      fail(rule, error);
      return undefined;
    }
  };

  const finish = (): Checked => {
    checked.directives = directivesOf(skill);
    for (const rule of checker.rules) if (rule.late) run(rule);
    for (const file of skill.ownFiles) {
      for (const { why } of file.refusals) checked.skipped.push({ file: file.absolute, why });
    }
    return checked;
  };

  const waiting: Promise<void>[] = [];
  for (const rule of checker.rules) {
    const pending = rule.late ? undefined : run(rule);
    if (pending) waiting.push(pending);
  }
  return waiting.length > 0 ? Promise.all(waiting).then(finish) : finish();
}

function directivesOf(skill: Skill): Checked['directives'] {
  return skill.texts.flatMap((file) => {
    if (!file.bytes.includes(DIRECTIVE_MARK)) return [];
    const isQuoted = (offset: number): boolean =>
      file.language === 'markdown' && file.markdown.nodesAt(offset).at(-1)?.type === 'code';
    return findDirectives(file, isQuoted).map((directive) => ({ file: file.absolute, directive }));
  });
}
