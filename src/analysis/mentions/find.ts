import { lineBefore, type Span } from '../../util/span.ts';

/** Text that looks like a path. Finding these needs no parse; whether one is a reference may. */
export interface Mention extends Span {
  /** As written, without a link's fragment or query. The span covers just this. */
  written: string;
  /** With a link's escapes undone, and forward slashes. */
  path: string;
  /** It stands where a link, an image or a definition has its target. */
  isTarget: boolean;
  fragment: string | undefined;
}

const EXTENSIONS =
  'md|mdx|txt|rst|sh|bash|zsh|ps1|py|ipynb|js|mjs|cjs|ts|mts|tsx|jsx|rb|pl|php|lua|awk|jq|sql|json|jsonl|yaml|yml|toml|xml|xsd|csv|tsv|conf|ini|html|css|tex|j2|tmpl|tpl|hbs|png|jpg|jpeg|gif|svg|webp|pdf|docx|xlsx|pptx|ttf|zip';

/** One scan finds every place worth a closer look: a link's target, a known extension, or a telling folder. */
const TRIGGER = new RegExp(
  [
    String.raw`\](?:\((?!https?:)|: )`,
    '="(?<= (?:src|href)=")',
    String.raw`\.(?:${EXTENSIONS}|MD|TXT|SH|PY|JSON|PNG|PDF|CSV|Md)(?![\w(])`,
    String.raw`[/\\](?<=(?:scripts|references|assets|skills|Users|home|user-data).)`,
  ].join('|'),
  'g',
);
const LONGEST = 400;
const TARGET = /[ \t]{0,8}(?:<([^<>\r\n]{1,400})>|((?:[^\s()]|\([^\s()]{0,100}\)){1,400}))/y;
const ATTRIBUTE = /([^"\s]{1,400})"/y;
const SCHEME = /^(?:[a-z][a-z\d+.-]{1,30}:|\/\/|www\.)/i;

const PACKAGE_RUNNERS = ['npx ', 'bunx ', 'npm ', 'yarn '];

/** Nearly every path matches this, and then has nothing to trim or unescape. */
const PLAIN_PATH = /^[\w./-]*[\w/]$/;

const PATH_CHARACTERS = new Uint8Array(128);
for (const character of 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./\\~@$%{}<>*?+-:') {
  PATH_CHARACTERS[character.charCodeAt(0)] = 1;
}

/** Letters of any script count. Spaces, dashes, quotes, arrows, box drawing, CJK punctuation and emoji do not. */
function isPathCharacter(code: number): boolean {
  if (code < 128) return PATH_CHARACTERS[code] === 1;
  return (code >= 0xc0 && code < 0x2000) || (code >= 0x3041 && code < 0xd800);
}

function decode(written: string): string {
  const unescaped = written.replace(/\\(?=[_()*[\] ])/g, '').replaceAll('&amp;', '&');
  try {
    return decodeURIComponent(unescaped);
  } catch {
    return unescaped;
  }
}

function targetAt(text: string, at: number, pattern: RegExp): { mention?: Mention; end: number } {
  pattern.lastIndex = at;
  const match = pattern.exec(text);
  const whole = match?.[1] ?? match?.[2];
  if (!match || whole === undefined) return { end: at };
  const start = text.indexOf(whole, at);
  const end = start + whole.length;
  if (SCHEME.test(whole) && !whole.startsWith('file:')) return { end };
  const [beforeFragment = '', fragment] = whole.split('#', 2);
  const written = beforeFragment.split('?', 1)[0] as string;
  const path = decode(written).replace('file://', '').replaceAll('\\', '/');
  return {
    end,
    mention: {
      start,
      end: start + written.length,
      written,
      path,
      isTarget: true,
      fragment: fragment && decode(fragment),
    },
  };
}

/** Whether a blank such as `[skill]` or a substitution ends here. The quote of Python's `f"` or `r"` opens a string. */
function followsBlank(text: string, at: number): boolean {
  const [first = ' ', second = ' ', last = ' '] = [text[at - 3], text[at - 2], text[at - 1]];
  const opensString = last === '"' && 'fr'.includes(second) && ' =(,['.includes(first);
  return '])"⟩〉》›»】'.includes(last) && second.trim() !== '' && !'=(,['.includes(second) && !opensString;
}

function tokenAround(text: string, at: number, floor: number): { mention?: Mention; end: number } {
  let start = at;
  let end = at;
  while (start > floor && at - start < LONGEST && isPathCharacter(text.charCodeAt(start - 1))) start--;
  while (end - at < LONGEST && isPathCharacter(text.charCodeAt(end))) end++;
  const token = text.slice(start, end);
  if (token.length >= LONGEST || (token.includes('://') && !token.includes('file://'))) return { end };
  const fragment = text[end] === '#' ? /^[\w-]{1,200}(?=`)/.exec(text.slice(end + 1, end + 202))?.[0] : undefined;
  if (token[0] === '/' && followsBlank(text, start)) return { end };
  // In a command that fetches packages, `@scope/name` is a package and no import.
  if (token[0] === '@' && PACKAGE_RUNNERS.some((each) => lineBefore(text, start).includes(each))) return { end };
  // What follows a label, as in `(design)references/a.md`, is only the end of a path.
  if (text[start - 1] === ')' && lineBefore(text, start).split('`').at(-1)?.[0] === '(') return { end };
  // The shell's `${NAME:-/path}` stands for its default.
  const fallback = token.startsWith('${') && token.endsWith('}') ? token.slice(token.indexOf(':-') + 2, -1) : '';
  if (fallback[0] === '/' && PLAIN_PATH.test(fallback)) {
    const span = { start: end - fallback.length - 1, end: end - 1 };
    return { end, mention: { ...span, written: fallback, path: fallback, isTarget: false, fragment } };
  }
  if (PLAIN_PATH.test(token))
    return { end, mention: { start, end, written: token, path: token, isTarget: false, fragment } };
  // Emphasis, a redirection, an @ import or a label may touch a path without being part of it.
  const lead =
    /^(?:\*{1,3}(?=[\w.][^*]*\*)|\*\*(?=\w)|[<>]{1,2}(?![^<>]*>)|@(?=[.\w${}]+\/)|[\w-]{2,40}:(?:\/\/)?)/.exec(
      token,
    )?.[0] ?? '';
  let last = token.length;
  while (
    last > lead.length &&
    '.:?*\\'.includes(token[last - 1] as string) &&
    !/^(?:\/\*+|\/\.{2,3})$/.test(token.slice(token.lastIndexOf('/', last), last))
  )
    last--;
  const written = token
    .slice(lead.length, last)
    .replace(/(?<=\.\w{1,8})(?::[\w:.-]{0,80}|<\/?\w{1,12}\/?>.{0,400}|[\u3041-\uD7FF].{0,400})$/, '');
  start += lead.length;
  const path = written.replaceAll('\\_', '_').replaceAll('\\\\', '/').replaceAll('\\', '/');
  return {
    end,
    mention: written ? { start, end: start + written.length, written, path, isTarget: false, fragment } : undefined,
  };
}

function isDefinition(text: string, close: number): boolean {
  const line = lineBefore(text, close);
  return /^ {0,3}\[[^^[\]][^[\]]*$/.test(line);
}

/** Every mention in a text from `from` on, in order. Only Markdown has link targets. */
export function findMentions(text: string, from: number, isMarkdown: boolean): Mention[] {
  const mentions: Mention[] = [];
  let floor = from;
  TRIGGER.lastIndex = from;
  for (let hit = TRIGGER.exec(text); hit; hit = TRIGGER.exec(text)) {
    const trigger = hit[0];
    const after = hit.index + trigger.length;
    let found: ReturnType<typeof targetAt> | undefined;
    if (trigger === '="') {
      if (isMarkdown) found = targetAt(text, after, ATTRIBUTE);
    } else if (trigger[0] !== ']') found = tokenAround(text, hit.index, floor);
    else if (isMarkdown && (trigger === '](' || isDefinition(text, hit.index))) found = targetAt(text, after, TARGET);
    if (!found) continue;
    if (found.mention) mentions.push(found.mention);
    floor = Math.max(found.end, after);
    TRIGGER.lastIndex = floor;
  }
  return mentions;
}
