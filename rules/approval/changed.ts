import { defineRule, describeFileChange, LIMITS, quote } from '../../src/rule-api.ts';

export default defineRule({
  id: 'approval/changed',
  summary: 'A file differs from what was approved.',
  why: 'An approval covers exact bytes. Any change to the content, name or executable bit of any file voids it.',
  severity: 'error',
  examples: {
    bad: [{ title: 'An edit since approval', approved: { body: 'Water weekly.' }, body: 'Water daily.' }],
    good: [{ title: 'The approved bytes', approved: { body: 'Water weekly.' }, body: 'Water weekly.' }],
  },
  checkLibrary({ lockStatus }, { report }) {
    for (const { skill, files } of lockStatus?.skills ?? []) {
      for (const change of files.slice(0, LIMITS.findingsPerRuleAndFile)) {
        const how = describeFileChange(change);
        report({
          skill,
          file: skill.open().file(change.path),
          message: `${quote(change.path)} ${change.change === 'changed' ? 'has' : how.startsWith('no') ? 'is' : 'was'} ${how} since the ${skill.location.form === 'package' ? 'package' : 'skill'} was approved.`,
          help: 'See what changed with `skill-lint diff`, and review it with `skill-lint approve`.',
        });
      }
    }
  },
});
