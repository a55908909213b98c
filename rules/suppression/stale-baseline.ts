import { defineRule, plural, quote } from '../../src/engine/rule.ts';

const baselineWith = (findings: object[]): Record<string, string> => ({
  '/skill-lint.baseline.json': `${JSON.stringify({ version: 1, findings }, null, 2)}\n`,
});

export default defineRule({
  id: 'suppression/stale-baseline',
  summary: 'The baseline lists a finding that is gone.',
  why: 'A baseline should only shrink. A stale entry would excuse the same fault if it came back.',
  severity: 'warning',
  late: true,
  examples: () => ({
    bad: [
      {
        title: 'A finding that was fixed',
        files: baselineWith([
          { file: 'skills/fern-care/SKILL.md', rule: 'paths/missing', fingerprint: '0123456789abcdef', count: 1 },
        ]),
      },
    ],
    good: [{ title: 'Nothing is left', files: baselineWith([]) }],
  }),
  checkLibrary({ staleBaseline }, { report }) {
    for (const { file, rule, fingerprint, count } of staleBaseline?.entries ?? []) {
      const start = staleBaseline?.file.text.indexOf(JSON.stringify({ file, rule, fingerprint }).slice(1, -1)) ?? -1;
      report({
        file: staleBaseline?.file,
        span: start < 0 ? undefined : { start, end: start + JSON.stringify({ file }).length - 2 },
        message: `The baseline has a stale entry: it excuses ${plural(count, `${rule} finding`)} in ${quote(file, 200)}, and fewer are left.`,
        help: 'Drop it with `skill-lint --update-baseline`.',
      });
    }
  },
});
