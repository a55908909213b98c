import { defineRule, type Host, listOf, type Skill, type SourceFile, spanOfMatch } from '../../src/rule-api.ts';

const NAMES = 'CLAUDE_(?:SKILL_DIR|PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA|SESSION_ID|EFFORT)';
/** With a default, as in `${NAME:-.}`, the author has allowed for its absence. */
const VARIABLE = new RegExp(`\\$(?:\\{(${NAMES})\\}|(${NAMES})\\b)`, 'g');
const RUN = 'Run `bash "${CLAUDE_SKILL_DIR}/scripts/check.sh"`.';

/** Whether the page speaks of the variable, or shows a configuration file that holds it, without depending on it. */
function isMention(file: SourceFile, match: RegExpExecArray): boolean {
  const { end } = spanOfMatch(match);
  if (file.language !== 'markdown')
    return /^\s*#/.test(file.text.slice(file.lines.span(file.lines.lineAt(end)).start, end));
  const node = file.markdown.nodesAt(match.index).at(-1);
  if (node?.type === 'code') return /^(?:jsonc?|ya?ml|toml|md|markdown)$/.test(node.lang ?? '');
  const leadsPath = /^"?\/\w/.test(file.text.slice(end, end + 3));
  return !node || (!leadsPath && (node.type !== 'inlineCode' || node.value === match[0]));
}

function hostsWithout(skill: Skill, file: SourceFile, [, braced]: RegExpExecArray): Host[] {
  const isPluginOnly = braced?.startsWith('CLAUDE_PLUGIN_') && skill.placement.hostFolder === '.claude/skills';
  const claudeLacksIt = file === skill.entry && (isPluginOnly || !braced);
  return skill.hosts.judged.filter((host) =>
    host === 'claude-code' ? claudeLacksIt : host !== 'skills' && host !== 'spec',
  );
}

export default defineRule({
  id: 'hosts/unset-variable',
  summary: 'The skill depends on a variable that its host does not set.',
  why: `Only Claude Code fills in \`\${CLAUDE_SKILL_DIR}\` and its kin: in SKILL.md, in braces, and the plugin variables only in
a plugin. Anywhere else the shell finds the variable empty, so the path starts at the root of the file system. When you name
other hosts, reference pages and shell scripts are checked too. A variable that has a default, or is only spoken of, is left alone.`,
  severity: 'warning',
  examples: {
    bad: [{ title: "Claude Code's variable on Codex", config: { hosts: ['codex'] }, body: RUN }],
    good: [
      { title: 'The same on Claude Code', config: { hosts: ['claude-code'] }, body: RUN },
      { title: 'With a default', body: RUN.replace('DIR}', 'DIR:-.}') },
    ],
  },
  check(skill, { report }) {
    const isRead = ({ language, text }: SourceFile) =>
      (language === 'markdown' || language === 'shell') && text.includes('CLAUDE_');
    for (const file of skill.hosts.basis === 'named' ? skill.texts : [skill.entry]) {
      if (!isRead(file)) continue;
      // One finding for each variable, and none for one that the file assigns or tests.
      const settled = new Set([...file.text.matchAll(/\b(CLAUDE_\w{1,20})(?:=|:[-=?+])/g)].map(([, name]) => name));
      for (const match of file.text.matchAll(VARIABLE)) {
        const name = match[1] ?? match[2];
        const hosts = hostsWithout(skill, file, match);
        if (settled.has(name) || !hosts.length || isMention(file, match)) continue;
        const onClaude = match[1]
          ? ' Claude Code sets it only in a plugin.'
          : ' Claude Code fills it in only when it is in braces.';
        report({
          file,
          span: spanOfMatch(match),
          hosts,
          group: `${name} ${file.path}`,
          message: `\`${match[0]}\` is not set on ${listOf(hosts)}, so a command that uses it gets an empty string.${hosts.includes('claude-code') ? onClaude : ''}`,
          help: "Give bundled files' paths from the skill's folder. If the skill is only for Claude Code, say so with `hosts` in the config.",
        });
      }
    }
  },
});
