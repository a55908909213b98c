import { SkillLintError } from '../util/errors.ts';
import { getOrCompute, once } from '../util/memo.ts';
import { absolute, childOf } from '../util/paths.ts';
import { quote } from '../util/wording.ts';
import { Disk, realPath } from './disk.ts';
import { Git, type IndexEntry, MODE_SUBMODULE } from './git.ts';
import { GitTree } from './git-tree.ts';
import { resolveLinks } from './tree.ts';
import { baseRefsOfEvent } from './workflow-event.ts';

const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
const PLAIN_DIFF = ['-z', '--name-only', '--no-renames', '--no-ext-diff', '--no-textconv'];
/** The id of a file with nothing in it, under SHA-1 and SHA-256. */
const EMPTY_BLOB =
  /^(?:e69de29bb2d1d6434b8b29ae775ad8c2e48c5391|473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813)$/;
/** git seeks each word in turn. */
const MOST_WORDS_SOUGHT = 30;

const absolutePaths = ({ root }: Git, paths: readonly string[]): string[] =>
  paths.map((path) => childOf(root, path.replace(/\/$/, '')));

function workTreeChanges(git: Git, commit: string): string[] {
  const args = ['diff', '--ignore-submodules=dirty', ...PLAIN_DIFF, commit, '--'];
  const tracked = git.records(args, { readsWorkTree: true });
  const untracked = git.records(['ls-files', '-z', '--others', '--exclude-standard']);
  // It would run a submodule's filters too, so each is asked on its own.
  const inSubmodules = submodulesOf(git).flatMap((root) => workTreeChanges(new Git(root, [git.root]), 'HEAD'));
  return [...absolutePaths(git, [...tracked, ...untracked]), ...inSubmodules];
}

/** Those that are checked out. */
function submodulesOf(git: Git): string[] {
  const disk = new Disk();
  if (!disk.kindOf(childOf(git.root, '.gitmodules'))) return [];
  return [...git.entries([])].flatMap(([path, { mode }]) =>
    mode === MODE_SUBMODULE && resolveLinks(disk, path) === path && disk.isGitRoot(path) ? path : [],
  );
}

/** The history of the repository that the user is working in. */
export class Repository {
  readonly root: string;
  readonly git: Git;
  readonly #trees = new Map<string, GitTree>();

  constructor(root: string) {
    this.root = root;
    // `git commit -a` and `git commit FILE` stage into a temporary index, and tell the hook where it is.
    const { GIT_INDEX_FILE } = process.env;
    this.git = new Git(root, [], { indexFile: GIT_INDEX_FILE ? absolute(root, GIT_INDEX_FILE) : undefined });
  }

  commitOf(ref: string): string | undefined {
    // git before 2.30 has no way to say that what follows is not an option.
    return ref.startsWith('-') ? undefined : this.git.ask(['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]);
  }

  readonly index: () => Map<string, IndexEntry> = once(() => this.git.entries([]));

  readonly stagedTree: () => GitTree = once(() => {
    const entries = new Map(this.index());
    for (const path of this.#onlyIntended()) entries.delete(path);
    return new GitTree(this.git, entries, (root, commit) => this.#submoduleAt(root, commit));
  });

  /** The commit that is staged for a submodule need not be the one that is checked out. */
  #submoduleAt(root: string, commit: string): GitTree | undefined {
    const disk = new Disk();
    const git = new Git(root, [this.root]);
    const isHere = resolveLinks(disk, root) === root && disk.isGitRoot(root) && git.ask(['cat-file', '-t', commit]);
    return isHere ? new GitTree(git, git.entries([], commit), (inner, id) => this.#submoduleAt(inner, id)) : undefined;
  }

  /** `git add -N` puts an empty file in the index, which the commit leaves out. */
  #onlyIntended(): string[] {
    if (![...this.index().values()].some(({ id }) => EMPTY_BLOB.test(id))) return [];
    const staged = new Set(this.stagedPaths());
    const added = this.#stagedDiff('--ita-visible-in-index', '--diff-filter=A').filter((path) => !staged.has(path));
    return [...added, ...this.#stagedDiff('--ita-invisible-in-index', '--diff-filter=D')];
  }

  #stagedDiff(...flags: string[]): string[] {
    const args = ['diff', '--cached', '--ignore-submodules=dirty', ...PLAIN_DIFF, ...flags];
    return absolutePaths(this.git, this.git.records(args));
  }

  treeAt(ref: string): GitTree {
    const commit = this.commitOf(ref);
    if (!commit) throw this.#unknownRef(ref);
    return getOrCompute(this.#trees, commit, () => new GitTree(this.git, this.git.entries([], commit)));
  }

  /** The files that the next commit adds, changes or deletes. */
  readonly stagedPaths: () => string[] = once(() => this.#stagedDiff('--ita-invisible-in-index'));

  /** The commit where this branch left `ref`, or why that is not known. */
  mergeBase(ref: string | undefined): { commit: string } | { why: string } {
    const named = ref ? [ref] : baseRefsOfEvent();
    const candidates = named.length > 0 ? named : DEFAULT_BRANCHES;
    const isShallow = (): boolean => this.git.ask(['rev-parse', '--is-shallow-repository']) === 'true';
    for (const candidate of candidates) {
      const tip = this.commitOf(candidate);
      if (!tip) continue;
      const commit = this.git.ask(['merge-base', tip, 'HEAD']);
      return commit
        ? { commit }
        : { why: `there is no merge base with ${candidate}${isShallow() ? ' in this shallow clone' : ''}` };
    }
    this.#assertGitWorks();
    if (ref && !isShallow()) throw this.#unknownRef(ref);
    return {
      why: `there is no merge base, because this clone has no ${named[0] ?? 'default branch'}`,
    };
  }

  /** The files that differ between a commit and the work tree, untracked ones included. */
  pathsChangedSince(commit: string): string[] {
    return workTreeChanges(this.git, commit);
  }

  /** The tracked files, as staged or on disk, that hold any of these words. Given many words, it may name more. */
  filesHolding(words: readonly string[], isStaged: boolean): string[] {
    if (words.length === 0) return [];
    const patterns = (words.length > MOST_WORDS_SOUGHT ? [''] : words).flatMap((word) => ['-e', word]);
    const flags = ['-z', '-l', '-F', '--no-color', '--no-textconv', '--no-recurse-submodules'];
    const args = ['grep', ...flags, ...(isStaged ? ['--cached'] : []), ...patterns];
    return absolutePaths(this.git, this.git.records(args, { mayFindNothing: true }));
  }

  /** A question goes unanswered when git is missing too, and that is another fault. */
  #assertGitWorks(): void {
    this.git.bytes(['rev-parse', '--git-dir']);
  }

  #unknownRef(ref: string): SkillLintError {
    this.#assertGitWorks();
    return new SkillLintError(
      `git knows no commit ${quote(ref)}.`,
      new Disk().kindOf(absolute(ref))
        ? 'That is a path. Put paths before the option.'
        : 'Fetch it first. In a workflow, give actions/checkout `fetch-depth: 0`.',
    );
  }
}

export function repositoryAround(folder: string): Repository | undefined {
  const root = new Disk().gitRootOf(realPath(folder));
  return root === undefined ? undefined : new Repository(root);
}
