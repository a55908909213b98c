import { defineRule } from '../../src/rule-api.ts';

export default defineRule({
  id: 'body/empty',
  summary: 'SKILL.md has no instructions.',
  why: 'The host loads the body once the model has picked the skill. With nothing there, the model is told nothing.',
  severity: 'warning',
  examples: {
    bad: [
      { title: 'Nothing after the frontmatter', body: '' },
      { title: 'Only a title and a comment', body: '# Fern care\n\n<!-- steps go here -->' },
    ],
    good: [{ title: 'One line is enough', body: 'Ask how often the fern is watered.' }],
  },
  check(skill, { report }) {
    const { state, bodyStart } = skill.frontmatter;
    if (!skill.isReadable || state === 'unclosed' || state === 'none') return;
    const body = skill.entry.text.slice(bodyStart).trim();
    if (body.length > 500 || body.replace(/^# .{0,200}|<!--[\s\S]{0,500}?-->/g, '').trim()) return;
    report({
      message: `The body ${body ? 'holds no instructions' : 'is empty'}, so the model learns nothing by loading this skill.`,
      help: 'Write the steps to follow after the frontmatter.',
    });
  },
});
