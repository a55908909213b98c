import { capabilitiesOf } from '../analysis/capabilities.ts';
import { byImportance, compareEntries, differ, pairUp } from '../approval/compare.ts';
import { folderOfEntry } from '../approval/entry.ts';
import { entriesIn, identityOf } from '../approval/entry-lists.ts';
import { approvedBytes, type Wanted } from '../approval/history.ts';
import type { FileChange, Lock, ManifestEntry, SkillChange, WaivedError } from '../approval/types.ts';
import { type ApprovalCandidate, approvalCandidatesOf } from '../engine/manifest.ts';
import { manifestRootOf } from '../engine/manifest-root.ts';
import type { Run } from '../engine/pipeline.ts';
import { withOverlay } from '../fs/overlay.ts';
import type { Content } from '../fs/tree.ts';
import type { FileRef, SkillLocation } from '../skills/location.ts';
import type { Skill } from '../skills/skill.ts';
import { memoize, once } from '../util/memo.ts';
import { absolute, nameOf } from '../util/paths.ts';
import { redact } from '../util/secrets.ts';
import { type Comparison, type Version, withEvidence } from './evidence.ts';

/*
 * A pull request can write anything in the lock, so only its hashes are believed. What an approved skill was called,
 * said and could do is worked out again from bytes that have those hashes. Bytes that cannot be found grant nothing.
 */

/** Whether the line of a waived error, and the one above that may hold its comment, were in the approved bytes. */
function wasApproved({ file, line }: WaivedError, before: Skill, after: Skill): boolean {
  const [old, current] = [before.file(file), after.file(file)];
  if (!old || !current) return false;
  const { lines, text } = current;
  return old.text.includes(text.slice(lines.span(Math.max(1, line - 1)).start, lines.span(line).end));
}

/** Gives each of these entries as its bytes describe it. */
export function deriverFor(run: Run, claims: readonly ManifestEntry[]) {
  const base = manifestRootOf(run.project, run.skills);
  const current = new Map(approvalCandidatesOf(run).map((each) => [identityOf(each.entry), each]));
  const changedFiles = (claim: ManifestEntry): Wanted[] => {
    const hashes = new Map(current.get(identityOf(claim))?.entry.files.map((file) => [file.path, file.sha256]));
    const changed = claim.files.filter(({ path, sha256 }) => hashes.get(path) !== sha256);
    return changed.map((file) => [absolute(base, folderOfEntry(claim), file.path), file]);
  };
  const git = run.project.repository?.git;
  const history = once(() => (git ? approvedBytes(git, claims.flatMap(changedFiles)) : new Map<string, Buffer>()));

  const openApproved = (claim: ManifestEntry, now: ApprovalCandidate | undefined): Skill => {
    const folder = absolute(base, folderOfEntry(claim));
    const overlay = new Map<string, Content>();
    for (const [path, { sha256, executable }] of changedFiles(claim)) {
      const bytes = history().get(sha256);
      overlay.set(path, { bytes: bytes ?? Buffer.alloc(0), whole: true, size: bytes?.length ?? 0, executable });
    }
    const known = new Map(now?.checked.skill.location.files.map((file) => [file.path.normalize(), file]));
    const files = claim.files.map(({ path }): FileRef => {
      const { hashedOnly, real } = known.get(path) ?? {};
      return { path, kind: 'file', hashedOnly, real: overlay.has(absolute(folder, path)) ? undefined : real };
    });
    const entry = files.find(({ path }) => path === 'SKILL.md' && !claim.package) ?? (files[0] as FileRef);
    const form = claim.package ? 'package' : claim.loose ? 'loose' : 'folder';
    const alone = { ignored: [], overflows: false, outer: undefined, inner: [], aliases: [], boundary: base };
    const name = claim.package && (now?.entry.name ?? nameOf(folder));
    const location: SkillLocation = { path: absolute(base, claim.path), folder, entry, form, files, name, ...alone };
    return run.checker.open(location, undefined, withOverlay(run.project.tree, overlay));
  };

  return (claim: ManifestEntry, after: ManifestEntry | undefined): Version => {
    const now = current.get(identityOf(claim));
    const open = once(() => openApproved(claim, now));
    if (after?.digest === claim.digest) return { entry: { ...after, path: claim.path, review: claim.review }, open };
    const before = open();
    const kept = now?.entry.waived.filter((waiver) => wasApproved(waiver, before, now.checked.skill.open())) ?? [];
    const listed = new Set(claim.waived.map(({ rule, file }) => `${rule} ${file}`));
    // With its entry file lost, the old name and description are unknown, and no change to either is claimed.
    const said = before.entry.size === 0 && after ? after : before;
    const entry = {
      ...claim,
      name: redact(said.name).normalize(),
      description: redact(said.description),
      commandOnly: before.commandOnly,
      capabilities: capabilitiesOf(before),
      waived: kept.filter(({ rule, file }) => listed.has(`${rule} ${file}`)),
    };
    return { entry, open };
  };
}

export const compare = (
  before: Version | undefined,
  after: ApprovalCandidate | undefined,
  files?: FileChange[],
): Comparison => ({ change: compareEntries(before?.entry, after?.entry, files), before, after });

/** The changes with their patches, the riskiest first. */
export const describe = (run: Run, comparisons: readonly Comparison[]): SkillChange[] =>
  comparisons.map((comparison) => withEvidence(run, comparison)).sort(byImportance);

/** Sets the linted skills and packages that differ from the lock against what it approves. */
export const comparisonsOf = memoize((run: Run): Comparison[] => {
  const drifted = approvalCandidatesOf(run).filter(({ state }) => state !== 'approved');
  const removed = run.lockStatus?.removed ?? [];
  const derive = deriverFor(run, [...drifted.flatMap(({ approved }) => approved ?? []), ...removed]);
  return [
    ...drifted.map((each) => compare(each.approved && derive(each.approved, each.entry), each, each.changedFiles)),
    ...removed.map((entry) => compare(derive(entry, undefined), undefined)),
  ];
});

export const changesOf = (run: Run): SkillChange[] => describe(run, comparisonsOf(run));

/** The same against a manifest that the user names. */
export function changesFrom(manifest: Lock, run: Run): SkillChange[] {
  const derive = deriverFor(run, entriesIn(manifest));
  const candidates = new Map(approvalCandidatesOf(run).map((each) => [each.entry, each]));
  const comparisons = pairUp(entriesIn(manifest), [...candidates.keys()])
    .filter(({ before, after }) => differ(before, after))
    .map(({ before, after }) => compare(before && derive(before, after), after && candidates.get(after)));
  return describe(run, comparisons);
}
