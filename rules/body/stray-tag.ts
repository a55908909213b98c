import { defineRule, quote } from '../../src/rule-api.ts';
import { pagesOf } from './utils/pages.ts';

/** A closing tag that ends its line. Elsewhere in a line, it is more likely being spoken of. */
const CLOSING_TAG = /<\/([A-Za-z][\w:-]{0,40})>(?=(?:<\/[\w:-]{1,40}>){0,5}[ \t]{0,20}(?:\r?\n|$))/g;

export default defineRule({
  id: 'body/stray-tag',
  summary: 'A closing tag closes nothing.',
  why: "A tool that writes a file can leave the end of its own wrapper behind, such as `</content>`. A rendered page hides the tag, but the model reads it, and may take it for the end of the skill's text. Tags in code, and those whose name opens a tag earlier on the page, are left alone.",
  severity: 'warning',
  examples: {
    bad: [{ title: 'Left by a tool', body: 'Ask about light.\n\n</content>' }],
    good: [{ title: 'Opened and closed', body: '<steps>\n\nAsk about light.\n\n</steps>' }],
  },
  check(skill, { report }) {
    for (const file of pagesOf(skill)) {
      const { text } = file;
      if (!text.includes('</')) continue;
      const firstOpening = new Map<string, number>();
      for (const { 1: name = '', index } of text.matchAll(/<([A-Za-z][\w:-]{0,40})/g))
        if (!firstOpening.has(name.toLowerCase())) firstOpening.set(name.toLowerCase(), index);
      for (const { 0: tag, 1: name = '', index: start } of text.matchAll(CLOSING_TAG)) {
        if ((firstOpening.get(name.toLowerCase()) ?? start) < start) continue;
        // Markdown takes a name with an underscore or a colon for plain text.
        const node = file.markdown.nodesAt(start).at(-1);
        if (node?.type !== 'html' && node?.type !== 'text') continue;
        const span = { start, end: start + tag.length };
        report({
          file,
          span,
          message: `${quote(tag)} closes a tag that was never opened, and the model reads it as part of the instructions.`,
          help: 'Delete it, or add the opening tag.',
          suggestion: { title: 'Delete the tag', edits: [{ ...span, text: '' }] },
          group: file.path,
        });
      }
    }
  },
});
