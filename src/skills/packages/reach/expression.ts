import { absolute, isWithin, parentOf } from '../../../util/paths.ts';
import { lineAfter, lineBefore, matchAt, type Passage, withoutName } from './passage.ts';

/*
 * Works out a path expression from the inside. It starts at a name whose value is known, such as `__dirname`, and takes in
 * the text around it one step at a time: a call that encloses it, a method that follows it, or a segment that is added.
 */

export interface Expression {
  start: number;
  end: number;
  path: string;
  /**
   * `exact`: `path` is its value. `below`: it is finished at run time, and `path` is the deepest known folder. `glob`: it
   * takes whatever lies in `path`. `lost`: it goes on in a way that is not understood, and may lead anywhere.
   */
  certainty: 'exact' | 'below' | 'glob' | 'lost';
}

interface Step {
  /** What must stand just before the expression, and just after it. Both become part of it. */
  before?: RegExp;
  after: RegExp;
  /** Whether it applies in code, in text (a shell word, or the inside of a string), or in both. */
  within?: 'code' | 'text';
  enters?: 'code' | 'text';
  /** The new path, from the first group of `after` or of `before`. Without it, the path stays. */
  move?(path: string, written: string): string;
}

const raw = String.raw;
const behind = (source: string): RegExp => new RegExp(`(?<=(${source}))`, 'y');
const ahead = (source: string): RegExp => new RegExp(source, 'y');

/** White space, with the comments and line breaks that a formatter leaves in a long expression. */
const GAP = raw`(?:[\s\\]|(?:#|// )[^\n]{0,200}\n){0,200}`;
/** The same before an expression, where it is matched backwards and more than one comment would be slow. */
const LEAD = raw`(?:[ \t]{0,9}(?:#|// )[^\n#]{0,200}\n)?\s{0,200}`;
const STRING = raw`[rf]?["'\x60]([^"'\x60$*{\n]{0,300})["'\x60]`;
const CLOSE = raw`${GAP}(?:,${GAP})?\)`;
const REDIRECTS = raw`(?: {1,9}[&\d]?>&? ?[\w/-]{1,9}){0,2} {0,9}`;
const JOINS = raw`join|joinpath|resolve|(?:Pure)?(?:Posix)?Path`;
const KEEPS = raw`abspath|realpath(?:Sync)?|normpath|normalize|expanduser|fileURLToPath|pathToFileURL|URL|str|String|fspath`;

const call = (names: string): string =>
  raw`(?:new |await )?(?:require\(["'][\w:]{1,20}["']\)\.)?(?:\w{1,40}\.){0,3}\b(?:${names}) ?\(${LEAD}`;
const substitution = (command: string): string =>
  raw`(?:\$\(|\x60)\s{0,40}(?:CDPATH=\S{0,2} |builtin |command )?(?:${command})(?: {1,9}-[\w-]{0,20}){0,3} {1,9}["']?`;

const up = (path: string, levels = 1): string => path + '/..'.repeat(levels);
const down = (path: string, name: string): string => `${path}/${name}`;
const append = (path: string, text: string): string => path + text.replaceAll('\\', '/');

