import { defineRule, LIMITS, quote } from '../../src/rule-api.ts';
import { configured, STRINGS } from './utils/allow-lists.ts';
import { compile } from './utils/patterns.ts';

const config = () => configured('policy/text', { forbid: ['/\\binternal only\\b/i'], require: ['^## Sources$'] });

export default defineRule<{ forbid: string[]; require: string[] }>({
  id: 'policy/text',
  summary: "The skill holds text that the team's policy forbids, or lacks text that it requires.",
  why: `Silent until \`forbid\` or \`require\` is set. Each entry is a JavaScript regular expression in which \`^\` and \`$\` match at every line. Write \`/pattern/i\` to ignore case. One that is invalid, or that takes over ${LIMITS.patternSeconds} seconds on a skill, ends the run with exit status 2.`,
  severity: 'error',
  checksPackages: true,
  options: {
    forbid: { ...STRINGS, description: 'Patterns that no text file of a skill may match.', default: [] },
    require: { ...STRINGS, description: 'Patterns that every SKILL.md must match.', default: [] },
  },
  examples: () => ({
    bad: [
      { title: 'Forbidden text', body: 'Internal only.\n\n## Sources\n\nThe care sheet.', config: config() },
      { title: 'A required section is missing', body: 'Water weekly.', config: config() },
    ],
    good: [{ title: 'Both hold', body: 'Water weekly.\n\n## Sources\n\nThe care sheet.', config: config() }],
  }),
  check(skill, { options, report }) {
    for (const pattern of compile(options.forbid)) {
      const files = skill.texts;
      const matches = pattern.search(
        files.map(({ text }) => text),
        LIMITS.findingsPerRuleAndFile + 1,
      );
      for (const [index, file] of files.entries()) {
        // The match is not quoted, because a part of a secret could not be recognised and masked.
        for (const span of matches[index] ?? []) {
          report({
            file,
            span,
            subject: pattern.written,
            message: `This text matches ${quote(pattern.written)}, which the policy forbids.`,
            help: 'Reword it, or ask for an exception in the config.',
          });
        }
      }
    }
    for (const pattern of compile(options.require)) {
      if (!skill.isReadable || pattern.search([skill.entry.text.replaceAll('\r\n', '\n')], 1)[0]?.length) continue;
      report({
        subject: pattern.written,
        message: `Nothing in ${skill.entry.path} matches ${quote(pattern.written)}, which the policy requires.`,
        help: 'Add the text, or ask for an exception in the config.',
      });
    }
  },
});
