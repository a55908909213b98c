import { defineRule, lineAfter, once, scriptFactsOf } from '../../src/rule-api.ts';
import { running, STRICT } from './utils/examples.ts';
import { isTemplate } from './utils/file-roles.ts';
import { isFedInput, orderedRunOf, type Place, runsOf } from './utils/invocations.ts';
import { isWorking } from './utils/working-scripts.ts';

/** A script that matches this detects that there is no terminal, or has an option that skips its questions. */
const CAN_SKIP =
  /isatty|isTTY|-t [01]\b|\btty -s|--(?:yes|force|no-input|no-confirm|assume-yes|batch)\b|interactive["'\s]{0,2}[,)=:]|non.?interactive|EOFError/i;

/** A question about replacing what is there, or about going on despite a fault, is not asked on a plain run. */
const RARE = /overwrit|reinstall|already exists|anyway/i;

/** A script that is there to store a secret is run once, by the person who knows it. */
const SIGNS_IN = /(?<![a-z])(?:token\.|credential|log-?in(?![a-z]))[^/]{0,40}$/i;

/** Whether the text round a command says that it asks questions, so that the agent hands it to the user. */
const isForPerson = ({ file, span }: Place): boolean =>
  file.language === 'markdown' &&
  /wizard|(?<!non.?)interactive|(?:with|for) confirm|(?:ask|tell|have) the user (?:to )?run/i.test(
    file.text.slice(Math.max(file.markdown.bodyStart, span.start - 200), span.end + 100),
  );

export default defineRule({
  id: 'scripts/interactive-prompt',
  summary: 'A script stops to ask a question that an agent cannot answer.',
  why: `An agent runs commands with nobody at the keyboard. The prompt waits until the call times out, or reads an end of file and fails.

Left alone: reading data from standard input, a prompt with a time limit, with a fallback or for a value that was not given, one behind an option that the instructions never pass, and a script that tests for a terminal or has an option such as \`--yes\`. A script is reported once, and is a note unless the instructions or a hook run it. A command that they call interactive, say asks for confirmation, or leave to the user, does not count. A question about overwriting, or about going on anyway, is a note too. So is one in an example or a template, one in a script that is named for a login or a credential, and one in a script with subcommands that is not traced to any of them.`,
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
      const prompts = !isWorking(skill, file) ? [] : scriptFactsOf(file).prompts;
      const given = once(() => new Set(runsOf(skill, file).flatMap(({ args }) => args.map(({ value }) => value))));
      const spans = prompts.filter(({ onlyWith }) => onlyWith?.some((word) => given().has(word)) ?? true);
      if (spans.length === 0 || CAN_SKIP.test(file.text) || isFedInput(skill, file)) continue;
      // A wizard that the agent is never told to run is there for a person.
      const runs = [...runsOf(skill, file), ...[orderedRunOf(skill, file) ?? []].flat()];
      const isRun = runs.some((run) => !isForPerson(run));
      // A wizard that is given arguments mostly takes its answers from them.
      const isAnswered = given().size > 0 && /wizard/i.test(file.text.slice(0, 500));
      // Among many subcommands, the one that asks is mostly a login or a set-up, which is done once and by hand.
      const isAside =
        isAnswered ||
        isTemplate(file) ||
        SIGNS_IN.test(file.path) ||
        (file.text.includes('add_subparsers') && !spans.some(({ onlyWith }) => onlyWith));
      for (const { start, end } of spans) {
        report({
          file,
          span: { start, end },
          severity: isRun && !isAside && !RARE.test(lineAfter(file.text, start)) ? undefined : 'note',
          group: file.path,
          message: 'The script waits here for someone to type, so it hangs or fails when an agent runs it.',
          help: 'Take the answer as an argument or an option such as --yes, and ask only on a terminal.',
        });
      }
    }
  },
});
