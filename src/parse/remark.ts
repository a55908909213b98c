import type { Root } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

const plain = unified().use(remarkParse).freeze();
const withTables = plain()
  .data({ micromarkExtensions: [gfmTable()], fromMarkdownExtensions: [gfmTableFromMarkdown()] })
  .freeze();

/** The row below a table's header has a dash beside a pipe or a colon. Without one, no line need be tried as a header. */
const DELIMITER_ROW = /\|[ \t]*-|-[ \t]*\||:-|-:/;

export const parseBody = (text: string): Root => (DELIMITER_ROW.test(text) ? withTables : plain).parse(text);

export const parseHead = (text: string): Root => plain().use(remarkFrontmatter).parse(text);
