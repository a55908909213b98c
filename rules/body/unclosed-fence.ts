import {
  defineRule,
  type FenceLine,
  fenceLinesOf,
  isMarkdownFence,
  type NodeOf,
  type SourceFile,
  spanOf,
} from '../../src/rule-api.ts';
import { pagesOf } from './utils/pages.ts';

const REMARK = 300;

/**
 * The fences that look unclosed when lines are simply paired: the last, if it is left open, and one that meets
 * another opening fence where the count is odd. Almost no page has any, which spares it the parse.
 */
function suspectsIn(file: SourceFile): { open: FenceLine; next?: FenceLine }[] {
  const fences = fenceLinesOf(file);
  const suspects: { open: FenceLine; next?: FenceLine }[] = [];
  let open: FenceLine | undefined;
  let depth = 0;
  for (const fence of fences) {
    if (!open) open = fence;
    else if (!fence.marks.startsWith(open.marks) || fence.indent >= open.indent + 4) continue;
    else if (!fence.info) [open, depth] = [undefined, 0];
    else if (depth++ === 0 && open.info && !isMarkdownFence(open) && fences.length % 2 === 1)
      suspects.push({ open, next: fence });
  }
  return open ? [{ open }] : suspects.slice(0, 1);
}

function isClosed(file: SourceFile, node: NodeOf<'code'>, marks: string): boolean {
  const { start, end } = spanOf(node);
  const lastLine =
    file.text
      .slice(start + marks.length, end)
      .trimEnd()
      .split(/[\r\n]/)
      .slice(1)
      .at(-1) ?? '';
  const closing = lastLine.replace(/^[\s>]+/, '');
  return closing.startsWith(marks) && !closing.replaceAll(marks[0] as string, '');
}

export default defineRule({
  id: 'body/unclosed-fence',
  summary: 'A code fence is never closed.',
  why: 'What follows becomes part of the code sample, so it no longer reads as instructions and is not checked as such. A common cause is a fence inside a fence of the same length, which closes the outer one early. A bare fence that only a short closing remark follows is a note.',
  severity: 'warning',
  examples: {
    bad: [
      {
        title: 'Open to the end',
        body: 'Ask for:\n\n```text\nspecies, light, water\n\n## Steps\n\nName the likeliest cause.',
      },
      {
        title: "Closed by the next block's fence",
        body: '```sql\nSELECT 1;\n\n## Next\n\nThen run:\n\n```bash\nls\n```',
      },
    ],
    good: [{ title: 'A longer fence around a shorter one', body: '````markdown\n```bash\nls\n```\n````' }],
  },
  check(skill, { report }) {
    for (const file of pagesOf(skill)) {
      for (const { open, next } of suspectsIn(file)) {
        const node = file.markdown.nodesAt(open.start).at(-1);
        if (node?.type !== 'code' || spanOf(node).start !== open.start) continue;
        const end = spanOf(node).end;
        const swallowsText = next ? next.start < end : !isClosed(file, node, open.marks) && node.value.trim() !== '';
        if (!swallowsText) continue;
        // A bare fence that is left over from a sample does no harm if only a closing remark follows.
        const isLeftOver = !next && !open.info && node.value.length < REMARK && !`\n${node.value}`.includes('\n#');
        report({
          file,
          span: open,
          severity: isLeftOver ? 'note' : undefined,
          message: `This code fence is never closed, so ${next ? 'the text up to the next block' : 'all that follows'} is taken for code.`,
          help: open.info
            ? `Close it with ${open.marks} on a line of its own.`
            : 'Close it. If it was meant to close a block that holds other fences, give that block a longer fence.',
        });
      }
    }
  },
});
