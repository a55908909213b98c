import { defineRule, type Shell, type SyntaxNode } from '../../src/rule-api.ts';
import { bash4Features } from './utils/bash-features.ts';
import { expectsFailure } from './utils/can-fail.ts';
import { running, STRICT } from './utils/examples.ts';
import { declaresSh, shellScripts } from './utils/file-roles.ts';
import { isForMachine, isNewerBashAskedFor, namesPlatform, statedRequirements } from './utils/requirements.ts';
import { shellCodeOf } from './utils/shell-code.ts';
import { commentsIn, isOnlyShown } from './utils/shell-samples.ts';

const PREFILTER =
  /(?:declare|local|typeset) -[a-z]{0,3}[Anglu]|mapfile|readarray|globstar|wait -n|,,\}|\^\}|\[-1\]\}|@Q\}| \|& |&>>|\[\[ -v /g;
const NEWER_BASH = /\bbash\b[^\n.,;]{0,24}?(?<![\d.])[45]\b|\b(?:modern|recent|newer|homebrew) bash|brew install bash/i;

const excuses = (text: string): boolean =>
  NEWER_BASH.test(text) || namesPlatform(text.replace(/gnu|coreutils/gi, ''), 'gnu');

/** Whether a command is only tried: its complaint is thrown away, and another follows if it fails. */
function isTried(shell: Shell, node: SyntaxNode): boolean {
  const chain = shell.parentOf(node);
  if (node.type !== 'Command' || chain?.type !== 'AndOr') return false;
  return chain.operators[chain.commands.indexOf(node)] === '||' && expectsFailure({ node });
}

export default defineRule({
  id: 'scripts/needs-bash-4',
  summary: 'Shell code needs a newer bash than macOS has.',
  why: `macOS ships bash 3.2, which has no associative arrays, \`mapfile\` or case conversion. Scripts are checked, and the commands in the instructions.

Left alone: a skill or script that states the version, or that it is for Linux, the pages of a skill that is named after zsh, and code that tests \`BASH_VERSINFO\`. Each form is reported once in a script. It is a note where a comment, a README or the repository's guide states the version, or another script tests it, and where the code manages a Linux machine, runs in a container or the skill needs an NVIDIA GPU. It is also a note for a command that is silenced and has a fallback, in a template, in a script that nothing names, in a sample that is named as faulty, in the pages of a skill about writing shell scripts, and in a reference page's sample scripts.`,
  severity: 'warning',
  checksPackages: true,
  examples: () => ({
    bad: [running('An associative array', `${STRICT}declare -A seen`)],
    good: [
      running('An indexed array', `${STRICT}declare -a seen`),
      running('A stated requirement', `${STRICT}declare -A seen`, undefined, {
        body: 'Requires bash 4 or later. Run `scripts/water.sh`.',
      }),
    ],
  }),
  check(skill, { report }) {
    for (const code of shellCodeOf(skill, PREFILTER)) {
      const { file, shell, remarks } = code;
      // The pages of a skill about zsh show that shell's code.
      const isZsh = file.language === 'markdown' && skill.name.split('-').includes('zsh');
      const features = isZsh || declaresSh(file) ? [] : bash4Features(shell);
      if (features.length === 0 || shell.source.includes('BASH_VERS')) continue;
      if (excuses(remarks) || statedRequirements(skill).some(excuses)) continue;
      const isKnown =
        commentsIn(shell).some((comment) => NEWER_BASH.test(comment)) ||
        isNewerBashAskedFor(skill) ||
        isForMachine(skill, file, 'gnu') ||
        shellScripts(skill).some(({ text }) => text.includes('BASH_VERSINFO'));
      for (const { what, node } of features) {
        report({
          file,
          span: shell.spanOf(node),
          severity: isKnown || isTried(shell, node) || isOnlyShown(skill, code) ? 'note' : undefined,
          group: `${what} ${file.path} ${shell.spanOf(features[0]?.node ?? node).start}`,
          convention: what,
          message: `${what} needs bash 4 or later, so this fails with the bash 3.2 that macOS ships.`,
          help: 'Write it for bash 3.2, or say in "compatibility" which bash the skill needs.',
        });
      }
    }
  },
});
