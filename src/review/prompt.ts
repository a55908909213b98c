import type { Run } from '../engine/pipeline.ts';
import { hostFolderOf } from '../hosts/folders.ts';
import {
  isListed,
  LISTING_HOSTS,
  type ListingCost,
  type ListingHost,
  listingCost,
  listingOf,
} from '../hosts/listing.ts';
import { searchOf, shadowsOf } from '../hosts/roots.ts';
import type { LibrarySkill } from '../rule.ts';
import { Packages } from '../skills/packages/packages.ts';
import { estimateTokens } from '../syntax/tokens.ts';
import { childOf, isWithin, nameOf, relative } from '../util/paths.ts';

/** Why the model is not told of a skill. */
export type Silence = 'commandOnly' | 'dropped' | 'shadowed' | 'notInPackage' | 'otherHostsFolder';

interface PromptEntry {
  name: string;
  description: string;
  /** Its SKILL.md, from the working directory. */
  path: string;
  /** As the host writes it. */
  lines: string[];
  /** An estimate. */
  tokens: number;
}

/** What a host tells the model of a library. */
export interface Prompt {
  version: 1;
  host: ListingHost;
  entries: PromptEntry[];
  cost: ListingCost & { contextWindow: number };
  omitted: Partial<Record<Silence, number>>;
}

/** The host that most skills are meant for, and Pi where nothing says. */
export function likeliestHost({ skills }: Run): ListingHost {
  const meantFor = (host: ListingHost): number =>
    skills.filter(({ skill: { placement } }) => placement.hosts.judged.includes(host)).length;
  return LISTING_HOSTS.reduce((best, host) => (meantFor(host) > meantFor(best) ? host : best));
}

/** What the host calls a skill. */
function nameOn(host: ListingHost, skill: LibrarySkill): string {
  const { location, placement, name } = skill;
  if (searchOf(host).identity === 'folder' && placement.hostFolder) return nameOf(location.path);
  return location.form === 'loose' && typeof skill.open().frontmatter.data.name !== 'string'
    ? nameOf(location.folder)
    : name;
}

export function promptOf({ skills, project }: Run, host: ListingHost, contextWindow: number): Prompt {
  const packages = new Packages(project.tree);
  const { roots } = searchOf(host);
  const rankOf = (path: string): number => roots.findIndex((root) => root.path === hostFolderOf(path)?.key);

  const silenceOf = ({ location, hosts }: LibrarySkill): Silence | undefined => {
    if (hosts[host] === 'drops') return 'dropped';
    const paths = [location.path, ...location.aliases];
    const claims = paths.flatMap((path) => packages.claimsOn(path, location.boundary));
    if (claims.some(({ bundle, excluded }) => bundle.host === host && !excluded)) return undefined;
    if (paths.some((path) => rankOf(path) >= 0)) return undefined;
    // What the user names is shown as it would be once installed.
    const isNamedWithin = (folder: string): boolean =>
      project.targets.some(({ path }) => isWithin(folder, path) && isWithin(path, location.path));
    const othersRoot = hostFolderOf(location.path)?.root;
    if (othersRoot) return isNamedWithin(othersRoot) ? undefined : 'otherHostsFolder';
    const around = packages
      .above(location.folder, location.boundary)
      .flatMap((manifest) => packages.bundlesOf(manifest));
    return around.some((bundle) => bundle.host === host && isWithin(bundle.root, location.path))
      ? 'notInPackage'
      : undefined;
  };

  const omitted: Prompt['omitted'] = {};
  const isKept = (silence: Silence | undefined): boolean => {
    if (silence) omitted[silence] = (omitted[silence] ?? 0) + 1;
    return silence === undefined;
  };
  const loaded = skills
    .map(({ skill }) => skill)
    .filter((skill) => isKept(silenceOf(skill)))
    .map((skill) => ({
      ...skill,
      name: nameOn(host, skill),
      file: childOf(skill.location.folder, skill.location.entry.path),
      folderName: nameOf(skill.location.path),
      // Packages come after every root.
      rank: rankOf(skill.location.path) < 0 ? roots.length : rankOf(skill.location.path),
    }));
  const shadows = shadowsOf(host, loaded);
  const listed = loaded.filter((skill) =>
    isKept(shadows.has(skill) ? 'shadowed' : isListed(host, skill) ? undefined : 'commandOnly'),
  );
  const entries = listed.map((skill) => {
    const lines = listingOf(host).entry(skill);
    const { name, description, file } = skill;
    return { name, description, path: relative(project.cwd, file), lines, tokens: estimateTokens(lines.join('\n')) };
  });
  return { version: 1, host, entries, cost: { ...listingCost(host, listed, contextWindow), contextWindow }, omitted };
}
