// What Claude Code 2.1 can run by name. Its events give a name and no path, so a guard must look where it looks.
import fs from 'node:fs';
import type { Subject } from '../../approval/user-library/subject.ts';
import { parseFrontmatter } from '../../syntax/frontmatter.ts';
import { codeOf } from '../../util/errors.ts';
import { LIMITS } from '../../util/limits.ts';
import { childOf, relative } from '../../util/paths.ts';

/** A skill or a command. */
export interface Invocable extends Subject {
  /** The name that its place gives it, after `prefix`. */
  id: string;
  /** Its plugin's name, or for a skill deep in a project the folder that it belongs to. */
  prefix?: string;
  /** The file that the model is given. */
  page: string;
}

/** What is absent holds nothing. Any other failure throws, so that a guard refuses. */
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) return [];
    throw error;
  }
}

/** Follows links, as the host does. What cannot be reached is nothing to the host either. */
export function statsOf(path: string): fs.Stats | undefined {
  try {
    return fs.statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const exists = ({ page }: Invocable): boolean => statsOf(page) !== undefined;

export const skillAt = (path: string, id: string): Invocable => ({ path, id, page: `${path}/SKILL.md` });

/** One for each entry of a skills folder. None is looked at yet, so that a long list is cheap: see `exists`. */
export const skillsIn = (folder: string, entriesIn = namesIn): Invocable[] =>
  entriesIn(folder).map((name) => skillAt(childOf(folder, name), name));

/** Commands may be grouped in folders, and one may be a folder with a SKILL.md. */
export function commandsIn(top: string): Invocable[] {
  const seen = new Set<string>();
  const idOf = (path: string): string => relative(top, path).replace(/\.md$/i, '').replaceAll('/', ':');
  const below = (folder: string): Invocable[] => {
    const stats = statsOf(folder);
    const identity = `${stats?.dev} ${stats?.ino}`;
    // Links can make a circle.
    if (!stats?.isDirectory() || seen.has(identity)) return [];
    seen.add(identity);
    const found = namesIn(folder).flatMap((name): Invocable[] => {
      const path = childOf(folder, name);
      if (/^skill\.md$/i.test(name) && folder !== top) return [{ path: folder, id: idOf(folder), page: path }];
      return /\.md$/i.test(name) && statsOf(path)?.isFile() ? [{ path, id: idOf(path), page: path }] : below(path);
    });
    seen.delete(identity);
    return found;
  };
  return below(top);
}

/** Every name that it answers to, given the text of its page. */
export function namesOf({ id, prefix, packageRoot }: Invocable, text: string): string[] {
  const { name } = parseFrontmatter(text.slice(0, LIMITS.frontmatterBytes)).data;
  // Claude Code ends the frontmatter at any three dashes.
  const given = name === undefined || name === null ? [] : [String(name), String(name).split('---')[0] as string];
  const own = [...new Set([id, ...given.map((each) => each.trim())])];
  if (prefix === undefined) return own;
  // A plugin's skill does not answer to its folder's name alone.
  const bare = packageRoot === undefined ? own : given.map((each) => each.trim());
  return [...new Set([...own.map((each) => `${prefix}:${each}`), ...bare])];
}
