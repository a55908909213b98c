import fs from 'node:fs';
import { moveRoot, removeRoot, setHidden, setRoot } from '../../approval/user-library/edits.ts';
import { showPlace } from '../../cli/show-place.ts';
import { SkillLintError } from '../../util/errors.ts';
import { visible } from '../../util/escape.ts';
import { isPending, reviewMany } from './approve.ts';
import { askPath, type Desk, update } from './desk.ts';
import { type Root, rootsOf } from './overview.ts';

const rootAt = (desk: Desk, path: string): Root | undefined => rootsOf(desk).find((root) => root.path === path);

async function scan(desk: Desk, path: string): Promise<void> {
  const root = rootAt(desk, path);
  if (root) await reviewMany(desk, root, false);
}

async function askNewRoot(desk: Desk, question: string): Promise<string | undefined> {
  const path = await askPath(desk, question);
  if (path === undefined) return undefined;
  if (!fs.statSync(path).isDirectory()) throw new SkillLintError(`${showPlace(path)} is not a folder.`);
  if (rootAt(desk, path)) throw new SkillLintError(`${showPlace(path)} is a root already.`);
  return path;
}

export async function addRoot(desk: Desk): Promise<void> {
  const path = await askNewRoot(desk, 'Which folder holds the skills?');
  if (path === undefined) return;
  update(desk, (library) => setRoot(library, path));
  await scan(desk, path);
}

async function enableAll(desk: Desk, { path, kind, skills, rejected }: Root): Promise<void> {
  update(desk, (library) => {
    // Left in the library, a project's folder would be a root in every other project too.
    if (kind === 'pi') library.roots = library.roots.filter((root) => root.path !== path);
    else setRoot(library, path);
    for (const { real } of skills) setHidden(library, real, false);
  });
  if (skills.some(isPending)) await reviewMany(desk, { path, skills, rejected }, true);
}

async function move(desk: Desk, { path }: Root): Promise<void> {
  const to = await askNewRoot(desk, 'Which folder holds the skills now? They will need approval again.');
  if (to === undefined) return;
  update(desk, (library) => moveRoot(library, path, to));
  await scan(desk, to);
}

async function remove(desk: Desk, { path }: Root): Promise<void> {
  if (await desk.ui.confirm('Remove this root?', 'Your approvals in it end. No file is deleted.'))
    update(desk, (library) => removeRoot(library, path));
}

export async function openRoot(desk: Desk, root: Root): Promise<void> {
  const steps: Record<string, (desk: Desk, root: Root) => unknown> = {
    Scan: () => scan(desk, root.path),
    'Enable all': enableAll,
    'Disable all': () => update(desk, (library) => setRoot(library, root.path, false)),
    ...(root.kind === 'added' && { Move: move, Remove: remove }),
  };
  const choice = await desk.ui.select(visible(showPlace(root.path)), Object.keys(steps));
  await steps[choice ?? '']?.(desk, root);
}
