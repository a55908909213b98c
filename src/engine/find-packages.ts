import type { Lock } from '../approval/types.ts';
import type { Discovery } from '../skills/discover.ts';
import type { SkillLocation } from '../skills/location.ts';
import { componentsOf } from '../skills/packages/components.ts';
import { packageLocationOf } from '../skills/packages/coverage.ts';
import type { PackageFile, Packages } from '../skills/packages/packages.ts';
import { sha256 } from '../util/hash.ts';
import { groupBy, memoize, once } from '../util/memo.ts';
import { absolute, coverOf, isWithin, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import type { CheckContext, CheckedSkill } from './check-skills.ts';
import { manifestRootOf } from './manifest-root.ts';
import { approvedPathsOf, type LockFile } from './other-locks.ts';
import type { Project } from './project.ts';
import type { View } from './readings.ts';
import type { Selection } from './selection.ts';

interface FoundPackages {
  locations: SkillLocation[];
  /** Whether the run would have found a package in this folder. */
  wasSought(root: string): boolean;
}

const packagesByPath = memoize(({ packages = [] }: Lock) => groupBy(packages, ({ path }) => path));

const around = (project: Project, { packageRoots }: Discovery, above: Packages['above']): PackageFile[] => [
  ...new Set([...packageRoots, ...project.targets].flatMap(({ path, boundary }) => above(path, boundary))),
];

export const manifestsAround = (project: Project, discovery: Discovery, packages: Packages): PackageFile[] =>
  around(project, discovery, (path, boundary) => packages.above(path, boundary));

/** The packages that the run must judge, each with the files that its approval covers. */
export function findPackages(
  project: Project,
  selection: Selection,
  discovery: Discovery,
  checked: readonly CheckedSkill[],
  { checker, cache }: CheckContext,
): FoundPackages {
  const { tree, outputs } = project;
  const { packages } = checker;
  const base = once(() => manifestRootOf(project, checked));
  const targets = project.targets.map(({ path }) => path);
  const isSearched = project.isWhole ? () => true : coverOf(targets);
  const lockOver = (root: string): LockFile | undefined =>
    project.locks.find(({ file }) => isWithin(parentOf(file), root));
  const baseFor = (root: string): string => {
    const file = lockOver(root)?.file;
    return file === undefined ? base() : parentOf(file);
  };
  const approvedFiles = (root: string): string[] => {
    const lock = lockOver(root)?.lock;
    const entry = lock && packagesByPath(lock).get(relative(baseFor(root), root).normalize())?.[0];
    return entry?.files.map(({ path }) => absolute(root, path)) ?? [];
  };
  const skills = once(() => new Set(discovery.locations.map(({ path }) => path)));
  // A file outside the skills may list any package, or be read by it.
  const changesMoreThanSkills = once(() =>
    (selection.paths ?? []).some(
      (path) =>
        !selfAndAncestors(path)
          .slice(1)
          .some((above) => skills().has(above)),
    ),
  );
  const members = once(() => groupBy(checked, ({ skill }) => skill.placement.packageRoots[0]));
  const isAffected = (root: string): boolean =>
    selection.paths === undefined ||
    (skills().has(root) && selection.touches(root)) ||
    changesMoreThanSkills() ||
    approvedFiles(root).some(selection.touches) ||
    (members().get(root) ?? []).some(({ reaches }) => reaches?.length);
  const holders = once(() => new Set(targets.flatMap((path) => selfAndAncestors(path))));
  const wasSought = (root: string): boolean =>
    (isSearched(root) || (lockOver(root) !== undefined && holders().has(root))) && isAffected(root);

  // A run over the changed skills has not read the others.
  const reaches = once(() => {
    const known = new Map(checked.map((each) => [each.skill.location.path, each]));
    const all = discovery.locations.map((location) => {
      const { skill, reaches: paths } = known.get(location.path) ?? {};
      if (skill && paths) return { root: skill.placement.packageRoots[0], paths };
      const opened = checker.open(location);
      return { root: opened.placement.packageRoots[0], paths: checker.reachesOf(opened) };
    });
    return groupBy(all, ({ root }) => root);
  });
  const surroundings = once(() => sha256(JSON.stringify([[...skills()], discovery.gaps, outputs])));
  const approvedToo = memoize((over: LockFile) => new Set([...skills(), ...approvedPathsOf(over)]));
  const withApproved = (over: LockFile | undefined): Set<string> => (over ? approvedToo(over) : skills());
  const definers = around(project, discovery, (path, boundary) => packages.definersAbove(path, boundary));
  const locations = componentsOf(definers, packages).flatMap((components) => {
    const { root } = components;
    if (!isWithin(baseFor(root), root) || project.excludesPackage(root) || !wasSought(root)) return [];
    const reached = (reaches().get(root) ?? []).flatMap(({ paths }) => paths);
    const scope = {
      tree,
      base: baseFor(root),
      gaps: discovery.gaps.map(({ path }) => path),
      skills: skills(),
      isShallow: checker.isShallow,
      excludes: (path: string) => outputs.includes(path),
    };
    if (isSearched(root)) {
      const cover = (view: View) => packageLocationOf(components, reached, { ...scope, tree: view.tree });
      return (
        (cache ? cache.derive([components, reached, scope.base, surroundings()], project, cover) : cover(project)) ?? []
      );
    }
    // The package's other skills were not sought, so the lock stands in for them and for what they reach.
    const others = { ...scope, skills: withApproved(lockOver(root)), kept: approvedFiles(root) };
    return packageLocationOf(components, reached, others) ?? [];
  });
  return { locations, wasSought };
}
