import {
  closest,
  defineRule,
  lineBefore,
  quote,
  type Report,
  type Skill,
  type SourceFile,
  scriptFactsOf,
} from '../../src/rule-api.ts';
import { PYTHON, running } from './utils/examples.ts';
import { runsOf } from './utils/invocations.ts';
import { strayWordIn } from './utils/positionals.ts';

const LONG_OPTIONS = /--[a-z][\w-]{0,60}/g;
const PARSER = `${PYTHON}import argparse\n\nparser = argparse.ArgumentParser()\nparser.add_argument("--litres")\nprint(parser.parse_args())`;

/** Roughly the words that follow a script's name, which is enough to tell whether the command is worth parsing. */
const roughWordsOf = (rest: string): string[] =>
  rest
    .replace(/^["']|\\\r?\n/g, ' ')
    .replace(/<[^<>\n]{1,60}>/g, '_')
    .split(/[\n`|;]| [#>&]| 2>/, 1)[0]
    ?.match(/(?:"[^"]{0,500}"|'[^']{0,500}'|\S){1,500}/g) ?? [];

/** The positional arguments and subcommands in blocks of commands that a Python script has no place for. */
function strayWordsOf(skill: Skill, script: SourceFile, isRejected: (option: string) => boolean): Report[] {
  if (script.language !== 'python' || !script.text.includes('ArgumentParser')) return [];
  const holdsStray = (rest: string): boolean => {
    const words = roughWordsOf(rest);
    return (
      words.length > 0 && strayWordIn(script, words) !== undefined && scriptFactsOf(script).commandLines.length > 0
    );
  };
  return runsOf(skill, script, holdsStray).flatMap(({ file, shell, args, isCommand, interpreter }) => {
    const words = args.map(({ text }) => text);
    const stray = isCommand && interpreter ? strayWordIn(script, words) : undefined;
    const word = stray && args[stray.at];
    // A command with a rejected option is reported for that.
    if (!word || words.some((each) => each.startsWith('--') && isRejected(each.split('=', 1)[0] as string))) return [];
    const isSubcommand = stray.choices.length > 0;
    const meant = closest(word.value, stray.choices);
    const span = shell.spanOf(word);
    // A word inside a placeholder is a part of its description.
    if (lineBefore(file.text, span.start).split('>').at(-1)?.includes('<')) return [];
    return {
      file,
      span,
      group: `${script.path} ${isSubcommand ? word.value : stray.subcommand}`,
      message: `${quote(script.path)} has no ${isSubcommand ? 'subcommand' : 'place for the argument'} ${quote(file.text.slice(span.start, span.end).replace(/^["']|["']$/g, ''))}, so this command ends with a usage error.`,
      help: meant
        ? `Write ${quote(meant)}, if that is meant.`
        : 'Correct the command, or add the argument to the script.',
      severity: 'warning',
    };
  });
}

export default defineRule({
  id: 'scripts/unknown-option',
  summary: "A command in the instructions passes an option that the script's own parser rejects.",
  why: `The script exits with a usage message, and the agent has to work out what the instructions meant. This usually follows the renaming of an option.

Long options are checked against Python's \`argparse\`, Node's \`util.parseArgs\`, and a shell loop of \`case\` that exits on anything else. A script is left alone unless all that it accepts can be read from its own text. It is an error in a block of commands, and a warning in a sentence or where the script is called by a bare name. A subcommand or a positional argument that \`argparse\` has no place for is a warning, and is sought in blocks of commands alone.`,
  severity: 'error',
  examples: () => ({
    bad: [running('A renamed option', PARSER, 'scripts/water.py', { body: 'Run `scripts/water.py --amount 2`.' })],
    good: [running('A defined option', PARSER, 'scripts/water.py', { body: 'Run `scripts/water.py --litres 2`.' })],
  }),
  check(skill, { report }) {
    for (const script of skill.scripts) {
      const parsers = () => scriptFactsOf(script).commandLines;
      const isRejected = (option: string): boolean =>
        !option.includes('___') &&
        parsers().length > 0 &&
        !parsers().some(({ options, takesPrefixes }) =>
          options.some((each) => (takesPrefixes ? each.startsWith(option) : each === option)),
        );
      const holdsRejected = (rest: string): boolean => rest.match(LONG_OPTIONS)?.some(isRejected) ?? false;
      for (const fault of strayWordsOf(skill, script, isRejected)) report(fault);
      for (const { file, shell, args, isCommand, span } of runsOf(skill, script, holdsRejected)) {
        // A bare word may as well be an installed program of that name.
        const isSure = isCommand && /[./]/.test(file.text.slice(span.start, span.end));
        const end = args.findIndex(({ value }) => value === '--');
        for (const word of end < 0 ? args : args.slice(0, end)) {
          const option = /^--[a-z][\w-]{0,60}(?==|$)/.exec(word.text)?.[0];
          if (!option || !isRejected(option)) continue;
          const meant = closest(
            option,
            parsers().flatMap(({ options }) => options),
          );
          report({
            file,
            span: shell.spanOf(word),
            group: `${option} ${script.path}`,
            message: `${quote(script.path)} has no option ${quote(option)}, so this command ends with a usage error.`,
            help: meant
              ? `Write ${quote(meant)}, if that is meant.`
              : 'Correct the command, or add the option to the script.',
            severity: isSure ? 'error' : 'warning',
          });
        }
      }
    }
  },
});
