import { defineRule, quote, type Report } from '../../src/rule-api.ts';

function faultOf(path: string): string | undefined {
  if (/[\0-\x1F\x7F-\x9F\u202A-\u202E\u2066-\u2069]/.test(path))
    return 'holds a control character, which can forge or hide a line in a listing';
  if (path.includes('\\') || /^[A-Za-z]:/.test(path))
    return 'holds a backslash or a drive letter, which Windows reads as another path';
  return path.includes('\uFFFD') ? 'is not UTF-8, so it cannot be opened or recorded' : undefined;
}

const NOT_ON_WINDOWS: [RegExp, string][] = [
  [/[<>:"|?*]/, 'holds one of < > : " | ? *'],
  [/[^./][. ](?:\/|$)/, 'has a part that ends in a dot or a space'],
  [/(?:^|\/)(?:con|prn|aux|nul|com[1-9]|lpt[1-9])(?:[./]|$)/i, 'has a part that is the name of a device'],
];

/** Such a name is sound elsewhere, so it is only a warning. */
function windowsFaultOf(path: string): Pick<Report, 'message' | 'help' | 'severity'> | undefined {
  const what = NOT_ON_WINDOWS.find(([pattern]) => pattern.test(path))?.[1];
  if (!what) return undefined;
  const message = `${quote(path)} ${what}, so git cannot check out the repository on Windows.`;
  return { message, help: 'Rename it.', severity: 'warning' };
}

export default defineRule({
  id: 'file/unsafe-name',
  summary:
    'A name holds a control character or a backslash, is not UTF-8, cannot exist on Windows, or differs from another only by case or Unicode form.',
  why: 'Such a name means one thing here and another in a log, a checksum list or on another system. Of two names that macOS or Windows take for one, a checkout keeps either, and it need not be the one that was reviewed. A name that Windows does not allow, such as `a:b.md` or `aux.md`, fails the whole checkout there, and is a warning.',
  severity: 'error',
  examples: {
    bad: [{ title: 'A control character', files: { 'assets/a\u202Etxt.sh': 'Mist daily.\n' } }],
    good: [{ title: 'Spaces and accents', files: { 'assets/fougère mâle.txt': 'Mist daily.\n' } }],
  },
  check(skill, { report }) {
    const folderFault = faultOf(skill.pathInRepository);
    if (folderFault)
      report({ message: `The path ${quote(skill.pathInRepository)} ${folderFault}.`, help: 'Rename it.' });
    const folderOnWindows = folderFault ? undefined : windowsFaultOf(skill.pathInRepository);
    if (folderOnWindows) report(folderOnWindows);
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
      const onWindows = !fault && skill.location.form === 'folder' && windowsFaultOf(file.path);
      if (onWindows) report({ file, ...onWindows, group: 'windows' });
    }
  },
});
