import {
  type Bundle,
  claimsOf,
  getOrCompute,
  groupBy,
  HOSTS,
  type Host,
  hostFolderOf,
  isInAuxiliaryFolder,
  type Library,
  type LibrarySkill,
  memoize,
  nameOf,
  parentOf,
  searches,
  searchOf,
  skillPathsOf,
} from '../../../src/rule-api.ts';

/** Skills that a host sees together. */
export interface SkillGroup {
  /**
   * A `bundle` is a package's skills. A `project` is the host folders of one project. A `folder` is a skills folder
   * that no host reads until it is installed.
   */
  kind: 'bundle' | 'project' | 'folder';
  folder: string;
  hosts: readonly Host[];
  skills: LibrarySkill[];
  bundle?: Bundle;
}

const readersOf = (key: string): Host[] =>
  HOSTS.filter((host) => searches(host) && searchOf(host).roots.some(({ path }) => path === key));

export const skillGroupsOf = memoize((library: Library): SkillGroup[] => groupSkills(library, false));

/**
 * Groups the skills that a host sees together. Samples, fixtures and copies under docs/ are in no group.
 * `withSecondaryHosts` also counts the hosts that read another's folder, as OpenCode does `.claude/skills`.
 */
export function groupSkills(library: Library, withSecondaryHosts: boolean): SkillGroup[] {
  const groups = new Map<Bundle | string, SkillGroup>();
  const auxiliaryRoots = new Map<string, boolean>();
  const readers = new Map<string, Host[]>();
  for (const skill of library.skills.length > 1 ? library.skills : []) {
    const { location, placement } = skill;
    if (location.outer !== undefined || location.form === 'link' || location.form === 'unreadable') continue;
    if (getOrCompute(auxiliaryRoots, placement.skillsRoot, () => isInAuxiliaryFolder(library, placement.skillsRoot)))
      continue;
    const isNamed = placement.hosts.basis === 'named';
    let isGrouped = false;
    const addToGroup = (key: Bundle | string, group: Omit<SkillGroup, 'skills'>): void => {
      const { skills } = getOrCompute(groups, key, () => ({ ...group, skills: [] as LibrarySkill[] }));
      if (skills.at(-1) !== skill) skills.push(skill);
      isGrouped = true;
    };

    for (const { bundle, excluded } of claimsOf(library, skill)) {
      const hosts = isNamed ? placement.hosts.judged : [bundle.host];
      if (!excluded) addToGroup(bundle, { kind: 'bundle', folder: bundle.root, hosts, bundle });
    }
    for (const path of skillPathsOf(skill)) {
      const { key = '', root = '' } = hostFolderOf(path) ?? {};
      const folder = root.slice(0, -key.length - 1);
      for (const host of key ? getOrCompute(readers, key, () => readersOf(key)) : []) {
        if (placement.hosts.judged.includes(host) || (withSecondaryHosts && !isNamed))
          addToGroup(`${host} ${folder}`, { kind: 'project', folder, hosts: [host] });
      }
    }
    const folder = placement.skillsRoot;
    if (!isGrouped) addToGroup(folder, { kind: 'folder', folder, hosts: placement.hosts.judged });
  }
  return merged([...groups.values()]);
}

/** Merges the groups of hosts that read the same folders of a project, so that each set of skills is judged once. */
function merged(groups: readonly SkillGroup[]): SkillGroup[] {
  const projects = groups.filter(({ kind }) => kind === 'project');
  const alike = groupBy(projects, ({ skills }) => skills.map(({ location }) => location.path).join('\0'));
  return [
    ...groups.filter(({ kind }) => kind !== 'project'),
    ...[...alike.values()].map((same) => ({ ...(same[0] as SkillGroup), hosts: same.flatMap(({ hosts }) => hosts) })),
  ];
}

export const folderNameOf = ({ location }: LibrarySkill): string => nameOf(location.path);

const LANGUAGES =
  'ar|bn|cn|cs|da|de|el|en|es|fa|fi|fr|he|hi|hu|id|it|ja|jp|ko|kr|nl|no|pl|pt|ro|ru|sv|th|tr|tw|uk|vi|zh';
const EDITION = new RegExp(
  `^(?:(?:${LANGUAGES})(?:[-_][a-z]{2,4})?|english|chinese|japanese|v\\d[\\d.]{0,9}|claude(?:-code)?|codex|gemini|cursor|copilot|opencode|pi)$|[-_](?:${LANGUAGES}|codex|claude)(?:[-_][a-z]{2,4})?$`,
  'i',
);

/**
 * These language codes are also names of departments, which is the likelier meaning when the description is in English.
 */
const ALSO_A_SUBJECT = /^(?:it|ar|id)$/i;

/** The folders of a skill's path that name a language, a version or a host. */
export function editionOf({ location, name, description }: LibrarySkill): string {
  return (nameOf(location.path) === name ? parentOf(location.path) : location.path)
    .slice(location.boundary.length)
    .split('/')
    .filter((folder) => EDITION.test(folder) && !(ALSO_A_SUBJECT.test(folder) && /\bwhen\b/i.test(description)))
    .join('/');
}
