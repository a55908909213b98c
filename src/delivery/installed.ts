import { contentsOf, wholeManifestsIn } from '../approval/entry.ts';
import type { ApprovalState, Lock } from '../approval/types.ts';
import type { Skipped } from '../engine/result.ts';
import type { Workspace } from '../engine/workspace.ts';
import { entriesOf, resolveLinks, type Tree } from '../fs/tree.ts';
import { isListed, type ListingHost, listingOf } from '../hosts/listing.ts';
import type { Verdict } from '../hosts/names.ts';
import { placesOf } from '../hosts/places.ts';
import { type Root, searchOf, shadowsOf } from '../hosts/roots.ts';
import { discover } from '../skills/discover.ts';
import type { SkillFacts } from '../skills/facts.ts';
import { factsOf } from '../skills/facts.ts';
import type { SkillLocation } from '../skills/location.ts';
import { Packages } from '../skills/packages/packages.ts';
import { PlacementResolver } from '../skills/placement.ts';
import { Skill } from '../skills/skill.ts';
import { getOrCompute } from '../util/memo.ts';
import { childOf, isWithin, nameOf, parentOf, relative } from '../util/paths.ts';
import { type Find, findInRoot } from './installed-walk.ts';

/** Paths are from the working directory, or from the home folder with `~`. */
export interface InstalledSkill
  extends Pick<SkillFacts, 'name' | 'description' | 'commandOnly' | 'tokens' | 'scripts'> {
  path: string;
  root: string;
  scope: Root['scope'];
  /** Where a link leads. */
  target?: string;
  verdict: Verdict;
  /** The host loads it, and no other takes its place. */
  live: boolean;
  /** The model is told of it. */
  listed: boolean;
  shadowedBy?: string;
  /** The host keeps this or that one, by chance. */
  racesWith?: string;
  /** The host has met these very files under another path. */
  sameAs?: string;
  /** Absent where the project has no lock. */
  approval?: Exclude<ApprovalState, 'moved'>;
}

export interface Installed {
  version: 1;
  lock?: string;
  hosts: { host: ListingHost; roots: string[]; skills: InstalledSkill[] }[];
  skipped: Skipped[];
}

interface ReadContext {
  facts: SkillFacts;
  approval: InstalledSkill['approval'];
  /** The folder that SKILL.md leads to, if it is a link. */
  linkedTo: string | undefined;
}

/** The bytes on disk, since those are what a host runs. */
function locationOf(tree: Tree, path: string, isLoose: boolean): SkillLocation | undefined {
  if (!isLoose) {
    const options = { tree, packages: new Packages(tree), outputs: [], excludes: () => false };
    const isGitRoot = (folder: string): boolean => folder === path;
    return discover([{ path, boundary: path }], { ...options, isGitRoot }).locations.find(
      (location) => location.path === path,
    );
  }
  const entry = { path: nameOf(path), kind: 'file' } as const;
  const alone = { ignored: [], overflows: false, outer: undefined, inner: [], aliases: [] };
  return { path, folder: parentOf(path), boundary: parentOf(path), entry, files: [entry], form: 'loose', ...alone };
}

/** Judges a skill by where the host meets it, and reads it where its links lead. */
function read(
  tree: Tree,
  find: Find,
  hostFolder: string,
  approve: (skill: Skill) => ReadContext['approval'],
): ReadContext | undefined {
  const { real, isLoose, isNested, segments } = find;
  const file = childOf(real, 'SKILL.md');
  const target = !isLoose && tree.kindOf(file) === 'link' ? resolveLinks(tree, file) : undefined;
  const linkedTo = target?.endsWith('/SKILL.md') ? parentOf(target) : undefined;
  const location = locationOf(tree, linkedTo ?? real, isLoose);
  if (!location) return undefined;
  if (isNested) location.outer = parentOf(real);
  const placed = new PlacementResolver(tree, new Packages(tree), []).place(location);
  const placement = { ...placed, hostFolder, segments: isLoose ? segments.slice(0, -1) : segments };
  const skill = new Skill(location, placement, {
    tree,
    prefilter: true,
    probed: new Map(),
    outside: new Map(),
    excludes: () => false,
  });
  if (isLoose && !skill.description) return undefined;
  const facts = factsOf(skill);
  if (linkedTo === undefined) return { facts, approval: approve(skill), linkedTo };
  // The digest is that of the folder behind the link, and says nothing of files that lie beside the link.
  const isMirror = entriesOf(tree, real).every(({ name }) =>
    isWithin(linkedTo, resolveLinks(tree, childOf(real, name)) ?? ''),
  );
  const approval = approve(skill);
  return {
    facts: { ...facts, hosts: { ...facts.hosts, codex: 'drops' } },
    approval: approval === 'approved' && !isMirror ? 'changed' : approval,
    linkedTo,
  };
}

