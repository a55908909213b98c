import { defineRule, quote } from '../../src/rule-api.ts';

export default defineRule({
  id: 'file/unreadable',
  summary: 'Something in a skill cannot be read as a file.',
  why: 'A file that cannot be read can be neither checked nor hashed. A FIFO, socket or device in its place can also hang the host that opens it.',
  severity: 'error',
  supersedes: ['hosts/not-loaded'],
  checksPackages: true,
  examples: {
    bad: [{ title: 'A folder named SKILL.md', files: { 'SKILL.md': null, 'SKILL.md/notes.txt': 'Mist daily.\n' } }],
    good: [{ title: 'An empty file', files: { 'assets/.keep': '' } }],
  },
  check(skill, { report }) {
    for (const file of new Set([skill.entry, ...skill.ownFiles])) {
      const isFolder = file === skill.entry && file.kind === 'folder' && skill.location.form === 'folder';
      const why =
        file.kind === 'special' ? 'it is a FIFO, a socket or a device' : isFolder ? 'it is a folder' : file.unreadable;
      // A name that is not UTF-8 cannot be opened, and file/unsafe-name says why.
      if (why === undefined || file.path.includes('\uFFFD')) continue;
      report({
        file,
        cause: file === skill.entry ? 'entry' : undefined,
        message: `${quote(file.path)} cannot be read, so it is neither checked nor hashed: ${why}.`,
        help: 'Make it a regular file that can be read, or remove it.',
      });
    }
  },
});
