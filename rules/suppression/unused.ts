import { isUnsilenceable } from '../../src/config/policy.ts';
import { defineRule, quote } from '../../src/engine/rule.ts';

export default defineRule({
  id: 'suppression/unused',
  summary: 'A suppression comment silences nothing.',
  why: 'It would hide the next real fault on that line. A comment can never silence `security/` or `approval/` rules: the author of a skill does not judge it.',
  severity: 'warning',
  late: true,
  examples: {
    bad: [
      {
        title: 'The fault is gone',
        body: '<!-- skill-lint-disable-next-line paths/missing -- made at install -->\nAsk about light.',
      },
    ],
    good: [
      {
        title: 'The fault is there',
        body: '<!-- skill-lint-disable-next-line paths/missing -- made at install -->\nRead `references/local.md`.',
      },
    ],
  },
  checkLibrary({ directives }, { report }) {
    for (const { skill, file, directive, unused } of directives) {
      for (const name of directive.quoted ? [] : unused) {
        const isRefused = isUnsilenceable(name);
        report({
          skill,
          file: skill.open().file(file),
          span: directive.span,
          message: isRefused
            ? `A comment cannot silence ${quote(name)}.`
            : `The next line has no ${quote(name)} finding, so this comment silences nothing.`,
          help: isRefused
            ? 'Remove the comment. Only `overrides` in the config can waive a security finding.'
            : 'Remove the comment.',
        });
      }
    }
  },
});
