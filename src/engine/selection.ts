import { CONFIG_NAMES } from '../config/types.ts';
import { SkillLintError } from '../errors.ts';
import type { Site } from '../library/site.ts';
import { LIMITS } from '../limits.ts';
import { parseFrontmatter } from '../parse/frontmatter.ts';
import { childOf, isWithin, lineage, nameOf, parentOf, relative } from '../paths.ts';
import type { LintOptions } from './options.ts';
import type { Project } from './project.ts';
import type { Skipped } from './result.ts';

/** The part of a library that `--changed` or `--staged` asks for. */
export interface Selection {
  /** The files that differ. Absent when everything is linted. */
  paths?: string[];
  touches(path: string): boolean;
  has(site: Site): boolean;
  /** Whether the skills that were not touched must be read, for the rules across skills. */
  needsOthers(sites: readonly Site[]): boolean;
  skipped: Skipped[];
}

const everything = (skipped: Skipped[] = []): Selection => ({
  touches: () => true,
  has: () => true,
  needsOthers: () => true,
  skipped,
});

/** Files outside a skill that bear on how the skills below them are judged. */
const GOVERNS_FOLDER =
  /\/(?:\.gitignore|\.gitattributes|\.ignore|\.fdignore|\.claude-plugin\/(?:plugin|marketplace)\.json)$/;

const PACKAGE_FILE = /\/(?:package|plugin|marketplace)\.json$|\/\.npmignore$/;
const MOST_COMPARED_WITH_HEAD = 10;

export function selectionOf(project: Project, options: LintOptions): Selection {
  const { repository } = project;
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
  }
  const policyFiles = new Set([...project.configFiles, project.lockFile, project.baselineFile]);
  if (paths.some((path) => policyFiles.has(path) || (CONFIG_NAMES as readonly string[]).includes(nameOf(path))))
    return everything();

  const touched = new Set(paths.flatMap((path) => lineage(path, repository.root)));
  // A changed link or submodule stands for all that is below it.
  const wholes = new Set(
    paths.map((path) => (GOVERNS_FOLDER.test(path) ? parentOf(path.replace('/.claude-plugin/', '/')) : path)),
  );
  const touches = (path: string): boolean =>
    touched.has(path) ||
    !isWithin(repository.root, path) ||
    lineage(path, repository.root).some((above) => wholes.has(above));
  const has = (site: Site): boolean => touches(site.path) || site.aliases.some(touches);
  const needsOthers = (sites: readonly Site[]): boolean =>
    !options.staged ||
    paths.some((path) => PACKAGE_FILE.test(path)) ||
    changesListing(sites.filter(has), paths, project);
  return { paths, touches, has, needsOthers, skipped: [] };
}

/** Skills are compared by their frontmatter, so a commit that leaves that alone cannot set one against another. */
function changesListing(sites: readonly Site[], paths: readonly string[], { repository, tree }: Project): boolean {
  const headOf = (text: string | undefined): string | undefined =>
    text?.slice(0, parseFrontmatter(text).bodyStart).trim();
  return (
    sites.length > MOST_COMPARED_WITH_HEAD ||
    sites.some((site) => {
      const file = childOf(site.folder, site.entry.path);
      if (!paths.includes(file) || !repository) return false;
      const committed = repository.git.ask(['cat-file', 'blob', `HEAD:${relative(repository.root, file)}`]);
      return headOf(committed) !== headOf(tree.read(file, LIMITS.skillFileBytes).bytes.toString());
    })
  );
}
