import { type DiscoveryWithCopies, separateCopies } from '../approval/copies.ts';
import { parentOf } from '../util/paths.ts';
import { discoverSkills } from './check-project.ts';
import type { CheckContext } from './check-skills.ts';
import type { Project } from './project.ts';

/** Sets aside the installed copies of approved skills. A copy is an alias, so a run that names it checks its original. */
export function withCopiesApart(
  project: Project,
  found: DiscoveryWithCopies,
  context: CheckContext,
): DiscoveryWithCopies {
  const discovery = project.locks.reduce(
    (rest, { file, lock }) => separateCopies(project.tree, rest, lock, parentOf(file)),
    found,
  );
  if (!discovery.copies) return discovery;
  const known = new Set(discovery.locations.map(({ path }) => path));
  const targets = discovery.copies.flatMap(({ original, location }) =>
    original === undefined || known.has(original) ? [] : { path: original, boundary: location.boundary },
  );
  if (targets.length === 0) return discovery;
  const originals = discoverSkills({ ...project, targets, whole: undefined }, context).locations;
  return { ...discovery, locations: [...discovery.locations, ...originals.filter(({ path }) => !known.has(path))] };
}
