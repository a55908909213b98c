import { defineRule, extensionOf, parentOf, type SourceFile } from '../../src/rule-api.ts';
import { isOnlyForTests } from './utils/test-data.ts';

const PYTHON = 'compiled Python';

/** Each pattern is matched against a file's first bytes, read as Latin-1. */
const MAGIC: [RegExp, string][] = [
  [/^\x7FELF/, 'a Linux program or library (ELF)'],
  [
    /^(?:[\xCE\xCF]\xFA\xED\xFE|\xFE\xED\xFA[\xCE\xCF]|\xCA\xFE\xBA[\xBE\xBF]\0\0\0[\0-\x20])/,
    'a macOS program or library (Mach-O)',
  ],
  [/^\xCA\xFE\xBA\xBE/, 'a compiled Java class'],
  [/^MZ[^\0]{0,30}\0/, 'a Windows program or library'],
  [/^\0asm/, 'a WebAssembly module'],
  [/^dex\n\d{3}\0/, 'compiled Android code'],
  [/^\x1BL(?:ua|J)/, 'compiled Lua'],
  [/^!<arch>\n/, 'a static library or a Debian package'],
  [/^\xED\xAB\xEE\xDB/, 'an RPM package'],
  [/^(?:[\s\S][\x0C-\x0F]\r\n[\0-\x03]\0\0\0|\x03\xF3\r\n)/, PYTHON],
];
/** These share their first bytes with documents, so the name decides. */
const PACKED = /^(?:jar|war|apk|whl|egg|pyz|pex|phar|msi|dmg|pkg|scpt|jsc)$/;

function programIn(file: SourceFile): string | undefined {
  // Text has no NUL, and nearly every file is text.
  if (file.bytes[0] !== 0x7f && !file.bytes.includes(0)) return undefined;
  const head = file.bytes.toString('latin1', 0, 64);
  const known = MAGIC.find(([pattern]) => pattern.test(head))?.[1];
  if (known || !file.bytes.subarray(0, 512).includes(0)) return known;
  const extension = extensionOf(file.path);
  if (extension === 'pyc' || extension === 'pyo') return PYTHON;
  if (PACKED.test(extension)) return `packed code (.${extension})`;
  return file.executable && !file.hasText && /^(?:|bin|run|out)$/.test(extension) ? 'an executable binary' : undefined;
}

export default defineRule({
  id: 'security/opaque-executable',
  summary: 'The skill ships a compiled program.',
  why: `Nobody can review a compiled program by reading the skill, and it runs with the user's rights. Python will even load a \`.pyc\` file in place of the source beside it.

Programs are known by their first bytes, whatever their names. Images, fonts, documents and plain archives are left alone, and archives are not opened. The programs in one folder make one finding. One in a plugin's tests or benchmarks, outside every skill, is a note unless a skill, a hook or a script outside those leads to it.`,
  severity: 'error',
  checksPackages: true,
  examples: () => ({
    bad: [{ title: 'A program named as data', files: { 'assets/soil.dat': Buffer.from('\x7FELF\x02\x01\x01\0\0\0') } }],
    good: [{ title: 'An image', files: { 'assets/frond.gif': Buffer.from('GIF89a\x01\0\x01\0\0\0\0;') } }],
  }),
  check(skill, { report }) {
    for (const file of skill.ownFiles) {
      const program = programIn(file);
      if (!program) continue;
      const severity = skill.isPackage && isOnlyForTests(skill, file) ? 'note' : undefined;
      report({
        file,
        severity,
        // One program is often built for several platforms.
        group: `${severity} ${parentOf(file.path)}`,
        message: `This file is ${program}, so nobody can tell what it does by reading it.`,
        help:
          program === PYTHON
            ? 'Delete it, and add __pycache__/ and *.pyc to .gitignore.'
            : 'Ship the source instead, or have the user install the program from a package manager.',
      });
    }
  },
});
