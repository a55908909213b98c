import { kindAt, matchesInCode } from '../../../syntax/lexical.ts';
import { type Span, spanOfMatch } from '../../../util/span.ts';
import type { Script } from '../types.ts';

const OWN_FILE =
  /\b(?:__file__|__filename|import\.meta\.(?:url|filename|path)|__dirname|import\.meta\.dir(?:name)?)\b/g;
const FROM_OWN_FOLDER =
  /\b(?:from|import|(?:require|import)\()\s{0,9}["'](\.\.\/[^"'\n]{0,300})["']|\bURL\(\s{0,40}["'`](\.\.[^"'`\n]{0,300})["'`],\s{0,40}import\.meta\.url/g;
/** What can follow a path and give another: a parent, a further part, or the end of a call. */
const STEP =
  /\.parent\b|\.parents\[(\d{1,3})\]|\.(?:resolve|absolute|expanduser)\(\)|\.pathname\b|(\.joinpath\()|\s{0,80}(?:([,/+])\s{0,80})?(?:[rf]?["'`]([^"'`\n]{0,200})["'`]|(os\.(?:path\.)?pardir))|\}(\/[^"'`\n]{0,200})["'`]|,?\s{0,80}(\))/y;
const KEEPS_PATH =
  /^(?:|abspath|realpath(?:Sync)?|normpath|normalize|join|joinpath|resolve|(?:Pure)?Path|fileURLToPath|str)$/;
const ASSIGNED =
  /(?:^|[\s;])(\w{1,80})(?:: ?[\w.]{1,40})? {0,9}= {0,9}(?:[\w.]{0,60}\(\s{0,40}|new |f["']\{|`\$\{){0,12}$/;
const MOST_VARIABLES = 40;
const MOST_USES = 300;

/** How deep in the skill a path ends, from a folder at `depth`. */
function descend(depth: number, path: string): number {
  let reached = depth;
  for (const part of path.split('/')) {
    if (reached >= 0 && part !== '' && part !== '.') reached += part === '..' ? -1 : 1;
  }
  return reached;
}

/** The calls that are open at the end of a text, outermost first. */
function openCalls(before: string): string[] {
  const calls: string[] = [];
  for (const [token, name] of before.matchAll(/\b(\w{1,40})\(|[()]/g)) {
    if (token === ')') calls.pop();
    else calls.push(name ?? '');
  }
  return calls;
}

/** Follows an expression outward from a path that lies `start` levels deep in the skill. */
function follow(text: string, span: Span, start: number): { depth: number; end: number } {
  const calls = openCalls(text.slice(Math.max(0, span.start - 300), span.start));
  let [depth, end] = [start, span.end];
  for (let steps = 0; steps < 60 && depth >= 0; steps++) {
    STEP.lastIndex = end;
    const step = STEP.exec(text);
    if (!step) break;
    const [token, parents, joinpath, joiner, part, pardir, suffix, closes] = step;
    if (closes) {
      const call = calls.pop();
      if (call === 'dirname') depth--;
      else if (call === undefined || !KEEPS_PATH.test(call)) break;
    } else if (joinpath) calls.push('joinpath');
    else if (token.startsWith('.parent')) depth -= Number(parents ?? 0) + 1;
    else if (!token.startsWith('.')) {
      const isJoined =
        suffix || /[/+]/.test(joiner ?? '') || /^(?:join|joinpath|resolve|Path)$/.test(calls.at(-1) ?? '');
      if (!isJoined) break;
      depth = descend(depth, pardir ? '..' : (part ?? suffix ?? ''));
    }
    end += token.length;
  }
  return { depth, end };
}

/** Where Python or JavaScript builds a path from its own location that ends outside the skill. */
export function pathsOutsideSkill(file: Script): Span[] {
  const { text, path } = file;
  if (path === undefined || !/__file|__dirname|import\.meta|["']\.\.\//.test(text)) return [];
  const ownDepth = path.split('/').length;
  const found: Span[] = [];
  if (file.language === 'javascript') {
    for (const match of matchesInCode(file, FROM_OWN_FOLDER)) {
      if (descend(ownDepth - 1, match[1] ?? match[2] ?? '') < 0) found.push(spanOfMatch(match));
    }
  }
  const known = new Set(['__dirname', '__filename']);
  const trace = (pattern: RegExp, depthOf: (name: string) => number): void => {
    let uses = 0;
    for (const match of text.matchAll(pattern)) {
      if (++uses > MOST_USES) return;
      const span = spanOfMatch(match);
      const { depth, end } = follow(text, span, depthOf(match[0]));
      const isLive = (): boolean => kindAt(file, span.start) === 'code' || text[span.start - 1] === '{';
      if (depth < 0 && isLive()) found.push({ start: span.start, end });
      if (depth < 0 || !/^[ \t]{0,9}(?:[;#\r\n]|\/\/|$)/.test(text.slice(end, end + 12))) continue;
      const name = ASSIGNED.exec(text.slice(Math.max(0, span.start - 200), span.start))?.[1];
      if (!name || known.has(name) || known.size > MOST_VARIABLES) continue;
      known.add(name);
      const later = new RegExp(`(?<![\\w.])${name}\\b`, 'g');
      later.lastIndex = end;
      trace(later, () => depth);
    }
  };
  trace(OWN_FILE, (name) => (name.includes('dir') ? ownDepth - 1 : ownDepth));
  return found.sort((a, b) => a.start - b.start);
}
