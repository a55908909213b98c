import { PRESETS } from '../config/types.ts';
import type { LintOptions } from '../engine/options.ts';
import { HOSTS } from '../hosts/names.ts';
import { FORMATS } from '../report/formats.ts';
import { SkillLintError } from '../util/errors.ts';
import { listOf } from '../util/wording.ts';
import { type Flags, oneOf, splitList, type Values, wholeNumber } from './arguments.ts';

export const CONFIG_FLAGS = {
  config: { value: 'FILE', help: 'Use this config' },
  'no-config': { help: 'Use no config, lock or baseline' },
} as const satisfies Flags;

/** What decides whether a skill passes. */
export const POLICY_FLAGS = {
  ...CONFIG_FLAGS,
  host: { value: 'NAME', multiple: true, help: `Judge for this host (repeatable): ${HOSTS.join(', ')}` },
  preset: { value: 'NAME', help: 'recommended, or strict to raise each severity by a step' },
  baseline: { value: 'FILE', help: 'Use this baseline' },
  plugin: { value: 'MODULE', multiple: true, help: 'Load rules, or a remark-lint plugin (repeatable)' },
  shellcheck: { value: 'MODE', help: 'auto, required, off, or the path of the program' },
  'no-cache': { help: 'Neither read nor write cached results' },
} as const satisfies Flags;

export const LINT_FLAGS = {
  format: {
    value: 'FORMAT[=FILE]',
    multiple: true,
    help: `${listOf(Object.keys(FORMATS), 20, 'or')} (repeatable)`,
  },
  ...POLICY_FLAGS,
  'policy-ref': { value: 'REF', help: 'Take the config and the baseline from this git ref' },
  only: { value: 'IDS', multiple: true, help: 'Report only these rules or groups, with commas' },
  skip: { value: 'IDS', multiple: true, help: 'Leave out these rules or groups' },
  'max-warnings': { value: 'N', help: 'Fail with more warnings than this' },
  notes: { help: 'Show notes too' },
  quiet: { short: 'q', help: 'Show errors only' },
  changed: { value: '[REF]', help: 'Lint the skills that differ from the merge base with REF' },
  staged: { help: 'Lint the skills that the next commit touches, as staged' },
  'allow-empty': { help: 'Pass when no skill is found' },
} as const satisfies Flags;

export async function lintOptionsOf(paths: readonly string[], values: Values<typeof LINT_FLAGS>): Promise<LintOptions> {
  if (values.config !== undefined && values['no-config'])
    throw new SkillLintError('--config and --no-config cannot be used together.');
  return {
    paths,
    config: values['no-config'] ? false : values.config,
    hosts: splitList(values.host).map((host) => oneOf(host, HOSTS, '--host')),
    preset: values.preset === undefined ? undefined : oneOf(values.preset, PRESETS, '--preset'),
    baseline: values.baseline,
    shellcheck: values.shellcheck,
    cache: !values['no-cache'],
    policyRef: values['policy-ref'],
    only: splitList(values.only),
    skip: splitList(values.skip),
    maxWarnings:
      values['max-warnings'] === undefined ? undefined : wholeNumber(values['max-warnings'], '--max-warnings'),
    notes: values.notes,
    changed: values.changed === '' ? true : values.changed,
    staged: values.staged,
    ...(values.staged && process.env.PRE_COMMIT && (await import('./pre-commit.ts')).underPreCommit()),
    allowEmpty: values['allow-empty'],
    rules: values.plugin && (await import('../engine/plugins.ts')).loadPlugins(values.plugin, process.cwd()),
  };
}
