import { defineRule, quote } from '../../src/rule-api.ts';
import { described } from './utils/fault.ts';

/** A closing tag, or one with an attribute. */
const MARKUP = /<\/[A-Za-z][\w-]{0,40}>|<[A-Za-z][\w-]{0,40} [\w-]{1,40}=[^<>]{1,150}>/;

export default defineRule({
  id: 'description/markup',
  summary: 'The description holds HTML or XML.',
  why: `An upload to Claude refuses a description with a tag in it, and some hosts list descriptions in XML of their own. A placeholder such as \`<url>\` and a type such as \`List<T>\` are common and read well, so they are reported only when you name \`claude-api\` as a host. It is a note in a skill that only Claude Code loads.`,
  severity: 'warning',
  supersedes: ['hosts/not-loaded'],
  examples: {
    bad: [
      { title: 'An element', frontmatter: described('Fills a <div class="fern"> card. Use when a page lists ferns.') },
    ],
    good: [
      { title: 'A placeholder', frontmatter: described('Looks up a fern. Use when the user asks about <species>.') },
    ],
  },
  check(skill, { report }) {
    const tag = skill.isReadable && skill.description.includes('<') ? MARKUP.exec(skill.description)?.[0] : undefined;
    if (!tag) return;
    report({
      span: skill.frontmatter.locate(['description']),
      cause: 'description-tag',
      severity: skill.hosts.judged.every((host) => host === 'claude-code') ? 'note' : undefined,
      message: `The description holds the tag ${quote(tag)}, for which an upload to Claude is refused.`,
      help: 'Name the element in words, and move any example to the body.',
    });
  },
});
