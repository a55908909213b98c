import { defineRule, quote } from '../../src/rule-api.ts';
import { described, descriptionFaultOf } from './utils/fault.ts';

export default defineRule({
  id: 'description/vague',
  summary: 'The description is too general to choose the skill by, or only repeats its name.',
  why: `A model sees only the name and the description when it decides whether to load a skill. Once words such as "helps", "various" and "tasks" are set aside, a description needs three words that tell it from others, or one and an occasion. It is an error where the description only repeats the name, offers help, has one or two words, or names nothing narrower than code or files. Any other is a warning.

A skill with \`disable-model-invocation: true\` is not chosen by a model, and is left alone. In a language other than English, only a repeat of the name is found.`,
  severity: 'error',
  examples: () => ({
    bad: [
      { title: 'A topic and nothing else', frontmatter: described('Helps with plants.') },
      { title: 'The name again', frontmatter: described('A skill for fern care.') },
    ],
    good: [
      {
        title: 'What it does, and when',
        frontmatter: described('Diagnoses wilting ferns. Use when a houseplant looks unwell.'),
      },
    ],
  }),
  check(skill, { report }) {
    const verdict = descriptionFaultOf(skill);
    if (verdict?.fault !== 'vague' && verdict?.fault !== 'name-again') return;
    const fault = verdict.fault === 'vague' ? 'is too general' : 'only repeats the name';
    report({
      span: verdict.span,
      severity: verdict.isSure ? undefined : 'warning',
      message: `The description ${quote(skill.description.trim())} ${fault}, so the model cannot tell which requests the skill is for.`,
      help: 'Say what the skill does and to what, then when to use it, in the words that a user would type.',
    });
  },
});
