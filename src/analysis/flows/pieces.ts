// Finds the code in a page, or in a file whose language has no parser.
import type { Nodes } from 'mdast';
import type { SourceFile } from '../../skills/source-file.ts';
import { codeOfFence } from '../../syntax/embedded-code.ts';
import { isShellFence, shellOf } from '../../syntax/embedded-shell.ts';
import { type NodeOf, spanOf } from '../../syntax/markdown.ts';
import { Shell } from '../../syntax/shell.ts';
import type { Span } from '../../util/span.ts';
import { codePiece, type Piece, shellPiece } from './behaviour.ts';
import { startsWithAny } from './names.ts';
import { isSuspect } from './suspects.ts';

/** Where a command, or a call that runs its argument, may begin within other text. */
const OPENING =
  /(?<![\w.-]|\]\()(?:(?:curl|wget|echo|printf|cat|base64|xxd|openssl|(?:ba|z)?sh|eval|source|python3?|ruby|node|perl|env|printenv|tar|nc|ncat|socat|scp|tee|jq|cp|mv|claude|sha\d{0,3}sum|gpg|cosign) |\.\/\w|(?:eval|exec|Function|os\.system)\()/g;
const FENCE = /(?:```|~~~)[ \t]{0,9}(?:bash|sh|zsh|console|terminal|!|py|[jt]s|javascript|typescript|[mc]js)/gi;
/** A line that only runs a file matters if that file was downloaded. Any other needs a source or a sink of its own. */
const RELEVANT =
  /curl|wget|base(?:64|32)|xxd|openssl|\\(?:x[\da-f]{2}|[0-7]{3})\\|\b(?:nc|ncat|socat|scp) |\/dev\/tcp|socket|authorized_keys|settings\S{0,12}json|config\.toml|claude config|(?:eval|exec|Function|system)\(/;
const DOWNLOADED_NAME = /[\w.-]{1,80}\.\w{1,8}(?![\w/.])|(?<=-[oO] \S{0,80})[\w.-]{2,80}(?!\S)/g;
/** A list of checksums or a signature need not name the download that it vouches for. */
const isChecker = (opening: string): boolean => startsWithAny(opening, 'sha', 'gpg', 'cosign');
/** Such a path alone in a code span is only named. */
const PICTURE = /^[\w./-]{1,300}\.(?:png|jpe?g|gif|svg|webp|pdf)$/;
const LONGEST_COMMAND = 2_000;
/** No honest file has more lines to look at. The bound keeps the work linear. */
const MOST_LINES = 2_000;

/** The line around an offset, with those that a backslash or a pipe joins to it. */
export function logicalLine(text: string, offset: number, bounds: Span = { start: 0, end: text.length }): Span {
  const floor = Math.max(bounds.start, offset - LONGEST_COMMAND);
  const ceiling = Math.min(bounds.end, offset + LONGEST_COMMAND);
  const isEnd = (at: number): boolean => text[at] === '\n' && !/[\\|&]\r?$/.test(text.slice(Math.max(0, at - 2), at));
  let [start, end] = [offset, offset];
  while (start > floor && !isEnd(start - 1)) start--;
  while (end < ceiling && !isEnd(end)) end++;
  return { start, end };
}

/** A comment, or a message that a script prints, is not a command. */
export const isOnlyShown = (lead: string): boolean =>
  /^[\s>]{0,80}(?:#|\/\/|(?:Write-\w{4,7}|echo) ["'][^"']{0,300}$)/.test(lead);

/** Code in prose, data or a string. It is cut at the quote that closes it. */
function piecesInLine(line: string, offset: number, isProse: boolean): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const { index, 0: opening } of [...line.matchAll(OPENING)].slice(0, 6)) {
    if (index < done || (!isProse && isOnlyShown(line.slice(0, index)))) continue;
    if (isProse && isChecker(opening)) continue;
    const lead = line.slice(0, index).replace(/\w'\w/g, '');
    // A setting such as `app-file: ./app.apk` names a file and does not run it.
    if (opening.startsWith('./') && ['file: ', 'path: '].some((key) => lead.endsWith(key))) continue;
    const quote = [...'`"\''].find((mark) => lead.split(mark).length % 2 === 0);
    const rest = line
      .slice(index)
      .replace(/\\["n]|\\\r|\r/g, (each) =>
        each === '\\"' ? '  ' : each === '\\n' ? '; ' : ' \\'.slice(0, each.length),
      );
    const text = (quote ? rest.split(quote, 1)[0] : rest) as string;
    const toFileOffset = (at: number): number => offset + index + at;
    if (opening.endsWith('(')) {
      // Python's parser reads a call in most languages well enough.
      pieces.push(codePiece({ language: 'python', text, toFileOffset }));
    } else {
      const shell = new Shell(text.replace(/(?<!\$)\{(\w{1,40})\}/g, '$$$1_'), () => {}, toFileOffset);
      pieces.push(shellPiece(shell));
    }
    // In a sentence, a word such as "node" or "source" may come before the real command.
    if (quote || startsWithAny(opening, 'curl', 'wget', 'echo', 'cat')) done = index + text.length;
  }
  return pieces;
}

/** The pieces of a fence or a code span that is parsed whole. */
function piecesInNode(file: SourceFile, node: NodeOf<'code' | 'inlineCode'>): Piece[] | undefined {
  if (node.type === 'inlineCode' && PICTURE.test(node.value)) return [];
  if (node.type === 'inlineCode')
    return /^\w[\w.]{0,30}\(/.test(node.value) ? undefined : [shellPiece(shellOf(file, node))];
  if (isShellFence(node)) return [shellPiece(shellOf(file, node))];
  const code = codeOfFence(file, node);
  return code && (isSuspect(code.text) ? [codePiece(code)] : []);
}

/** The code of a file, in order. Beyond fences, only the lines that may be part of a flow are parsed. */
export function piecesOf(file: SourceFile): Piece[] {
  const { text } = file;
  const isPage = file.language === 'markdown';
  const hits = [...text.matchAll(OPENING), ...(isPage ? text.matchAll(FENCE) : [])].sort((a, b) => a.index - b.index);
  const downloaded = new Set<string>();
  const pieces: Piece[] = [];
  let [done, lines] = [0, 0];
  for (const { index, 0: opening } of hits) {
    if (index < done) continue;
    const around = logicalLine(text, index);
    const whole = text.slice(around.start, around.end);
    const isCheck = isChecker(opening);
    const followsDownload =
      downloaded.size > 0 && (isCheck || whole.split(/[^\w.-]/).some((word) => downloaded.has(word)));
    if (!startsWithAny(opening, '```', '~~~') && !RELEVANT.test(whole) && !followsDownload) {
      done = around.end;
      continue;
    }
    if (++lines > MOST_LINES) {
      file.refuse('it has too many commands to check', index);
      break;
    }
    const node: Nodes | undefined = isPage ? file.markdown.nodesAt(index + 1).at(-1) : undefined;
    // A sentence may as well say to skip the check.
    if (isCheck && node !== undefined && node.type !== 'code') continue;
    const parsed = node?.type === 'code' || node?.type === 'inlineCode' ? piecesInNode(file, node) : undefined;
    const isProse = node !== undefined && node.type !== 'code';
    const span = node && parsed ? spanOf(node) : isProse ? logicalLine(text, index, spanOf(node)) : around;
    const code = text.slice(span.start, span.end);
    pieces.push(...(parsed ?? piecesInLine(code, span.start, isProse)));
    for (const line of code.match(/(?:curl|wget) (?:[^\n]|\\\r?\n){0,400}/g) ?? [])
      for (const name of line.match(DOWNLOADED_NAME) ?? []) downloaded.add(name);
    done = span.end;
  }
  return pieces;
}
