import { defineRule, once, quote } from '../../src/rule-api.ts';

// From the command reference and the list of bundled skills at code.claude.com/docs.
const WORKING = `add-dir agents autofix-pr batch branch btw chrome claude-api clear code-review compact config context copy
cost debug diff doctor effort exit export fast feedback fewer-permission-prompts fork help hooks ide init insights login logout
loop mcp memory model permissions plan plugin recap reload-plugins remote-control rename resume review rewind sandbox schedule
security-review simplify skills stats status statusline tasks teleport ultraplan ultrareview usage workflow-authoring
run run-skill-generator verify`;

/** Aliases, and commands for one-off setup or about Claude Code itself, which a session does not miss. */
const INCIDENTAL = `allowed-tools android app bashes bug checkpoint color continue desktop extra-usage focus heapdump
install-github-app install-slack-app ios keybindings mobile new passes powerup privacy-settings proactive quit rc release-notes
remote-env reset routines settings setup-bedrock setup-vertex stickers team-onboarding terminal-setup theme tp tui undo upgrade`;

const namesIn = (list: string) => once(() => new Set(list.split(/\s/)));
const working = namesIn(WORKING);
const incidental = namesIn(INCIDENTAL);

const named = (name: string) => ({
  config: { hosts: ['claude-code'] },
  files: {
    'SKILL.md': null,
    [`/skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Checks schema migrations. Use when the user changes a table.\n---\n\nRead the diff.\n`,
  },
});

export default defineRule({
  id: 'hosts/builtin-name',
  summary: "The skill has the name of one of Claude Code's own commands or skills.",
  why: `A skill's name becomes a slash command, so either the skill or the built-in can no longer be reached by it. It is a
warning when you name Claude Code or the skill lies in \`.claude/skills\`. Elsewhere it is a note, as it is for an alias or a
command that is seldom needed. A plugin's skills are prefixed with the plugin's name, and are left alone.`,
  severity: 'warning',
  examples: {
    bad: [{ title: "A bundled skill's name", ...named('code-review') }],
    good: [{ title: 'A name of its own', ...named('migration-review') }],
  },
  check(skill, { report }) {
    const { judged, basis } = skill.hosts;
    const isInClaudeFolder = skill.placement.hostFolder === '.claude/skills';
    if (!judged.includes('claude-code') || (basis === 'own' && !isInClaudeFolder)) return;
    const name = [skill.folderName, skill.name].find((word) => working().has(word) || incidental().has(word));
    if (!name) return;
    report({
      span: skill.frontmatter.locate(['name']),
      hosts: ['claude-code'],
      severity: basis !== 'default' && working().has(name) ? 'warning' : 'note',
      message: `Claude Code has its own ${quote(`/${name}`)}, so one of the two cannot be reached by that name.`,
      help: 'Give the skill and its folder a more specific name.',
    });
  },
});
