import { causeOfField, defineRule, misspeltFields, quote } from '../../src/rule-api.ts';

const SOUND = 'name: fern-care\ndescription: Diagnoses wilting ferns. Use when the user asks why a fern is unwell.\n';
const DEFAULTS = new Map([
  ['user-invocable', true],
  ['disable-model-invocation', false],
]);

export default defineRule({
  id: 'frontmatter/misspelt-field',
  summary: 'A key is a near miss for a field that hosts read.',
  why: `Hosts pass over keys that they do not know, so the setting has no effect and nothing says so. A key of your own is
left alone, and so is a variant that stands beside the right spelling. One that only asks for the default is a note. Three or more uses of one spelling are shown as one.`,
  severity: 'warning',
  supersedes: ['hosts/not-loaded', 'frontmatter/name-mismatch'],
  examples: {
    bad: [
      { title: 'An underscore for a hyphen', frontmatter: `${SOUND}user_invocable: false` },
      { title: 'A slip of the fingers', frontmatter: SOUND.replace('description', 'descripton') },
    ],
    good: [
      { title: 'Keys of your own', frontmatter: `${SOUND}mode: gentle\ncontent: guide\ndescription_de: Farnpflege` },
    ],
  },
  check(skill, { report }) {
    const { data, locate } = skill.frontmatter;
    for (const [written, meant] of misspeltFields(data)) {
      const isRequired = meant === 'name' || meant === 'description';
      report({
        span: locate([written], 'key'),
        cause: [`extra-field:${written}`, causeOfField(meant)],
        severity: isRequired
          ? 'error'
          : DEFAULTS.has(meant) && DEFAULTS.get(meant) === data[written]
            ? 'note'
            : undefined,
        convention: written,
        message: `${quote(written)} is not a field that hosts read, so ${isRequired ? `the skill has no ${meant}` : 'it has no effect'}.`,
        help: `Did you mean ${quote(meant)}?`,
      });
    }
  },
});
