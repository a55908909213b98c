import { entriesOf, resolveLinks, type Tree } from '../fs/tree.ts';
import { HOST_FOLDERS } from '../hosts/names.ts';
import { LIMITS } from '../util/limits.ts';
import { groupBy } from '../util/memo.ts';
import { childOf, isWithin, nameOf, parentOf, selfAndAncestors } from '../util/paths.ts';
import type { SkillLocation } from './location.ts';
import { type Alias, classifyLink, mirroredSkill, type Scope } from './skill-links.ts';

/*
 * A link in a host's folder decides which hosts a skill is judged for, so a run that is given only the skill must still
 * find it. Walking the project would cost as much as the library is large. Links are sought instead in git's index, and
 * in the hosts' folders above the skill, which git often ignores.
 */

/** The project around a run that walks only part of it. */
export interface Surroundings {
  top: string;
  boundary: string;
  trackedLinks(): string[];
}

/** The links in a folder of skills. No skill is entered, except to see whether its SKILL.md is a link. */
function linksAmongSkills(tree: Tree, folder: string, depth = 0): string[] {
  return entriesOf(tree, folder).flatMap(({ name, kind }) => {
    const path = childOf(folder, name);
    if (kind !== 'folder') return kind === 'link' ? path : [];
    const entry = childOf(path, 'SKILL.md');
    const entryKind = tree.kindOf(entry);
    if (entryKind) return entryKind === 'link' ? entry : [];
    return name === '.git' || depth >= LIMITS.folderDepth ? [] : linksAmongSkills(tree, path, depth + 1);
  });
}

function linksInHostFolders(tree: Tree, folder: string): string[] {
  return Object.keys(HOST_FOLDERS).flatMap((key) => {
    const hostFolder = childOf(folder, key);
    const steps = selfAndAncestors(hostFolder, folder).slice(0, -1);
    const stop = steps.findLast((step) => tree.kindOf(step) !== 'folder');
    if (stop === undefined) return linksAmongSkills(tree, hostFolder);
    return tree.kindOf(stop) === 'link' ? stop : [];
  });
}

/** What the walk of the whole project would make of a link. */
function aliasAt(scope: Scope, link: string, { top, boundary }: Surroundings): Alias | [] {
  const { tree, excludes } = scope;
  const isEntry = nameOf(link) === 'SKILL.md';
  const place = isEntry ? parentOf(link) : link;
  const above = selfAndAncestors(parentOf(place), top);
  // A link that ships in a skill is one of that skill's files.
  const isSkillsOwn = above.some((folder) => tree.kindOf(childOf(folder, 'SKILL.md'))) && !tree.isIgnored(link);
  if (isSkillsOwn || excludes(link) || above.some((folder) => folder !== top && excludes(`${folder}/`))) return [];
  const meaning = isEntry
    ? mirroredSkill(scope, place, { name: 'SKILL.md', kind: 'link' }, entriesOf(tree, place), boundary)
    : classifyLink(scope, link, boundary);
  return typeof meaning === 'object' ? meaning : [];
}

/** The aliases that lead to these skills from anywhere in the project. They are not followed to other skills. */
export function aliasesAround(scope: Scope, locations: readonly SkillLocation[], around: Surroundings): Alias[] {
  const { tree } = scope;
  const { top, boundary } = around;
  const paths = locations.map(({ path }) => path).filter((path) => isWithin(top, path));
  if (paths.length === 0) return [];
  const holders = new Set(paths.flatMap((path) => selfAndAncestors(path, boundary)));
  const above = new Set(paths.flatMap((path) => selfAndAncestors(path, top).slice(1)));
  const links = new Set([
    ...[...above].flatMap((folder) => linksInHostFolders(tree, folder)),
    ...around.trackedLinks().filter((link) => isWithin(top, link) && tree.kindOf(link) === 'link'),
  ]);
  tree.prefetch?.([...links]);
  const byTarget = groupBy([...links], (link) => resolveLinks(tree, link)?.replace(/\/SKILL\.md$/, ''));
  const aliases: Alias[] = [];
  // A link to a folder that holds an alias leads here too, so the set grows as it is read.
  for (const holder of holders)
    for (const alias of (byTarget.get(holder) ?? []).flatMap((link) => aliasAt(scope, link, around))) {
      aliases.push(alias);
      for (const folder of selfAndAncestors(alias.link, boundary)) holders.add(folder);
    }
  return aliases;
}
