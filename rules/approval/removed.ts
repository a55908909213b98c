import { defineRule, quote } from '../../src/rule-api.ts';

export default defineRule({
  id: 'approval/removed',
  summary: 'An approved skill is gone.',
  why: 'Taking a skill away changes what the model does, as adding one does. An approval left in the lock would also let the skill come back unseen.',
  severity: 'error',
  examples: {
    bad: [{ title: 'Deleted, and still in the lock', approved: {}, files: { 'SKILL.md': null } }],
    good: [{ title: 'Still there', approved: {} }],
  },
  checkLibrary({ lockStatus }, { report }) {
    for (const { path, package: isPackage } of lockStatus?.removed ?? []) {
      const file = lockStatus?.lockFile;
      const written = JSON.stringify(path);
      const at = file?.text.indexOf(`"path": ${written}`) ?? -1;
      const start = at + '"path": '.length;
      report({
        file,
        span: at < 0 ? undefined : { start, end: start + written.length },
        message: `The ${isPackage ? 'package in' : 'skill'} ${quote(path, 200)} is approved, and ${isPackage ? 'is gone or now holds only skills' : 'is no longer there'}.`,
        help: 'Restore it, or remove its approval with `skill-lint revoke`.',
      });
    }
  },
});
