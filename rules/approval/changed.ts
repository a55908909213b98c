import { defineRule, LIMITS, quote } from '../../src/engine/rule.ts';
import { describeFileChange } from '../../src/manifest/compare.ts';

export default defineRule({
  id: 'approval/changed',
  summary: 'A file differs from what was approved.',
  why: 'An approval covers exact bytes. Any change to the content, name or executable bit of any file voids it.',
  severity: 'error',
  examples: {
    bad: [{ title: 'An edit since approval', approved: { body: 'Water weekly.' }, body: 'Water daily.' }],
    good: [{ title: 'The approved bytes', approved: { body: 'Water weekly.' }, body: 'Water weekly.' }],
  },
  checkLibrary({ standing }, { report }) {
    for (const { skill, files } of standing?.skills ?? []) {
      for (const change of files.slice(0, LIMITS.findingsPerRuleAndFile)) {
        const how = describeFileChange(change);
        report({
          skill,
          file: skill.open().file(change.path),
          message: `${quote(change.path)} ${change.change === 'changed' ? 'has' : how.startsWith('no') ? 'is' : 'was'} ${how} since the ${skill.site.form === 'package' ? 'package' : 'skill'} was approved.`,
          help: 'See what changed with `skill-lint diff`, and review it with `skill-lint approve`.',
        });
      }
    }
  },
});
