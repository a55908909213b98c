import { defineRule, quote, type SourceFile, type Span } from '../../src/rule.ts';
import { running, STRICT } from './utils/examples.ts';
import { hasSlots, shellScripts } from './utils/file-roles.ts';

export function syntaxFaultOf({ shell }: SourceFile): { message: string; help: string; span: Span } | undefined {
  const [error] = shell.errors;
  if (error) {
    return {
      message: `The shell cannot parse this script (${error.message.slice(0, 120)}), so it stops here.`,
      help: 'Look for an unclosed quote, bracket or block at or above this line. "bash -n" checks the result.',
      span: error.span,
    };
  }
  const open = shell.all('HereDoc').find(({ closing }) => !closing);
  if (open) {
    return {
      message: `No line closes this here-document with ${quote(open.delimiter?.value ?? '')}, so it swallows the rest of the script.`,
      help: 'Put the closing word alone on its line, with no spaces around it.',
      span: shell.spanOf(open.delimiter ?? open),
    };
  }
  const test = shell.commands.find(({ word, args }) =>
    word.text === '[' ? args.at(-1)?.value !== ']' : /^\[\[?(?:["$!]|-[a-z]$)/.test(word.text),
  );
  return (
    test && {
      message: 'A bracket of this test is missing or touches its neighbour, so the test fails whatever it asks.',
      help: 'Write "[ ... ]", with a space inside each bracket.',
      span: shell.spanOf(test.node),
    }
  );
}

export default defineRule({
  id: 'scripts/syntax',
  summary: 'A shell script cannot be parsed.',
  why: `The shell stops at the fault, often after it has run the lines above it. Only the first fault is reported, since the rest usually follow from it.

A template with \`{{slots}}\` is left alone. Python and JavaScript are not parsed: use their own linters.`,
  severity: 'error',
  checksPackages: true,
  examples: () => ({
    bad: [
      running('An "if" with no "fi"', `${STRICT}if [ -f "$1" ]; then\n  echo found`),
      running('An indented end of a here-document', `${STRICT}cat <<EOF\n  Water weekly.\n  EOF\necho done`),
    ],
    good: [running('Every block is closed', `${STRICT}if [ -f "$1" ]; then\n  echo found\nfi`)],
  }),
  check(skill, { report }) {
    for (const file of shellScripts(skill)) {
      const fault = syntaxFaultOf(file);
      if (fault && !hasSlots(file)) report({ file, ...fault });
    }
  },
});
