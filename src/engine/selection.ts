import type { SkillLocation } from '../skills/location.ts';
import { parseFrontmatter } from '../syntax/frontmatter.ts';
import { SkillLintError } from '../util/errors.ts';
import { CONFIG_NAMES, LOCK_NAME } from '../util/file-names.ts';
import { LIMITS } from '../util/limits.ts';
import { memoize } from '../util/memo.ts';
import { childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import { dependentsOf, pathsThroughLinks } from './dependents.ts';
import { assertBaseLocksRemain } from './lost-lock.ts';
import type { LintOptions } from './options.ts';
import type { Project } from './project.ts';
import type { Skipped } from './result.ts';
import type { Workspace } from './workspace.ts';

/** The part of a library that `--changed` or `--staged` asks for: what changed, and what that may break. */
export interface Selection {
  /** The files that differ. Absent when everything is linted. */
  paths?: string[];
  touches(path: string): boolean;
  has(location: SkillLocation): boolean;
  /** Whether the skills that were not touched must be read, for the rules across skills. */
  needsOthers(locations: readonly SkillLocation[]): boolean;
  skipped: Skipped[];
}

const everything = (skipped: Skipped[] = []): Selection => ({
  touches: () => true,
  has: () => true,
  needsOthers: () => true,
  skipped,
});

export const EVERY_SKILL = everything();

/** Files outside a skill that bear on how the skills below them are judged. */
const GOVERNS_FOLDER =
  /\/(?:\.(?:git|fd|npm)?ignore|\.git(?:attributes|modules)|package\.json|requirements\.txt|pyproject\.toml|\.\w+-plugin\/(?:plugin|marketplace)\.json)$/;
const PACKAGE_FILE = /\/(?:package|plugin|marketplace)\.json$|\/\.(?:npm|git)ignore$/;
const MOST_COMPARED_WITH_HEAD = 10;

export function selectionOf(project: Project, options: LintOptions): Selection {
  const { repository, tree } = project;
  if (options.staged && options.changed) throw new SkillLintError('--staged and --changed cannot be used together.');
  if (!options.staged && !options.changed) return everything();
  if (!repository)
    throw new SkillLintError('--changed needs a git repository, and the working directory is not in one.');
  let paths: string[];
  if (options.staged) {
    paths = repository.stagedPaths();
  } else {
    const base = repository.mergeBase(typeof options.changed === 'string' ? options.changed : undefined);
    if ('why' in base) return everything([{ what: '--changed', why: `${base.why}, so every skill was linted` }]);
    paths = repository.pathsChangedSince(base.commit);
    const isOnBase = base.commit === repository.commitOf('HEAD');
    if (!isOnBase && paths.some((path) => nameOf(path) === LOCK_NAME))
      assertBaseLocksRemain(
        project,
        base.commit,
        'The merge base',
        project.rules.map(({ id }) => id),
      );
    // On the base branch only stray files differ, such as a build leaves. `--changed HEAD` asks for just what is uncommitted.
    const comparesNothing = options.changed !== 'HEAD' && !paths.some((path) => isInSkill(path, project));
    if (comparesNothing && isOnBase) {
      const why = 'this commit is on the base branch and no skill differs from it, so every skill was linted';
      return everything([{ what: '--changed', why }]);
    }
  }
  const policyFiles = new Set([...project.configFiles, project.lockFile, project.baselineFile]);
  if (paths.some((path) => policyFiles.has(path) || [LOCK_NAME, ...CONFIG_NAMES].includes(nameOf(path))))
    return everything();

  const reached = [...paths, ...pathsThroughLinks(repository, tree, paths)];
  // A folder goes with its last file, and may be named by itself.
  const removed = new Set(
    reached.flatMap((path) => selfAndAncestors(path, repository.root).findLast((each) => !tree.kindOf(each)) ?? []),
  );
  const touched = new Set(reached.flatMap((path) => selfAndAncestors(path, repository.root)));
  const diminished = new Set([...removed].flatMap((path) => selfAndAncestors(path, repository.root)));
  // A changed link or submodule stands for all that is below it.
  const wholes = new Set(reached.map((path) => (GOVERNS_FOLDER.test(path) ? folderGovernedBy(path) : path)));
  const isChanged = (path: string): boolean =>
    touched.has(path) ||
    !isWithin(repository.root, path) ||
    selfAndAncestors(path, repository.root).some((above) => wholes.has(above));
  // A manifest may list what was removed.
  const touches = (path: string): boolean =>
    isChanged(path) || (PACKAGE_FILE.test(path) && diminished.has(folderGovernedBy(path)));
  const isEdited = (location: SkillLocation): boolean => isChanged(location.path) || location.aliases.some(isChanged);
  // Searching all that is staged takes far longer than linting a skill, so an ordinary commit is spared it.
  const isOrdinary =
    options.staged && paths.length <= MOST_COMPARED_WITH_HEAD && paths.every((path) => isOrdinaryEdit(path, project));
  const sought = isOrdinary ? [] : [...new Set([...reached, ...removed])];
  const isDependent = dependentsOf(repository, tree, sought, Boolean(options.staged));
  const has = memoize((location: SkillLocation): boolean => isEdited(location) || isDependent(location));
  const needsOthers = (locations: readonly SkillLocation[]): boolean =>
    !options.staged ||
    removed.size > 0 ||
    paths.some((path) => PACKAGE_FILE.test(path)) ||
    changesListing(locations.filter(isEdited), paths, project);
  return { paths, touches, has, needsOthers, skipped: [] };
}

const folderGovernedBy = (file: string): string => parentOf(file).replace(/\/\.\w+-plugin$/, '');

const isInSkill = (path: string, { repository, tree }: Workspace): boolean =>
  selfAndAncestors(path, repository?.root).some((folder) => tree.kindOf(childOf(folder, 'SKILL.md')));

const committedText = (file: string, { repository }: Workspace): string | undefined =>
  repository?.git.ask(['cat-file', 'blob', `HEAD:${relative(repository.root, file)}`]);

/** The headings and HTML ids of a page, as they are written. */
const anchorsOf = (page = ''): string[] =>
  page
    .slice(parseFrontmatter(page).bodyStart)
    .trim()
    .match(/^[ >]{0,9}#.*|^.+(?=\r?\n {0,3}(?:==|--))|\b(?:id|name)=\S+/gm) ?? [];

/** Whether a link to a staged file finds all that it found before. */
function isOrdinaryEdit(file: string, project: Workspace): boolean {
  const { tree } = project;
  if (tree.kindOf(file) !== 'file') return false;
  if (!/\.(?:mdx?|markdown)$/i.test(file)) return isInSkill(file, project);
  const kept = new Set(anchorsOf(tree.read(file, LIMITS.textBytes).bytes.toString()));
  return anchorsOf(committedText(file, project)).every((anchor) => kept.has(anchor));
}

/** Skills are compared by their frontmatter, so a commit that leaves that alone cannot set one against another. */
function changesListing(locations: readonly SkillLocation[], paths: readonly string[], project: Workspace): boolean {
  const headOf = (text: string | undefined): string | undefined =>
    text?.slice(0, parseFrontmatter(text).bodyStart).trim();
  return (
    locations.length > MOST_COMPARED_WITH_HEAD ||
    locations.some((location) => {
      const file = childOf(location.folder, location.entry.path);
      if (!paths.includes(file)) return false;
      return (
        headOf(committedText(file, project)) !== headOf(project.tree.read(file, LIMITS.skillFileBytes).bytes.toString())
      );
    })
  );
}
