import { formatBytes, LIMITS } from '../util/limits.ts';

const DEEP_NESTING = new RegExp(`^(?:[ \\t]{0,8}(?:>|[-+*][ \\t]|\\d{1,9}[.)][ \\t])){${LIMITS.markdownNesting}}`, 'm');
const INLINE_MARKS = /[[\]*_`<|\\&\n]/g;

/**
 * Roughly what remark would spend on a block, in characters of plain text, or why it is not given the block at all.
 * Its time grows with the square of the marks in one paragraph.
 */
export function costOf(block: string, isCode: boolean): number | string {
  if (isCode) return 300 + block.length / 2 + 10 * block.split('\n').length;
  if (block.length > LIMITS.markdownBlockBytes) return `a block is over ${formatBytes(LIMITS.markdownBlockBytes)}`;
  if (DEEP_NESTING.test(block)) return `lists or quotes are nested over ${LIMITS.markdownNesting} deep`;
  const marks = block.match(INLINE_MARKS)?.length ?? 0;
  if (marks > LIMITS.markdownMarksPerBlock) return `a block has over ${LIMITS.markdownMarksPerBlock} lines and marks`;
  return 200 + block.length + 10 * marks + (marks * marks) / 20;
}