/** The first that fits is taken. */
const STEPS: Step[] = [
  // ${NAME%/*}, ${NAME}, ${NAME:-default}, {name} in an f-string, $NAME, and the default of another variable.
  { before: behind(raw`\$\{`), after: ahead(raw`(?:\[0\])?%/\*\}`), enters: 'text', move: (path) => up(path) },
  {
    before: behind(raw`\$?\{`),
    after: ahead(raw`(?:\[0\])?(?:%/|:?[-=?](?:[^{}\n]|\{[^{}\n]{0,80}\}){0,200})?\}`),
    enters: 'text',
  },
  { before: behind(raw`\$(?:env:)?`), after: ahead(''), within: 'code', enters: 'text' },
  { before: behind(raw`\$\{\w{1,80}(?:\[0\])?:?[-=]"?`), after: ahead(raw`\}`), within: 'text' },
  // A full stop after a name ends a sentence.
  {
    after: ahead(raw`((?:/|\\(?![nt"'\s]))[^\s"'\x60$*?{}<>()[\];|&,:%#\\]{0,300})`),
    within: 'text',
    move: (path, segment) => append(path, segment.replace(/(?<=\w)[.!]$/, '')),
  },
  { before: behind(substitution('dirname')), after: ahead(raw`${REDIRECTS}[)\x60]`), move: (path) => up(path) },
  {
    before: behind(substitution('realpath|g?readlink')),
    after: ahead(raw`${REDIRECTS}(?:\|\| echo [^()\n]{1,80})?[)\x60]`),
  },
  {
    before: behind(substitution('cd')),
    after: ahead(raw`${REDIRECTS}(?:&&|;)\s{0,40}pwd(?: -[PL])?${REDIRECTS}[)\x60]`),
  },

  { after: ahead(raw`${GAP}\.parent\b`), within: 'code', move: (path) => up(path) },
  {
    after: ahead(raw`${GAP}\.parents\[(\d{1,2})\]`),
    within: 'code',
    move: (path, index) => up(path, Number(index) + 1),
  },
  {
    after: ahead(raw`${GAP}\.with_name\(${GAP}${STRING}${CLOSE}`),
    within: 'code',
    move: (path, name) => down(up(path), name),
  },
  {
    after: ahead(raw`${GAP}\.(?:(?:resolve|absolute|expanduser|as_posix|toString)\(\)|pathname\b|href\b)|!(?!=)`),
    within: 'code',
  },
  { after: ahead(raw`${GAP}/${GAP}${STRING}`), within: 'code', move: down },
  { after: ahead(raw`${GAP}\+${GAP}${STRING}`), within: 'code', move: append },
  { after: ahead(raw`${GAP}\.joinpath\(${GAP}${STRING}${CLOSE}`), within: 'code', move: down },
  { before: behind(call('dirname')), after: ahead(CLOSE), within: 'code', move: (path) => up(path) },
  { before: behind(call(`${JOINS}|${KEEPS}`)), after: ahead(CLOSE), within: 'code' },
  { before: behind(raw`(?<![\w)\]])\(${LEAD}`), after: ahead(raw`${GAP}\)`), within: 'code' },
  // A join takes its arguments one at a time, so its opening is only looked at here.
  { before: behind(`(?<=${call(JOINS)})`), after: ahead(raw`${GAP},${GAP}${STRING}`), within: 'code', move: down },
  {
    before: behind(`(?<=${call(JOINS)})`),
    after: ahead(raw`${GAP},${GAP}os\.(?:path\.)?pardir\b`),
    within: 'code',
    move: (path) => up(path),
  },
  {
    before: behind(`${call('URL')}${STRING},${LEAD}`),
    after: ahead(CLOSE),
    within: 'code',
    move: (path, url) => down(up(path), url),
  },
];

/** In a shell word the quotes change nothing. In code they end the string, which may then be joined to more. */
const SHELL_QUOTE: Step = { after: ahead(`["']`), within: 'text' };
const STRING_END: Step = {
  before: behind(raw`[rf]?["'\x60]`),
  after: ahead(raw`["'\x60](?!/)`),
  within: 'text',
  enters: 'code',
};
const [SHELL_STEPS, CODE_STEPS] = [
  [...STEPS, SHELL_QUOTE],
  [...STEPS, STRING_END, SHELL_QUOTE],
];
const MOST_STEPS = 80;

/** What finishes a path at run time: in text a variable, a wildcard or a placeholder, and in code any other operand. */
const OPEN_TEXT = ahead(raw`(?<=/)\*|\*(?!\*)|[$[{<]|\?(?=\S)|%[s(]`);
const OPEN_OPERAND = ahead(raw`${GAP}(?:/(?!/)|\+|\.joinpath\(|\.r?glob\(|\.iterdir\()`);
const OPEN_ARGUMENT = ahead(raw`${GAP},`);
const IN_JOIN = behind(call(JOINS));
const IN_URL = behind(raw`${call('URL')}[^\n;]{1,200},${LEAD}`);

