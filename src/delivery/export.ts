import fs from 'node:fs';
import { folderOfEntry } from '../approval/entry.ts';
import { entriesIn, identityOf } from '../approval/entry-lists.ts';
import type { Manifest } from '../approval/types.ts';
import { realPath } from '../fs/disk.ts';
import { makeFolder } from '../fs/make-folder.ts';
import type { Tree } from '../fs/tree.ts';
import { temporaryBeside } from '../fs/write.ts';
import type { SkillLocation } from '../skills/location.ts';
import { reasonOf, SkillLintError } from '../util/errors.ts';
import { forJson } from '../util/escape.ts';
import { LOCK_NAME } from '../util/file-names.ts';
import { absolute, childOf, parentOf } from '../util/paths.ts';
import { copyApproved } from './copy-approved.ts';

const cannotExport = (label: string, error: unknown): SkillLintError =>
  new SkillLintError(`Cannot export to ${label}: ${reasonOf(error)}. Nothing was written.`);

export function assertEmpty(folder: string, label: string): void {
  let stats: fs.Stats | undefined;
  try {
    stats = fs.lstatSync(folder, { throwIfNoEntry: false });
    if (!stats || (stats.isDirectory() && fs.readdirSync(folder).length === 0)) return;
  } catch (error) {
    throw cannotExport(label, error);
  }
  throw new SkillLintError(
    `${label} ${stats.isDirectory() ? 'is not empty' : 'is not a folder'}, so nothing was exported.`,
    'Name a new or empty folder.',
  );
}

/** A rename cannot replace a mounted volume or a folder in a read-only one, and would strand a shell that is in it. */
function mustStayInPlace(folder: string): boolean {
  if (!fs.existsSync(folder)) return false;
  try {
    fs.accessSync(parentOf(folder), fs.constants.W_OK);
  } catch {
    return true;
  }
  return realPath(folder) === realPath('.') || fs.statSync(folder).dev !== fs.statSync(parentOf(folder)).dev;
}

/** Any manifest goes last, so that an export cut short never verifies. */
function moveContents(from: string, to: string): void {
  const names = fs.readdirSync(from).sort((a, b) => Number(a === LOCK_NAME) - Number(b === LOCK_NAME));
  for (const name of names) fs.renameSync(childOf(from, name), childOf(to, name));
  fs.rmdirSync(from);
}

/** Has `fill` build the export beside its place and then renames it, so that it appears whole or not at all. */
export async function writeWhole(
  folder: string,
  label: string,
  fill: (staging: string) => void | Promise<void>,
): Promise<void> {
  const inPlace = mustStayInPlace(folder);
  const staging = absolute(temporaryBeside(inPlace ? childOf(folder, LOCK_NAME) : folder));
  try {
    makeFolder(staging);
    await fill(staging);
    if (inPlace) {
      moveContents(staging, folder);
    } else {
      if (process.platform === 'win32' && fs.existsSync(folder)) fs.rmdirSync(folder);
      fs.renameSync(staging, folder);
    }
  } catch (error) {
    if (fs.existsSync(staging)) fs.rmSync(staging, { recursive: true, force: true });
    throw cannotExport(label, error);
  }
}

/** Copies what a manifest lists, at its paths, with the manifest itself and with `extras`, which need no approval. */
export function writeCopies(
  tree: Tree,
  manifest: Manifest,
  locations: ReadonlyMap<string, SkillLocation>,
  extras: ReadonlyMap<string, Buffer>,
  folder: string,
): void {
  const copied = new Set<string>();
  for (const entry of entriesIn(manifest)) {
    const location = locations.get(identityOf(entry)) as SkillLocation;
    copyApproved(tree, entry, location, (file) => {
      const to = absolute(folder, folderOfEntry(entry), file.path);
      // A nested skill's files are the outer one's too.
      if (copied.has(to)) return undefined;
      copied.add(to);
      return to;
    });
  }
  for (const [path, bytes] of extras) {
    const to = absolute(folder, path);
    if (copied.has(to)) continue;
    makeFolder(parentOf(to));
    fs.writeFileSync(to, bytes, { flag: 'wx', mode: 0o644 });
  }
  fs.writeFileSync(childOf(folder, LOCK_NAME), forJson(manifest), { flag: 'wx' });
}
