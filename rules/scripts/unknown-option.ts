import { closest, defineRule, quote, scriptFactsOf } from '../../src/rule-api.ts';
import { PYTHON, running } from './utils/examples.ts';
import { runsOf } from './utils/invocations.ts';

const LONG_OPTIONS = /--[a-z][\w-]{0,60}/g;
const PARSER = `${PYTHON}import argparse\n\nparser = argparse.ArgumentParser()\nparser.add_argument("--litres")\nprint(parser.parse_args())`;

export default defineRule({
  id: 'scripts/unknown-option',
  summary: "A command in the instructions passes an option that the script's own parser rejects.",
  why: `The script exits with a usage message, and the agent has to work out what the instructions meant. This usually follows the renaming of an option.

Long options are checked against Python's \`argparse\`, Node's \`util.parseArgs\`, and a shell loop of \`case\` that exits on anything else. A script is left alone unless all that it accepts can be read from its own text. It is an error in a block of commands, and a warning in a sentence or where the script is called by a bare name.`,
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
