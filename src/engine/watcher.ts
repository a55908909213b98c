import fs from 'node:fs';
import { hostFolderOf } from '../hosts/folders.ts';
import { HOST_FOLDERS } from '../hosts/names.ts';
import { childOf, isWithin, parentOf, selfAndAncestors, toPosix } from '../util/paths.ts';
import type { Run } from './pipeline.ts';
import { type ChangeKind, governs } from './session.ts';

interface WatchListener {
  onChange(path: string, kind: ChangeKind): void;
  onError(error: unknown): void;
}

/** The file behind a raw event, if its mode or the like changed after its content. chokidar reports only the latter. */
function withNewAttributes(watched: string, name: string): string | undefined {
  try {
    const path = fs.statSync(watched).isDirectory() ? childOf(watched, name) : watched;
    const stats = fs.lstatSync(path);
    return stats.isFile() && stats.ctimeMs !== stats.mtimeMs ? path : undefined;
  } catch {
    // It is gone, which has an event of its own.
    return undefined;
  }
}

/** Watches the files at the top of one folder. */
export function watchFolder(folder: string, { onChange, onError }: WatchListener): { close(): unknown } {
  const chokidar = require('chokidar') as typeof import('chokidar');
  // The files that are there count as new, since they may have changed before watching began.
  const watcher = chokidar.watch(folder, { depth: 0, followSymlinks: false, ignorePermissionErrors: true });
  return watcher.on('error', onError).on('all', (_, path) => onChange(toPosix(path), 'layout'));
}

/** Watches all that bears on a run. It resolves once changes are being seen. */
export async function watchFilesOf(first: Run, { onChange, onError }: WatchListener): Promise<void> {
  const { project } = first;
  const places = project.targets.map(({ path }) => (project.disk.kindOf(path) === 'folder' ? path : parentOf(path)));
  const folders = [
    ...places,
    ...first.skills
      .map(({ skill }) => skill.location.folder)
      .filter((folder) => !places.some((place) => isWithin(place, folder))),
  ];
  // A skill may yet be added to a host's folder outside the roots, even to one that is not there now.
  const hostFolders = [
    ...Object.keys(HOST_FOLDERS).map((name) => childOf(project.root, name)),
    ...folders.flatMap((folder) => hostFolderOf(folder)?.root ?? []),
  ].filter((folder) => project.whole && !places.some((place) => isWithin(place, folder)));
  const isHosts = (path: string): boolean =>
    hostFolders.some((folder) => isWithin(folder, path) || isWithin(path, folder));
  const policyFolders = new Set([
    ...selfAndAncestors(project.cwd, project.repository?.root ?? project.cwd),
    project.root,
    ...project.configFiles.map(parentOf),
  ]);
  const isNoise = (path: string): boolean =>
    /\/(?:\.git|node_modules)$|\/\.skill-lint-[^/]*\.tmp$/.test(path) && !folders.includes(path);

  const chokidar = require('chokidar') as typeof import('chokidar');
  const settings = { ignoreInitial: true, followSymlinks: false, ignorePermissionErrors: true, atomic: false };
  const watchers = [
    chokidar.watch(folders, { ...settings, ignored: (path) => isNoise(toPosix(path)) }),
    chokidar.watch(
      [...policyFolders].filter((folder) => !folders.includes(folder)),
      { ...settings, depth: 0 },
    ),
    chokidar.watch(hostFolders.length > 0 ? project.root : [], {
      ...settings,
      ignored: (path) => !isHosts(toPosix(path)) || isNoise(toPosix(path)),
    }),
  ];

  const note = (native: string, kind: ChangeKind): void => {
    const path = toPosix(native);
    const isWatched = folders.some((folder) => isWithin(folder, path)) || isHosts(path) || governs(project, path);
    if (isWatched && !isNoise(path) && !project.outputs.includes(path)) onChange(path, kind);
  };
  for (const watcher of watchers) {
    watcher.on('error', onError).on('all', (event, path) => note(path, event === 'change' ? 'edit' : 'layout'));
    watcher.on('raw', (event, name, details) => {
      const path = event === 'change' && name && withNewAttributes(toPosix(Object(details).watchedPath ?? name), name);
      if (path) note(path, 'layout');
    });
  }
  await Promise.all(watchers.map((watcher) => new Promise<void>((ready) => watcher.once('ready', ready))));
}
