import fs from 'node:fs';
import type { Run } from '../engine/pipeline.ts';
import { type ChangeKind, governs, type Session } from '../engine/session.ts';
import { hostFolderOf } from '../hosts/folders.ts';
import { HOST_FOLDERS } from '../hosts/names.ts';
import { forLog } from '../util/escape.ts';
import { childOf, isWithin, parentOf, relative, selfAndAncestors, toPosix } from '../util/paths.ts';
import { listOf, plural } from '../util/wording.ts';
import { printError, printStatus } from './terminal.ts';

/** Editors save in several steps, which should make one run. */
const SETTLE_MS = 15;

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

/** Lints, and then again on every change until it is interrupted. `focus` has the skills that were checked again. */
export async function watch(
  session: Session,
  emit: (run: Run, focus?: ReadonlySet<string>) => Promise<unknown>,
): Promise<number> {
  const { run: first } = await session.lint();
  await emit(first);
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

  let changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();
  const relint = async (): Promise<void> => {
    const names = [...changed].map((path) => relative(project.cwd, path));
    changed = new Set();
    if (names.length === 0) return;
    printStatus('');
    const { run, rechecked } = await session.lint();
    printStatus(
      forLog(`Changed: ${listOf(names, 3)}. Linted ${plural((rechecked ?? run.skills).length, 'skill')} again.`),
    );
    await emit(run, rechecked && new Set(rechecked.map(({ skill }) => skill.displayPath)));
  };
  const note = (native: string, kind: ChangeKind): void => {
    const path = toPosix(native);
    const isWatched = folders.some((folder) => isWithin(folder, path)) || isHosts(path) || governs(project, path);
    if (!isWatched || isNoise(path) || project.outputs.includes(path)) return;
    changed.add(path);
    session.invalidate(path, kind);
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(relint).catch(printError);
    }, SETTLE_MS);
  };
  for (const watcher of watchers) {
    watcher.on('error', printError).on('all', (event, path) => note(path, event === 'change' ? 'edit' : 'layout'));
    watcher.on('raw', (event, name, details) => {
      const path = event === 'change' && name && withNewAttributes(toPosix(Object(details).watchedPath ?? name), name);
      if (path) note(path, 'layout');
    });
  }
  const awaited = hostFolders.length > 0 ? [watchers[0], watchers[2]] : [watchers[0]];
  await Promise.all(awaited.map((watcher) => new Promise<void>((ready) => watcher?.once('ready', ready))));
  printStatus('Watching for changes. Press Ctrl-C to stop.');
  return new Promise(() => {});
}
