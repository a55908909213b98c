import { defineRule, offer } from '../../src/rule-api.ts';

export default defineRule({
  id: 'file/bom',
  summary: 'A byte order mark comes before the frontmatter or a shebang.',
  why: 'Some Windows editors add these three invisible bytes. Hosts that expect `---` at the very start then skip the skill, and the kernel no longer sees `#!`. In a script that is not executable, and so is handed to an interpreter, it is a warning.',
  severity: 'error',
  supersedes: ['hosts/not-loaded'],
  fixable: true,
  examples: {
    bad: [
      {
        title: 'Before the frontmatter',
        files: {
          'SKILL.md':
            '\uFEFF---\nname: fern-care\ndescription: Diagnoses wilting ferns. Use when the user asks why a houseplant is unwell.\n---\n\nAsk about light.\n',
        },
      },
      {
        title: 'Before a shebang',
        files: { 'scripts/mist.sh': '\uFEFF#!/bin/sh\necho mist\n' },
        executable: ['scripts/mist.sh'],
      },
    ],
    good: [{ title: 'In a table for a spreadsheet', files: { 'assets/ferns.csv': '\uFEFFname,light\n' } }],
  },
  check(skill, { report }) {
    for (const file of skill.texts) {
      const isEntry = file === skill.entry;
      if (file.bytes[0] !== 0xef || !file.text.startsWith('\uFEFF') || !(isEntry || file.shebang)) continue;
      report({
        file,
        cause: isEntry ? 'bom' : undefined,
        severity: isEntry || file.executable ? undefined : 'warning',
        message: `The file starts with a byte order mark (BOM), which hides ${isEntry ? 'the frontmatter from strict hosts' : 'the shebang, so the script cannot be run directly'}.`,
        help: 'Save it as UTF-8 without a BOM.',
        // Without the mark, Windows PowerShell reads a script in the system's code page.
        ...offer(
          { title: 'Remove the byte order mark', edits: [{ start: 0, end: 1, text: '' }] },
          !/\.psm?1$/i.test(file.path),
        ),
      });
    }
  },
});
