import { realPath } from '../config/locate.ts';
import { SkillLintError } from '../errors.ts';
import { once } from '../memo.ts';
import { absolute, childOf } from '../paths.ts';
import { quote } from '../wording.ts';
import { Disk } from './disk.ts';
import { Git, MODE_SUBMODULE } from './git.ts';
import { GitTree } from './git-tree.ts';
import { resolveLinks } from './tree.ts';
import { WorkTree } from './work-tree.ts';

const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
const PLAIN_DIFF = ['-z', '--name-only', '--no-renames', '--no-ext-diff', '--no-textconv'];

const absolutePaths = ({ root }: Git, paths: readonly string[]): string[] =>
  paths.map((path) => childOf(root, path.replace(/\/$/, '')));

function workTreeChanges(git: Git, commit: string): string[] {
  // To compare the work tree, git would run the clean filters that the repository's config names.
  const filters = [...git.config().keys()].filter((key) => /^filter\..*\.(?:clean|process|required)$/s.test(key));
  const settings = filters.map((key): [string, string] => [key, key.endsWith('required') ? 'false' : '']);
  const tracked = git.records(['diff', '--ignore-submodules=dirty', ...PLAIN_DIFF, commit, '--'], { settings });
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

  constructor(root: string) {
    this.root = root;
    // `git commit -a` and `git commit FILE` stage into a temporary index, and tell the hook where it is.
    const { GIT_INDEX_FILE } = process.env;
    this.git = new Git(root, [], { indexFile: GIT_INDEX_FILE ? absolute(root, GIT_INDEX_FILE) : undefined });
  }

  commitOf(ref: string): string | undefined {
    return this.git.ask(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
  }

  readonly stagedTree: () => GitTree = once(() => new GitTree(this.git, this.git.entries([]), new WorkTree([])));

  treeAt(ref: string): GitTree {
    const commit = this.commitOf(ref);
    if (!commit) throw this.#unknownRef(ref);
    return new GitTree(this.git, this.git.entries([], commit), new GitTree(this.git, new Map(), new WorkTree([])));
  }

  /** The files that the next commit adds, changes or deletes. */
  readonly stagedPaths: () => string[] = once(() =>
    absolutePaths(this.git, this.git.records(['diff', '--cached', '--ignore-submodules=dirty', ...PLAIN_DIFF])),
  );

  /** The commit where this branch left `ref`, or why that is not known. */
  mergeBase(ref: string | undefined): { commit: string } | { why: string } {
    const { GITHUB_BASE_REF } = process.env;
    const candidates = ref ? [ref] : GITHUB_BASE_REF ? [`origin/${GITHUB_BASE_REF}`] : DEFAULT_BRANCHES;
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
      why: `there is no merge base, because this clone has no ${candidates.length === 1 ? candidates[0] : 'default branch'}`,
    };
  }

  /** The files that differ between a commit and the work tree, untracked ones included. */
  pathsChangedSince(commit: string): string[] {
    return workTreeChanges(this.git, commit);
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
