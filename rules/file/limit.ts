import { defineRule, formatBytes, formatNumber, LIMITS, quote, wholeTextOf } from '../../src/rule-api.ts';

export default defineRule({
  id: 'file/limit',
  summary: 'A skill or a file is past a limit, so part of it was not checked.',
  why: 'Limits keep hostile input from hanging the run, and lie far above real use. What is past one is listed in `skipped` and in the manifest. It is an error in SKILL.md, a page or a script, since padding could hide a payload there. docs/limits.md lists the limits.',
  severity: 'error',
  supersedes: ['hosts/not-loaded'],
  checksPackages: true,
  late: true,
  examples: () => ({
    bad: [{ title: 'A SKILL.md over 1 MiB', body: 'Mist daily.\n'.repeat(90_000) }],
    good: [{ title: 'A large table', files: { 'assets/ferns.csv': 'fern,shade\n'.repeat(100_000) } }],
  }),
  check(skill, { report }) {
    if (skill.location.overflows) {
      report({
        message: `The skill has over ${formatNumber(LIMITS.filesPerSkill)} files, so it was not checked whole and cannot be approved.`,
        help: 'Leave dependencies and generated files out of it.',
      });
    }
    for (const file of skill.ownFiles) {
      const limit = file === skill.entry ? LIMITS.skillFileBytes : LIMITS.fileBytes;
      const [refusal] = file.refusals;
      if (file.size > limit) {
        report({
          file,
          cause: file === skill.entry ? 'size' : undefined,
          message: `${quote(file.path)} is ${formatBytes(file.size)}, over the limit of ${formatBytes(limit)}, so it was not checked whole.`,
          help: file === skill.entry ? 'Move most of it to files in references/.' : 'Keep it outside the skill.',
        });
      } else if (refusal && file.language !== 'other' && !refusal.harmless) {
        report({
          file,
          span: refusal.offset > 0 ? { start: refusal.offset, end: refusal.offset + 1 } : undefined,
          message: `${quote(file.path)} was not checked whole: ${refusal.why}.`,
          help: 'Split or simplify it.',
          // A limit on the whole skill leaves many files unchecked at once.
          convention: `${skill.location.path} ${refusal.why}`,
          // What was not checked may hold anything, so a baseline excuses it only as it is.
          subject: wholeTextOf(file),
        });
      }
    }
  },
});
