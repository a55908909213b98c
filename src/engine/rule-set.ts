import type { ErrorObject } from 'ajv';
import { RULES } from '../../rules/index.ts';
import { assertNoErrors } from '../config/data-file.ts';
import { assertRulesExist, namesRule, type Policy } from '../config/policy.ts';
import { optionsSchemaOf } from '../config/schema.ts';
import type { Config } from '../config/types.ts';
import { SEVERITIES } from '../config/types.ts';
import type { Report, Rule } from '../rule.ts';
import { reasonOf, SkillLintError } from '../util/errors.ts';
import type { LintOptions } from './options.ts';

const ajv = (): typeof import('../config/ajv.ts') => require('../config/ajv.ts');

/** A plugin's report with no span and no subject has only its message to tell it from the next. */
function withSubjects(rule: Rule): Rule {
  const named = <Context extends { report(report: Report): void }>(context: Context): Context => ({
    ...context,
    report: (report: Report) =>
      context.report(report.span ? report : { subject: String(report.message).replace(/\d[\d,.]*/g, '0'), ...report }),
  });
  return {
    ...rule,
    check: rule.check && ((skill, context) => rule.check?.(skill, named(context))),
    checkLibrary: rule.checkLibrary && ((library, context) => rule.checkLibrary?.(library, named(context))),
  };
}

/** The built-in rules and the caller's own. */
export function allRules(extra: readonly Rule[] = []): Rule[] {
  const rules = [...RULES];
  for (const rule of extra) {
    const fail = (why: string): SkillLintError => new SkillLintError(`The rule ${String(rule?.id)} ${why}.`);
    if (!/^[\w@.-]+\/[\w./-]+$/.test(rule?.id ?? '')) throw fail('needs an id of the form group/name');
    if (rules.some(({ id }) => id === rule.id)) throw fail('is defined twice');
    if (!SEVERITIES.includes(rule.severity)) throw fail('needs a severity of error, warning or note');
    if (!rule.check && !rule.checkLibrary) throw fail('needs a check or checkLibrary function');
    rules.push(withSubjects(rule));
  }
  return rules;
}

/** The config's schema knows only built-in rules, so a plugin's options are checked here. */
export function assertPluginOptions(extra: readonly Rule[], config: Config, label: string): void {
  for (const rule of extra) {
    for (const { rules } of config.layers) {
      const setting = rules[rule.id];
      if (!Array.isArray(setting) || !setting[1]) continue;
      const validate = ajv().compileSchema({ ...optionsSchemaOf(rule) });
      if (!validate(setting[1])) assertNoErrors(validate.errors, setting[1], `${label}, in the options of ${rule.id}`);
    }
  }
}

export function teamSchemaOf(config: Config, label: string): ((data: unknown) => ErrorObject[]) | undefined {
  if (!config.schema) return undefined;
  try {
    const validate = ajv().compileSchema(config.schema);
    return (data) => (validate(data) ? [] : (validate.errors ?? []));
  } catch (error) {
    throw new SkillLintError(`${label}: "schema" is not a valid JSON Schema: ${reasonOf(error)}.`);
  }
}

export interface RuleSelection {
  /** The rules whose findings are wanted. */
  shown: Rule[];
  /** Those, and any others that approval depends on. */
  run: Rule[];
  wantsNotes: boolean;
}

const isOn = (rule: Rule, policy: Policy, withNotes: boolean): boolean =>
  policy.levelsOf(rule).some((level) => level !== 'off' && (withNotes || level !== 'note'));

export function selectRules(rules: readonly Rule[], policy: Policy, options: LintOptions): RuleSelection {
  const { only = [], skip = [] } = options;
  const ids = rules.map(({ id }) => id);
  assertRulesExist(only, ids, '--only');
  assertRulesExist(skip, ids, '--skip');
  const isAskedFor = ({ id }: Rule): boolean =>
    (only.length === 0 || only.some((name) => namesRule(name, id))) && !skip.some((name) => namesRule(name, id));
  const asked = rules.filter((rule) => isAskedFor(rule) && isOn(rule, policy, true));
  if (asked.length === 0)
    throw new SkillLintError(
      'No rule is left to run.',
      'Check --only and --skip against the rules that the config turns off.',
    );
  // Asking only for rules that give notes is asking for notes.
  const wantsNotes = options.notes === true || !asked.some((rule) => isOn(rule, policy, false));
  const shown = asked.filter((rule) => isOn(rule, policy, wantsNotes));
  return { shown, run: shown, wantsNotes };
}

/** An error that the config turns off is still looked for, so that the manifest can show it as waived. */
export function withApprovalRules(selection: RuleSelection, rules: readonly Rule[], policy: Policy): RuleSelection {
  const isNeeded = (rule: Rule): boolean => isOn(rule, policy, false) || rule.severity === 'error';
  return { ...selection, run: rules.filter((rule) => selection.shown.includes(rule) || isNeeded(rule)) };
}
