import fs from 'node:fs';
import type { CheckedSkill } from '../engine/check-skills.ts';
import type { Run, RunOptions } from '../engine/lint.ts';
import { forLog } from '../util/escape.ts';
import { childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors, toPosix } from '../util/paths.ts';
import { listOf, plural } from '../util/wording.ts';
import { printError, printStatus } from './terminal.ts';

/** Editors save in several steps, which should make one run. */
const SETTLE_MS = 15;

/** Files that decide what is found, or how every skill is judged. */
const GOVERNING =
  /^(?:\.gitignore|\.gitattributes|\.ignore|\.fdignore|package\.json|plugin\.json|marketplace\.json|skill-lint\..*)$/;

/** `changed` has the skills that were linted again, or is undefined when all were. */
export type Linter = (
  extra: Pick<RunOptions, 'reuse' | 'allowEmpty'>,
  changed: (done: Run) => ReadonlySet<string> | undefined,
) => Promise<Run>;

function reusable(last: Run, events: ReadonlyMap<string, string>): RunOptions['reuse'] {
  const paths = [...events.keys()];
  if (paths.some((path) => GOVERNING.test(nameOf(path)) || last.project.configFiles.includes(path))) return undefined;
  const touched = new Set(paths.flatMap((path) => selfAndAncestors(path)));
  const isIntact = ({ skill: { location }, probes = [] }: CheckedSkill): boolean =>
    !touched.has(location.path) &&
    !paths.some((path) => isWithin(path, location.path)) &&
    !probes.some(([probed]) => paths.some((path) => isWithin(path, probed)));
  const onlyEdits = [...events].every(
    ([path, event]) =>
      event === 'change' &&
      last.examined.some(({ skill }) => skill.location.form === 'folder' && isWithin(skill.location.path, path)),
  );
  return {
    examined: new Map(last.examined.filter(isIntact).map((examined) => [examined.skill.location.path, examined])),
    discovery: onlyEdits ? last.discovery : undefined,
  };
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

/** Lints, and then again on every change until it is interrupted. `outputs` are the files that each run writes. */
export async function watch(linter: Linter, outputs: readonly string[]): Promise<number> {
  let last: Run | undefined = await linter({ allowEmpty: true }, () => undefined);
  const { project } = last;
  const places = project.targets.map(({ path }) => (project.disk.kindOf(path) === 'folder' ? path : parentOf(path)));
  const folders = [
    ...places,
    ...last.examined
      .map(({ skill }) => skill.location.folder)
      .filter((folder) => !places.some((place) => isWithin(place, folder))),
  ];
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
  ];

  let events = new Map<string, string>();
  let timer: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();
  const relint = async (): Promise<void> => {
    const batch = events;
    events = new Map();
    if (batch.size === 0) return;
    const reuse = last && reusable(last, batch);
    const changed = (done: Run): Set<string> | undefined => {
      const fresh = done.examined
        .filter((each) => each !== reuse?.examined.get(each.skill.location.path))
        .map(({ skill }) => skill.displayPath);
      const names = listOf(
        [...batch.keys()].map((path) => relative(project.cwd, path)),
        3,
      );
      printStatus(forLog(`Changed: ${names}. Linted ${plural(fresh.length, 'skill')} again.`));
      return reuse && new Set(fresh);
    };
    printStatus('');
    last = await linter({ reuse, allowEmpty: true }, changed).catch((error) => void printError(error));
  };
  const note = (event: string, native: string): void => {
    const path = toPosix(native);
    const isWatched =
      folders.some((folder) => isWithin(folder, path)) ||
      GOVERNING.test(nameOf(path)) ||
      project.configFiles.includes(path);
    if (!isWatched || isNoise(path) || outputs.includes(path)) return;
    if (events.get(path) === undefined || event !== 'change') events.set(path, event);
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(relint);
    }, SETTLE_MS);
  };
  for (const watcher of watchers) {
    watcher.on('error', printError).on('all', note);
    watcher.on('raw', (event, name, details) => {
      const path = event === 'change' && name && withNewAttributes(toPosix(Object(details).watchedPath ?? name), name);
      if (path) note('attributes', path);
    });
  }
  await new Promise<void>((ready) => watchers[0]?.once('ready', ready));
  printStatus('Watching for changes. Press Ctrl-C to stop.');
  return new Promise(() => {});
}
