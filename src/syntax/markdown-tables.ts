/** The row below a table's header has a dash beside a pipe or a colon. */
export const DELIMITER_ROW = /\|[ \t]*-|-[ \t]*\||:-|-:/;
