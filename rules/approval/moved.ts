import { defineRule, quote } from '../../src/rule-api.ts';

const SKILL =
  '---\nname: fern-care\ndescription: Diagnoses ferns. Use when a houseplant is unwell.\n---\n\nAsk about light.\n';

export default defineRule({
  id: 'approval/moved',
  summary: 'A skill was approved at another path.',
  why: 'Where a skill lies decides which hosts load it, so an approval is bound to its path.',
  severity: 'error',
  examples: {
    bad: [
      {
        title: "Moved into a host's folder",
        approved: { files: { 'SKILL.md': SKILL } },
        files: { 'SKILL.md': null, '/.claude/skills/fern-care/SKILL.md': SKILL },
      },
    ],
    good: [{ title: 'Where it was approved', approved: {} }],
  },
  checkLibrary({ lockStatus }, { report }) {
    for (const { skill, state, approved } of lockStatus?.skills ?? []) {
      if (state !== 'moved' || !approved) continue;
      report({
        skill,
        message: `This ${approved.package ? 'package' : 'skill'} was approved at ${quote(approved.path, 200)}, and an approval does not move with its files.`,
        help: 'Approve it here with `skill-lint approve`, or move it back.',
      });
    }
  },
});
