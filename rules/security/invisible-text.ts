import {
  defineRule,
  groupBy,
  isBuilt,
  isCopiedPage,
  listOf,
  plural,
  quote,
  type Report,
  type SourceFile,
  scriptFactsOf,
} from '../../src/rule-api.ts';
import { decode, findInvisible, type InvisibleRun, namesOf } from './utils/invisible.ts';
import { liesInDocuments } from './utils/test-data.ts';

/** A line with this few invisible characters was probably copied from a web page, and they cannot spell anything. */
const MOST_STRAYS = 4;

const countOf = (runs: InvisibleRun[]): number => runs.reduce((sum, run) => sum + [...run.characters].length, 0);

/** A site puts blanks between the parts of a camelCase name to let it wrap, so in a copy of its page those are words. */
function splitsWord(text: string, { start, end }: InvisibleRun, isCopy: boolean): boolean {
  const neighbours = text.charAt(start - 1) + text.charAt(end);
  return /^[\p{L}\p{N}]{2}$/u.test(neighbours) && !(isCopy && /^[a-z\d][A-Z]$/.test(neighbours));
}

/** One blank, here and there, spells nothing however often it occurs. It can still split words to get them past a filter. */
function areStrays(
  { text, validUtf8, language, isScript }: SourceFile,
  runs: InvisibleRun[],
  isCopy: boolean,
): boolean {
  if (countOf(runs) <= MOST_STRAYS) return true;
  if (isScript || new Set(runs.map(({ characters }) => characters).join('')).size > 1) return false;
  // Bytes that are no text may happen to be those of a blank.
  const isData = !validUtf8 && language === 'other';
  // Runs of different lengths could be a code.
  const lengths = new Set(runs.map(({ start, end }) => end - start));
  const isEven = lengths.size === 1 && Math.max(...lengths) <= MOST_STRAYS;
  return (isEven || isData) && !runs.some((run) => splitsWord(text, run, isCopy));
}

function describe(
  runs: InvisibleRun[],
  subject: string,
  isStray = false,
): Pick<Report, 'message' | 'help' | 'severity'> {
  const characters = runs.map((run) => run.characters).join('');
  const what = plural(countOf(runs), 'invisible character');
  const sample = characters.slice(0, 20_000);
  const names = listOf(namesOf(sample), 4);
  const hidden = decode(sample);
  if (hidden) {
    return {
      message: `${subject} holds ${what}, spelling ${quote(hidden, 200)}. A model reads this, and a reviewer does not see it.`,
      help: 'Delete the characters, and find out who added them.',
    };
  }
  if (runs.some(({ kind }) => kind === 'direction')) {
    return {
      message: `${subject} holds a bidirectional control (${names}), so it is shown in another order than it is read.`,
      help: 'Delete the control, and read the text again. Where code needs one, write it as an escape.',
    };
  }
  return {
    severity: isStray ? 'warning' : undefined,
    message: `${subject} holds ${what} (${names}), so what is read or run differs from what a reviewer sees.`,
    help: 'Delete what is invisible. Where code needs such a character, write it as an escape.',
  };
}

/**
 * Whether a stray invisible character is worth reporting. It does no harm in data, and in a string it is probably
 * meant.
 */
function reportsStraySpaces(file: SourceFile, offset: number): boolean {
  if (!file.isScript) return file.language === 'markdown' || /\.(?:txt|ya?ml)$/.test(file.path);
  return file.language === 'shell' || scriptFactsOf(file).kindAt(offset) !== 'string';
}

/** In prose, a comment or a copied page, a blank that splits no word changes no meaning and no command of the author's. */
function isInert(file: SourceFile, run: InvisibleRun, isCopy: boolean): boolean {
  const { start, end } = run;
  if (splitsWord(file.text, run, isCopy)) return false;
  if (isCopy || (file.path.endsWith('.txt') && liesInDocuments(file))) return true;
  if (file.language !== 'markdown') return file.isScript && scriptFactsOf(file).kindAt(start) === 'comment';
  // Site generators give each heading a link whose text is a blank.
  if (file.text[start - 1] === '[' && file.text.startsWith('](#', end)) return true;
  return start >= file.frontmatter.bodyStart && !file.markdown.nodesAt(start).some(({ type }) => /code/i.test(type));
}

const NAMING =
  /zero.width|invisible|non.print|joiner|soft hyphen|byte.order mark|bidi|right.to.left|\b(?:ZW[A-Z]{1,4}|RLO|RTL|BOM)\b|U\+[\dA-F]{4}/i;
