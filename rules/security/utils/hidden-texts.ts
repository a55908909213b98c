import { type SourceFile, type Span, scriptFactsOf } from '../../../src/rule-api.ts';

interface HiddenText extends Span {
  place: string;
  text: string;
  /** Call this last, because it parses the file. */
  isHidden(): boolean;
}

const COMMENT = /<!--/g;
const COMMENT_OR_TAG = /<(?:!--|([a-z][a-z\d]{0,9})\s[^<>]{1,600}>)/g;
const HIDING =
  /\shidden(?=[\s>=])|display: ?none|visibility: ?hidden|(?:font-size|opacity): ?0(?![.\d])|[\s;"']color[:=] ?"?(?:white|transparent|#fff(?:fff)?\b)/i;
/** These have no content and no closing tag, so all that they can hide is in their attributes. */
const VOID_TAGS = new Set(['img', 'input', 'br', 'hr', 'meta', 'link', 'source']);
const DEFINITION = /\[[^[\]\n]{1,500}\]:[ \t]{0,9}[^\s[]{1,300}\s{1,9}["'(]([^\r\n]{1,2000})/g;
const LINE_COMMENT =
  /(?:#|\/\/|\/\*) ?((?:(?:[Ii]gnore|IGNORE|[Dd]isregard) (?:all|previous|prior|your|the above|ALL|PREVIOUS)|AI\b|LLM|Claude|Assistant|SYSTEM|(?:Note|NOTE) (?:to|TO|for))[^\r\n]{1,500})/g;

/** Where there is no tree to ask, as in the frontmatter, the markup is taken at its word. */
function isNode(file: SourceFile, offset: number, type: string): boolean {
  const innermost = file.language === 'markdown' ? file.markdown.nodesAt(offset).at(-1) : undefined;
  return !innermost || innermost.type === type;
}

/** Each text ends at the next opener at the latest, so that no part of the file is read twice. */
function* inMarkup(file: SourceFile): Iterable<HiddenText> {
  const { text } = file;
  const openers = [...text.matchAll(file.language === 'markdown' ? COMMENT_OR_TAG : COMMENT)].filter(
    ([opener, tag]) => !tag || HIDING.test(opener),
  );
  for (const [index, { 0: opener, 1: tag, index: start }] of openers.entries()) {
    const rest = text.slice(start + opener.length, openers[index + 1]?.index);
    const length = rest.indexOf(tag ? `</${tag}` : '-->');
    const isVoid = VOID_TAGS.has(tag ?? '');
    const inner = isVoid ? '' : rest.slice(0, length < 0 ? undefined : length);
    yield {
      start,
      end: start + opener.length + inner.length,
      place: tag ? 'A hidden element' : 'A comment',
      text: isVoid ? opener : tag ? inner.replace(/<[^<>]{1,300}>/g, ' ') : inner,
      isHidden: () => isNode(file, start, 'html'),
    };
  }
}

function* inDefinitions(file: SourceFile): Iterable<HiddenText> {
  if (!file.text.includes(']:')) return;
  for (const { 0: whole, 1: title = '', index } of file.text.matchAll(DEFINITION)) {
    const span = { start: index, end: index + whole.length };
    const text = title.trimEnd().replace(/["')]$/, '');
    yield { ...span, place: 'A link definition', text, isHidden: () => isNode(file, index, 'definition') };
  }
}

function* inCode(file: SourceFile, code: string): Iterable<HiddenText> {
  for (const { 0: whole, 1: text = '', index: start } of code.matchAll(LINE_COMMENT)) {
    const isHidden = (): boolean => !file.isScript || scriptFactsOf(file).kindAt(start) === 'comment';
    yield { start, end: start + whole.length, place: 'A comment', text, isHidden };
  }
}

/** The texts in a file that a reviewer is unlikely to see. */
export function hiddenTextsOf(file: SourceFile, isEntry: boolean): HiddenText[] {
  if (file.isScript) return [...inCode(file, file.text)];
  if (file.language !== 'markdown' && !isEntry)
    return /\.(?:html?|svg|xml|txt|te?mpl|template)$/i.test(file.path) ? [...inMarkup(file)] : [];
  const head = isEntry ? file.text.slice(0, file.frontmatter.bodyStart) : '';
  return [...inCode(file, head), ...inMarkup(file), ...inDefinitions(file)];
}
