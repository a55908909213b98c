import { CONFIG_NAMES } from '../config/types.ts';
import { SkillLintError } from '../errors.ts';
import type { Site } from '../library/site.ts';
import { isWithin, lineage, nameOf, parentOf } from '../paths.ts';
import type { LintOptions } from './options.ts';
import type { Project } from './project.ts';
import type { Skipped } from './result.ts';

/** The part of a library that `--changed` or `--staged` asks for. */
export interface Selection {
  /** The files that differ. Absent when everything is linted. */
  paths?: string[];
  touches(path: string): boolean;
  has(site: Site): boolean;
  skipped: Skipped[];
}

const everything = (skipped: Skipped[] = []): Selection => ({ touches: () => true, has: () => true, skipped });

/** Files outside a skill that bear on how the skills below them are judged. */
const GOVERNS_FOLDER =
  /\/(?:\.gitignore|\.gitattributes|\.ignore|\.fdignore|\.claude-plugin\/(?:plugin|marketplace)\.json)$/;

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
  return { paths, touches, has: (site) => [site.path, ...site.aliases].some(touches), skipped: [] };
}
