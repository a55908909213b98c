import type { Skill, SourceFile } from '../../../src/rule-api.ts';

/** The entry file and the reference pages. Other Markdown may be a template or a record, and broken on purpose. */
export const pagesOf = (skill: Skill): SourceFile[] =>
  skill.isReadable ? skill.texts.filter((file) => file === skill.entry || /^references?\/.*\.md$/.test(file.path)) : [];
