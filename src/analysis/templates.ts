import type { Skill } from '../skills/skill.ts';
import { nameOf, parentOf, relative } from '../util/paths.ts';

const TEMPLATE =
  /^_|^\.?(?:(?:new|blank|starter)[-_])?(?:skill[-_])?(?:template|starter|boilerplate|skeleton|scaffold)s?(?:[-_]skill)?$/i;

export const isNamedLikeTemplate = (path: string): boolean => TEMPLATE.test(nameOf(path));

/** Whether a skill is a blank for authors to copy. It is named as one, and lies where no host or package loads it. */
export function isStarterTemplate({ location, placement }: Skill): boolean {
  const { path, boundary, form } = location;
  if (form !== 'folder' || path === boundary) return false;
  const all = relative(boundary, path).split('/');
  // A blank for a whole plugin has a skills folder and a manifest of its own.
  if (isNamedLikeTemplate(path) && all.slice(0, -1).some((name) => /^templates?$/i.test(name))) return true;
  const folders = all.slice(-2);
  return (
    !placement.installedWhole &&
    nameOf(parentOf(path)) !== 'skills' &&
    folders.some((name) => /^_?[a-z.]/i.test(name) && isNamedLikeTemplate(name.replace(/^_/, '')))
  );
}
