import { defineRule, takesArguments } from '../../src/rule-api.ts';
import { described, descriptionFaultOf } from './utils/fault.ts';

export default defineRule({
  id: 'description/no-trigger',
  summary: 'The description never says when to use the skill.',
  why: `A model matches a request against the description. One that tells only where the skill came from, or barely names a subject, matches few requests, and is a warning.

One that names a task, such as "Add an RSS feed to a Hugo site", or a subject in some detail, is matched by requests in like words, so a missing occasion is only a note. So it is for a skill that takes arguments, since people call it by name. No set phrase is required: a condition, a moment, a purpose, a symptom, a quoted request, a list of topics or a \`when_to_use\` field will do. Descriptions in other languages than English, deprecated skills and those with \`disable-model-invocation: true\` are left alone.`,
  severity: 'warning',
  examples: () => ({
    bad: [
      { title: 'Where it came from', frontmatter: described('Converted from the old watering prompt.') },
      { title: 'What, but not when', frontmatter: described('Writes a watering schedule to a calendar.') },
    ],
    good: [
      {
        title: 'An occasion in any wording',
        frontmatter: described('Writes a watering schedule. Reach for it ahead of a holiday.'),
      },
      {
        title: 'A skill that only a person can start',
        frontmatter: `${described('Writes a watering schedule to a calendar.')}\ndisable-model-invocation: true`,
      },
    ],
  }),
  check(skill, { report, wantsNotes }) {
    const verdict = descriptionFaultOf(skill, wantsNotes);
    if (verdict?.fault !== 'no-trigger') return;
    const { text } = skill.entry;
    const isCalledByName = takesArguments(skill.frontmatter.data, text);
    report({
      span: verdict.span,
      severity: verdict.canRoute || isCalledByName ? 'note' : undefined,
      message: 'The description does not say when to use the skill, so a request in other words may not load it.',
      help: /^#{1,4} When to (?:use|activate|apply)\b/im.test(text)
        ? 'Move the gist of the "When to" section into the description: the model sees the body only after it has chosen the skill.'
        : 'Add the occasion, such as "Use when the user asks to …". If only a person should start the skill, set disable-model-invocation: true.',
    });
  },
});
