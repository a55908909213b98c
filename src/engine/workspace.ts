import fs from 'node:fs';
import { loadConfig } from '../config/load.ts';
import { configsInSkills, findConfig, mayHoldPolicy } from '../config/locate.ts';
import { type Config, DEFAULT_CONFIG } from '../config/types.ts';
import { Disk, realPath } from '../fs/disk.ts';
import { GAP_WORDS } from '../fs/gaps.ts';
import { withOverlay } from '../fs/overlay.ts';
import { Repository } from '../fs/repository.ts';
import { entriesOf, type Tree } from '../fs/tree.ts';
import { WorkTree } from '../fs/work-tree.ts';
import type { Target } from '../skills/discover.ts';
import { Exclusions } from '../skills/exclusions.ts';
import { Packages } from '../skills/packages/packages.ts';
import { reasonOf, SkillLintError } from '../util/errors.ts';
import { BASELINE_NAME, LOCK_NAME } from '../util/file-names.ts';
import { absolute, childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import { didYouMean, quote, sortedUnique } from '../util/wording.ts';
import { configAt, layersWithApprovalOf } from './base-policy.ts';
import type { LintOptions } from './options.ts';

/** Where a run takes place, and under which config. All paths are absolute. */
export interface Workspace {
  cwd: string;
  root: string;
  disk: Disk;
  /** The repository around the working directory. */
  repository: Repository | undefined;
  /** What is linted. */
  tree: Tree;
  /** `tree` is what git has staged. */
  isStaged: boolean;
  /** What the config and the baseline are read from. */
  policyTree: Tree;
  targets: Target[];
  /** The targets are the config's roots, so a skill that is not found is not in the project. */
  isWhole: boolean;
  /** The project's own folder, where the targets are its roots and lie in it. */
  whole: Target | undefined;
  config: Config;
  /** The config, then the files that it names. */
  configFiles: string[];
  /** The configs nearer than the one in use, which lie in a skill. */
  configsInSkills: string[];
  /** False under --no-config. */
  readsLocks: boolean;
  /** What a lock is read from: the staged files under --staged, and otherwise the disk, which spares a question to git. */
  sourceOf(lockFile: string): Tree;
  /** Where the lock and the baseline are or would be. Undefined where none may be used. */
  lockFile: string | undefined;
  baselineFile: string | undefined;
  /** Whether `ignore` leaves a path out. Folders are passed with a final slash. */
  excludes(path: string): boolean;
  excludesPackage(root: string): boolean;
}

export interface WorkspaceOptions extends LintOptions {
  /** The commit that a change is to be merged into. Its config says how strict approval is, and the least that it covers. */
  approvalRef?: string;
}

/** `defaultPath` is what is linted when neither the caller nor the config names a path. */
export function openWorkspace(
  options: WorkspaceOptions,
  ruleIds: readonly string[],
  defaultPath: 'cwd' | 'root' = 'cwd',
): Workspace {
  const cwd = realPath(options.cwd ?? '.');
  const disk = new Disk();
  const gitRoot = disk.gitRootOf(cwd);
  const repository = gitRoot === undefined ? undefined : new Repository(gitRoot);
  const needRepository = (flag: string): Repository => {
    if (!repository)
      throw new SkillLintError(`${flag} needs a git repository, and the working directory is not in one.`);
    return repository;
  };
  const staged = options.staged ? needRepository('--staged').stagedTree() : undefined;
  const policyTree = options.policyRef ? needRepository('--policy-ref').treeAt(options.policyRef) : (staged ?? disk);

  const named = options.config ? absolute(cwd, options.config) : undefined;
  const namedFile =
    named && (policyTree === disk ? childOf(realPath(parentOf(named), options.config || ''), nameOf(named)) : named);
  const configFile = options.config === false ? undefined : (namedFile ?? findConfig(policyTree, cwd, gitRoot));
  const root = configFile ? parentOf(configFile) : (gitRoot ?? cwd);
  // What the user names outside the repository is theirs, and so are the files that it names.
  const isOwn = namedFile !== undefined && !(gitRoot !== undefined && isWithin(gitRoot, namedFile));
  const source = {
    tree: isOwn ? disk : policyTree,
    cwd,
    ruleIds,
    boundary: isOwn ? (selfAndAncestors(root).at(-1) as string) : (gitRoot ?? root),
  };
  const loaded = configFile ? loadConfig(configFile, source) : { config: DEFAULT_CONFIG, files: [] };
  const base =
    options.approvalRef && repository && !isOwn
      ? configAt(repository, options.approvalRef, root, namedFile)
      : undefined;
  const config: Config = {
    ...loaded.config,
    layers: base ? layersWithApprovalOf(base, loaded.config) : loaded.config.layers,
    hosts: options.hosts?.length ? [...new Set(options.hosts)] : loaded.config.hosts,
    preset: options.preset ?? loaded.config.preset,
  };

  const home = gitRoot ?? cwd;
  const rootsOf = ({ roots }: Config): string[] => (roots.length > 0 ? roots : [relative(root, cwd)]);
  const formerRoots = base ? rootsOf(base).filter((path) => disk.kindOf(absolute(root, path))) : [];
  const fromConfig = !options.paths?.length && config.roots.length + (base?.roots.length ?? 0) > 0;
  const written = options.paths?.length
    ? options.paths
    : fromConfig
      ? [...new Set([...rootsOf(config), ...formerRoots])]
      : [options.staged || defaultPath === 'root' ? root : '.'];
  const mayBeGone = staged !== undefined || options.text !== undefined;
  const targets = written.map((path) => {
    const target = targetOf(disk, absolute(fromConfig ? root : cwd, path), path, home, mayBeGone);
    if (fromConfig && !isOwn && !isWithin(source.boundary, target.path)) {
      throw new SkillLintError(
        `The config's root ${quote(path)} lies outside the repository.`,
        'Name it on the command line instead.',
      );
    }
    return target;
  });

  const usesPolicy =
    options.config !== false && (namedFile !== undefined || root === gitRoot || mayHoldPolicy(disk, root, gitRoot));
  const baseline = options.baseline ? absolute(cwd, options.baseline) : undefined;
  const inRoot = fromConfig ? targets.find(({ path }) => isWithin(root, path)) : undefined;
  const whole = inRoot && { path: root, boundary: disk.gitRootOf(root) ?? root };
  const folders = targets.map(({ path }) => (disk.kindOf(path) === 'folder' ? path : parentOf(path)));
  const saved = staged ?? new WorkTree(sortedUnique(whole ? [root, ...folders] : folders));
  const tree = options.text === undefined ? saved : withText(saved, targets, options.text);
  const packages = new Packages(tree);
  const exclusions = [config, base ?? []].flat().map(({ ignore }) => new Exclusions(root, ignore, packages));
  return {
    cwd,
    root,
    disk,
    repository,
    tree,
    isStaged: staged !== undefined,
    policyTree,
    targets: targets.sort((a, b) => a.path.length - b.path.length),
    isWhole: fromConfig,
    whole,
    config,
    configFiles: loaded.files,
    configsInSkills: options.config === false || namedFile ? [] : configsInSkills(policyTree, cwd, root, gitRoot),
    readsLocks: options.config !== false,
    sourceOf: (file) => (staged && gitRoot !== undefined && isWithin(gitRoot, file) ? staged : disk),
    lockFile: usesPolicy ? childOf(root, LOCK_NAME) : undefined,
    baselineFile: baseline ?? (usesPolicy && options.baseline !== false ? childOf(root, BASELINE_NAME) : undefined),
    excludes: (path) => exclusions.every((each) => each.has(path)),
    excludesPackage: (folder) => exclusions.every((each) => each.hasPackage(folder)),
  };
}

function withText(tree: Tree, [target, ...others]: readonly Target[], text: string | Uint8Array): Tree {
  if (!target || others.length > 0 || (tree.kindOf(target.path) ?? 'file') !== 'file')
    throw new SkillLintError('Text can stand in for one plain file, and for nothing else.');
  return withOverlay(tree, new Map([[target.path, Buffer.from(text)]]));
}

function assertSearchable(folder: string, written: string): void {
  try {
    fs.accessSync(folder, fs.constants.X_OK);
  } catch (error) {
    throw new SkillLintError(`Cannot read ${quote(written, 200)}: ${reasonOf(error)}.`);
  }
}

function assertNotInGap(disk: Disk, path: string, written: string): void {
  const top = disk.gitRootOf(parentOf(path));
  const [gap] = top === undefined ? [] : new WorkTree([top]).gapsIn(path);
  if (top === undefined || !gap) return;
  const { is, help } = GAP_WORDS[gap.cause];
  throw new SkillLintError(
    `The path ${quote(written, 200)} is not in this checkout: ${relative(top, gap.path)} ${is}.`,
    help,
  );
}

function targetOf(disk: Disk, path: string, written: string, home: string, mayBeGone: boolean): Target {
  if (!disk.kindOf(path)) {
    if (mayBeGone) return { path, boundary: isWithin(home, path) ? home : boundaryAround(disk, parentOf(path)) };
    const above = selfAndAncestors(path).find((each) => disk.kindOf(each));
    if (above !== undefined && disk.kindOf(above) === 'folder') assertSearchable(above, written);
    assertNotInGap(disk, path, written);
    const siblings = entriesOf(disk, parentOf(path)).map(({ name }) => name);
    throw new SkillLintError(`The path ${quote(written, 200)} does not exist.`, didYouMean(nameOf(path), siblings));
  }
  // In a repository a link is the repository's content, not the user's choice, so discovery decides whether to follow it.
  const gitRoot = disk.gitRootOf(parentOf(path));
  const steps =
    gitRoot !== undefined && isWithin(realPath(gitRoot), path) ? selfAndAncestors(path, gitRoot).reverse() : [];
  const link = steps.find((step) => disk.kindOf(step) === 'link');
  let real: string | undefined;
  try {
    real = realPath(path);
  } catch {
    real = undefined;
  }
  const isEntryLink =
    disk.kindOf(path) === 'link' && nameOf(path).toLowerCase() === 'skill.md' && (link ?? path) === path;
  const keepsLink = real === undefined || isEntryLink || (link !== undefined && !isWithin(gitRoot as string, real));
  const place = keepsLink ? (link ?? childOf(realPath(parentOf(path)), nameOf(path))) : (real as string);
  const folder = disk.kindOf(place) === 'folder' ? place : parentOf(place);
  const inHome = isWithin(home, place) && (disk.isGitRoot(home) || place !== home);
  return { path: place, boundary: inHome ? home : boundaryAround(disk, folder) };
}

/** Outside any repository, a path in a skill still selects that skill. */
function boundaryAround(disk: Disk, folder: string): string {
  const holdsSkill = (above: string): boolean =>
    ['SKILL.md', 'skill.md'].some((name) => disk.kindOf(childOf(above, name)));
  return disk.gitRootOf(folder) ?? selfAndAncestors(folder).find(holdsSkill) ?? folder;
}
