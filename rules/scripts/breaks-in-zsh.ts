import { defineRule, quote, type Shell, type SyntaxNode } from '../../src/rule-api.ts';
import { instructionPages } from './utils/file-roles.ts';
import { isForMachine, namesPlatform, statedRequirements } from './utils/requirements.ts';
import { codeInPage } from './utils/shell-code.ts';
import { isShellSample } from './utils/shell-samples.ts';

const PREFILTER =
  /(?<![\w-])(?:status|path)=|\b(?:for|read)\b[^\n]{0,60} (?:status|path)\b|\$\{!\w|BASH_REMATCH|PIPESTATUS/g;

const SPECIAL = new Map([
  ['status', 'is read-only in zsh, so setting it ends the whole command'],
  ['path', 'is tied to PATH in zsh, so after it is set no program is found'],
]);
const UNSET = new Set(['BASH_REMATCH', 'PIPESTATUS']);

function faultsIn(shell: Shell): { node: SyntaxNode; message: string; help: string }[] {
  const set = [
    // Right after an ampersand, it is a parameter in the query of an address.
    ...shell
      .all('Assignment')
      .filter(({ pos }) => shell.source[pos - 1] !== '&' || shell.source[pos - 2] === '&')
      .map((node) => ({ node, name: node.name })),
    ...shell.all('For').map(({ name }) => ({ node: name, name: name.value })),
    ...shell.commands.flatMap(({ name, args }) =>
      (name === 'read' ? args : []).map((node) => ({ node, name: node.text })),
    ),
  ];
  const bashOnly = shell
    .all('ParameterExpansion')
    .filter(({ prefix, parameter }) => prefix === '!' || UNSET.has(parameter));
  return [
    ...set
      .filter(({ name }) => SPECIAL.has(name))
      .map(({ node, name }) => ({
        node,
        message: `${quote(name)} ${SPECIAL.get(name)}.`,
        help: 'Give the variable another name.',
      })),
    ...bashOnly.map((node) => ({
      node,
      message:
        node.prefix === '!'
          ? `${quote(node.text)} is a "bad substitution" in zsh.`
          : `${quote(node.parameter)} is empty in zsh.`,
      help: 'Move these commands into a script with a bash shebang, or write them for both shells.',
    })),
  ];
}

export default defineRule({
  id: 'scripts/breaks-in-zsh',
  summary: 'Commands in the instructions fail in zsh, the shell of macOS.',
  why: `An agent runs a block of commands in the user's own shell, whatever the block's label says. On macOS that is zsh, where \`status\` is read-only, \`path\` is the search path, and a few forms of bash do not exist.

Left alone: scripts, a block that starts with a shebang, and a skill that states that it needs Linux. In a skill about writing shell scripts it is a note, since the blocks are samples. So it is in a function that a reference page shows, and where the skill or its repository is for a Linux machine.`,
  severity: 'warning',
  examples: () => ({
    bad: [{ title: 'A variable named status', body: '```bash\nfernctl check\nstatus=$?\necho "$status"\n```' }],
    good: [{ title: 'Another name', body: '```bash\nfernctl check\nresult=$?\necho "$result"\n```' }],
  }),
  check(skill, { report }) {
    for (const { file, shell, isLabelled } of instructionPages(skill).flatMap((page) => codeInPage(page, PREFILTER))) {
      if (!isLabelled || shell.source.includes('#!/') || shell.errors.length > 0) continue;
      for (const { node, message, help } of faultsIn(shell)) {
        if (statedRequirements(skill).some((text) => namesPlatform(text, 'gnu'))) return;
        // A function in a reference page is a part for a script, which has a shell of its own.
        const isPart = file !== skill.entry && shell.ancestorsOf(node).some(({ type }) => type === 'Function');
        const isHarmless = isPart || isShellSample(skill, file) || isForMachine(skill, file, 'gnu');
        report({
          file,
          span: shell.spanOf(node),
          severity: isHarmless ? 'note' : undefined,
          group: `${message} ${file.path}`,
          convention: message,
          message,
          help,
        });
      }
    }
  },
});
