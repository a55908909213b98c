import { defineRule, extensionOf, quote, type Shell, type ShellNode } from '../../src/rule-api.ts';
import { instructionPages } from './utils/file-roles.ts';
import { codeInPage } from './utils/shell-code.ts';

const PREFILTER = /<<-? ?['"\\]/g;
/** Code spans and fences are matched too, so that a command which is only quoted in them is passed over. */
const SUBSTITUTION = /```[^`]{0,5000}```|`[^`\n]{0,500}`|\\\$|\$\([a-z][^()\n]{1,200}\)/g;
const RUNS_ITS_INPUT =
  /^(?:(?:ba|z|da)?sh|python[\d.]*|node|ruby|perl|pwsh|ssh|docker|kubectl|su|at|crontab|make|uv|eval|read)$/;
const PROSE = new Set(['md', 'txt', 'log', 'json', 'csv', 'html']);

/** Whether a here-document is text for a person or a program to read, and not code that will run later. */
function isData(shell: Shell, document: ShellNode<'HereDoc'>): boolean {
  const above = new Set(shell.ancestorsOf(document));
  const statement = [...above].find(({ type }) => type === 'Statement');
  const readers = shell.commands.filter(
    ({ node }) => above.has(node) || (statement && statement.pos <= node.pos && node.end <= statement.end),
  );
  const targets = readers.flatMap(({ name, args, node }) => [
    ...node.redirects.flatMap((each) => (each.type === 'Redirect' && each.operator[0] === '>' && each.target) || []),
    ...(name === 'tee' ? args.slice(-1) : []),
  ]);
  // What is only printed is neither sent nor saved, and mostly shows what the quotes do.
  const isPrinted =
    targets.length === 0 &&
    readers.every(({ name }) => name === 'cat') &&
    ![...above].some(({ type }) => type === 'CommandExpansion');
  return (
    !isPrinted &&
    !document.body.text.includes('#!/') &&
    !readers.some(({ name }) => RUNS_ITS_INPUT.test(name)) &&
    targets.every(({ value }) => PROSE.has(extensionOf(value)))
  );
}

export default defineRule({
  id: 'scripts/quoted-substitution',
  summary: 'A command in a quoted here-document is never run.',
  why: `Quotes round the word after \`<<\` turn substitution off. The text \`$(cat notes.txt)\` is then sent or saved as it stands, in place of what it should have printed.

Blocks of commands in the instructions are checked. Left alone: a here-document that is only printed, writes a script or feeds an interpreter, and a command that stands in backticks.`,
  severity: 'warning',
  examples: () => ({
    bad: [{ title: 'The quotes turn it off', body: "```bash\ncat > log.md <<'END'\nWatered on $(date)\nEND\n```" }],
    good: [{ title: 'No quotes', body: '```bash\ncat > log.md <<END\nWatered on $(date)\nEND\n```' }],
  }),
  check(skill, { report }) {
    const pages = instructionPages(skill).filter(({ text }) => text.includes('$('));
    for (const { file, shell } of pages.flatMap((page) => codeInPage(page, PREFILTER))) {
      for (const document of shell.all('HereDoc')) {
        const { delimiter, body } = document;
        const found = delimiter?.quoted && [...body.text.matchAll(SUBSTITUTION)].find(([text]) => text[0] === '$');
        if (!found || !isData(shell, document)) continue;
        report({
          file,
          span: shell.spanOf(delimiter),
          message: `These quotes turn substitution off, so ${quote(found[0])} below is kept as text and never run.`,
          help: `Write <<${delimiter.value} with no quotes, and put a backslash before each "$" or backtick that must stay.`,
        });
      }
    }
  },
});
