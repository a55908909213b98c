import {
  defineRule,
  type FalseLink,
  falseLinksOf,
  linkTextOf,
  nameOf,
  posix,
  quote,
  type Report,
} from '../../src/rule-api.ts';

const reportOf = ({ file, target, isText }: FalseLink): Report => ({
  file,
  convention: isText ? 'text' : undefined,
  message: isText
    ? `${quote(nameOf(file.path))} holds only the path ${quote(target)}: it is a symbolic link that was saved as text, so hosts get that line and not what it names.`
    : `${quote(nameOf(file.path))} is a symbolic link to ${quote(target)}, which is not there, so Claude Code finds no manifest.`,
  help: isText
    ? 'Replace it with a copy, or commit a real link. If git made it, set `core.symlinks` to true and check it out again.'
    : 'Replace it with the file itself.',
});

export default defineRule({
  id: 'file/false-link',
  summary: 'A symbolic link was committed as a text file, or a manifest is a link that leads nowhere.',
  why: 'Where links are not allowed, as is usual on Windows, git writes a small file that holds the target. Once that is committed, everyone gets one line of text in place of the skill, command, agent or page. Three or more are shown as one, and such a file is not also judged as a script.',
  severity: 'error',
  supersedes: [
    'hosts/not-loaded',
    'frontmatter/missing',
    'file/bom',
    'scripts/syntax',
    'scripts/shebang',
    'scripts/not-executable',
    'scripts/strict-mode',
  ],
  examples: {
    bad: [
      { title: "In place of a skill's folder", files: { '/.claude/skills/fern-care': '../../skills/fern-care' } },
      {
        title: 'In place of a page',
        files: { '/shared/light.md': 'Ferns like shade.\n', 'references/light.md': '../../../shared/light.md' },
      },
    ],
    good: [{ title: 'A file that only names a path', files: { 'assets/output-folder.txt': '../reports' } }],
  },
  check(skill, { report }) {
    for (const file of skill.texts) {
      const target = linkTextOf(file);
      if (!target) continue;
      // A file of data may hold a path, but then it does not have the name of what it points at.
      const exists = !['none', 'beyond'].includes(skill.probe(`${posix.dirname(file.path)}/${target}`));
      if (nameOf(target) !== nameOf(file.path) && (!exists || file.language === 'other')) continue;
      const cause = file === skill.entry ? skill.loading.causes.map(({ id }) => id) : file.absolute;
      report({ ...reportOf({ file, target, isText: true }), cause });
    }
  },
  checkLibrary(library, { report }) {
    for (const link of falseLinksOf(library)) report(reportOf(link));
  },
});
