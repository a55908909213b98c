import { diffWordsWithSpace } from 'diff';
import { describeReview } from '../../approval/review.ts';
import type { FileChange, SkillChange, SourceLine } from '../../approval/types.ts';
import { redact } from '../../util/secrets.ts';
import { gainsByLine } from '../gains.ts';
import { maskCapabilities, maskWaiver, oneLine } from './masks.ts';
import type { PageChange, PageFileChange, WordChange } from './types.ts';

/** Past this many edits a description was rewritten, and is easier to read whole. */
const MOST_WORD_EDITS = 60;
/** In characters. The patch of a new skill is all of its text, so a page could otherwise be as large as the library. */
const ROOM_FOR_PATCHES = 2_000_000;
const LARGEST_PATCH = 200_000;

function wordChanges(before: string, after: string): WordChange[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_WORD_EDITS });
  if (!parts) return [{ text: before, change: 'removed' }, { text: ' ' }, { text: after, change: 'added' }];
  return parts.map(({ value, added, removed }) => ({
    text: value,
    change: added ? 'added' : removed ? 'removed' : undefined,
  }));
}

/** The files whose patches fit. Edits to approved skills come before new skills, and otherwise the riskiest is first. */
function filesWithRoom(changes: readonly SkillChange[]): Set<FileChange> {
  const isNew = ({ change }: SkillChange): number => Number(change === 'added');
  const fitting = new Set<FileChange>();
  let room = ROOM_FOR_PATCHES;
  for (const file of changes.toSorted((a, b) => isNew(a) - isNew(b)).flatMap(({ files }) => files)) {
    const size = file.patch?.length ?? 0;
    if (size > Math.min(room, LARGEST_PATCH)) continue;
    fitting.add(file);
    room -= size;
  }
  return fitting;
}

const maskLine = ({ file, line, text }: SourceLine): SourceLine => ({ file, line, text: redact(text) });

function pageFile({ patch, ...file }: FileChange, hasRoom: boolean): PageFileChange {
  if (patch === undefined) return file;
  // The first two lines only name the file.
  return hasRoom
    ? { ...file, patch: redact(patch.replace(/^.*\n.*\n/, '')) }
    : { ...file, patchNote: undefined, leftOut: true };
}

export function pageChangesOf(changes: readonly SkillChange[]): PageChange[] {
  const fitting = filesWithRoom(changes);
  return changes.map((each) => {
    const { name, path, change, from, headline, description, review, security = [] } = each;
    return {
      name: redact(name),
      path,
      package: each.package,
      change,
      headline: redact(
        from === undefined ? headline : headline.replace(`from ${from}`, (start) => `${start} to ${path}`),
      ),
      gains: gainsByLine(each).map(({ label, groups }) => ({
        label,
        groups: groups.map(({ values, at }) => ({
          values: values.map((value) => redact(value)),
          at: at && maskLine(at),
        })),
      })),
      security: security.map((found) => ({ ...found, ...maskLine(found), message: redact(found.message) })),
      lost: maskCapabilities(each.lost),
      newlyWaived: each.newlyWaived.map(maskWaiver),
      description:
        description && change !== 'added'
          ? wordChanges(oneLine(redact(description.before)), oneLine(redact(description.after)))
          : undefined,
      files: each.files.map((file) => pageFile(file, fitting.has(file))),
      review: review && describeReview(review),
    };
  });
}
