import {
  defineRule,
  type Load,
  lineAfter,
  nameOf,
  once,
  type Skill,
  type SourceFile,
  scriptFactsOf,
} from '../../src/rule-api.ts';
import { running, STRICT } from './utils/examples.ts';
import { isTemplate } from './utils/file-roles.ts';
import { isFedInput, orderedRunOf, type Place, runsOf } from './utils/invocations.ts';
import { isWorking } from './utils/working-scripts.ts';

/** A script that matches this detects that there is no terminal, or has an option that skips its questions. */
const CAN_SKIP =
  /isatty|isTTY|-t [01]\b|\btty -s|--(?:yes|force|no-input|no-confirm|assume-yes|batch)\b|interactive["'\s]{0,2}[,)=:]|non.?interactive|EOFError/i;

/**
 * A question about replacing what is there, or about going on despite a fault, is not asked on a plain run. One that
 * waits for a login needs a person in any case.
 */
const RARE = /overwrit|reinstall|already exists|anyway|\b(?:logg|sign)(?:ed|ing) in\b/i;

/** A script that is there to store a secret is run once, by the person who knows it. */
const SIGNS_IN = /(?<![a-z])(?:token\.|credential|log-?in(?![a-z]))[^/]{0,40}$/i;

/**
 * Whether the text round a command says that it asks questions, or hands it to the user. A line break marks the script's
 * place, so a code span without one is some other command.
 */
const isForPerson = ({ file, span }: Place): boolean =>
  file.language === 'markdown' &&
  /wizard|(?<!non.?)interactive|(?:with|for) confirm|(?:ask|tell|have) the user (?:to )?run(?! `[^`\n]{1,80}(?:`|$))/i.test(
    `${file.text.slice(Math.max(file.markdown.bodyStart, span.start - 200), span.start)}\n${file.text.slice(span.start, span.end + 100)}`,
  );

const hasSubcommands = ({ text }: SourceFile): boolean => text.includes('add_subparsers');

/** Whether the agent or a hook runs a script, by itself or through other scripts that ask nothing first, and with one of these words. */
function isRunByAgent(
  skill: Skill,
  script: SourceFile,
  onlyWith?: readonly string[],
  seen = new Set<SourceFile>(),
): boolean {
  seen.add(script);
  const commands = runsOf(skill, script);
  const places = onlyWith
    ? commands.filter(({ args }) => args.some(({ value }) => onlyWith.includes(value)))
    : [...commands, ...[orderedRunOf(skill, script) ?? []].flat()];
  return places.some(({ file, span }) =>
    file.isScript
      ? !seen.has(file) &&
        scriptFactsOf(file).prompts.length === 0 &&
        (skill.isPackage || isRunByAgent(skill, file, undefined, seen))
      : !isForPerson({ file, span }),
  );
}

/** Whether SKILL.md offers a script by its path, and nowhere says that it is for a person. */
function isListed({ entry, isPackage }: Skill, { path }: SourceFile): boolean {
  const places: Place[] = [];
  for (let at = entry.text.indexOf(path); at >= 0; at = entry.text.indexOf(path, at + 1))
    places.push({ file: entry, span: { start: at, end: at + path.length } });
  return !isPackage && path.includes('/') && places.length > 0 && !places.some(isForPerson);
}

/** Whether a module with no entry point of its own is imported by a script that the agent runs, and that cannot skip it. */
function isLoadedForAgent(skill: Skill, module: SourceFile): boolean {
  const stemOf = (path: string): string => nameOf(path).split('.', 1)[0] as string;
  const stem = stemOf(module.path);
  const isModule = ({ specifier }: Load): boolean =>
    module.language === 'python'
      ? specifier.split('.').at(-1) === stem
      : specifier[0] === '.' && stemOf(specifier) === stem;
  if (module.shebang || module.text.includes('__main__')) return false;
  return skill.scripts.some(
    (file) =>
      file.text.includes(stem) &&
      scriptFactsOf(file).loads.some((load) => load.isAtStart && isModule(load)) &&
      !CAN_SKIP.test(file.text) &&
      !hasSubcommands(file) &&
      !isFedInput(skill, file) &&
      isRunByAgent(skill, file),
  );
}

export default defineRule({
  id: 'scripts/interactive-prompt',
  summary: 'A script stops to ask a question that an agent cannot answer.',
  why: `An agent runs commands with nobody at the keyboard. The prompt waits until the call times out, or reads an end of file and fails.

Left alone: reading data from standard input, a prompt with a time limit, with a fallback or for a value that was not given, one behind an option that the instructions never pass, one in a Python function that the program never calls, and a script that tests for a terminal or has an option such as \`--yes\`. A script is reported once, and is a note unless the instructions or a hook run it. A question that every run asks also counts in a script that SKILL.md lists, and in a module that a script which is run imports. A command that they call interactive, say asks for confirmation, or leave to the user, does not count. A question about overwriting, about going on anyway or about having logged in is a note too. So is one in an example or a template, one in a script that is named for a login or a credential, and one in a script with subcommands that is not traced to any of them.`,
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
      // Among many subcommands, the one that asks is mostly a login or a set-up, which is done once and by hand.
      const isAside =
        isTemplate(file) ||
        SIGNS_IN.test(file.path) ||
        (hasSubcommands(file) && !spans.some(({ onlyWith }) => onlyWith));
      const isRun = once(() => isRunByAgent(skill, file));
      const isOffered = once(() => isListed(skill, file) || isLoadedForAgent(skill, file));
      for (const { start, end, isCertain, onlyWith } of spans) {
        const isReached = onlyWith ? isRunByAgent(skill, file, onlyWith) : isRun() || (isCertain && isOffered());
        const isMet = isReached && !isAside && !RARE.test(lineAfter(file.text, start));
        report({
          file,
          span: { start, end },
          severity: isMet ? undefined : 'note',
          group: file.path,
          message: 'The script waits here for someone to type, so it hangs or fails when an agent runs it.',
          help: 'Take the answer as an argument or an option such as --yes, and ask only on a terminal.',
        });
      }
    }
  },
});
