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

/** The manifest goes last, so that an export cut short never verifies. */
function moveContents(from: string, to: string): void {
  const names = fs.readdirSync(from).filter((name) => name !== LOCK_NAME);
  for (const name of [...names, LOCK_NAME]) fs.renameSync(childOf(from, name), childOf(to, name));
  fs.rmdirSync(from);
}

/** Builds the export beside its place and then renames it, so that it appears whole or not at all. */
export function exportSkills(
  tree: Tree,
  manifest: Manifest,
  locations: ReadonlyMap<string, SkillLocation>,
  folder: string,
  label: string,
): void {
  const inPlace = mustStayInPlace(folder);
  const staging = absolute(temporaryBeside(inPlace ? childOf(folder, LOCK_NAME) : folder));
  const copied = new Set<string>();
  try {
    makeFolder(staging);
    for (const entry of entriesIn(manifest)) {
      const location = locations.get(identityOf(entry)) as SkillLocation;
      copyApproved(tree, entry, location, (file) => {
        const to = absolute(staging, folderOfEntry(entry), file.path);
        // A nested skill's files are the outer one's too.
        if (copied.has(to)) return undefined;
        copied.add(to);
        return to;
      });
    }
    fs.writeFileSync(childOf(staging, LOCK_NAME), forJson(manifest), { flag: 'wx' });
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
