import { groupBy } from '../util/memo.ts';
import { listOf, plural } from '../util/wording.ts';
import { CAPABILITY_KINDS } from './capability-kinds.ts';
import { byPath, entriesIn, identityOf } from './entry-lists.ts';
import type { Capabilities, FileChange, Lock, ManifestEntry, ManifestFile, SkillChange, WaivedError } from './types.ts';

interface Identified {
  path: string;
  digest: string;
  package?: true;
}

const contentOf = (entry: Identified): string => `${entry.package} ${entry.digest}`;

/** Pairs skills by path, and then what is left by digest, as moves. */
export function pairUp<Before extends Identified, After extends Identified>(
  before: readonly Before[],
  after: readonly After[],
): { before: Before | undefined; after: After | undefined }[] {
  const byOldPath = new Map(before.map((entry) => [identityOf(entry), entry]));
  const newPaths = new Set(after.map(identityOf));
  const gone = groupBy(
    before.filter((entry) => !newPaths.has(identityOf(entry))),
    contentOf,
  );
  const pairs = after.map((entry) => ({
    before: byOldPath.get(identityOf(entry)) ?? gone.get(contentOf(entry))?.shift(),
    after: entry,
  }));
  return [...pairs, ...[...gone.values()].flat().map((entry) => ({ before: entry, after: undefined }))];
}

export const differ = (before: Identified | undefined, after: Identified | undefined): boolean =>
  before?.digest !== after?.digest || before?.path !== after?.path;

export function compareFiles(before: readonly ManifestFile[], after: readonly ManifestFile[]): FileChange[] {
  const old = new Map(before.map((file) => [file.path, file]));
  const changes: FileChange[] = [];
  for (const { path, sha256, executable } of after) {
    const was = old.get(path);
    old.delete(path);
    const change = !was
      ? 'added'
      : was.sha256 !== sha256
        ? 'changed'
        : was.executable !== executable
          ? 'mode'
          : undefined;
    if (change) changes.push({ path, change, executable });
  }
  for (const { path, executable } of old.values()) changes.push({ path, change: 'removed', executable });
  return changes.sort(byPath);
}

export function describeFileChange({ change, executable }: FileChange): string {
  return change === 'mode' ? (executable ? 'made executable' : 'no longer executable') : change;
}

export const describeFileChangeInFull = (file: FileChange): string =>
  describeFileChange(file) + (file.executable && file.change !== 'mode' ? ' (executable)' : '');

function capabilitiesOnlyIn(one: ManifestEntry | undefined, other: ManifestEntry | undefined): Partial<Capabilities> {
  const only: Partial<Capabilities> = {};
  for (const [kind] of CAPABILITY_KINDS) {
    const known = new Set(other?.capabilities[kind]);
    const extra = one?.capabilities[kind]?.filter((item) => !known.has(item)) ?? [];
    if (extra.length > 0) only[kind] = extra;
  }
  return only;
}

/** Such as "contacts api.example.com", the weightiest first. */
export const describeGains = (gained: Partial<Capabilities>): string[] =>
  CAPABILITY_KINDS.flatMap(([kind, , verb]) => {
    const items = gained[kind]?.map((item) => (kind === 'hosts' ? item : `\`${item}\``));
    return items ? [`${verb} ${listOf(items, 5)}`] : [];
  });

function headlineOf(change: Omit<SkillChange, 'headline'>, before?: ManifestEntry, after?: ManifestEntry): string {
  if (change.change === 'removed') return 'removed';
  if (change.change === 'moved') return `moved from ${change.from}, with the same files`;
  const gains = describeGains(change.gained);
  const risks = [
    gains.length > 0 && `${before ? 'now ' : ''}${gains.join(', ')}`,
    change.newlyWaived.length > 0 && `waives ${plural(change.newlyWaived.length, 'error')}`,
  ];
  if (!before)
    return [`new${change.package ? ' package' : ''}, with ${plural(change.files.length, 'file')}`, ...risks]
      .filter(Boolean)
      .join('; ');
  const files = groupBy(
    change.files.toSorted((a, b) => Number(b.executable) - Number(a.executable)),
    describeFileChange,
  );
  return [
    ...risks,
    before.commandOnly && !after?.commandOnly && 'now offered to the model',
    before.name !== change.name && `renamed from \`${before.name}\``,
    change.description && 'description changed',
    ...[...files].map(
      ([how, same]) =>
        `${listOf(
          same.map(({ path }) => path),
          4,
        )} ${how}`,
    ),
  ]
    .filter(Boolean)
    .join('; ');
}

const waiverKey = ({ rule, file, message }: WaivedError): string => `${rule} ${file} ${message}`;

/** How one skill changed. At least one side must be given. */
export function compareEntries(
  before: ManifestEntry | undefined,
  after: ManifestEntry | undefined,
  files = compareFiles(before?.files ?? [], after?.files ?? []),
): SkillChange {
  const { name, path, package: isPackage } = (after ?? before) as ManifestEntry;
  const kind = !before ? 'added' : !after ? 'removed' : before.path !== after.path ? 'moved' : 'changed';
  const waived = new Set(before?.waived.map(waiverKey));
  const change: Omit<SkillChange, 'headline'> = {
    name,
    path,
    package: isPackage,
    change: kind,
    from: kind === 'moved' ? before?.path : undefined,
    gained: capabilitiesOnlyIn(after, before),
    lost: capabilitiesOnlyIn(before, after),
    description:
      after && after.description !== before?.description
        ? { before: before?.description ?? '', after: after.description }
        : undefined,
    files,
    newlyWaived: after?.waived.filter((waiver) => !waived.has(waiverKey(waiver))) ?? [],
    review: before?.review,
  };
  return { ...change, headline: headlineOf(change, before, after) };
}

/** Skills that can do more come first. */
export function byImportance(a: SkillChange, b: SkillChange): number {
  const rank = ({ gained, newlyWaived, change }: SkillChange): number =>
    Object.keys(gained).length + newlyWaived.length > 0
      ? 0
      : ['added', 'changed', 'moved', 'removed', 'approved'].indexOf(change) + 1;
  return rank(a) - rank(b) || byPath(a, b);
}

export function diffManifests(
  before: Pick<Lock, 'skills' | 'packages'>,
  after: Pick<Lock, 'skills' | 'packages'>,
): SkillChange[] {
  return pairUp(entriesIn(before), entriesIn(after))
    .filter((pair) => differ(pair.before, pair.after))
    .map((pair) => compareEntries(pair.before, pair.after))
    .sort(byImportance);
}
