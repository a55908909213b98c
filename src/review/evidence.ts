import { capabilityUses } from '../analysis/capabilities.ts';
import { folderOfEntry, hashedForm } from '../approval/entry.ts';
import type { FileChange, ManifestEntry, SkillChange, SourceLine } from '../approval/types.ts';
import { groupOf } from '../config/policy.ts';
import { compareFindings, excerptOf, occurrencesOf, type RawFinding } from '../engine/findings.ts';
import type { ApprovalCandidate } from '../engine/manifest.ts';
import type { Run } from '../engine/pipeline.ts';
import type { Skill } from '../skills/skill.ts';
import { SkillLintError } from '../util/errors.ts';
import { sha256 } from '../util/hash.ts';
import { formatBytes, LIMITS } from '../util/limits.ts';
import { groupBy, memoize, once } from '../util/memo.ts';
import { relative } from '../util/paths.ts';
import { type Patch, patchOf, speltOut } from './patch.ts';

/** A skill or package at one point in time. */
export interface Version {
  entry: ManifestEntry;
  open(): Skill;
}

/** A change, and the two versions that it was worked out from. */
export interface Comparison {
  change: SkillChange;
  before: Version | undefined;
  after: ApprovalCandidate | undefined;
}

export const versionOf = ({ entry, checked }: ApprovalCandidate): Version => ({
  entry,
  open: once(() => checked.skill.open()),
});

const BINARY = Symbol();

/** Finds a version's files by the names that its entry gives them. */
const filesOf = memoize((version: Version) => ({
  listed: new Map(version.entry.files.map((file) => [file.path, file])),
  opened: new Map(version.open().files.map((file) => [file.path.normalize(), file])),
}));

/** A file's text, if the bytes at hand are the ones that the entry has the hash of. */
function textOf(version: Version, path: string): string | typeof BINARY | undefined {
  const [listed, file] = [filesOf(version).listed.get(path), filesOf(version).opened.get(path)];
  if (!listed || !file?.hasText) return BINARY;
  const bytes = hashedForm(listed, file.bytes);
  return sha256(bytes) === listed.sha256 ? bytes.toString() : undefined;
}

function withPatch(
  file: FileChange,
  before: Version | undefined,
  after: Version,
): { file: FileChange; added?: Patch['added'] } {
  if (file.change === 'removed' || file.change === 'mode') return { file, added: new Set() };
  const path = `${folderOfEntry(after.entry)}/${file.path}`.replace(/^\.?\/|(?<=\/)\//g, '');
  const text = textOf(after, file.path);
  if (text === undefined) throw new SkillLintError(`${path} changed while it was being read.`, 'Run this again.');
  if (text === BINARY) {
    const size = filesOf(after).listed.get(file.path)?.size;
    const what = size === undefined ? 'not a file that can be hashed' : `${formatBytes(size)}, and not text`;
    const why = (size ?? 0) > LIMITS.textBytes ? `${formatBytes(size ?? 0)}, which is too large` : what;
    return { file: { ...file, patchNote: `Not shown: it is ${why}.` } };
  }
  const old = before && file.change === 'changed' ? textOf(before, file.path) : '';
  const patch = patchOf(path, typeof old === 'string' && file.change === 'changed' ? old : undefined, text);
  const lost = old === BINARY ? 'It was not text before' : "The approved bytes are not in this clone's history";
  const patchNote = typeof old === 'string' ? undefined : `${lost}, so the whole file is shown.`;
  // A manifest is shown without its version, so its lines are not the file's own.
  const added = filesOf(after).listed.get(file.path)?.versionless ? undefined : patch.added;
  return { file: { ...file, patch: patch.text, patchNote }, added };
}

const skillsByPath = memoize((run: Run) => new Map(run.skills.map(({ skill }) => [skill.location.path, skill])));

function placesOfGains(run: Run, { gained }: SkillChange, skill: Skill): SkillChange['gainedAt'] {
  const wanted = new Set(Object.entries(gained).flatMap(([kind, values]) => values.map((value) => `${kind} ${value}`)));
  if (wanted.size === 0) return [];
  const nested = skill.location.inner.flatMap((path) => skillsByPath(run).get(path)?.open() ?? []);
  return [skill, ...nested].flatMap(capabilityUses).flatMap(({ kind, value, file, span }) => {
    if (!wanted.delete(`${kind} ${value}`)) return [];
    const line = file.lines.lineAt(span.start);
    return { kind, value, ...sourceLine(skill, file.absolute, line, excerptOf(file, span, line)?.text) };
  });
}

const sourceLine = ({ location }: Skill, file: string, line: number, text = ''): SourceLine => ({
  file: relative(location.folder, file).normalize(),
  line,
  text: speltOut(text.trim()),
});

const securityFindings = memoize((run: Run) =>
  groupBy(
    run.findings.filter(({ rule }) => groupOf(rule) === 'security').sort(compareFindings),
    (finding) => finding.skill ?? `${finding.package}/`,
  ),
);

/** All that the security rules found in a skill or package and in those nested in it, notes included. */
export function securityFindingsIn(run: Run, { checked, entry }: ApprovalCandidate): RawFinding[] {
  const { path, inner } = checked.skill.location;
  return [entry.package ? `${path}/` : path, ...inner].flatMap((each) => securityFindings(run).get(each) ?? []);
}

/** Adds to a change what a reviewer needs to judge it: the lines that bring each capability, and the patches. */
export function withEvidence(run: Run, { change, before, after }: Comparison): SkillChange {
  if (!after || change.files.length === 0) return change;
  const current = versionOf(after);
  const patched = change.files.map((file) => withPatch(file, before, current));
  const addedLines = new Map(patched.map(({ file, added }) => [file.path, added]));
  const security = securityFindingsIn(run, after)
    .flatMap(occurrencesOf)
    .flatMap(({ rule, severity, message, file, line, endLine, excerpt }) => {
      const place = sourceLine(current.open(), file, line, excerpt?.text);
      const added = addedLines.get(place.file);
      const spanned = Array.from({ length: endLine - line + 1 }, (_, index) => line + index);
      const isNew = added ? spanned.some((each) => added.has(each)) : addedLines.has(place.file);
      return isNew ? { rule, severity, message, ...place } : [];
    });
  const gainedAt = placesOfGains(run, change, current.open());
  return { ...change, files: patched.map(({ file }) => file), gainedAt, security };
}
