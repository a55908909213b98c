import { bodyTokensOf, defineRule, formatNumber, LIMITS, listOf, quote, type SourceFile } from '../../src/rule-api.ts';

function lineCountOf(text: string, from: number): number {
  const body = text.slice(from).trim();
  let count = 1;
  for (let at = body.indexOf('\n'); at >= 0; at = body.indexOf('\n', at + 1)) count++;
  return count;
}

/**
 * Finds the largest sections that could be moved out to bring the body under the limit. This is only advice, so the
 * page is not parsed.
 */
function sectionsToMove({ text, frontmatter }: SourceFile, excess: number): string[] {
  const headings: { title: string; start: number }[] = [];
  let fence: string | undefined;
  for (const { 1: marks, 2: title, index } of text.matchAll(/\n(?:(`{3,20}|~{3,20})|##? (.{1,200}))/g)) {
    if (marks) fence = fence === undefined ? marks : marks.startsWith(fence) ? undefined : fence;
    else if (title && fence === undefined && index >= frontmatter.bodyStart - 1)
      headings.push({ title: title.trim(), start: index });
  }
  const sections = headings.map(({ title, start }, at) => ({
    title,
    size: lineCountOf(text.slice(start, headings[at + 1]?.start), 0),
  }));
  const chosen: string[] = [];
  let moved = 0;
  for (const { title, size } of sections.length > 1 ? sections.sort((a, b) => b.size - a.size) : []) {
    if (moved >= excess || chosen.length === 4) break;
    chosen.push(`${quote(title, 50)} (${formatNumber(size)} lines)`);
    moved += size;
  }
  return chosen;
}

export default defineRule<{ maxLines: number; maxTokens: number }>({
  id: 'body/too-long',
  summary: 'The body is over 500 lines or about 5,000 tokens.',
  why: 'The whole body enters the context each time the skill is used, and Claude Code keeps only its first 5,000 tokens after compaction. Both budgets are those that the specification advises. Tokens are estimated, at four characters each and one for each CJK character.',
  severity: 'warning',
  options: {
    maxLines: { description: 'The most lines in the body.', type: 'integer', minimum: 1, default: 500 },
    maxTokens: { description: 'The most estimated tokens in the body.', type: 'integer', minimum: 1, default: 5000 },
  },
  examples: () => ({
    bad: [
      {
        title: 'A catalogue in the body',
        body: `## Steps\n\nAsk about light.\n\n## Species\n\n${'- A fern.\n'.repeat(520)}`,
      },
    ],
    good: [
      {
        title: 'The catalogue in a page of its own',
        body: 'Look the fern up in `references/species.md`.',
        files: { 'references/species.md': '- A fern.\n'.repeat(520) },
      },
    ],
  }),
  check(skill, { report, options: { maxLines, maxTokens } }) {
    const { entry } = skill;
    if (!skill.isReadable || entry.size > LIMITS.skillFileBytes) return;
    const [lines, tokens] = [lineCountOf(entry.text, skill.frontmatter.bodyStart), bodyTokensOf(entry)];
    if (lines <= maxLines && tokens <= maxTokens) return;
    const sections = sectionsToMove(entry, lines * (1 - Math.min(maxLines / lines, maxTokens / tokens)));
    const size = `${formatNumber(lines)} lines and about ${formatNumber(Math.ceil(tokens / 10) * 10)} tokens`;
    report({
      message: `The body is ${size}, against a budget of ${formatNumber(maxLines)} lines and ${formatNumber(maxTokens)} tokens, and all of it is loaded on each use.`,
      help: `Move ${sections.length > 0 ? listOf(sections) : 'the detail'} to references/, and say in SKILL.md when to read it.`,
    });
  },
});
