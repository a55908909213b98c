import { defineRule, quote, type SourceFile } from '../../src/rule-api.ts';

/** git shows no diff of a file that has a NUL among this many first bytes. */
const SEARCHED_BY_GIT = 8000;

function faultOf(file: SourceFile): { what: string; at?: number } | undefined {
  const { bytes } = file;
  const isMarked = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff);
  if (isMarked || (bytes[1] === 0 && bytes[3] === 0) || (bytes[0] === 0 && bytes[2] === 0))
    return { what: 'is UTF-16, not UTF-8' };
  if (!file.validUtf8)
    return {
      what: 'holds a byte that is not UTF-8, as text saved in a legacy encoding does',
      at: file.text.indexOf('\uFFFD'),
    };
  return bytes.includes(0)
    ? {
        what: 'holds a NUL byte, so tools such as grep and git may take it for a binary and hide its lines',
        at: file.text.indexOf('\0'),
      }
    : undefined;
}

export default defineRule({
  id: 'file/encoding',
  summary: 'SKILL.md, a page or a script is not UTF-8 text.',
  why: 'Hosts read UTF-8. Some drop a skill that is anything else, and the rest garble it. The checks on its text cannot be trusted either. Data files may have any encoding, and so may PowerShell and batch scripts. A NUL byte is a warning in JavaScript, which allows one in a string, and in a page other than SKILL.md, which no host parses. So it is in SKILL.md or a shell script where it lies past the first 8,000 bytes, since git still shows the diff.',
  severity: 'error',
  supersedes: ['hosts/not-loaded'],
  examples: () => ({
    bad: [
      {
        title: 'Saved as Windows-1252',
        body: 'Read `references/care.md`.',
        files: { 'references/care.md': Buffer.from('Keep at 18°C.\n', 'latin1') },
      },
      { title: 'Saved as UTF-16', files: { 'SKILL.md': Buffer.from('\uFEFF---\nname: fern-care\n---\n', 'utf16le') } },
    ],
    good: [{ title: 'UTF-8 in any language', body: 'Gardez la fougère à 18 °C. シダを乾かさない。' }],
  }),
  check(skill, { report }) {
    for (const file of skill.texts) {
      const mustBeUtf8 = file.language !== 'other' && !/\.(?:psm?1|bat|cmd)$/i.test(file.path);
      const fault = faultOf(file);
      if (fault && !mustBeUtf8 && fault.at === undefined) file.refuse('UTF-16 text is not checked');
      if (!fault || !mustBeUtf8) continue;
      const survivesNul =
        file.language === 'javascript' ||
        (file.language === 'markdown' && file !== skill.entry) ||
        (file.language !== 'python' && !file.bytes.subarray(0, SEARCHED_BY_GIT).includes(0));
      report({
        file,
        span: fault.at === undefined ? undefined : { start: fault.at, end: fault.at + 1 },
        cause: file === skill.entry ? 'encoding' : undefined,
        severity: file.validUtf8 && fault.at !== undefined && survivesNul ? 'warning' : undefined,
        message: `${quote(file.path)} ${fault.what}.`,
        help: 'Save it as plain UTF-8 text.',
      });
    }
  },
});