/** An installed skill has left its approved path, so only its bytes can vouch for it. */
function approverOf(lock: Lock | undefined, isRequired: boolean): (skill: Skill) => ReadContext['approval'] {
  if (!lock) return () => (isRequired ? 'unapproved' : undefined);
  const digests = new Set(lock.skills.map(({ digest }) => digest));
  const wholeManifests = wholeManifestsIn(lock);
  const names = new Set(lock.skills.map(({ name }) => name));
  return (skill) => {
    const { digest, unhashed } = contentsOf(skill, wholeManifests);
    return digests.has(digest) && unhashed.length === 0 ? 'approved' : names.has(skill.name) ? 'changed' : 'unapproved';
  };
}

function settleNames(host: ListingHost, seen: readonly { skill: InstalledSkill; rank: number }[]): void {
  const sightings = seen
    .filter(({ skill }) => skill.live)
    .map(({ skill, rank }) => ({ skill, rank, name: skill.name, folderName: nameOf(skill.path) }));
  for (const [{ skill }, { skill: winner }] of shadowsOf(host, sightings)) {
    if (searchOf(host).keeps === 'either') [skill.racesWith, winner.racesWith] = [winner.path, skill.path];
    else Object.assign(skill, { shadowedBy: winner.path, live: false, listed: false });
  }
}

/** What each host would find in its user and project roots. Nothing is written, and nothing is run. */
export function findInstalled(
  project: Workspace,
  hosts: readonly ListingHost[],
  home: string,
  lock: Lock | undefined,
): Installed {
  const { disk: tree, cwd, lockFile } = project;
  const display = (path: string): string => {
    const inProject = isWithin(project.root, path) && !isWithin(project.root, home);
    return inProject ? relative(cwd, path) : isWithin(home, path) ? `~/${relative(home, path)}` : path;
  };
  const skipped = new Map<string, Skipped>();
  const skip = (path: string, why: string): void => void skipped.set(path, { what: display(path), why });
  const approve = approverOf(lock, project.config.approval === 'required');
  const finds = new Map<string, Find[]>();
  const readings = new Map<Find, ReadContext | undefined>();

  const foundBy = (host: ListingHost): Installed['hosts'][number] => {
    const roots = new Map<string, Root>();
    for (const root of searchOf(host).roots)
      for (const place of placesOf(root, { cwd, home, gitRoot: project.repository?.root })) roots.set(place, root);
    const met = new Map<string, string>();
    const seen = [...roots].flatMap(([place, root], rank) =>
      getOrCompute(finds, place, () => findInRoot(tree, place, skip)).flatMap((find) => {
        // Pi alone takes loose files: at the top of its own roots, and in the groups of the shared one.
        if (find.isLoose && (host !== 'pi' || root.path.startsWith('.pi/') !== (find.segments.length === 1))) return [];
        const reading = getOrCompute(readings, find, () => read(tree, find, root.path, approve));
        if (!reading) return [];
        const { facts, approval, linkedTo } = reading;
        const { name, description, tokens, scripts } = facts;
        const path = [place, ...find.segments].join('/');
        const real = linkedTo ?? find.real;
        const verdict = facts.hosts[host];
        const first = verdict === 'drops' ? path : getOrCompute(met, find.real, () => path);
        const live = verdict !== 'drops' && first === path;
        const { hiddenBy } = listingOf(host);
        const skill: InstalledSkill = {
          name,
          description,
          path: display(path),
          root: display(place),
          scope: root.scope,
          target: real === path ? undefined : display(real),
          verdict,
          live,
          listed: live && isListed(host, facts),
          commandOnly: hiddenBy !== undefined && facts[hiddenBy],
          tokens,
          scripts,
          sameAs: first === path ? undefined : display(first),
          approval,
        };
        return [{ skill, rank }];
      }),
    );
    settleNames(host, seen);
    return { host, roots: [...roots.keys()].map(display), skills: seen.map(({ skill }) => skill) };
  };
  const foundByHost = hosts.map(foundBy);
  return {
    version: 1,
    lock: lock && lockFile && display(lockFile),
    hosts: foundByHost,
    skipped: [...skipped.values()],
  };
}
