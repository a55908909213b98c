import type { Run } from '../engine/pipeline.ts';
import type { ChangeKind, Session } from '../engine/session.ts';
import { watchFilesOf } from '../engine/watcher.ts';
import { forLog } from '../util/escape.ts';
import { relative } from '../util/paths.ts';
import { listOf, plural } from '../util/wording.ts';
import { printError, printStatus } from './terminal.ts';

/** Editors save in several steps, which should make one run. */
const SETTLE_MS = 15;

/** Lints, and then again on every change until it is interrupted. `focus` has the skills that were checked again. */
export async function watch(
  session: Session,
  emit: (run: Run, focus?: ReadonlySet<string>) => Promise<unknown>,
): Promise<number> {
  const { run: first } = await session.lint();
  await emit(first);
  const { project } = first;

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
  const onChange = (path: string, kind: ChangeKind): void => {
    changed.add(path);
    session.invalidate(path, kind);
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(relint).catch(printError);
    }, SETTLE_MS);
  };
  await watchFilesOf(first, { onChange, onError: printError });
  printStatus('Watching for changes. Press Ctrl-C to stop.');
  return new Promise(() => {});
}
