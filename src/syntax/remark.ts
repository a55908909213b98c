import type { Root } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { DELIMITER_ROW } from './markdown-tables.ts';

const plain = unified().use(remarkParse).freeze();
const withTables = plain()
  .data({ micromarkExtensions: [gfmTable()], fromMarkdownExtensions: [gfmTableFromMarkdown()] })
  .freeze();

/** The extension tries every line as a table's header, so it is left out where there can be no table. */
export const parseBody = (text: string): Root => (DELIMITER_ROW.test(text) ? withTables : plain).parse(text);

export const parseHead = (text: string): Root => plain().use(remarkFrontmatter).parse(text);
