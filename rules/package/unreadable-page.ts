import { defineRule, pluginFiles, unreadablePagesOf } from '../../src/rule-api.ts';

const agent = (description: string): Record<string, string> => ({
  ...pluginFiles(),
  '/agents/weeder.md': `---\nname: weeder\ndescription: ${description}\ntools: Read\n---\n\nName each weed.\n`,
});

export default defineRule({
  id: 'package/unreadable-page',
  summary: "The frontmatter of a plugin's command or agent is not YAML.",
  why: 'Claude Code then loads it with no description, and without its limits on tools. A fault that Claude Code repairs, such as a colon in a value of one line, is left alone.',
  severity: 'error',
  examples: () => ({
    bad: [
      {
        title: 'An example that is not indented',
        files: agent('Names weeds.\n<example>\nuser: "What is this?"\n</example>'),
      },
    ],
    good: [{ title: 'A colon on one line', files: agent('Names weeds. Examples: dock, nettle.') }],
  }),
  checkLibrary(library, { report }) {
    for (const { file, fault } of unreadablePagesOf(library)) {
      const message = `${fault.message} Claude Code drops every field of this page.`;
      report({ file, span: fault.span, message, help: fault.help, hosts: ['claude-code'] });
    }
  },
});
