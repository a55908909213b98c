import type { SpawnSyncReturns } from 'node:child_process';
import path from 'node:path';
import { codeOf, SkillLintError } from '../util/errors.ts';
import { LIMITS } from '../util/limits.ts';
import { getOrCompute, once } from '../util/memo.ts';
import { childOf } from '../util/paths.ts';
import { Disk } from './disk.ts';
import { IndexListing } from './index-listing.ts';
import { findProgram } from './programs.ts';
import { entriesOf } from './tree.ts';

export class GitError extends SkillLintError {}

export interface IndexEntry {
  mode: string;
  id: string;
}

export const MODE_PLAIN = '100644';
export const MODE_EXECUTABLE = '100755';
export const MODE_LINK = '120000';
export const MODE_SUBMODULE = '160000';

const LIST_INDEX = ['ls-files', '-z', '--stage', '--'];

/** The repository's own config may name commands. None of those that our calls could reach is left in force. */
const NO_COMMANDS = ['core.fsmonitor=false', 'core.hooksPath=/dev/null', 'core.untrackedCache=false'];

/** What git exports to a hook describes the repository being committed to, and no other. */
const HOOK_VARIABLES =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|(?:NO)?GLOB_PATHSPECS|ICASE_PATHSPECS)$/;

/** After this long, it is worth looking for why git waits. A large repository then gets its full time. */
const PATIENCE_SECONDS = 2;

function holdsBlockingFile(folder: string, disk = new Disk()): boolean {
  return entriesOf(disk, folder).some(({ name, kind }) =>
    kind === 'folder'
      ? name !== 'node_modules' && name !== '.git' && holdsBlockingFile(childOf(folder, name), disk)
      : kind === 'special' && name.startsWith('.git'),
  );
}

/** What git printed, by repository and command. One thread hands these to another, so that git is asked once. */
export type Answers = Map<string, Uint8Array>;

interface GitOptions {
  /** The index that a hook was started with, when this is the repository being committed to. */
  indexFile?: string;
  answers?: Answers;
}

interface RunOptions {
  input?: string;
  /** The command takes in files from the work tree, for which git would run the filters that its config names. */
  readsWorkTree?: boolean;
  /** Status 1 means that nothing matched. */
  mayFindNothing?: boolean;
}

/** Runs git's read-only plumbing on one repository. */
export class Git {
  readonly root: string;
  readonly #program: () => string | undefined;
  readonly #indexFile: string | undefined;
  readonly #answers: Answers | undefined;

  constructor(root: string, untrusted: readonly string[], { indexFile, answers }: GitOptions = {}) {
    this.root = root;
    this.#answers = answers;
    this.#program = once(() => findProgram('git', [root, ...untrusted]));
    this.#indexFile = indexFile;
  }

  bytes(args: readonly string[], { input, readsWorkTree, mayFindNothing }: RunOptions = {}): Buffer {
    const program = this.#program();
    if (!program) throw new GitError('git is not on the PATH');
    const env: NodeJS.ProcessEnv = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !HOOK_VARIABLES.test(name))),
      GIT_DIR: childOf(this.root, '.git'),
      GIT_WORK_TREE: this.root,
      GIT_INDEX_FILE: this.#indexFile,
      GIT_LITERAL_PATHSPECS: '1',
      GIT_OPTIONAL_LOCKS: '0',
      // A partial clone would otherwise fetch a missing object, through a command that its config names.
      GIT_NO_LAZY_FETCH: '1',
      GIT_ALLOW_PROTOCOL: '',
      SKILL_LINT_EMPTY: '',
    };
    const settings = [
      ...NO_COMMANDS.flatMap((setting) => ['-c', setting]),
      ...(readsWorkTree ? this.#withoutFilters() : []),
    ];
    const { spawnSync } = process.getBuiltinModule('node:child_process');
    const attempt = (seconds: number): SpawnSyncReturns<Buffer> =>
      spawnSync(program, ['-C', this.root, ...settings, ...args], {
        // A version manager's shim would take its program from a file in the folder where it starts.
        cwd: path.parse(process.execPath).root,
        env,
        input,
        maxBuffer: 2 ** 30,
        timeout: seconds * 1000,
      });
    let outcome = attempt(PATIENCE_SECONDS);
    if (codeOf(outcome.error) === 'ETIMEDOUT') {
      if (holdsBlockingFile(this.root))
        throw new GitError('git hangs on a .gitignore or .gitattributes that is not a regular file');
      outcome = attempt(LIMITS.gitSeconds);
    }
    const { status, stdout, stderr, error } = outcome;
    if (status === 0 || (mayFindNothing && status === 1 && stderr.length === 0)) return stdout;
    if (stderr.includes('unknown option: --config-env'))
      throw new GitError(
        'git before 2.31 cannot turn off a filter whose name holds "=".',
        'Upgrade git, or rename the filter.',
      );
    throw new GitError(
      `git ${args[0]} failed: ${error?.message ?? (stderr.toString().trim().split('\n')[0] || `status ${status}`)}`,
    );
  }

  /** Options that empty every filter. A git that cannot obey them refuses the command, so no filter runs either way. */
  #withoutFilters(): string[] {
    return [...this.config().keys()]
      .filter((key) => /^filter\..*\.(?:clean|smudge|process|required)$/s.test(key))
      .flatMap((key) => (key.includes('=') ? [`--config-env=${key}=SKILL_LINT_EMPTY`] : ['-c', `${key}=`]));
  }

  /** The output of a command that this or another thread may already have run. */
  #answer(args: readonly string[]): Buffer {
    if (!this.#answers) return this.bytes(args);
    const known = getOrCompute(this.#answers, [this.root, ...args].join('\0'), () => this.bytes(args));
    return Buffer.from(known.buffer, known.byteOffset, known.length);
  }

  /** The records of a command that was given -z. */
  records(args: readonly string[], options?: RunOptions): string[] {
    return (options ? this.bytes(args, options) : this.#answer(args)).toString().split('\0').slice(0, -1);
  }

  /** The output of a question to which git may answer no. */
  ask(args: readonly string[]): string | undefined {
    try {
      return this.bytes(args).toString().trim();
    } catch {
      return undefined;
    }
  }

  readonly config: () => Map<string, string> = once(() => {
    const pairs = this.records(['config', '-z', '--list']).map((record): [string, string] => {
      const [key = '', value = 'true'] = record.split('\n');
      return [key, value.toLowerCase()];
    });
    return new Map(pairs);
  });

  isOff(key: string, byDefault: boolean): boolean {
    const value = this.config().get(key);
    return value === undefined ? byDefault : /^(?:false|no|off|0|)$/.test(value);
  }

  index(pathspecs: readonly string[]): IndexListing {
    return new IndexListing(this.#answer([...LIST_INDEX, ...pathspecs]));
  }

  /** The index, or a commit's tree, by absolute path. */
  entries(pathspecs: readonly string[], commit?: string): Map<string, IndexEntry> {
    const records = this.records([...(commit ? ['ls-tree', '-r', '-z', commit, '--'] : LIST_INDEX), ...pathspecs]);
    const entries = new Map<string, IndexEntry>();
    const prefix = childOf(this.root, '');
    for (const record of records) {
      const tab = record.indexOf('\t');
      const id = commit ? record.slice(record.lastIndexOf(' ', tab) + 1, tab) : record.slice(7, tab - 2);
      entries.set(prefix + record.slice(tab + 1), { mode: record.slice(0, 6), id });
    }
    return entries;
  }
}
