import { defineRule, listOf, quote, type Skill, spanOfMatch } from '../../src/rule-api.ts';

const COMMAND = /(?<!\S)!`([^`]{1,2000})`|(?<!\S)```!/g;
const OUTPUT_LANGUAGE = /^(?:sh|bash|zsh|shell|console|text|txt|diff|json|ya?ml)?$/;

/** Whether the `!` is part of quoted code, and so was not written to run anything. */
function isAccident({ entry }: Skill, offset: number): boolean {
  const node = entry.markdown.nodesAt(offset).at(-1);
  if (node?.type !== 'code') return node?.type === 'inlineCode';
  const isNegation = /\b(?:if|while|until) $/.test(entry.text.slice(Math.max(0, offset - 7), offset));
  return node.lang !== '!' && (isNegation || !OUTPUT_LANGUAGE.test(node.lang ?? ''));
}

export default defineRule({
  id: 'hosts/load-command',
  summary: 'Claude Code will run text as a command by accident, or another host will not run it.',
  why: `Claude Code runs whatever stands in backticks right after a \`!\` as it loads the skill, and pays no heed to code spans
or fences. If the command fails, so does the skill. A command that is meant is left alone for Claude Code. Other hosts show it
to the model as text, which is a warning for a host that you name and otherwise a note.`,
  severity: 'warning',
  examples: {
    bad: [
      { title: 'A code span that ends in "!"', body: 'Treat `dry !` as urgent and `damp` as routine.' },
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
          hosts: ['claude-code'],
          message: `Claude Code takes this \`!\` and backtick for a command, and runs ${match[1] ? quote(match[1].trim(), 50) : 'the block'} as it loads the skill.`,
          help: 'Reword it so that no space comes before the `!`, or no backtick right after it.',
        });
      } else if (others.length) {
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
