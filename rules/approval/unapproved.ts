import { defineRule } from '../../src/rule-api.ts';

export default defineRule({
  id: 'approval/unapproved',
  summary: 'A skill or a package is not in the lock.',
  why: 'Where a lock exists, being on disk is not enough: a person must have reviewed the skill. Until then it is left out of the manifest.',
  severity: 'error',
  examples: {
    bad: [
      {
        title: 'A skill added since',
        approved: {},
        files: {
          '/skills/moss-care/SKILL.md':
            '---\nname: moss-care\ndescription: Revives dry moss. Use when the user has a terrarium.\n---\n\nMist it.\n',
        },
      },
    ],
    good: [{ title: 'An approved skill', approved: {} }],
  },
  checkLibrary({ lockStatus }, { report }) {
    for (const file of lockStatus?.outdatedCopies ?? []) {
      report({
        file,
        message: 'This installed copy is out of date, so a host loads what the lock no longer approves.',
        help: 'Run `skill-lint install` again for this host, which updates or removes it.',
      });
    }
    for (const { skill, state } of lockStatus?.skills ?? []) {
      if (state !== 'unapproved') continue;
      report({
        skill,
        message:
          skill.location.form === 'package'
            ? 'This package holds more than skills and is not in the lock, so nobody has approved what it runs.'
            : 'This skill is not in the lock, so nobody has approved it.',
        help: 'Review it with `skill-lint approve`.',
      });
    }
  },
});
