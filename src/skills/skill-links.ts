import { type Entry, resolveLinks, type Tree } from '../fs/tree.ts';
import { hostFolderOf, leadsToHostFolder } from '../hosts/folders.ts';
import { groupBy } from '../util/memo.ts';
import { childOf, isWithin, nameOf, parentOf, selfAndAncestors } from '../util/paths.ts';
import { bytewise } from '../util/wording.ts';
import type { SkillLocation } from './location.ts';
import { isNamedLikeSkill } from './loose-skills.ts';

/** Another way to reach a skill, or a folder of skills, in the linted tree. */
export interface Alias {
  link: string;
  real: string;
  boundary: string;
}

export interface Scope {
  tree: Tree;
  excludes(path: string): boolean;
}

export function isInSkillsFolder(path: string): boolean {
  return nameOf(parentOf(path)) === 'skills' || hostFolderOf(path) !== undefined;
}

const standsForSkills = (link: string): boolean => isInSkillsFolder(link) || nameOf(link) === 'skills';

/** Whether a host looks for skills through this link. */
export const isForHosts = (link: string): boolean => standsForSkills(link) || leadsToHostFolder(link);

/** What a link outside any skill is: an alias, a skill that we refuse to follow, or nothing of ours. */
export function classifyLink({ tree, excludes }: Scope, link: string, boundary: string): Alias | 'refused' | undefined {
  const real = resolveLinks(tree, link);
  const isFolder = real !== undefined && tree.kindOf(real) === 'folder';
  const isLoose = isNamedLikeSkill(link) && hostFolderOf(link)?.key.startsWith('.pi/');
  if (real !== undefined && !isFolder && !isLoose) return undefined;
  const isSkill = isFolder && tree.kindOf(childOf(real, 'SKILL.md')) !== undefined;
  if (real !== undefined && isWithin(boundary, real) && !excludes(isFolder ? `${real}/` : real)) {
    // A link to a folder above itself leads to nothing new, and others may lead into node_modules or build output.
    return isSkill || (isForHosts(link) && !isWithin(real, link)) ? { link, real, boundary } : undefined;
  }
  const hidesSkills = isSkill || standsForSkills(link) || (leadsToHostFolder(link) && tree.kindOf(`${link}/skills`));
  return hidesSkills ? 'refused' : undefined;
}

/** A folder that holds nothing but links into one skill is that skill. With files of its own, it would ship them unhashed. */
export function mirroredSkill(
  { tree, excludes }: Scope,
  folder: string,
  entry: Entry,
  entries: readonly Entry[],
  boundary: string,
): Alias | undefined {
  const resolve = ({ name }: Entry): string => resolveLinks(tree, childOf(folder, name)) ?? '';
  const file = resolve(entry);
  const real = parentOf(file);
  const isSkillFile = nameOf(file) === 'SKILL.md' && isWithin(boundary, file) && real !== folder;
  const allLead = isSkillFile && entries.every((each) => each.kind === 'link' && isWithin(real, resolve(each)));
  return allLead && !excludes(file) ? { link: folder, real, boundary } : undefined;
}

/** Links can be laid so that the ways to a skill multiply. Past this many, no further chain is followed. */
const MOST_CHAINED = 64;

/** The way to a skill may lead through several links, as when one host's folder is a link to another's. */
export function addAliases(locations: readonly SkillLocation[], aliases: readonly Alias[]): void {
  if (aliases.length === 0) return;
  const byTarget = groupBy(aliases, ({ real }) => real);
  for (const location of locations) {
    // Each way is kept with the folders that its links lead to. One that starts in any of those goes round in a circle.
    const ways = new Map<string, string[]>([[location.path, []]]);
    for (const [way, passed] of ways) {
      if (ways.size > MOST_CHAINED) break;
      for (const above of selfAndAncestors(way, location.boundary))
        for (const { link } of byTarget.get(above) ?? [])
          if (!passed.some((folder) => isWithin(folder, link)))
            ways.set(link + way.slice(above.length), [...passed, above]);
    }
    ways.delete(location.path);
    location.aliases = [...ways.keys()].sort(bytewise);
  }
}
