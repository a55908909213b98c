// Claude Code reads each skill when it starts, and delivers that text even if the file has been put right since.
// So the guard notes what was there whenever the host reads them.
import fs from 'node:fs';
import { parseJson, readText } from '../../config/data-file.ts';
import { Disk, realPath } from '../../fs/disk.ts';
import { makeFolder } from '../../fs/make-folder.ts';
import { writeAtomically } from '../../fs/write.ts';
import { sha256 } from '../../util/hash.ts';
import { LIMITS } from '../../util/limits.ts';
import { childOf, parentOf } from '../../util/paths.ts';
import { type Invocable, namesIn, namesOf, statsOf } from './invocables.ts';

/** A skill or a command as the host read it. */
export interface Sighting extends Omit<Invocable, 'id' | 'prefix'> {
  names: string[];
  sha256: string;
  wasApproved: boolean;
}

export interface Session {
  /** When the pages were read, in milliseconds since 1970. */
  time: number;
  sightings: Sighting[];
}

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
  `${parentOf(libraryFile)}/sessions/${sha256(JSON.stringify(key))}.json`;

/** A session that began before the guard was added has no record. */
export function readSession(file: string): Session {
  if (!statsOf(file)) return { time: 0, sightings: [] };
  return parseJson(readText(new Disk(), file, file, LIMITS.recordBytes), file, 'Restart Claude Code.') as Session;
}

export function writeSession(file: string, session: Session): void {
  const folder = parentOf(file);
  makeFolder(folder, 0o700);
  writeAtomically(file, JSON.stringify(session));
  for (const other of namesIn(folder).map((name) => childOf(folder, name)))
    if (session.time - (statsOf(other)?.mtimeMs ?? session.time) > KEPT_MS) fs.rmSync(other, { force: true });
}
