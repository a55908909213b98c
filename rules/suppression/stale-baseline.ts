import { defineRule, isLegacy, plural, quote } from '../../src/rule-api.ts';

const baselineWith = (findings: object[]): Record<string, string> => ({
  '/skill-lint.baseline.json': `${JSON.stringify({ version: 1, findings }, null, 2)}\n`,
});

export default defineRule({
  id: 'suppression/stale-baseline',
  summary: 'The baseline lists a finding that is gone.',
  why: 'A baseline should only shrink. A stale entry would excuse the same fault if it came back. One that version 0.1.0 wrote is a note, since the rule may have changed rather than the skill.',
  severity: 'warning',
  late: true,
  examples: () => ({
    bad: [
      {
        title: 'A finding that was fixed',
        files: baselineWith([
          { file: 'skills/fern-care/SKILL.md', rule: 'paths/missing', fingerprint: '2:0123456789abcdef', count: 1 },
        ]),
      },
    ],
    good: [{ title: 'Nothing is left', files: baselineWith([]) }],
  }),
  checkLibrary({ staleBaseline }, { report }) {
    for (const entry of staleBaseline?.entries ?? []) {
      const { file, rule, fingerprint, count } = entry;
      const start = staleBaseline?.file.text.indexOf(JSON.stringify({ file, rule, fingerprint }).slice(1, -1)) ?? -1;
      report({
        file: staleBaseline?.file,
        span: start < 0 ? undefined : { start, end: start + JSON.stringify({ file }).length - 2 },
        message: `The baseline has a stale entry: it excuses ${plural(count, `${rule} finding`)} in ${quote(file, 200)}, and fewer are left.`,
        severity: isLegacy(entry) ? 'note' : undefined,
        help: 'Drop it with `skill-lint --update-baseline`.',
      });
    }
  },
});
