import type { SyntaxNode } from 'unbash';
import { defineRule, type SourceFile, type Span } from '../../src/rule.ts';
import { matchesInCode } from '../../src/syntax/lexical.ts';
import type { Shell, ShellCommand } from '../../src/syntax/shell.ts';
import { LIMITS } from '../../src/util/limits.ts';
import { blockHeaders } from './blocks.ts';
import { isFedInput } from './invocations.ts';
import { isTemplate, isTest } from './kinds.ts';
import { running, STRICT } from './samples.ts';

/** Each stops at a call's bracket and looks back for its name, since brackets are rarer than letters. */
const PROMPTS: Partial<Record<SourceFile['language'], RegExp>> = {
  python:
    /\((?<=\b((?:raw_)?input|getpass|(?:click|typer)\.(?:confirm|prompt)|(?:Prompt|Confirm)\.ask)\()(?<!(?:\.|def )input\()(?!(?<=input\()\))/g,
  javascript: /\((?<=\b((?:rl|readline|readlineSync)\.question|inquirer\.prompt)\()/g,
};
/** The script can tell that nobody is there, or can be told. */
const CAN_SKIP =
  /isatty|isTTY|-t [01]\b|\btty -s|--(?:yes|force|no-input|no-confirm|assume-yes|batch)\b|interactive["'\s]{0,2}[,)=:]|non.?interactive|EOFError/i;
const IS_FALLBACK =
  /^(?:el)?if \(?(?:not |!)(?!.{0,80}(?:exists|confirm|input))|is None|\b(?:or|else|\|\||\?\?)$|^else\b/;

function isFed(node: SyntaxNode, child: SyntaxNode | undefined): boolean {
  if (node.type === 'Pipeline') return node.commands[0] !== child;
  const redirects = node.type === 'Command' || node.type === 'Redirected' ? node.redirects : [];
  return redirects.some(
    (each) => each.operator[0] === '<' && !(each.type === 'Redirect' && each.target?.value === '/dev/tty'),
  );
}

function asks(shell: Shell, { name, args, node }: ShellCommand, previous: ShellCommand | undefined): boolean {
  if (name !== 'read') return false;
  const options = args.map(({ value }) => (/^-[a-zA-Z]/.test(value) ? value : '')).join('');
  const chain = [node, ...shell.ancestorsOf(node)];
  if (/[tu]/.test(options) || chain.some((each, index) => isFed(each, chain[index - 1]))) return false;
  const isFallback = (above: SyntaxNode): boolean =>
    (above.type === 'If' || above.type === 'AndOr') &&
    /^(?:if )?\[\[? (?:-[zn] |\$#)/.test(shell.source.slice(above.pos, above.pos + 12));
  if (chain.some(isFallback)) return false;
  if (
    /[ps]/.test(options) ||
    node.redirects.some((each) => each.type === 'Redirect' && each.target?.value === '/dev/tty')
  )
    return true;
  const question = /^(?:echo|printf)$/.test(previous?.name ?? '') ? previous?.args.at(-1)?.value : undefined;
  return (
    /(?:[?:>]|[yY]\/[nN][\])]) ?$/.test(question?.slice(-10) ?? '') &&
    !chain.slice(0, 4).some((each) => each.type === 'While' && each.clause.end >= node.end)
  );
}

function promptsIn(file: SourceFile): Span[] {
  const pattern = PROMPTS[file.language];
  if (pattern) {
    return matchesInCode(file, pattern)
      .slice(0, 2 * LIMITS.findingsPerRuleAndFile)
      .map(({ index, 1: name = '' }) => ({ start: index - name.length, end: index + 1 }))
      .filter(
        ({ start }) =>
          !blockHeaders(file.text, start)
            .slice(0, 2)
            .some((header) => IS_FALLBACK.test(header)),
      );
  }
  if (file.language !== 'shell' || !/\b(?:read|select) /.test(file.text)) return [];
  const { shell } = file;
  const reads = shell.commands.filter((command, index) => asks(shell, command, shell.commands[index - 1]));
  return [...reads.map(({ node }) => node), ...shell.all('Select').map(({ name }) => name)].map((node) =>
    shell.spanOf(node),
  );
}

export default defineRule({
  id: 'scripts/interactive-prompt',
  summary: 'A script stops to ask a question that an agent cannot answer.',
  why: `An agent runs commands with nobody at the keyboard. The prompt waits until the call times out, or reads an end of file and fails.

Left alone: reading data from standard input, a prompt with a time limit or for a value that was not given, and a script that tests for a terminal or has an option such as \`--yes\`. A script is reported once.`,
  severity: 'warning',
  checksPackages: true,
  examples: () => ({
    bad: [
      running('A confirmation', `${STRICT}read -r -p "Water now? " answer\necho "$answer"`),
      running('The same in Python', '#!/usr/bin/env python3\nprint(input("Which fern? "))', 'scripts/water.py'),
    ],
    good: [
      running('Only on a terminal', `${STRICT}if [ -t 0 ]; then\n  read -r -p "Press Enter. "\nfi`),
      running('Reading data', `${STRICT}while read -r line; do\n  echo "$line"\ndone`),
    ],
  }),
  check(skill, { report }) {
    for (const file of skill.scripts) {
      const spans = isTest(file) || isTemplate(file) ? [] : promptsIn(file);
      if (spans.length === 0 || CAN_SKIP.test(file.text) || isFedInput(skill, file)) continue;
      for (const span of spans) {
        report({
          file,
          span,
          group: file.path,
          message: 'The script waits here for someone to type, so it hangs or fails when an agent runs it.',
          help: 'Take the answer as an argument or an option such as --yes, and ask only on a terminal.',
        });
      }
    }
  },
});
