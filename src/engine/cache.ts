import path from 'node:path';
import type { Tree } from '../fs/tree.ts';
import { probeHolds, type Skill } from '../skills/skill.ts';
import { sha256 } from '../util/hash.ts';
import { LIMITS } from '../util/limits.ts';
import { getOrCompute } from '../util/memo.ts';
import { findSecrets } from '../util/secrets.ts';
import { readCacheFile, writeCacheFile } from './cache-file.ts';
import { leaksSecret } from './leaks.ts';
import { type Reading, readingsHold, type View, withReadings } from './readings.ts';
import type { SkillResult } from './skill-result.ts';

export type CachedSkill = Pick<
  SkillResult,
  'facts' | 'results' | 'hasShellScript' | 'shellcheck' | 'probes' | 'reaches'
>;

interface Derived<Value = unknown> {
  value: Value;
  readings: Reading[];
}

/**
 * Everything that a rule can learn from a skill, apart from its probes. No time or inode stands in for content. A package
 * may cover thousands of files that no rule is run on, which count only `withHashedOnly`.
 */
export function keyOf(skill: Skill, withHashedOnly: boolean): string {
  const states = skill.files.map((file, at) =>
    skill.location.files[at]?.hashedOnly && !withHashedOnly
      ? 0
      : [
          file.hasText ? file.digest?.sha256 : sha256(file.bytes),
          file.size,
          file.executable,
          file.forcedCrlf,
          file.unreadable,
        ],
  );
  const linkState = skill.entry.kind === 'link' ? skill.layout.entry : '';
  return sha256(JSON.stringify([skill.location, skill.placement, states, linkState]));
}

export const cacheFileFor = (folder: string, policy: unknown): string =>
  path.join(folder, 'results', sha256(JSON.stringify([BUILD_ID, process.version, policy])).slice(0, 32));

/** The results of the last run over the same paths under the same policy, in one file outside the linted tree. */
export class ResultCache {
  readonly file: string;
  readonly #saved: Map<string, CachedSkill | Derived>;
  readonly #used = new Map<string, CachedSkill | Derived>();
  readonly #probed = new Map<string, boolean>();
  readonly #alreadyRead = new Map<string, string>();
  #hasNew = false;

  constructor(file: string) {
    this.file = file;
    this.#saved = readCacheFile(file);
  }

  get isWarm(): boolean {
    return this.#saved.size > 0;
  }

  get(key: string, tree: Tree, boundary: string): CachedSkill | undefined {
    const cached = this.#saved.get(key) as CachedSkill | undefined;
    const holds = ([target, seen]: [string, string]): boolean =>
      getOrCompute(this.#probed, `${seen} ${target}`, () => probeHolds(tree, target, seen, boundary));
    return cached?.probes?.every(holds) ? cached : undefined;
  }

  /** Notes what `answerFor` says of a file that this run has read. */
  noteRead(path: string, answer: string): void {
    this.#alreadyRead.set(path, answer);
  }

  /** What `work` makes of the view and of `inputs`, which must be all else that it depends on. */
  derive<Value>(inputs: unknown, view: View, work: (view: View) => Value, isSound = (_: Value) => true): Value {
    const key = sha256(JSON.stringify(['derived', inputs]));
    const saved = this.#saved.get(key) as Derived<Value> | undefined;
    if (saved && readingsHold(view, saved.readings, this.#alreadyRead)) {
      this.keep(key, saved, false);
      return saved.value;
    }
    const { value, readings, settings } = withReadings(view, work);
    const isSafe = (): boolean =>
      findSecrets(JSON.stringify([value, readings])).length === 0 && !leaksSecret(settings, [value, readings]);
    if (readings && isSound(value) && isSafe()) this.keep(key, { value, readings }, true);
    return value;
  }

  keep(key: string, result: CachedSkill | Derived, isNew: boolean): void {
    this.#used.set(key, result);
    this.#hasNew ||= isNew;
  }

  /** Keeps only what this run used, so the file never outgrows the library. */
  save(): void {
    if (this.#hasNew) writeCacheFile(this.file, this.#used, LIMITS.cacheBytes);
  }
}
