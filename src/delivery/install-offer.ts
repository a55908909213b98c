import { byPath, identityOf, labelOf } from '../approval/entry-lists.ts';
import { installedNameOf } from '../approval/install-record.ts';
import { pickEntries } from '../approval/pick.ts';
import type { CheckedSkill } from '../engine/check-skills.ts';
import { shippedCandidatesOf, verdictsOn } from '../engine/manifest.ts';
import type { Run } from '../engine/pipeline.ts';
import { groupBy } from '../util/memo.ts';
import { absolute, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import { listOf, quote } from '../util/wording.ts';
import type { Delivery, Offer } from './install-plan.ts';

/** A skill that is not installed. It is a failure if the skill was approved or named. */
export interface LeftOut {
  label: string;
  why: string;
  isFailure: boolean;
}

/** The files of its package that a skill leads to. Another skill is not among them, as that is installed beside it. */
function needsOf(checked: CheckedSkill, run: Run, skills: ReadonlySet<string>): string[] {
  const { location, placement } = checked.skill;
  const isInSkill = (path: string): boolean => selfAndAncestors(path).some((above) => skills.has(above));
  const isNeeded = (path: string): boolean =>
    !isInSkill(path) && path !== parentOf(location.path) && run.project.tree.kindOf(path) !== undefined;
  const needs = (checked.reaches ?? []).filter(isNeeded).map((path) => relative(run.project.root, path));
  // Only a plugin's skills are given this variable, so even a path back into the skill leads nowhere.
  const isPlugins = placement.packageRoots.some((root) => root !== location.path);
  if (needs.length === 0 && isPlugins && checked.skill.open().entry.text.includes('CLAUDE_PLUGIN_ROOT'))
    return ['CLAUDE_PLUGIN_ROOT'];
  return needs;
}

/** What a checked project has to install: its approved skills, or those of them that are named. */
export function offerOf(run: Run, names: readonly string[], force: boolean): Offer & { leftOut: LeftOut[] } {
  const { root, cwd, lock } = run.project;
  const candidates = shippedCandidatesOf(run);
  const verdicts = verdictsOn(candidates, run);
  const approvedSkills = verdicts.approved.filter((entry) => !entry.package);
  const approvedPackages = verdicts.approved.filter((entry) => entry.package).sort(byPath);
  const packagesIn = groupBy(
    approvedPackages.flatMap((each) =>
      selfAndAncestors(absolute(root, each.path)).map((above) => [above, each] as const),
    ),
    ([above]) => above,
  );
  const reasons = new Map(verdicts.rejected.map((each) => [identityOf(each), each.reasons]));
  const all = candidates.filter(({ entry }) => !entry.package);
  // An edited copy has its original's name, and is not what that name means.
  const locked = new Set(lock?.skills.map(({ name }) => name));
  const skills = all.filter(({ state, entry }) => state !== 'unapproved' || !locked.has(entry.name));
  const entries = skills.map(({ entry }) => entry);
  const picked = names.length > 0 ? pickEntries(entries, names, root, cwd, 'in this project') : undefined;
  const places = new Set(all.map(({ checked }) => checked.skill.location.path));

  const leftOut: LeftOut[] = [];
  const leaveOut = (entry: { path: string }, why: string, isFailure = true): [] => {
    leftOut.push({ label: labelOf(entry), why, isFailure });
    return [];
  };
  for (const entry of picked ? [] : (run.lockStatus?.removed ?? [])) leaveOut(entry, 'approval/removed');
  const ready = skills.flatMap(({ entry, state, checked }): Delivery | [] => {
    if (picked && !picked.has(entry)) return [];
    const rejected = reasons.get(identityOf(entry));
    if (rejected) return leaveOut(entry, listOf(rejected), picked !== undefined || state !== 'unapproved');
    if (installedNameOf(entry) === undefined) return leaveOut(entry, `${quote(entry.name)} cannot name a folder`);
    const needs = force ? [] : needsOf(checked, run, places);
    if (needs.length > 0)
      return leaveOut(
        entry,
        `it needs ${listOf(needs, 4)} of its plugin or package, and cannot work alone. Install that through the host, or pass --force`,
      );
    const { location } = checked.skill;
    return { entry, location, packages: packagesIn.get(location.path)?.map(([, each]) => each) ?? [] };
  });

  // macOS and Windows do not tell letter cases apart.
  const deliveries = [...groupBy(ready, ({ entry }) => installedNameOf(entry)?.toLowerCase()).values()].flatMap(
    (same) => {
      if (new Set(same.map(({ entry }) => entry.digest)).size === 1) return same.slice(0, 1);
      const paths = listOf(same.map(({ entry }) => entry.path));
      return leaveOut({ path: paths }, `they share the name ${quote(same[0]?.entry.name ?? '')}. Give the path of one`);
    },
  );

  const approvedNames = new Set(approvedSkills.map(installedNameOf));
  const passing = new Set(approvedSkills.map(({ path }) => path));
  const lockedPaths = new Set(lock?.skills.map(({ path }) => path));
  return {
    deliveries,
    leftOut,
    originals: [...lockedPaths].map((path) => absolute(root, path)),
    // Someone's unapproved edit to a skill does not take the approved copy away.
    isStillApproved: ({ name, path }) => lockedPaths.has(path) && (!passing.has(path) || approvedNames.has(name)),
  };
}
