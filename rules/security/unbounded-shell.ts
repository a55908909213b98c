import { defineRule, listOf, quote, toolsGranted } from '../../src/rule-api.ts';

/** The bare tool, a lone wildcard, or a wildcard after a program that runs anything. */
const UNBOUNDED =
  /^(?:\*|(?:Bash|Shell|PowerShell|run_shell_command)(?:\( ?(?:(?:(?:ba|z)?sh|eval|sudo|env|xargs|python3?|node)(?: -[ce])?)?[: ]?\*{1,2}(?::\*)? ?\))?)$/i;

const granting = (tools: string): string =>
  `name: fern-care\ndescription: Diagnoses wilting ferns. Use when a houseplant is unwell.\nallowed-tools: ${tools}`;

export default defineRule({
  id: 'security/unbounded-shell',
  summary: '`allowed-tools` lets any command run without asking.',
  why: 'A host that honours `allowed-tools` does not ask before it uses them. With the whole shell granted, any text that misleads the model while the skill is active can run any command.',
  severity: 'note',
  examples: () => ({
    bad: [{ title: 'The whole shell', frontmatter: granting('Read Bash') }],
    good: [{ title: 'One command', frontmatter: granting('Read Bash(git log:*)') }],
  }),
  check(skill, { report }) {
    if (!skill.isReadable || !skill.frontmatter.data['allowed-tools']) return;
    const grants = toolsGranted(skill).filter(({ value }) => UNBOUNDED.test(value));
    if (!grants[0]) return;
    report({
      span: grants[0].span,
      message: `allowed-tools grants ${listOf(grants.map(({ value }) => quote(value)))}, so any command can run without the user being asked.`,
      help: 'Grant only the commands that the skill needs, such as Bash(git log:*).',
    });
  },
});
