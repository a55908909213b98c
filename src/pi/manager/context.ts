import fs from 'node:fs';
import { setRoot } from '../../approval/user-library/edits.ts';
import { type UserLibrary, updateLibrary } from '../../approval/user-library/file.ts';
import { realPath } from '../../fs/disk.ts';
import type { Ui } from '../host.ts';
import { pathFrom } from '../roots.ts';
import { type Surroundings, storeOf } from './overview.ts';
import type { Screens } from './screens.ts';

/** What every step of the manager works with. */
export interface ManagerContext extends Surroundings {
  ui: Ui;
  screens: Screens;
}

export function update({ catalog }: ManagerContext, edit: (library: UserLibrary) => void): void {
  const store = storeOf(catalog);
  updateLibrary((library) => {
    // As a root, the store is also seen by `verify --installed`.
    if (fs.existsSync(store) && !library.roots.some(({ path }) => path === store)) setRoot(library, store);
    edit(library);
  }, catalog.file);
}

/** Asks for a path that exists, and gives it with links resolved. A terminal puts quotes round a file that is dropped on it. */
export async function askPath({ ui, cwd }: ManagerContext, question: string): Promise<string | undefined> {
  const answer = (await ui.input(question))?.trim().replace(/^(["'])(.*)\1$/, '$2');
  return answer ? realPath(pathFrom(answer, cwd)) : undefined;
}
