import { defineRule, quote } from '../../src/rule-api.ts';

export default defineRule({
  id: 'file/wrong-case',
  summary: 'The entry file is not named exactly SKILL.md.',
  why: 'Hosts look for that exact name. The skill may load on macOS or Windows, which ignore case, and is absent on Linux with no message.',
  severity: 'error',
  supersedes: ['hosts/not-loaded'],
  examples: {
    bad: [
      {
        title: 'In lower case',
        files: {
          'SKILL.md': null,
          'skill.md':
            '---\nname: fern-care\ndescription: Diagnoses ferns. Use when a houseplant is unwell.\n---\n\nAsk about light.\n',
        },
      },
    ],
    good: [
      {
        title: 'A page about skills',
        body: 'Read `references/skill.md`.',
        files: { 'references/skill.md': '# How this skill works\n' },
      },
    ],
  },
  check({ location, entry }, { report }) {
    if (location.form !== 'folder' || entry.path === 'SKILL.md') return;
    report({
      cause: 'file-name',
      message: `The file is named ${quote(entry.path)}, and hosts look only for "SKILL.md".`,
      help: `Rename it with \`git mv ${entry.path} SKILL.md\`.`,
    });
  },
});
