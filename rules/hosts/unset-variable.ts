import {
  CLAUDE_VARIABLES,
  defineRule,
  type Host,
  lineBefore,
  listOf,
  misspeltVariable,
  type Skill,
  type SourceFile,
  spanOfMatch,
  writesSkills,
} from '../../src/rule-api.ts';

/** With a default, as in `${NAME:-.}`, the author has allowed for its absence. */
const VARIABLE = /\$(?:\{(CLAU\w{1,40})\}|(CLAU\w{1,40})\b)/g;
const RUN = 'Run `bash "${CLAUDE_SKILL_DIR}/scripts/check.sh"`.';

/** Whether the page speaks of the variable, or shows a configuration file that holds it, without depending on it. */
function isMention(file: SourceFile, match: RegExpExecArray): boolean {
  const { end } = spanOfMatch(match);
  const isComment = lineBefore(file.text, end).trimStart().startsWith('#');
  if (file.language !== 'markdown') return isComment;
  const node = file.markdown.nodesAt(match.index).at(-1);
  const before = file.text.slice(Math.max(0, match.index - 200), match.index);
  // A hook in a sample of settings is given the variable, a fallback is not relied on, and a command that only prints it asks whether it is set.
  if (/\bcommand"?: [^\n]{0,200}$|(?::-|\\|`echo "?)$/.test(before)) return true;
  // A whole script that names the project's folder is a hook.
  const isHook = node?.type === 'code' && node.value.startsWith('#!') && match[0].includes('PROJECT');
  if (node?.type === 'code') return isComment || isHook || /^(?:jsonc?|ya?ml|toml|md|markdown)$/.test(node.lang ?? '');
  const leadsPath = /^"?\/\w/.test(file.text.slice(end, end + 3));
  return !node || (!leadsPath && (node.type !== 'inlineCode' || node.value.replaceAll('"', '') === match[0]));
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
other hosts, reference pages and shell scripts are checked too. No host sets a look-alike such as \`CLAUDE_SKILL_HOME\`. A variable that has a default, is only spoken of, or stands in a hook's script, is left alone.
Where nothing says which hosts a skill is for, a variable that works on Claude Code is a note.`,
  severity: 'warning',
  examples: {
    bad: [
      { title: "Claude Code's variable on Codex", config: { hosts: ['codex'] }, body: RUN },
      { title: 'A look-alike', body: RUN.replace('_DIR', '_HOME') },
    ],
    good: [
      { title: 'The same on Claude Code', config: { hosts: ['claude-code'] }, body: RUN },
      { title: 'With a default', body: RUN.replace('DIR}', 'DIR:-.}') },
    ],
  },
  check(skill, { report }) {
    const isRead = ({ language, text }: SourceFile) =>
      (language === 'markdown' || language === 'shell') && text.includes('CLAU');
    for (const file of skill.hosts.basis === 'named' ? skill.texts : [skill.entry]) {
      if (!isRead(file)) continue;
      // One finding for each variable, and none for one that the file assigns or tests.
      const settled = new Set(
        [...file.text.matchAll(/\b(CLAU\w{1,40})(?:=|:[-=?+]|\}?` is (?:set|unset|empty|not))/g)].map(
          ([, name]) => name,
        ),
      );
      for (const match of file.text.matchAll(VARIABLE)) {
        const name = String(match[1] ?? match[2]);
        const meant = misspeltVariable(name);
        const hosts = CLAUDE_VARIABLES.includes(name) ? hostsWithout(skill, file, match) : [];
        if (settled.has(name) || (!hosts.length && !meant) || isMention(file, match)) continue;
        const place = { file, span: spanOfMatch(match), group: `${name} ${file.path}` };
        if (meant) {
          const message = `No host sets \`${match[0]}\`, so a command that uses it gets an empty string.`;
          report({ ...place, message, help: `Did you mean \`\${${meant}}\`, which Claude Code fills in?` });
          continue;
        }
        // A skill about writing hooks shows what a hook is given.
        const isShown = writesSkills(skill) && name === 'CLAUDE_PROJECT_DIR';
        const onClaude = match[1]
          ? ' Claude Code sets it only in a plugin.'
          : ' Claude Code fills it in only when it is in braces.';
        report({
          ...place,
          hosts,
          // Nothing says that the skill is meant for any host but the one whose variable it uses.
          severity: isShown || (skill.hosts.basis === 'default' && !hosts.includes('claude-code')) ? 'note' : undefined,
          message: `\`${match[0]}\` is not set on ${listOf(hosts)}, so a command that uses it gets an empty string.${hosts.includes('claude-code') ? onClaude : ''}`,
          help: "Give bundled files' paths from the skill's folder. If the skill is only for Claude Code, say so with `hosts` in the config.",
        });
      }
    }
  },
});
