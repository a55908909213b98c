import { defineRule, quote } from '../../src/rule-api.ts';

function faultOf(path: string): string | undefined {
  if (/[\0-\x1F\x7F-\x9F\u202A-\u202E\u2066-\u2069]/.test(path))
    return 'holds a control character, which can forge or hide a line in a listing';
  if (path.includes('\\') || /^[A-Za-z]:/.test(path))
    return 'holds a backslash or a drive letter, which Windows reads as another path';
  return path.includes('\uFFFD') ? 'is not UTF-8, so it cannot be opened or recorded' : undefined;
}

export default defineRule({
  id: 'file/unsafe-name',
  summary:
    'A name holds a control character or a backslash, is not UTF-8, or differs from another only by case or Unicode form.',
  why: 'Such a name means one thing here and another in a log, a checksum list or on another system. Of two names that macOS or Windows take for one, a checkout keeps either, and it need not be the one that was reviewed.',
  severity: 'error',
  examples: {
    bad: [{ title: 'A control character', files: { 'assets/a\u202Etxt.sh': 'Mist daily.\n' } }],
    good: [{ title: 'Spaces and accents', files: { 'assets/fougère mâle.txt': 'Mist daily.\n' } }],
  },
  check(skill, { report }) {
    const folderFault = faultOf(skill.pathInRepository);
    if (folderFault)
      report({ message: `The path ${quote(skill.pathInRepository)} ${folderFault}.`, help: 'Rename it.' });
    const seen = new Map<string, string>();
    for (const file of skill.ownFiles) {
      const folded = file.path.normalize().toLowerCase();
      const twin = seen.get(folded);
      seen.set(folded, file.path);
      const fault =
        faultOf(file.path) ??
        (twin &&
          `differs from ${quote(twin)} only by case or Unicode form, so macOS and Windows keep just one of them`);
      if (fault && !(folderFault && skill.location.form !== 'folder'))
        report({ file, message: `The name ${quote(file.path)} ${fault}.`, help: 'Rename it.' });
    }
  },
});
