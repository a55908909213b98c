import { defineRule, quote } from '../../src/rule-api.ts';

const FILE = 'skills/fern-care/SKILL.md';

export default defineRule({
  id: 'suppression/unused-waiver',
  summary: 'A waiver in the config matches no finding.',
  why: 'It would excuse the same text if that came back, with no new review. A waiver stops matching when its finding is mended, when a line of the finding changes, or when the file moves.',
  severity: 'warning',
  late: true,
  examples: () => ({
    bad: [
      {
        title: 'The finding is gone',
        config: {
          waivers: [{ rule: 'security/secret', file: FILE, id: `f${'0'.repeat(31)}`, reason: 'A revoked test key.' }],
        },
      },
    ],
    good: [{ title: 'No waiver is left', config: { waivers: [] } }],
  }),
  checkLibrary({ unusedWaivers = [] }, { report }) {
    for (const { waiver, config } of unusedWaivers) {
      const start = config.text.indexOf(waiver.id);
      report({
        file: config,
        span: start < 0 ? undefined : { start, end: start + waiver.id.length },
        subject: waiver.file,
        message: `No ${waiver.rule} error or warning in ${quote(waiver.file, 200)} is left for this waiver, so it waives nothing.`,
        help: "Remove it. If the finding has changed, review it again and copy its new id. `file` starts from the project's root.",
      });
    }
  },
});
