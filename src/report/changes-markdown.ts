import { describeFileChangeInFull, describeGains } from '../approval/compare.ts';
import { countOf } from '../approval/entry-lists.ts';
import { describeReview } from '../approval/review.ts';
import type { SkillChange, SourceLine } from '../approval/types.ts';
import { forLog, forMarkdown } from '../util/escape.ts';
import { formatNumber } from '../util/wording.ts';
import { CAPABILITY_LABELS } from './capability-labels.ts';
import { gainsByLine } from './gains.ts';
import { markdownCode, markdownSentence } from './markdown-code.ts';

/** A long patch is split into blocks of this many lines, so that a summary can be cut between them. */
const LINES_PER_BLOCK = 200;
const MOST_NAMED_IN_OVERVIEW = 3;

const quoted = ({ file, line, text }: SourceLine): string =>
  `at ${markdownCode(`${file}:${line}`)}: ${markdownCode(text)}`;

function detailsOf(subject: SkillChange): string[] {
  const { change, lost, newlyWaived, description, files, security = [], review, newlyApproved } = subject;
  if (change === 'removed') return [];
  return [
    ...gainsByLine(subject).flatMap(({ label, groups }) =>
      groups.map(
        ({ values, at }) =>
          `**New ${label.toLowerCase()}:** ${values.map(markdownCode).join(', ')}${at ? ` ${quoted(at)}` : ''}`,
      ),
    ),
    ...security.map(
      (each) =>
        `**Security ${each.severity}:** ${markdownSentence(each.message)} (${markdownCode(each.rule)}) ${quoted(each)}`,
    ),
    ...newlyWaived.map(
      ({ rule, file, line, message, by, reason }) =>
        `**Waived by ${by === 'comment' ? 'a' : 'the'} ${by}:** ${markdownCode(rule)} at ${markdownCode(`${file}:${line}`)}. ` +
        `${forMarkdown(message)}${reason ? ` Reason: ${forMarkdown(reason)}` : ''}`,
    ),
    ...CAPABILITY_LABELS.flatMap(([kind, label]) =>
      lost[kind] ? `Former ${label.toLowerCase()}: ${lost[kind].map(markdownCode).join(', ')}` : [],
    ),
    ...(description?.before ? [`Description was: ${forMarkdown(description.before)}`] : []),
    ...(description ? [`Description: ${forMarkdown(description.after)}`] : []),
    ...files.map(
      (file) =>
        `${markdownCode(file.path)} ${describeFileChangeInFull(file)}${file.patchNote ? `. ${file.patchNote}` : ''}`,
    ),
    ...(review
      ? [`The lock says: ${newlyApproved ? '' : 'last '}approved ${forMarkdown(describeReview(review))}`]
      : []),
  ];
}

/** The approval diff as a nested list, one item a line, so that it can be cut after any line. */
export function changeLines(changes: readonly SkillChange[]): string[] {
  return changes.flatMap((change) => [
    `- ${change.package ? `Package ${markdownCode(change.name)} in ` : ''}${markdownCode(change.path)}: ${markdownSentence(change.headline)}${change.newlyApproved ? '; **newly approved**' : ''}`,
    ...detailsOf(change).map((detail) => `  - ${detail}`),
  ]);
}

/** The patches as fenced blocks, each with a blank line after it. No line in a block can close its fence. */
export function patchBlocks(changes: readonly SkillChange[]): string[] {
  return changes.flatMap(({ files }) =>
    files.flatMap(({ patch = '' }) => {
      const lines = patch.split('\n').slice(0, -1).map(forLog);
      const longestRun = (patch.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
      const fence = '`'.repeat(longestRun + 1);
      return Array.from({ length: Math.ceil(lines.length / LINES_PER_BLOCK) }, (_, block) =>
        [`${fence}diff`, ...lines.slice(block * LINES_PER_BLOCK, (block + 1) * LINES_PER_BLOCK), fence, ''].join('\n'),
      );
    }),
  );
}

/** "2 skills changed; 1 newly approved in this pull request; log-digest now contacts api.example.com." */
export function pullRequestOverview(changes: readonly SkillChange[]): string {
  const changed = changes.filter(({ change }) => change !== 'approved');
  const approvals = changes.filter(({ newlyApproved }) => newlyApproved).length;
  const gains = changed.flatMap(({ name, change, gained }) => {
    const [weightiest] = describeGains(gained);
    const lead = `${forMarkdown(name.slice(0, 200))} ${change === 'added' ? 'is new and' : 'now'}`;
    return weightiest ? `${lead} ${markdownSentence(weightiest)}` : [];
  });
  const unnamed = gains.length - MOST_NAMED_IN_OVERVIEW;
  const parts = [
    changed.length > 0 ? `${countOf(changed)} changed` : 'No skill changed',
    ...(approvals > 0 ? [`${formatNumber(approvals)} newly approved in this pull request`] : []),
    ...gains.slice(0, MOST_NAMED_IN_OVERVIEW),
    ...(unnamed > 0 ? [`${formatNumber(unnamed)} more can do something new`] : []),
  ];
  return `${parts.join('; ')}.`;
}

export function formatChangesMarkdown(changes: SkillChange[]): string {
  if (changes.length === 0) return 'No skill changed.\n';
  return `${[...changeLines(changes), '', ...patchBlocks(changes)].join('\n').trimEnd()}\n`;
}
