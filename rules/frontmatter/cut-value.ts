import { causesOfQuirk, defineRule, effectsOf, explainQuirk, type Skill, type Span } from '../../src/rule-api.ts';
import { isKnownField } from './utils/fields.ts';
import { fitsTextField, quoteValue } from './utils/quoting.ts';

const START = 'name: fern-care\ndescription: Diagnoses wilting ferns. Use when the user';

/** Whether all that a host loses at these dashes is the author's own fields, and what it keeps is still valid YAML. */
function losesNothingRead({ frontmatter: { data, locate }, entry: { text } }: Skill, dashes: Span): boolean {
  const keys = Object.keys(data);
  const cut = keys.findLast((key) => locate([key], 'key').start < dashes.start);
  if (cut === undefined || keys.slice(keys.indexOf(cut)).some(isKnownField)) return false;
  const line = text.slice(text.lastIndexOf('\n', dashes.start), dashes.start);
  return ![...`"'[{`].some((opener) => line.includes(opener) || text[locate([cut]).start] === opener);
}

export default defineRule({
  id: 'frontmatter/cut-value',
  summary: 'Part of a value is lost, to a ` #`, a `---` or a leading `!` or `&`.',
  why: `The YAML is valid and no host complains, but the model sees only part of what was written. A \`#\` after a space starts
a comment, a first word that starts with \`!\` or \`&\` is syntax, and Claude Code ends the frontmatter at any \`---\`, even
in quotes. A comment after a finished sentence or a short value is left alone, and dashes that cut off only fields of your own are a note.`,
  severity: 'warning',
  supersedes: ['hosts/not-loaded', 'frontmatter/name-mismatch'],
  examples: {
    bad: [
      { title: 'A channel name', frontmatter: `${START} asks for advice to post in the #plants channel.` },
      { title: 'Three dashes', frontmatter: `${START} asks why a fern --- any fern --- is unwell.` },
    ],
    good: [
      { title: 'A real comment', frontmatter: `${START} asks why a fern is unwell.\nlicense: MIT # as the repository` },
      { title: 'No space before the sign', frontmatter: `${START} logs a fern's symptoms in C#.` },
    ],
  },
  check(skill, { report }) {
    for (const quirk of skill.frontmatter.quirks) {
      const { kind, span, path, value } = quirk;
      const cuts =
        kind === 'dashes'
          ? effectsOf(skill.loading, kind, skill.hosts.judged).length > 0
          : kind === 'comment' || kind === 'tag' || kind === 'anchor';
      if (!cuts || !skill.isReadable) continue;
      const { text } = skill.entry;
      const isQuotable = kind === 'comment' && value && fitsTextField(path, value);
      const isAllLost = kind !== 'dashes' && path[0] === 'description' && !skill.description;
      report({
        span,
        cause: causesOfQuirk(quirk),
        severity: isAllLost ? 'error' : kind === 'dashes' && losesNothingRead(skill, span) ? 'note' : undefined,
        // The rest may be a comment after all, which only the author knows.
        suggestion: isQuotable ? quoteValue(text, value) : undefined,
        ...explainQuirk(text, quirk),
      });
    }
  },
});
