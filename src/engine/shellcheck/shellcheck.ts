import type { ShellCheckComment } from '../../rule.ts';
import { reasonOf, SkillLintError } from '../../util/errors.ts';
import { sha256 } from '../../util/hash.ts';
import { formatBytes, LIMITS } from '../../util/limits.ts';
import { getOrCompute, groupBy, once } from '../../util/memo.ts';
import { findSecrets } from '../../util/secrets.ts';
import { bytewise, listOf, plural, sortedUnique } from '../../util/wording.ts';
import type { Skipped } from '../result.ts';
import { ShellCheckCache } from './cache.ts';
import { findShellCheck, type Program, programAt } from './program.ts';
import { ShellCheckQueue } from './queue.ts';

export interface ShellCheckSettings {
  /** `auto`, `required`, `off` or a path. */
  mode: string;
  /** The policy makes its findings errors, so a run without it could pass what a run with it fails. */
  requiredByPolicy: boolean;
  /** Whether the npm wrapper may be used. The Action and the hook cannot. */
  allowWrapper: boolean;
  /** Folders that no program may come from. */
  untrusted: readonly string[];
  /** Where to keep results, or undefined for no cache. */
  cacheFolder: string | undefined;
  /** A script's own `# shellcheck` comments have no effect. */
  ignoresDirectives?: boolean;
}

const INSTALL = 'Install it ("apt install shellcheck", "brew install shellcheck"), or give its path with --shellcheck.';
const RETRY = 'Check that "shellcheck --version" works in your home folder, or give another copy with --shellcheck.';
const DOWNLOAD = 'The npm package downloads ShellCheck on first use: run "npx shellcheck --version" once.';

/** One for each run. Nothing is sought or started until a script needs it. */
export class ShellCheck {
  readonly settings: ShellCheckSettings;
  readonly #cache: ShellCheckCache;
  readonly #answers = new Map<string, Promise<ShellCheckComment[]>>();
  /** Why each script was not seen, by its absolute path. */
  readonly #missed = new Map<string, string>();
  readonly #given: Program | undefined;
  #queue: ShellCheckQueue | undefined;
  readonly #seen = new Set<string>();
  #sawAny = false;

  constructor(settings: ShellCheckSettings) {
    const { mode, untrusted, cacheFolder } = settings;
    this.settings = settings;
    this.#cache = new ShellCheckCache(cacheFolder);
    this.#given = /^(?:auto|required|off)$/.test(mode) ? undefined : programAt(mode, untrusted);
  }

  readonly #program = once(() => this.#given ?? findShellCheck(this.settings.untrusted, this.settings.allowWrapper));

  get isOff(): boolean {
    return this.settings.mode === 'off';
  }

  /** Whether scripts were checked and none missed, so that an unused suppression can be told from one that had no chance. */
  get ran(): boolean {
    return this.#sawAny && this.#missed.size === 0;
  }

  /** Changes when the program does. Undefined if there is none. */
  get identity(): string | undefined {
    return this.#program()?.identity;
  }

  /** What came of the checks of these scripts, by absolute path. */
  outcomeFor(scripts: readonly string[]): { sawAny: boolean; missedAny: boolean } {
    return {
      sawAny: scripts.some((script) => this.#seen.has(script)),
      missedAny: scripts.some((script) => this.#missed.has(script)),
    };
  }

  /** Whether what an earlier run learned is this program's word. If so, it counts as said in this run. */
  vouchesFor({ program, sawAny }: { program: string | undefined; sawAny: boolean }): boolean {
    if (program === undefined || program !== this.identity) return false;
    this.#sawAny ||= sawAny;
    return true;
  }

  async check(absolute: string, script: string, isWorthAsking: () => boolean): Promise<ShellCheckComment[]> {
    // The word keeps its length, so that columns stay right.
    const source = this.settings.ignoresDirectives ? script.replaceAll('shellcheck', 'shellchec_') : script;
    const program = this.#program();
    if (!program) return this.#miss(absolute, 'ShellCheck was not found', INSTALL);
    if (source.length > LIMITS.shellcheckBytes) {
      return this.#miss(
        absolute,
        `ShellCheck is not given a script of over ${formatBytes(LIMITS.shellcheckBytes)}`,
        'Split it.',
      );
    }
    const key = sha256(`${BUILD_ID} ${program.identity}\n${source}`);
    const known = this.#cache.get(key);
    if (!known && !isWorthAsking()) return [];
    try {
      const comments = known ?? (await getOrCompute(this.#answers, key, () => this.#ask(program, key, source)));
      this.#seen.add(absolute);
      this.#sawAny = true;
      return comments;
    } catch (error) {
      return this.#miss(absolute, `ShellCheck failed: ${reasonOf(error)}`, program.isWrapper ? DOWNLOAD : RETRY);
    }
  }

  async #ask(program: Program, key: string, source: string): Promise<ShellCheckComment[]> {
    this.#queue ??= new ShellCheckQueue(program, this.settings.mode !== 'auto' || this.settings.requiredByPolicy);
    const comments = await this.#queue.add(source);
    // A comment may quote any part of the script.
    if (findSecrets(source).length === 0) this.#cache.set(key, comments);
    return comments;
  }

  #miss(absolute: string, problem: string, help: string): ShellCheckComment[] {
    this.#missed.set(absolute, `${problem}. ${help}`);
    const { mode, requiredByPolicy } = this.settings;
    if (mode !== 'auto') throw new SkillLintError(`${problem}.`, help);
    if (requiredByPolicy) throw new SkillLintError(`${problem}, and the policy makes its findings errors.`, help);
    return [];
  }

  /** Called once all checks have settled. Saves the cache, and says which scripts were not seen. */
  finish(displayPath: (absolute: string) => string): Skipped[] {
    this.#cache.save();
    return [...groupBy(this.#missed, ([, why]) => why)]
      .map(([why, scripts]) => {
        const paths = sortedUnique(scripts.map(([absolute]) => displayPath(absolute)));
        return { what: `ShellCheck on ${plural(paths.length, 'script')}: ${listOf(paths, 50)}`, why };
      })
      .sort((a, b) => bytewise(a.why, b.why));
  }
}
