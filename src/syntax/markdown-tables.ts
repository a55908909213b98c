/** The row below a table's header has a dash beside a pipe or a colon. */
export const DELIMITER_ROW = /\|[ \t]*-|-[ \t]*\||:-|-:/;

const cellsOf = (row: string): string[] => row.trimEnd().split('|').slice(1, -1);

/** The rows of a block that is beyond doubt one table. Undefined for any other block, and for a table in a rarer form. */
export function rowsOfTable(block: string): string[] | undefined {
  const rows = block.trimEnd().split(/\r\n?|\n/);
  const [header = '', delimiter = ''] = rows;
  const isPlain = (row: string): boolean => row.replace(/[ \t]{1,80}$/, '').endsWith('|') && !row.includes('\\');
  const isTable =
    [header, delimiter].every((row) => row.startsWith('|')) &&
    // A row that was wrapped is one more row, if it starts with what can open no other block.
    rows.every((row) => row.startsWith('|') || /^ {0,3}[\p{L}(]/u.test(row)) &&
    [header, delimiter].every(isPlain) &&
    cellsOf(header).some((cell) => cell.trim() !== '') &&
    cellsOf(header).length === cellsOf(delimiter).length &&
    cellsOf(delimiter).every((cell) => /^ {0,200}:?-{1,500}:? {0,200}$/.test(cell));
  return isTable ? rows : undefined;
}
