import { fileURLToPath } from 'node:url';
import { placeOfFile } from '../config/project-of-file.ts';
import { readPage } from '../delivery/claude-code/session.ts';
import { findInRoot } from '../delivery/installed-walk.ts';
import { Disk } from '../fs/disk.ts';
import { homeFolder } from '../fs/home.ts';
import { placesOf } from '../hosts/places.ts';
import { searchOf } from '../hosts/roots.ts';
import { headerOf, parseFrontmatter } from '../syntax/frontmatter.ts';
import { LIMITS } from '../util/limits.ts';
import { absolute, nameOf, parentOf } from '../util/paths.ts';

export type Header = ReturnType<typeof headerOf>;

/** A skill is its folder, or else its lone file. */
export const skillPathOf = (page: string): string => (nameOf(page) === 'SKILL.md' ? parentOf(page) : page);

export function headerIn(bytes: Buffer | undefined, page: string): Header {
  const frontmatter = parseFrontmatter(bytes?.toString('utf8', 0, LIMITS.frontmatterBytes) ?? '');
  return headerOf(frontmatter, nameOf(skillPathOf(page)).replace(/\.md$/, ''));
}

/** A path as the model or the user wrote it, made absolute. */
export function pathFrom(written: string, cwd: string): string {
  if (written.startsWith('file://') && URL.canParse(written)) return absolute(fileURLToPath(written));
  return absolute(
    cwd,
    written.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/|$)/, () => homeFolder()),
  );
}

/** Where Pi looks by itself, whether or not the folders exist. */
export function rootsOfPi(cwd: string): string[] {
  const whereabouts = { cwd, home: homeFolder(), gitRoot: new Disk().gitRootOf(cwd) };
  return [...new Set(searchOf('pi').roots.flatMap((root) => placesOf(root, whereabouts).map(placeOfFile)))];
}

export interface Scan {
  /** The file of each skill, by the path that leads to it from the root. */
  pages: string[];
  rejected: { path: string; why: string }[];
}

/** The skills in a folder, at any depth, and the lone files at its top that are skills. It never throws. */
export function scanRoot(root: string): Scan {
  const disk = new Disk();
  const scan: Scan = { pages: [], rejected: [] };
  const reject = (path: string, why: string): void => void scan.rejected.push({ path, why });
  if (disk.kindOf(placeOfFile(root)) !== 'folder') reject(root, 'there is no such folder');
  for (const { segments, isLoose, isNested } of findInRoot(disk, root, reject)) {
    const path = absolute(root, ...segments);
    if (isNested) reject(path, 'it lies inside another skill');
    else if (!isLoose) scan.pages.push(`${path}/SKILL.md`);
    else if (segments.length > 1) continue;
    else if (headerIn(readPage(path), path).description.trim()) scan.pages.push(path);
    else reject(path, 'it has no description, so it is not a skill');
  }
  return scan;
}
