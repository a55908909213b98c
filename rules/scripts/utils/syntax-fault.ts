import { quote, type SourceFile, type Span } from '../../../src/rule-api.ts';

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
      message: 'A bracket of this test is missing or touches its neighbour, so the shell cannot make the test.',
      help: 'Write "[ ... ]", with a space inside each bracket.',
      span: shell.spanOf(test.node),
    }
  );
}
