import { defineRule, quote } from '../../src/rule-api.ts';
import { described, descriptionFaultOf } from './utils/fault.ts';

export default defineRule({
  id: 'description/placeholder',
  summary: "The description holds a TODO or a template's text.",
  why: 'The host shows the description to the model as it stands. One that begins with a placeholder is as good as missing, and is an error. A placeholder further on is a warning.',
  severity: 'error',
  examples: () => ({
    bad: [
      { title: 'Never written', frontmatter: described('TODO') },
      { title: 'Left from a template', frontmatter: described('What this skill does and when to use it.') },
    ],
    good: [
      {
        title: 'A skill about such markers',
        frontmatter: described('Lists TODO comments by age. Use when the user asks what is unfinished.'),
      },
    ],
  }),
  check(skill, { report }) {
    const verdict = descriptionFaultOf(skill);
    if (verdict?.fault !== 'placeholder') return;
    report({
      span: verdict.span,
      severity: verdict.isWhole ? undefined : 'warning',
      message: `The description holds the placeholder ${quote(verdict.text)}, which the model is shown in place of a reason to load the skill.`,
      help: 'Replace it with what the skill does and when to use it.',
    });
  },
});
