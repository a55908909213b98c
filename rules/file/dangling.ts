import { defineRule, quote } from '../../src/rule-api.ts';

export default defineRule({
  id: 'file/dangling',
  summary: 'A skill, or its SKILL.md, is a link that leads nowhere.',
  why: 'Hosts pass over it in silence, so the skill is simply gone. Three or more such links in one folder are shown as one finding. A link in a copy of a project that lies in a hidden folder is a note, unless a host, a manifest or a lock could reach it.',
  severity: 'error',
  supersedes: ['hosts/not-loaded'],
  examples: {
    bad: [
      {
        title: 'The target was moved',
        files: { 'SKILL.md': null },
        symlinks: { 'SKILL.md': '../../library/fern-care/SKILL.md' },
      },
    ],
    good: [
      {
        title: 'A link to a skill in the same tree',
        symlinks: { '/.claude/skills/fern-care/SKILL.md': '../../../skills/fern-care/SKILL.md' },
      },
    ],
  },
  check(skill, { report }) {
    if (skill.entry.kind !== 'link' || skill.layout.entry !== 'dangling') return;
    report({
      cause: 'entry',
      message: `${quote(skill.entry.path)} is a symbolic link that leads nowhere, or round in a loop.`,
      help: 'Replace it with the real thing, point it at a skill that exists, or remove it.',
    });
  },
});
