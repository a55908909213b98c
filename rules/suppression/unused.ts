import { defineRule, groupOf, isUnsilenceable, quote, refusesComments } from '../../src/rule-api.ts';

export default defineRule({
  id: 'suppression/unused',
  summary: 'A suppression comment silences nothing.',
  why: 'It would hide the next real fault on that line. A comment can never silence `security/`, `approval/` or `policy/` rules: the author of a skill does not judge it.',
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
      // A comment in a code block may only show the syntax. One that names a policy rule is still reported, to explain
      // why it has no effect.
      for (const name of directive.quoted ? unused.filter((each) => groupOf(each) === 'policy') : unused) {
        const isRefused = refusesComments(name);
        report({
          skill,
          file: skill.open().file(file),
          span: directive.span,
          subject: name,
          message: isRefused
            ? `A comment cannot silence ${quote(name)}.`
            : `The next line has no ${quote(name)} finding, so this comment silences nothing.`,
          help: isUnsilenceable(name)
            ? 'Remove the comment. Only `waivers` or `overrides` in the config can waive a security finding.'
            : isRefused
              ? "Remove the comment. The policy is the team's, so only `overrides` in the config or the baseline can waive it."
              : 'Remove the comment.',
        });
      }
    }
  },
});