const GOES_UP = /["'/]\.\.(?![.\w])|\bpardir\b/;
/** Signs that what is left of a statement goes up from the path. */
const CLIMBS = /["'/]\.\.["'/\\]|\.parents?\b|\bpardir\b|\bdirname\b|Split-Path|--show-toplevel/;
/** A method, an index or a shell operator that makes a new path out of this one. */
const RESHAPES = ahead(
  raw`${GAP}\.(?:parents?|parts|with_\w{1,9}|r?split|r?partition|replace\w{0,3}|slice|substr\w{0,3}|r?strip|removesuffix)\b|\[|(?<=\$\{\w{1,80})[%/:](?!\+)`,
);
const IN_CALL = behind(raw`\b([\w.]{1,80})\(${LEAD}`);
const IN_SUBSTITUTION = behind(substitution(raw`([\w-]{1,40})`));
/** Methods, and the functions and commands that take a file for what it is. */
const ONLY_READS =
  /\.|create|basename|require|main|open|read|exists|stat|print|log|relative|spawn|fork|^(?:(?:ba)?sh|grep|sed|awk|head|cat)$/i;
const SEEKS_FOLDER = /root|parent|ancestor|[a-z]Up|_up|dirname|split/i;

/** Whether an expression that no step continues is finished, and if not, how much is known. */
function certaintyOf(
  { text, path: file }: Passage,
  { start, end, path }: Expression,
  isText: boolean,
  isClimber: (name: string) => boolean,
): Expression['certainty'] {
  const rest = lineAfter(text, end);
  const isOpen = isText
    ? matchAt(OPEN_TEXT, text, end)
    : (matchAt(OPEN_OPERAND, text, end) ?? (matchAt(IN_JOIN, text, start) && matchAt(OPEN_ARGUMENT, text, end)));
  if (isOpen) {
    // The operands run to the end of the shell word, or to the first bracket that closes.
    const operands =
      (isText ? /^\S*/ : /^\s*[^)\n]*(?:(?<=[,(])\s+[^)\n]*)*/).exec(text.slice(end, end + 300))?.[0] ?? '';
    if (GOES_UP.test(operands) || operands.match(/\w+/g)?.some(isClimber)) return 'lost';
    return /^(?:\*|\.r?glob|\.iterdir)/.test(rest) ? 'glob' : 'below';
  }
  const isOwnPlace = isWithin(absolute(path), file);
  if (!isText && matchAt(RESHAPES, text, end) && (isOwnPlace || /^\s*\.(?:parent|with_)/.test(rest))) return 'lost';
  if (!isOwnPlace) return 'exact';
  if (CLIMBS.test(rest) || /Split-Path|\bdirname |["']\.\.["'/]/.test(lineBefore(text, start))) return 'lost';
  // A function that is given the script itself most likely finds a folder from it.
  const callee = matchAt(isText ? IN_SUBSTITUTION : IN_CALL, text, start)?.[2];
  const seeksFolder = callee && (SEEKS_FOLDER.test(callee) || (absolute(path) === file && !ONLY_READS.test(callee)));
  return seeksFolder ? 'lost' : 'exact';
}

/** `isClimber` says whether a variable may hold `..`. */
export function expressionAround(
  passage: Passage,
  name: Omit<Expression, 'certainty'>,
  isClimber: (name: string) => boolean,
): Expression {
  const { text, dialect } = passage;
  const steps = dialect === 'python' || dialect === 'javascript' ? CODE_STEPS : SHELL_STEPS;
  const found: Expression = { ...name, certainty: 'lost' };
  // These two are written with no `$`, and are text from the start.
  let mode = /[{%]/.test(text[name.start] as string) ? 'text' : 'code';
  const take = ({ before, after, within = mode as 'code', enters, move }: Step): boolean => {
    const following = within === mode && matchAt(after, text, found.end);
    const preceding = following && (before ? matchAt(before, text, found.start) : []);
    if (!following || !preceding) return false;
    found.start -= preceding[1]?.length ?? 0;
    found.end += following[0].length;
    found.path = move?.(found.path, following[1] ?? preceding[2] ?? '') ?? found.path;
    mode = enters ?? mode;
    return true;
  };
  for (let count = 0; steps.some(take); count++) if (count === MOST_STEPS) return found;

  if (mode === 'code' && matchAt(IN_URL, text, found.start))
    return {
      ...found,
      path: parentOf(absolute(found.path)),
      certainty: CLIMBS.test(lineBefore(text, found.start)) ? 'lost' : 'below',
    };
  const certainty = certaintyOf(passage, found, mode === 'text', isClimber);
  // In `tools/run-$name`, the part of a name that is written says nothing of the folder.
  const isMidName =
    certainty !== 'exact' &&
    found.path !== name.path &&
    !found.path.endsWith('/..') &&
    (mode === 'text' || /^\s*\+/.test(lineAfter(text, found.end)));
  return { ...found, path: absolute(isMidName ? withoutName(found.path) : found.path), certainty };
}