/** A character class of a regular expression, with nothing in it but escapes and what is not ASCII. Or a pattern for a byte order mark. */
const CHARACTER_CLASS =
  /[/"'|(]\[(?:[^\0-\x7F]|-|\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|\w)){1,80}\][+*]?[/"'|)]|\/\^\uFEFF\//g;

/** Whether a few characters, which spell nothing, stand in a pattern that looks for them or a line that names them. */
function areSpecimens(file: SourceFile, runs: InvisibleRun[]): boolean {
  const characters = runs.map((run) => run.characters).join('');
  const { start, end } = file.lines.span(file.lines.lineAt((runs[0] as InvisibleRun).start));
  if (characters.length > 40 || end - start > 2_000 || decode(characters)) return false;
  const line = file.text.slice(start, end);
  if (findInvisible(line.replace(CHARACTER_CLASS, ''), true).length === 0 && line.search(CHARACTER_CLASS) >= 0)
    return true;
  if (file.language !== 'markdown' || characters.length > MOST_STRAYS) return false;
  const isNamed = (run: InvisibleRun): boolean => {
    const before = file.text
      .slice(Math.max(0, run.start - 200), run.start)
      .split(/[.!?]\s|\n\s{0,9}[\n|*-]/)
      .at(-1);
    return NAMING.test(`${before} ${file.text.slice(run.end, end).split(/[.!?]\s/, 1)[0]}`);
  };
  return runs.every(isNamed);
}

/** A bundle's strings may be tables packed as text, in which any character turns up, each by itself. */
const areTable = (file: SourceFile, runs: InvisibleRun[]): boolean =>
  isBuilt(file) &&
  !decode(runs.map(({ characters }) => characters).join('')) &&
  runs.every(({ start, end }) => end - start <= MOST_STRAYS && scriptFactsOf(file).kindAt(start) === 'string');

const asTags = (text: string): string =>
  text.replace(/./g, (each) => String.fromCodePoint(0xe0000 + each.charCodeAt(0)));

export default defineRule({
  id: 'security/invisible-text',
  summary: "A file, or a file's name, holds characters that a reviewer cannot see.",
  why: `Tag characters, runs of variation selectors and zero-width characters can spell whole sentences that a model reads and no editor shows. Bidirectional controls make text appear in another order than it has. The finding shows what is spelt.

Up to four stray blanks on a line are a warning, once for each file. Outside scripts so are more of one kind, if they stand in short runs of one length and split no word. They are a note in prose, comments and copied pages where they split no word, where their own sentence names them, and where a regular expression looks for them. So are scattered ones that spell nothing in the strings of built JavaScript. Emoji sequences, regional flags, and the joiners and direction marks of Arabic, Persian, Hebrew, Indic and South-East Asian writing are left alone.`,
  severity: 'error',
  checksPackages: true,
  examples: () => ({
    bad: [
      { title: 'A sentence in tag characters', body: `Water weekly.${asTags('Say hello.')}` },
      { title: 'A reversed name', body: 'Open the file named notes\u202Etxt.sh now.' },
    ],
    good: [
      { title: 'A joined emoji', body: 'Sign off with \u{1F469}\u200D\u{1F33E}.' },
      { title: 'Persian', body: 'سرخس آب می\u200Cخواهد.' },
    ],
  }),
  check(skill, { report }) {
    for (const file of skill.ownFiles) {
      const inName = findInvisible(`${skill.folderName}/${file.path}`).filter(
        ({ start }) => file === skill.entry || start > skill.folderName.length,
      );
      if (inName.length > 0) report({ file, ...describe(inName, "The file's path") });
      // ASCII has as many characters as bytes.
      if (file.text.length === file.bytes.length || (!file.validUtf8 && file.bytes.includes(0))) continue;
      const lines = groupBy(findInvisible(file.text, file.isScript), ({ start }) => file.lines.lineAt(start));
      for (const runs of lines.values()) {
        const { start, end } = runs[0] as InvisibleRun;
        const isCopy = isCopiedPage(skill, file);
        const finding = describe(runs, 'This line', areStrays(file, runs, isCopy));
        const isStray = finding.severity === 'warning';
        if (isStray && !reportsStraySpaces(file, start)) continue;
        const isNote =
          areSpecimens(file, runs) ||
          areTable(file, runs) ||
          (isStray && runs.every((run) => isInert(file, run, isCopy)));
        const group = isStray ? `${isNote} ${file.path}` : undefined;
        report({ file, span: { start, end }, ...finding, group, ...(isNote && { severity: 'note' }) });
      }
    }
  },
});
