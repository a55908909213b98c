import { claimsOf, liesAside, pathsOf } from '../../../src/analysis/package-manifests.ts';
import { hostFolderOf } from '../../../src/hosts/folders.ts';
import { HOSTS, type Host } from '../../../src/hosts/names.ts';
import { searches, searchOf } from '../../../src/hosts/roots.ts';
import { groupBy, type Library, type LibrarySkill, memoize } from '../../../src/rule.ts';
import type { Bundle } from '../../../src/skills/packages/packages.ts';
import { getOrCompute } from '../../../src/util/memo.ts';
import { nameOf, parentOf } from '../../../src/util/paths.ts';

/** Skills that a host sees together. */
export interface Shelf {
  /** `project`: the host folders of one project. `folder`: a skills folder that no host reads until it is installed. */
  kind: 'bundle' | 'project' | 'folder';
  folder: string;
  hosts: readonly Host[];
  skills: LibrarySkill[];
  bundle?: Bundle;
}

const readersOf = (key: string): Host[] =>
  HOSTS.filter((host) => searches(host) && searchOf(host).roots.some(({ path }) => path === key));

export const shelvesOf = memoize((library: Library): Shelf[] => arrange(library, false));

/**
 * Samples, fixtures and copies under docs/ are on no shelf. `withGuests` also counts the hosts that read another's
 * folder, as OpenCode does `.claude/skills`.
 */
export function arrange(library: Library, withGuests: boolean): Shelf[] {
  const shelves = new Map<Bundle | string, Shelf>();
  const asides = new Map<string, boolean>();
  const readers = new Map<string, Host[]>();
  for (const skill of library.skills.length > 1 ? library.skills : []) {
    const { location, placement } = skill;
    if (location.outer !== undefined || location.form === 'link' || location.form === 'unreadable') continue;
    if (getOrCompute(asides, placement.skillsRoot, () => liesAside(library, placement.skillsRoot))) continue;
    const isNamed = placement.hosts.basis === 'named';
    let isShelved = false;
    const shelve = (key: Bundle | string, shelf: Omit<Shelf, 'skills'>): void => {
      const { skills } = getOrCompute(shelves, key, () => ({ ...shelf, skills: [] as LibrarySkill[] }));
      if (skills.at(-1) !== skill) skills.push(skill);
      isShelved = true;
    };

    for (const { bundle, excluded } of claimsOf(library, skill)) {
      const hosts = isNamed ? placement.hosts.judged : [bundle.host];
      if (!excluded) shelve(bundle, { kind: 'bundle', folder: bundle.root, hosts, bundle });
    }
    for (const path of pathsOf(skill)) {
      const { key = '', root = '' } = hostFolderOf(path) ?? {};
      const folder = root.slice(0, -key.length - 1);
      for (const host of key ? getOrCompute(readers, key, () => readersOf(key)) : []) {
        if (placement.hosts.judged.includes(host) || (withGuests && !isNamed))
          shelve(`${host} ${folder}`, { kind: 'project', folder, hosts: [host] });
      }
    }
    const folder = placement.skillsRoot;
    if (!isShelved) shelve(folder, { kind: 'folder', folder, hosts: placement.hosts.judged });
  }
  return merged([...shelves.values()]);
}

/** Hosts that read the same folders of a project share one shelf, so that it is judged once. */
function merged(shelves: readonly Shelf[]): Shelf[] {
  const projects = shelves.filter(({ kind }) => kind === 'project');
  const alike = groupBy(projects, ({ skills }) => skills.map(({ location }) => location.path).join('\0'));
  return [
    ...shelves.filter(({ kind }) => kind !== 'project'),
    ...[...alike.values()].map((same) => ({ ...(same[0] as Shelf), hosts: same.flatMap(({ hosts }) => hosts) })),
  ];
}

export const folderNameOf = ({ location }: LibrarySkill): string => nameOf(location.path);

const LANGUAGES =
  'ar|bn|cn|cs|da|de|el|en|es|fa|fi|fr|he|hi|hu|id|it|ja|jp|ko|kr|nl|no|pl|pt|ro|ru|sv|th|tr|tw|uk|vi|zh';
const EDITION = new RegExp(
  `^(?:(?:${LANGUAGES})(?:[-_][a-z]{2,4})?|english|chinese|japanese|v\\d[\\d.]{0,9}|claude(?:-code)?|codex|gemini|cursor|copilot|opencode|pi)$|[-_](?:${LANGUAGES}|codex|claude)(?:[-_][a-z]{2,4})?$`,
  'i',
);

/** Over an English description, these more likely name a department than a language. */
const ALSO_A_SUBJECT = /^(?:it|ar|id)$/i;

/** The folders of a skill's path that name a language, a version or a host. */
export function editionOf({ location, name, description }: LibrarySkill): string {
  return (nameOf(location.path) === name ? parentOf(location.path) : location.path)
    .slice(location.boundary.length)
    .split('/')
    .filter((folder) => EDITION.test(folder) && !(ALSO_A_SUBJECT.test(folder) && /\bwhen\b/i.test(description)))
    .join('/');
}
