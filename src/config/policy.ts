import { SkillLintError } from '../util/errors.ts';
import { getOrCompute } from '../util/memo.ts';
import { matcherFor, relative } from '../util/paths.ts';
import { didYouMean, quote } from '../util/wording.ts';
import type { Config, Level, RuleMeta, RuleSettings } from './types.ts';
import { SEVERITIES, type Severity } from './types.ts';

export const groupOf = (id: string): string => id.split('/', 1)[0] as string;

/** Whether `name` is this rule's id or its group. A group may be written `paths`, `paths/` or `paths/*`. */
export const namesRule = (name: string, id: string): boolean =>
  name === id || name.replace(/\/\*?$/, '') === groupOf(id);

/** The author of a skill does not judge it, so neither a comment nor the baseline can silence these. */
export const isUnsilenceable = (rule: string): boolean =>
  groupOf(rule) === 'security' || groupOf(rule) === 'approval' || rule === 'file/lfs-pointer';

/** Whoever writes a skill can write a comment in it, so none waives the team's policy either. Takes a rule or a group. */
export const refusesComments = (name: string): boolean => isUnsilenceable(name) || groupOf(name) === 'policy';

export function suggestRule(name: string, ids: readonly string[]): string | undefined {
  const sameName = ids.find((id) => id.endsWith(`/${name.split('/').at(-1)}`));
  return didYouMean(name, [...ids, ...ids.map(groupOf)]) ?? (sameName && `Did you mean ${quote(sameName)}?`);
}

export function assertRulesExist(names: Iterable<string>, ids: readonly string[], where: string): void {
  for (const name of names) {
    if (ids.some((id) => namesRule(name, id))) continue;
    const help = suggestRule(name, ids) ?? 'Run `skill-lint rules` for the list. A rule from a plugin needs --plugin.';
    throw new SkillLintError(`${where}: there is no rule or group ${quote(name)}.`, help);
  }
}

interface Setting {
  level: Level | undefined;
  options: Record<string, unknown>;
}

interface Layer {
  applies: ((path: string) => boolean) | undefined;
  rules: RuleSettings;
}

/** Decides, for a rule and a file, how grave a finding is and which options hold. */
export class Policy {
  readonly #root: string;
  readonly #strict: boolean;
  readonly #layers: Layer[];
  readonly #layersByRule = new Map<RuleMeta, Layer[]>();
  readonly #everywhere = new Map<RuleMeta, Setting>();

  constructor(config: Config, root: string) {
    this.#root = root;
    this.#strict = config.preset === 'strict';
    this.#layers = config.layers.map(({ files, rules }) => ({ applies: files && matcherFor(files), rules }));
  }

  /** What the preset alone makes of a finding. */
  presetSeverity(reported: Severity): Severity {
    return this.#strict ? (SEVERITIES[SEVERITIES.indexOf(reported) + 1] ?? 'error') : reported;
  }

  /** With no file, the level outside any override. */
  levelOf(rule: RuleMeta, reported: Severity, file?: string): Level {
    const { level } = this.#settingOf(rule, file);
    // Raising a rule raises its faults. What it gives only as advice stays advice.
    const isAdvice = reported === 'note' && rule.severity !== 'note';
    return level === 'off' || (level && !isAdvice) ? level : this.presetSeverity(reported);
  }

  optionsOf(rule: RuleMeta, file?: string): Record<string, unknown> {
    return this.#settingOf(rule, file).options;
  }

  /** Every level that the rule has somewhere. */
  levelsOf(rule: RuleMeta): Level[] {
    const overrides = this.#layersOf(rule).filter((layer) => layer.applies);
    return [this.levelOf(rule, rule.severity), ...overrides.flatMap((layer) => merge(rule, [layer]).level ?? [])];
  }

  #layersOf(rule: RuleMeta): Layer[] {
    return getOrCompute(this.#layersByRule, rule, () =>
      this.#layers.filter(({ rules }) => rules[rule.id] ?? rules[groupOf(rule.id)]),
    );
  }

  #settingOf(rule: RuleMeta, file: string | undefined): Setting {
    const layers = this.#layersOf(rule);
    if (file === undefined || !layers.some((layer) => layer.applies)) {
      return getOrCompute(this.#everywhere, rule, () =>
        merge(
          rule,
          layers.filter((layer) => !layer.applies),
        ),
      );
    }
    const path = relative(this.#root, file);
    return merge(
      rule,
      layers.filter((layer) => layer.applies?.(path) ?? true),
    );
  }
}

function merge(rule: RuleMeta, layers: readonly Layer[]): Setting {
  const declared = Object.entries((rule.options ?? {}) as Record<string, { default: unknown }>);
  const setting: Setting = {
    level: undefined,
    options: Object.fromEntries(declared.map(([key, option]) => [key, option.default])),
  };
  for (const { rules } of layers) {
    const written = rules[rule.id] ?? rules[groupOf(rule.id)];
    const [level, options] = Array.isArray(written) ? written : [written];
    setting.level = level;
    Object.assign(setting.options, options);
  }
  return setting;
}
