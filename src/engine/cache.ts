import path from 'node:path';
import type { Tree } from '../fs/tree.ts';
import { probeHolds, type Skill } from '../skills/skill.ts';
import { sha256 } from '../util/hash.ts';
import { LIMITS } from '../util/limits.ts';
import { getOrCompute, once } from '../util/memo.ts';
import { findSecrets } from '../util/secrets.ts';
import { readCacheFile, writeCacheFile } from './cache-file.ts';
import { type Reading, readingsHold, withReadings } from './readings.ts';
import type { SkillResult } from './skill-result.ts';

export type CachedSkill = Pick<SkillResult, 'facts' | 'results' | 'hasShellScript' | 'probes' | 'reaches'>;

const MOST_EXAMPLES = 200;

interface Derived<Value = unknown> {
  value: Value;
  readings: Reading[];
}

/** Everything that a rule can learn from a skill, apart from its probes. No time or inode stands in for content. */
export function keyOf(skill: Skill): string {
  const states = skill.files.map((file) => [
    file.size,
    file.bytes.length,
    file.executable,
    file.forcedCrlf,
    file.unreadable,
  ]);
  const linkState = skill.entry.kind === 'link' ? skill.layout.entry : '';
  return sha256([
    JSON.stringify([skill.location, skill.placement, states, linkState]),
    ...skill.files.map((file) => file.bytes),
  ]);
}

/**
 * Any part of a skill's text can reach its results, as a path that was probed or the text of a fix. These are never
 * cached. A token that is plainly an example counts only if it did reach them.
 */
export function holdsSecret({ location, files, ownFiles, probes }: Skill, result: CachedSkill): boolean {
  const paths = [location.path, ...files.map(({ path }) => path), ...probes.keys()].join('\n');
  const found = [paths, ...ownFiles.map(({ text }) => text)].flatMap((text) =>
    findSecrets(text).map(({ isReal, span }) => ({ isReal, token: text.slice(span.start, span.end) })),
  );
  const saved = once(() => JSON.stringify(result).toLowerCase());
  return (
    found.length > MOST_EXAMPLES ||
    found.some(({ isReal, token }) => isReal || saved().includes(JSON.stringify(token).slice(1, -1).toLowerCase()))
  );
}

export const cacheFileFor = (folder: string, policy: unknown): string =>
  path.join(folder, 'results', sha256(JSON.stringify([BUILD_ID, process.version, policy])).slice(0, 32));

/** The results of the last run over the same paths under the same policy, in one file outside the linted tree. */
export class ResultCache {
  readonly file: string;
  readonly #saved: Map<string, CachedSkill | Derived>;
  readonly #used = new Map<string, CachedSkill | Derived>();
  readonly #probed = new Map<string, boolean>();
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

  /** What `work` makes of the tree and of `inputs`, which must be all else that it depends on. */
  derive<Value>(inputs: unknown, tree: Tree, work: (tree: Tree) => Value): Value {
    const key = sha256(JSON.stringify(['derived', inputs]));
    const saved = this.#saved.get(key) as Derived<Value> | undefined;
    const derived = saved && readingsHold(tree, saved.readings) ? saved : withReadings(tree, work);
    if (derived === saved || findSecrets(JSON.stringify(derived)).length === 0)
      this.keep(key, derived, derived !== saved);
    return derived.value;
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
