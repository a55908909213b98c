// Claude Code reads each skill when it starts, and delivers that text even if the file has been put right since.
// So the guard notes what was there whenever the host reads them.
import fs from 'node:fs';
import { Disk, realPath } from '../../fs/disk.ts';
import { LineIndex } from '../../fs/line-index.ts';
import { makeFolder } from '../../fs/make-folder.ts';
import { writeAtomically } from '../../fs/write.ts';
import { reasonOf, SkillLintError } from '../../util/errors.ts';
import { sha256 } from '../../util/hash.ts';
import { LIMITS } from '../../util/limits.ts';
import { groupBy } from '../../util/memo.ts';
import { childOf, nameOf, parentOf } from '../../util/paths.ts';
import { type Invocable, namesIn, namesOf, statsOf } from './invocables.ts';

/** A skill or a command as the host read it. */
export interface Sighting extends Omit<Invocable, 'id' | 'prefix'> {
  names: string[];
  sha256: string;
  wasApproved: boolean;
}

/** Its header has the names of the entries in each skills folder whose page was read, joined by slashes. */
export type Session = LineIndex<Record<string, string>, Sighting>;

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/** A page's bytes, or nothing where the host could not have read it either. */
export function readPage(page: string): Buffer | undefined {
  try {
    return new Disk().read(realPath(page), LIMITS.textBytes).bytes;
  } catch {
    return undefined;
  }
}

export function sightingsOf(invocables: readonly Invocable[], approvedPages: ReadonlySet<string>): Sighting[] {
  return invocables.flatMap((invocable) => {
    const { path, page, packageRoot } = invocable;
    const bytes = readPage(page);
    if (!bytes) return [];
    const hash = sha256(bytes);
    const names = namesOf(invocable, bytes.toString('utf8', 0, LIMITS.frontmatterBytes));
    return { path, page, packageRoot, names, sha256: hash, wasApproved: approvedPages.has(hash) };
  });
}

/** Beside the user's library. `key` tells sessions apart, and guards that are given different locks. */
export const sessionFileOf = (libraryFile: string, key: readonly unknown[]): string =>
  `${parentOf(libraryFile)}/sessions/${sha256(JSON.stringify(key))}.jsonl`;

/** A session that began before the guard was added has no record. */
export function readSession(file: string): Session {
  try {
    return new LineIndex(statsOf(file) ? fs.readFileSync(file) : LineIndex.bytesOf({}, []));
  } catch (error) {
    throw new SkillLintError(`Cannot read ${file}: ${reasonOf(error)}.`, 'Restart Claude Code.');
  }
}

export function writeSession(file: string, sightings: readonly Sighting[]): void {
  const folder = parentOf(file);
  const byFolder = groupBy(
    sightings.filter(({ packageRoot }) => packageRoot === undefined),
    ({ path }) => parentOf(path),
  );
  const header = [...byFolder].map(([place, seen]) => [place, seen.map(({ path }) => nameOf(path)).join('/')]);
  makeFolder(folder, 0o700);
  writeAtomically(file, LineIndex.bytesOf(Object.fromEntries(header), sightings));
  for (const other of namesIn(folder).map((name) => childOf(folder, name)))
    if (Date.now() - (statsOf(other)?.mtimeMs ?? Date.now()) > KEPT_MS) fs.rmSync(other, { force: true });
}
