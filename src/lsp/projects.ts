import { projectFolderOf, skillFolderOf } from '../config/project-of-file.ts';
import type { LintOptions } from '../engine/options.ts';
import type { ChangeKind } from '../engine/session.ts';
import { watchFilesOf, watchFolder } from '../engine/watcher.ts';
import { Disk } from '../fs/disk.ts';
import { isWithin, nameOf } from '../util/paths.ts';
import { LiveProject } from './live-project.ts';

interface ProjectEvents {
  onResult(): void;
  onWatchError(error: unknown): void;
}

/** The projects of the files that an editor has open. Paths are absolute, and hold no link. */
export class Projects {
  /** The folders that the editor has open. */
  workspaces: string[] = [];
  /** The editor tells of changes on disk, so the server need not watch for them. */
  editorWatches = false;
  readonly #projects = new Map<string, { scope: string; project: LiveProject }>();
  readonly #unsaved = new Map<string, Buffer>();
  readonly #options: LintOptions;
  readonly #events: ProjectEvents;

  constructor(options: LintOptions, events: ProjectEvents) {
    this.#options = options;
    this.#events = events;
  }

  /** The project that a file is linted in. A skill that the project's search leaves out is linted by name, as on the command line. */
  async of(file: string): Promise<LiveProject> {
    const root = projectFolderOf(file, this.workspaces);
    const project = this.#open(root, root);
    await project.settled();
    const folder = project.whole && !project.skillOf(file) ? skillFolderOf(file) : undefined;
    const isFound = project.whole?.skills.some(({ skill }) => skill.location.path === folder);
    if (folder === undefined || isFound || !new Disk().kindOf(folder)) return project;
    const alone = this.#open(root, folder, [folder]);
    await alone.settled();
    return alone;
  }

  edit(file: string, bytes: Buffer | undefined): void {
    if (bytes) this.#unsaved.set(file, bytes);
    else this.#unsaved.delete(file);
    for (const project of this.#around(file)) project.edit(file, bytes);
  }

  invalidate(path: string, kind: ChangeKind): void {
    for (const project of this.#around(path)) project.invalidate(path, kind);
  }

  #around(path: string): LiveProject[] {
    return [...this.#projects.values()].flatMap(({ scope, project }) =>
      isWithin(scope, path) ||
      project.whole?.project.configFiles.includes(path) ||
      nameOf(path).startsWith('skill-lint.')
        ? project
        : [],
    );
  }

  #open(cwd: string, scope: string, paths?: string[]): LiveProject {
    const key = JSON.stringify([cwd, paths]);
    const known = this.#projects.get(key);
    if (known) return known.project;
    let isWatched = this.editorWatches;
    const onChange = (path: string, kind: ChangeKind): void => project.invalidate(path, kind);
    const listener = { onChange, onError: this.#events.onWatchError };
    let folderWatcher: { close(): unknown } | undefined;
    const project: LiveProject = new LiveProject({ ...this.#options, cwd, paths }, () => {
      this.#events.onResult();
      // Until a project loads, nothing says what bears on it, so its own folder is watched for a mended config.
      if (!isWatched && !project.whole) folderWatcher ??= watchFolder(cwd, listener);
      if (isWatched || !project.whole) return;
      folderWatcher?.close();
      isWatched = true;
      // The disk may have changed between the run and the start of watching.
      void watchFilesOf(project.whole, listener).then(() => onChange(scope, 'layout'));
    });
    this.#projects.set(key, { scope, project });
    project.invalidate(scope, 'layout');
    for (const [file, bytes] of this.#unsaved) if (isWithin(scope, file)) project.edit(file, bytes);
    return project;
  }
}
