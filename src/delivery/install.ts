import fs from 'node:fs';
import { installedFilesOf, RECORD_NAME, readInstallRecord } from '../approval/install-record.ts';
import type { ManifestFile } from '../approval/types.ts';
import { UsedDisk } from '../approval/used-disk.ts';
import { type Approval, approvalOf } from '../approval/user-library/approval.ts';
import { updateLibrary } from '../approval/user-library/file.ts';
import { locate } from '../approval/user-library/subject.ts';
import { Disk } from '../fs/disk.ts';
import { exclusively } from '../fs/exclusive.ts';
import { makeFolder } from '../fs/make-folder.ts';
import type { Tree } from '../fs/tree.ts';
import { toJson, writeAtomically } from '../fs/write.ts';
import { reasonOf, SkillLintError } from '../util/errors.ts';
import { absolute, childOf, isWithin, nameOf, parentOf, relative } from '../util/paths.ts';
import { bytewise } from '../util/wording.ts';
import { copyApproved } from './copy-approved.ts';
import { type Delivery, type Offer, planInstall, type Step } from './install-plan.ts';

interface InstallOptions {
  /** What the skills are read from. */
  tree: Tree;
  lockFile: string;
  /** Whether the user's library is told, so that a guard lets the copies through. */
  isGlobal: boolean;
  force: boolean;
  dryRun: boolean;
}

/** Hosts load whatever lies in their folder, hidden or not, so copies are made beside it where that is possible. */
function stagingFor(folder: string): string {
  const parent = parentOf(folder);
  try {
    fs.accessSync(parent, fs.constants.W_OK);
    if (fs.statSync(parent).dev === fs.statSync(folder).dev) return `${parent}/.skill-lint-staging-${nameOf(folder)}`;
  } catch {
    // The folder itself must then do.
  }
  return childOf(folder, '.skill-lint-staging');
}

/** The user installed these, and the new copy needs them as the old one did. */
function carryDependencies(from: string, to: string): void {
  const disk = new UsedDisk(from);
  const ignored = disk.kindOf(from) === 'folder' ? (locate(disk, from).location?.ignored ?? []) : [];
  for (const path of ignored.filter((each) => disk.isDependency(childOf(from, each)))) {
    const target = childOf(to, path);
    if (!disk.kindOf(target) && disk.kindOf(`${parentOf(target)}/package.json`))
      fs.renameSync(childOf(from, path), target);
  }
}

/** Each skill arrives and leaves by a rename, so a run that is killed leaves it whole or absent. */
function carryOut({ name, action, delivery }: Step, folder: string, staging: string): void {
  const [path, fresh, old] = [childOf(folder, name), `${staging}/new/${name}`, `${staging}/old/${name}`];
  if (action === 'update' || action === 'remove') fs.renameSync(path, old);
  if (action === 'install' || action === 'update') fs.renameSync(fresh, path);
  const isVendored = delivery?.entry.files.some((file) => file.path.includes('node_modules/'));
  if (action === 'update' && !isVendored) carryDependencies(old, path);
}

function stage(tree: Tree, { entry, location }: Delivery, to: string): void {
  const installed = installedFilesOf(entry);
  copyApproved(tree, entry, location, (_, index) => absolute(to, (installed[index] as ManifestFile).path));
}

/** What a guard needs to know of a copy. */
function approvalsOf({ name, delivery }: Step, folder: string, from: string): Approval[] {
  if (!delivery) return [];
  const { entry, packages } = delivery;
  const path = childOf(folder, name);
  return [
    approvalOf({ name, files: installedFilesOf(entry) }, path),
    ...packages.map((each) => approvalOf(each, absolute(path, relative(`/${entry.path}`, `/${each.path}`)))),
  ].map((approval) => ({ ...approval, from }));
}

function tellLibrary(steps: readonly Step[], folder: string, from: string, isDone: boolean): void {
  // A copy that was edited and is still approved keeps its entry, against which a guard can name the edit.
  const settled = new Set(steps.filter((step) => step.action !== 'refuse' || !step.delivery).map(({ name }) => name));
  const isSettled = ({ path }: Approval): boolean =>
    isWithin(folder, path) && settled.has(relative(folder, path).split('/')[0] as string);
  const fresh = steps.filter(({ action }) => action !== 'refuse').flatMap((step) => approvalsOf(step, folder, from));
  updateLibrary((library) => {
    library.installs = [...library.installs.filter((each) => !(isDone && isSettled(each))), ...fresh];
  });
}

function writeRecord(folder: string, installs: readonly Approval[]): void {
  const file = childOf(folder, RECORD_NAME);
  if (installs.length === 0) fs.rmSync(file, { force: true });
  else writeAtomically(file, toJson({ version: 1, installs: installs.toSorted((a, b) => bytewise(a.name, b.name)) }));
}

/** Brings a folder up to date with a library, and returns the steps. `folder` has its links resolved. */
export function install(
  folder: string,
  offer: Offer,
  { tree, lockFile, isGlobal, force, dryRun }: InstallOptions,
): Step[] {
  // A record in the project is committed with it, and must hold in every clone.
  const from = isWithin(parentOf(lockFile), folder) ? relative(folder, lockFile) : lockFile;
  const readRecord = (): Approval[] => readInstallRecord(new Disk(), folder);
  if (dryRun || (offer.deliveries.length === 0 && !fs.existsSync(folder)))
    return planInstall(folder, readRecord(), from, offer, force);

  const update = (renew: () => void, staging: string): Step[] => {
    const record = readRecord();
    const steps = planInstall(folder, record, from, offer, force, renew);
    const writes = steps.filter(({ action }) => action === 'install' || action === 'update');
    for (const { name, delivery } of writes) {
      renew();
      stage(tree, delivery as Delivery, `${staging}/new/${name}`);
    }
    makeFolder(`${staging}/old`);
    // Until the renames are done, either the old bytes or the new may be there, and both are on record.
    if (writes.length > 0) {
      if (isGlobal) tellLibrary(writes, folder, lockFile, false);
      writeRecord(folder, [...record, ...writes.flatMap(({ recorded }) => recorded)]);
    }
    for (const step of steps) {
      renew();
      carryOut(step, folder, staging);
    }
    const taken = new Set(
      steps.filter((step) => step.action !== 'refuse' && step.recorded.length > 0).map(({ name }) => name),
    );
    const named = new Set(steps.map(({ name }) => name));
    const untouched = record.filter((each) => !taken.has(each.name) && !(each.from === from && named.has(each.name)));
    writeRecord(folder, [...untouched, ...steps.flatMap(({ recorded }) => recorded)]);
    if (isGlobal) tellLibrary(steps, folder, lockFile, true);
    return steps;
  };

  try {
    makeFolder(folder);
    const staging = stagingFor(folder);
    const clear = (): void => fs.rmSync(staging, { recursive: true, force: true });
    return exclusively(childOf(folder, RECORD_NAME), folder, (renew) => {
      // A run that was killed may have left one.
      clear();
      try {
        return update(renew, staging);
      } finally {
        clear();
      }
    });
  } catch (error) {
    throw error instanceof SkillLintError
      ? error
      : new SkillLintError(`Cannot install to ${folder}: ${reasonOf(error)}.`);
  }
}
