import fs from 'node:fs';
import { moveRoot, removeRoot, setHidden, setRoot } from '../../approval/user-library/edits.ts';
import { isPending } from '../../approval/user-library/guard.ts';
import { showPlace } from '../../cli/show-place.ts';
import { SkillLintError } from '../../util/errors.ts';
import { visible } from '../../util/escape.ts';
import { reviewMany } from './approve.ts';
import { askPath, type ManagerContext, update } from './context.ts';
import { type Root, rootsOf } from './overview.ts';

const rootAt = (manager: ManagerContext, path: string): Root | undefined =>
  rootsOf(manager).find((root) => root.path === path);

async function scan(manager: ManagerContext, path: string): Promise<void> {
  const root = rootAt(manager, path);
  if (root) await reviewMany(manager, root, false);
}

async function askNewRoot(manager: ManagerContext, question: string): Promise<string | undefined> {
  const path = await askPath(manager, question);
  if (path === undefined) return undefined;
  if (!fs.statSync(path).isDirectory()) throw new SkillLintError(`${showPlace(path)} is not a folder.`);
  if (rootAt(manager, path)) throw new SkillLintError(`${showPlace(path)} is a root already.`);
  return path;
}

export async function addRoot(manager: ManagerContext): Promise<void> {
  const path = await askNewRoot(manager, 'Which folder holds the skills?');
  if (path === undefined) return;
  update(manager, (library) => setRoot(library, path));
  await scan(manager, path);
}

async function enableAll(manager: ManagerContext, { path, kind, skills, rejected }: Root): Promise<void> {
  update(manager, (library) => {
    // Left in the library, a project's folder would be a root in every other project too.
    if (kind === 'pi') library.roots = library.roots.filter((root) => root.path !== path);
    else setRoot(library, path);
    for (const { real } of skills) setHidden(library, real, false);
  });
  if (skills.some(isPending)) await reviewMany(manager, { path, skills, rejected }, true);
}

async function move(manager: ManagerContext, { path }: Root): Promise<void> {
  const to = await askNewRoot(manager, 'Which folder holds the skills now? They will need approval again.');
  if (to === undefined) return;
  update(manager, (library) => moveRoot(library, path, to));
  await scan(manager, to);
}

async function remove(manager: ManagerContext, { path }: Root): Promise<void> {
  if (await manager.ui.confirm('Remove this root?', 'Your approvals in it end. No file is deleted.'))
    update(manager, (library) => removeRoot(library, path));
}

export async function openRoot(manager: ManagerContext, root: Root): Promise<void> {
  const steps: Record<string, (manager: ManagerContext, root: Root) => unknown> = {
    Scan: () => scan(manager, root.path),
    'Enable all': enableAll,
    'Disable all': () => update(manager, (library) => setRoot(library, root.path, false)),
    ...(root.kind === 'added' && { Move: move, Remove: remove }),
  };
  const choice = await manager.ui.select(visible(showPlace(root.path)), Object.keys(steps));
  await steps[choice ?? '']?.(manager, root);
}
