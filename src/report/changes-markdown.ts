import { describeFileChangeInFull } from '../approval/compare.ts';
import type { Capabilities, SkillChange } from '../approval/types.ts';
import { forMarkdown } from '../util/escape.ts';
import { CAPABILITY_LABELS } from './capability-labels.ts';
import { markdownCode, markdownSentence } from './markdown-code.ts';

function capabilityLines(capabilities: Partial<Capabilities>, lead: (label: string) => string): string[] {
  return CAPABILITY_LABELS.flatMap(([kind, label]) => {
    const items = capabilities[kind];
    return items ? [`${lead(label.toLowerCase())} ${items.map(markdownCode).join(', ')}`] : [];
  });
}

function detailsOf({ change, gained, lost, newlyWaived, description, files }: SkillChange): string[] {
  if (change === 'removed') return [];
  return [
    ...capabilityLines(gained, (label) => `**New ${label}:**`),
    ...newlyWaived.map(
      ({ rule, file, line, message, by, reason }) =>
        `**Waived by ${by === 'comment' ? 'a' : 'the'} ${by}:** ${markdownCode(rule)} at ${markdownCode(`${file}:${line}`)}. ` +
        `${forMarkdown(message)}${reason ? ` Reason: ${forMarkdown(reason)}` : ''}`,
    ),
    ...capabilityLines(lost, (label) => `Former ${label}:`),
    ...(description?.before ? [`Description was: ${forMarkdown(description.before)}`] : []),
    ...(description ? [`Description: ${forMarkdown(description.after)}`] : []),
    ...files.map((file) => `${markdownCode(file.path)} ${describeFileChangeInFull(file)}`),
  ];
}

/** The approval diff as a nested list, one item a line, so that it can be cut after any line. */
export function changeLines(changes: readonly SkillChange[]): string[] {
  return changes.flatMap((change) => [
    `- ${change.package ? `Package ${markdownCode(change.name)} in ` : ''}${markdownCode(change.path)}: ${markdownSentence(change.headline)}`,
    ...detailsOf(change).map((detail) => `  - ${detail}`),
  ]);
}

export function formatChangesMarkdown(changes: SkillChange[]): string {
  return `${changes.length === 0 ? 'No skill changed.' : changeLines(changes).join('\n')}\n`;
}
