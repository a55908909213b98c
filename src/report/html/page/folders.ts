import { getOrCompute } from '../../../util/memo.ts';
import type { PageSkill } from '../types.ts';

export interface Folder {
  name: string;
  path: string;
  folders: Map<string, Folder>;
  skills: PageSkill[];
  /** Every skill in it, at any depth. */
  within: PageSkill[];
}

const newFolder = (name: string, path: string): Folder => ({ name, path, folders: new Map(), skills: [], within: [] });

/** A folder that holds only one folder shares its row. */
function joinChains(folder: Folder): Folder {
  const [only, other] = folder.folders.values();
  if (only && !other && folder.skills.length === 0) return joinChains({ ...only, name: `${folder.name}/${only.name}` });
  return joinChainsIn(folder);
}

function joinChainsIn(folder: Folder): Folder {
  for (const [name, child] of folder.folders) folder.folders.set(name, joinChains(child));
  return folder;
}

export function foldersOf(skills: readonly PageSkill[]): Folder {
  const root = newFolder('', '');
  for (const skill of skills) {
    let folder = root;
    for (const name of skill.path.split('/').slice(0, -1)) {
      const path = `${folder.path}${name}/`;
      folder = getOrCompute(folder.folders, name, () => newFolder(name, path));
      folder.within.push(skill);
    }
    folder.skills.push(skill);
  }
  return joinChainsIn(root);
}

/** Opens whole levels, from the top, for as long as they fit in `rows`. A lone top folder is always open. */
export function openAtFirst(root: Folder, rows: number): Set<string> {
  const open = new Set<string>();
  const sizeOf = (level: Folder[]): number =>
    level.reduce((sum, { folders, skills }) => sum + folders.size + skills.length, 0);
  let used = sizeOf([root]);
  let level = [...root.folders.values()];
  while (level.length > 0 && (used === 1 || used + sizeOf(level) <= rows)) {
    used += sizeOf(level);
    for (const { path } of level) open.add(path);
    level = level.flatMap(({ folders }) => [...folders.values()]);
  }
  return open;
}
