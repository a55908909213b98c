import { absolute, childOf, nameOf, selfAndAncestors } from '../util/paths.ts';
import type { Root } from './roots.ts';

/** Where a host is started. */
interface Whereabouts {
  cwd: string;
  gitRoot: string | undefined;
  home: string;
}

/** The folders that a root stands for on this machine. */
export function placesOf(root: Root, { cwd, gitRoot, home }: Whereabouts): string[] {
  const moved = root.variable && process.env[root.variable];
  if (moved) return [absolute(cwd, moved, nameOf(root.path))];
  const folders = root.scope === 'user' ? [home] : root.upwards && gitRoot ? selfAndAncestors(cwd, gitRoot) : [cwd];
  return folders.map((folder) => childOf(folder, root.path));
}
