import { formatBytes, LIMITS } from '../util/limits.ts';
import { rowsOfTable } from './markdown-tables.ts';

const DEEP_NESTING = new RegExp(`^(?:[ \\t]{0,8}(?:>|[-+*][ \\t]|\\d{1,9}[.)][ \\t])){${LIMITS.markdownNesting}}`, 'm');
const INLINE_MARKS = /[[\]*_`<|\\&\n]/g;

const marksIn = (text: string): number => text.match(INLINE_MARKS)?.length ?? 0;

/**
 * Roughly what remark would spend on a block, in characters of plain text, or why it is not given the block at all.
 * Its time grows with the square of the marks in one paragraph, or in one row of a table.
 */
export function costOf(block: string, isCode: boolean): number | string {
  if (isCode) return 300 + block.length / 2 + 10 * block.split('\n').length;
  const rows = block.startsWith('|') ? rowsOfTable(block) : undefined;
  // remark holds some kilobytes for each cell until the table ends.
  if (rows && marksIn(block) > LIMITS.markdownMarksPerTable)
    return `a table has over ${LIMITS.markdownMarksPerTable} lines and marks`;
  const costs = (rows ?? [block]).map(costOfText);
  return costs.find((cost) => typeof cost === 'string') ?? (costs as number[]).reduce((sum, cost) => sum + cost, 200);
}

function costOfText(block: string): number | string {
  if (block.length > LIMITS.markdownBlockBytes) return `a block is over ${formatBytes(LIMITS.markdownBlockBytes)}`;
  if (DEEP_NESTING.test(block)) return `lists or quotes are nested over ${LIMITS.markdownNesting} deep`;
  const marks = marksIn(block);
  if (marks > LIMITS.markdownMarksPerBlock) return `a block has over ${LIMITS.markdownMarksPerBlock} lines and marks`;
  return block.length + 10 * marks + (marks * marks) / 20;
}
