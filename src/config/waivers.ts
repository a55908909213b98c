import { SkillLintError } from '../util/errors.ts';
import { absolute } from '../util/paths.ts';
import { quote } from '../util/wording.ts';
import { groupOf, suggestRule } from './policy.ts';
import type { Waiver } from './types.ts';

/** Refuses a waiver that could never apply. Without `ruleIds`, the names of rules are not checked. */
export function assertWaivable({ rule, reason }: Waiver, ruleIds: readonly string[] | undefined, label: string): void {
  if (groupOf(rule) === 'approval')
    throw new SkillLintError(`${label}: no waiver can stand in for approval.`, 'Run `skill-lint approve`.');
  if (ruleIds && !ruleIds.includes(rule)) {
    const isGroup = ruleIds.some((id) => groupOf(id) === groupOf(rule)) && !/\/\w/.test(rule);
    throw new SkillLintError(
      `${label}: a waiver names ${quote(rule)}, which is not a rule.`,
      isGroup ? 'A waiver is for one finding, so name its rule and not the group.' : suggestRule(rule, ruleIds),
    );
  }
  if (!reason.trim())
    throw new SkillLintError(`${label}: the waiver for ${rule} has no reason.`, 'Say why this finding is acceptable.');
}

const keyOf = (rule: string, file: string, id: string | undefined): string => `${rule} ${id} ${file.normalize()}`;

/** Hands out each waiver once, so that a copy of a waived line is a new finding. */
export class Waivers {
  readonly #left = new Map<string, Waiver[]>();

  /** Their files start from `root`. */
  constructor(waivers: readonly Waiver[], root: string) {
    for (const waiver of waivers) {
      const key = keyOf(waiver.rule, absolute(root, waiver.file), waiver.id);
      this.#left.set(key, [...(this.#left.get(key) ?? []), waiver]);
    }
  }

  take({ rule, file, id }: { rule: string; file: string; id?: string }): Waiver | undefined {
    return this.#left.size === 0 ? undefined : this.#left.get(keyOf(rule, file, id))?.shift();
  }

  get unused(): Waiver[] {
    return [...this.#left.values()].flat();
  }
}
