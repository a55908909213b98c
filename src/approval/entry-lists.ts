import { bytewise, plural } from '../util/wording.ts';
import type { Lock, ManifestEntry } from './types.ts';

export const byPath = (a: { path: string }, b: { path: string }): number => bytewise(a.path, b.path);

/** The skills of a lock or a manifest, and then its packages. */
export const entriesIn = ({ skills, packages = [] }: Pick<Lock, 'skills' | 'packages'>): ManifestEntry[] => [
  ...skills,
  ...packages,
];

/** The other way round. A file without packages stays at version 1, so that every release can read it. */
export function listsOf(entries: readonly ManifestEntry[]): Pick<Lock, 'version' | 'skills' | 'packages'> {
  const skills = entries.filter((entry) => !entry.package).sort(byPath);
  const packages = entries.filter((entry) => entry.package).sort(byPath);
  return packages.length > 0 ? { version: 2, skills, packages } : { version: 1, skills };
}

/** A plugin in a skill's folder has the skill's path, so a path alone does not tell entries apart. */
export const identityOf = (entry: { path: string; package?: true }): string =>
  entry.package ? `${entry.path}/` : entry.path;

/** How a message names an entry. */
export const labelOf = (entry: { path: string; package?: true }): string =>
  entry.package ? `the package in ${entry.path === '.' ? "the project's root" : entry.path}` : entry.path;

/** "2 skills", or "2 skills and 1 package". */
export function countOf(entries: readonly { package?: true }[]): string {
  const packages = entries.filter((entry) => entry.package).length;
  const skills = plural(entries.length - packages, 'skill');
  if (packages === 0) return skills;
  return `${packages < entries.length ? `${skills} and ` : ''}${plural(packages, 'package')}`;
}

/** The identity of the package that a finding is in, or else of its skill. */
export const ownerIdentityOf = ({ skill, package: root }: { skill?: string; package?: string }): string | undefined =>
  root === undefined ? skill : identityOf({ path: root, package: true });
