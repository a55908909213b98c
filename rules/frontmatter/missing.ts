import { defineRule, explainQuirk } from '../../src/rule-api.ts';

const FIELDS = 'name: fern-care\ndescription: Diagnoses wilting ferns. Use when the user asks why a fern is unwell.';
const file = (text: string) => ({ 'SKILL.md': `${text}\n\nAsk about light and watering.\n` });

export default defineRule({
  id: 'frontmatter/missing',
  summary: 'The frontmatter is absent, not at the very top, or never closed.',
  why: `Hosts read a skill's name and description from between two \`---\` lines, of which the first must begin the file.
Without them most hosts leave the skill out, often in silence. Claude Code keeps it, with no description to choose it by.`,
  severity: 'error',
  supersedes: ['hosts/not-loaded'],
  examples: {
    bad: [
      { title: 'No frontmatter', files: file('# Fern care') },
      { title: 'A comment above it', files: file(`<!-- Generated. -->\n---\n${FIELDS}\n---`) },
      { title: 'No closing line', files: file(`---\n${FIELDS}`) },
    ],
    good: [{ title: 'The comment comes after it', files: file(`---\n${FIELDS}\n---\n<!-- Generated. -->`) }],
  },
  check(skill, { report }) {
    const { state, quirks } = skill.frontmatter;
    const quirk = quirks.find(({ kind }) => kind === state);
    if (quirk && skill.isReadable) report({ span: quirk.span, cause: state, ...explainQuirk(skill.entry.text, quirk) });
  },
});
