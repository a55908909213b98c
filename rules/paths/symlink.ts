import { defineRule, quote } from '../../src/rule-api.ts';

export default defineRule({
  id: 'paths/symlink',
  summary: 'A symbolic link lies in a skill, or stands for a skill outside the linted tree.',
  why: 'What a link leads to can change with no change to the skill, so it cannot be approved, and it is never followed. It also dangles when the skill is copied alone, and is a one-line text file in a Windows checkout. A link to a whole skill in the linted tree is fine: it is an alias of that skill.',
  severity: 'error',
  supersedes: ['hosts/not-loaded'],
  checksPackages: true,
  examples: {
    bad: [
      {
        title: 'A shared page',
        body: 'Read `references/style.md`.',
        files: { '/handbook/style.md': '# Style\n' },
        symlinks: { 'references/style.md': '../../../handbook/style.md' },
      },
    ],
    good: [
      {
        title: "A skill offered to a host through that host's folder",
        symlinks: { '/.claude/skills/fern-care': '../../skills/fern-care' },
      },
    ],
  },
  check(skill, { report }) {
    for (const file of skill.ownFiles) {
      if (file.kind !== 'link' || (file === skill.entry && skill.layout.entry === 'dangling')) continue;
      const isWhole = skill.location.form === 'link';
      report({
        file,
        convention: isWhole ? 'skill' : 'file',
        cause: file === skill.entry ? 'entry' : undefined,
        message: `${quote(file.path)} is a symbolic link${isWhole ? ' that leaves the linted tree' : ''}, so ${isWhole ? 'what it leads to is neither checked nor approved' : 'the skill cannot be approved, and a copy or an upload may lose the file'}.`,
        help: isWhole
          ? 'Replace the link with a copy, or lint the folder that it leads to.'
          : 'Replace the link with a copy of what it leads to.',
      });
    }
  },
});
