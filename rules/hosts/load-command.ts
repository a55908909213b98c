import {
  defineRule,
  listOf,
  quote,
  type Report,
  type Shell,
  type Skill,
  type Span,
  shellOfHook,
  spanOfMatch,
  toolsGranted,
} from '../../src/rule-api.ts';
import { firstRefused } from './utils/load-permissions.ts';

const COMMAND = /(?<!\S)!`([^`]{1,2000})`|(?<!\S)```!/g;
const OUTPUT_LANGUAGE = /^(?:sh|bash|zsh|shell|console|text|txt|diff|json|ya?ml)?$/;

/** Whether the `!` is part of quoted code, and so was not written to run anything. */
function isAccident({ entry }: Skill, offset: number): boolean {
  const node = entry.markdown.nodesAt(offset).at(-1);
  if (node?.type !== 'code') return node?.type === 'inlineCode';
  const isNegation = /\b(?:if|while|until) $/.test(entry.text.slice(Math.max(0, offset - 7), offset));
  return node.lang !== '!' && (isNegation || !OUTPUT_LANGUAGE.test(node.lang ?? ''));
}

/** A lookup that exits with an error in an ordinary case, where nothing after it decides the status. */
function bareLookupIn({ commands }: Shell): string | undefined {
  const [only, more] = commands;
  if (!only || more) return undefined;
  const [first, second] = only.args.map(({ value }) => value);
  if (only.name === 'which' || (only.name === 'command' && first === '-v')) return 'the program is not installed';
  return only.name === 'git' && first === 'config' && second === '--get' ? 'the setting is absent' : undefined;
}

/** Why Claude Code would give up loading the skill at a command that is meant. */
function obstacleTo(
  skill: Skill,
  code: string,
  span: Span,
): Pick<Report, 'message' | 'help' | 'group' | 'convention'> | undefined {
  if (skill.frontmatter.data.shell === 'powershell') return undefined;
  const shell = shellOfHook({ value: code, isCommand: true, span, file: skill.entry });
  const program = firstRefused(
    shell,
    toolsGranted(skill).map(({ value }) => value),
  );
  if (program) {
    return {
      group: `refused ${program}`,
      convention: 'refused',
      message: `\`allowed-tools\` does not grant this use of ${quote(program)}, so Claude Code refuses to load the skill unless the user's own settings allow it.`,
      help: `Add ${quote(`Bash(${program} *)`)} to \`allowed-tools\`, or tell the model to run the command.`,
    };
  }
  const absence = bareLookupIn(shell);
  if (!absence) return undefined;
  return {
    group: 'fails',
    message: `This command fails when ${absence}, and Claude Code then refuses to load the skill.`,
    help: 'End it with `|| true`.',
  };
}

export default defineRule({
  id: 'hosts/load-command',
  summary: 'A command that runs as the skill loads is an accident, is not granted, or is not run by another host.',
  why: `Claude Code runs whatever stands in backticks right after a \`!\` as it loads the skill, and pays no heed to code spans
or fences. If the command fails, so does the skill. So it does if the command is neither granted by \`allowed-tools\` nor one that only reads,
such as \`ls\` or \`git status\`: nobody is asked. Other hosts show a command
to the model as text, which is a warning for a host that you name and otherwise a note.`,
  severity: 'warning',
  examples: {
    bad: [
      { title: 'A code span that ends in "!"', body: 'Treat `dry !` as urgent and `damp` as routine.' },
      {
        title: 'A command that is not granted',
        config: { hosts: ['claude-code'] },
        body: 'The soil is !`soilctl read`.',
      },
      { title: 'A command for a host that runs none', config: { hosts: ['codex'] }, body: 'Today is !`date`.' },
    ],
    good: [
      { title: 'A command that is meant', config: { hosts: ['claude-code'] }, body: 'Today is !`date`.' },
      { title: 'No space before the "!"', body: 'Treat `dry!` as urgent and `damp` as routine.' },
    ],
  },
  check(skill, { report }) {
    const { text } = skill.entry;
    if (!text.includes('!`') && !text.includes('```!')) return;
    const { judged, basis } = skill.hosts;
    const others = judged.filter((host) => host !== 'claude-code' && host !== 'skills' && host !== 'spec');
    for (const match of text.matchAll(COMMAND)) {
      if (match.index < skill.frontmatter.bodyStart) continue;
      const span = spanOfMatch(match);
      if (isAccident(skill, match.index)) {
        if (!judged.includes('claude-code')) continue;
        report({
          span,
          group: 'accident',
          hosts: ['claude-code'],
          message: `Claude Code takes this \`!\` and backtick for a command, and runs ${match[1] ? quote(match[1].trim(), 50) : 'the block'} as it loads the skill.`,
          help: 'Reword it so that no space comes before the `!`, or no backtick right after it.',
        });
        continue;
      }
      const node = skill.entry.markdown.nodesAt(match.index).at(-1);
      const code = match[1] ?? (node?.type === 'code' ? node.value : '');
      const obstacle = judged.includes('claude-code') && obstacleTo(skill, code, span);
      if (obstacle) report({ span, hosts: ['claude-code'], ...obstacle });
      if (others.length) {
        report({
          span,
          hosts: others,
          group: 'unsupported',
          severity: basis === 'named' ? 'warning' : 'note',
          message: `Only Claude Code runs a command as it loads a skill. On ${listOf(others)} the model gets this text in place of the output.`,
          help: 'Tell the model to run the command.',
        });
      }
    }
  },
});
