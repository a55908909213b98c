import { defineRule, quote, suggestRule } from '../../src/rule-api.ts';

export default defineRule({
  id: 'suppression/unknown',
  summary: 'A suppression comment names no rule, or one that does not exist.',
  why: 'It silences nothing, and misleads whoever reads it.',
  severity: 'warning',
  late: true,
  examples: {
    bad: [
      {
        title: 'A misspelt rule',
        body: '<!-- skill-lint-disable-next-line paths/mising -- made at install -->\nRead `references/local.md`.',
      },
    ],
    good: [
      {
        title: 'A rule that exists',
        body: '<!-- skill-lint-disable-next-line paths/missing -- made at install -->\nRead `references/local.md`.',
      },
    ],
  },
  checkLibrary({ directives, ruleIds }, { report }) {
    for (const { skill, file, directive, unknown } of directives) {
      if (directive.quoted || (directive.rules.length > 0 && unknown.length === 0)) continue;
      const place = { skill, file: skill.open().file(file), span: directive.span };
      const form =
        'Write `skill-lint-disable-next-line RULE -- reason`. For a whole file, use `overrides` in the config.';
      if (directive.rules.length === 0)
        report({
          ...place,
          message: 'This comment does not name a rule for the next line, so it silences nothing.',
          help: form,
        });
      for (const name of unknown.slice(0, 3)) {
        report({
          ...place,
          subject: name,
          message: `There is no rule ${quote(name)}, so this comment does not silence it.`,
          help: suggestRule(name, ruleIds) ?? form,
        });
      }
    }
  },
});
