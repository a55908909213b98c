import type { UserLibrary } from '../approval/user-library/file.ts';
import { resolveSubject, type Subject } from '../approval/user-library/subject.ts';
import { Disk, realPath } from '../fs/disk.ts';
import { homeFolder } from '../fs/home.ts';
import { placesOf } from '../hosts/places.ts';
import { searchOf } from '../hosts/roots.ts';
import { headerOf, parseFrontmatter } from '../syntax/frontmatter.ts';
import { absolute, isWithin, nameOf, parentOf } from '../util/paths.ts';
import { inventoryOf } from './claude-code/inventory.ts';
import { exists, type Invocable, namesOf, statsOf } from './claude-code/invocables.ts';
import { readPage } from './claude-code/session.ts';
import { INSTALL_HOSTS } from './install-targets.ts';
import { findInRoot } from './installed-walk.ts';

/** A skill, a command or a plugin that some host would load. */
export interface Found extends Subject {
  /** What a person may call it. */
  names: string[];
  /** With links resolved. */
  real: string;
  /** It came with the project, and is not the user's own. */
  isProjects: boolean;
}

interface MachineContents {
  found: Found[];
  /** What could hold a skill, and was not seen. */
  unseen: { path: string; why: string }[];
}

/** All that hosts would load when started in the working directory, and what the library's roots hold. Each is found once. */
export function findOnMachine(library: UserLibrary): MachineContents {
  const disk = new Disk();
  const [cwd, home] = [realPath('.'), homeFolder()];
  const whereabouts = { cwd, home, gitRoot: disk.gitRootOf(cwd) };
  const roots = INSTALL_HOSTS.flatMap((host) =>
    searchOf(host).roots.flatMap((root) => placesOf(root, whereabouts).map((place) => ({ ...root, place, host }))),
  );
  const configFolders = roots
    .filter(({ host, scope }) => host === 'claude-code' && scope === 'user')
    .map(({ place }) => parentOf(place));
  const ownRoots = library.roots.filter(({ enabled }) => enabled).map(({ path }) => path);
  const own = [
    ...configFolders,
    ...ownRoots,
    ...roots.filter(({ scope }) => scope === 'user').map(({ place }) => place),
  ];

  const byReal = new Map<string, Found>();
  const unseen: MachineContents['unseen'] = [];
  const add = ({ path, packageRoot }: Subject, names: string[], isInstalled = false): void => {
    const real = resolveSubject(disk, { path }).path;
    const isProjects = !isInstalled && !own.some((folder) => isWithin(folder, path));
    const known = byReal.get(real);
    if (!known) byReal.set(real, { path, packageRoot, real, names, isProjects });
    else
      Object.assign(known, {
        names: [...known.names, ...names],
        isProjects: known.isProjects && isProjects,
        packageRoot: known.packageRoot ?? packageRoot,
      });
  };
  const textOf = (page: string): string => readPage(page)?.toString() ?? '';

  const inventory = inventoryOf({ configFolders, projects: [cwd], home });
  const hidden = new Set(inventory.hiddenPlugins().map(({ root }) => root));
  const addInvocable = (each: Invocable): void => {
    const { packageRoot, prefix, id, page } = each;
    const names = [id, ...namesOf(each, textOf(page)), ...(packageRoot && prefix ? [prefix] : [])];
    add(each, names, packageRoot !== undefined && !hidden.has(packageRoot));
  };
  const nested = whereabouts.gitRoot === undefined ? [] : inventory.nested();
  for (const each of [...inventory.standalone(), ...inventory.ofPlugins(), ...nested].filter(exists))
    addInvocable(each);
  for (const { root, name } of inventory.plugins())
    add({ path: root, packageRoot: root }, [name, nameOf(root)], !hidden.has(root));

  // Pi alone takes lone files: at the top of its own roots, and in the groups of the shared one.
  const takesLoose = (place: string, depth: number): boolean =>
    ownRoots.includes(place)
      ? depth === 1
      : roots.some(
          (root) => root.place === place && root.host === 'pi' && root.path.startsWith('.pi/') === (depth === 1),
        );
  for (const place of new Set([...roots.map((root) => root.place), ...ownRoots])) {
    const skip = (path: string, why: string): void => {
      // A link that leads nowhere is nothing to a host either.
      if (disk.kindOf(path) !== 'link' || statsOf(path)) unseen.push({ path, why });
    };
    for (const { segments, real, isLoose, isNested } of findInRoot(disk, place, skip)) {
      if (isNested || (isLoose && !takesLoose(place, segments.length))) continue;
      const path = absolute(place, ...segments);
      const id = nameOf(path).replace(/\.md$/, '');
      const { name, description } = headerOf(parseFrontmatter(textOf(isLoose ? real : `${real}/SKILL.md`)), id);
      if (description || !isLoose) add({ path }, [id, name]);
    }
  }
  return { found: [...byReal.values()], unseen };
}
