import { getOrCompute, memoize } from '../util/memo.ts';
import { offsetsOfBlock } from './embedded-code.ts';
import { type Markdown, type MarkdownSource, type NodeOf, spanOf } from './markdown.ts';
import { Shell } from './shell.ts';

const SHELL_FENCES = /^(?:bash|sh|shell|zsh|console|shell-session|shellsession|shellscript|terminal|!)$/i;
const FENCE_OPENER = /(?:```|~~~)[ \t]{0,9}(?:bash|sh|zsh|console|terminal|!)/gi;
const PROMPT = /^[ \t]{0,40}\$ /gm;
const PLACEHOLDER = /(?<!<)<[A-Za-z\u00C0-\uFFFF][^<>\n;&$()"'`]{0,60}(?<![ \d])>|<[A-Za-z][\w-]{0,60}>/g;

const parsedIn = memoize((_file: MarkdownSource) => new Map<object, Shell>());

export function isShellFence(node: NodeOf<'code'>): boolean {
  return SHELL_FENCES.test(node.lang ?? '');
}

/** Every shell fence of a page. */
export function shellFences(markdown: Markdown): NodeOf<'code'>[] {
  const fences: NodeOf<'code'>[] = [];
  markdown.visit({ code: (node) => isShellFence(node) && fences.push(node) }, FENCE_OPENER);
  return fences;
}

/** Blanks prompts and a session's output, and masks `<placeholders>` with underscores. Lengths are kept. */
function asRunnable(code: string): string {
  const masked = code.replace(PLACEHOLDER, (slot) => '_'.repeat(slot.length));
  if (masked.search(PROMPT) < 0) return masked;
  let continued = false;
  const lines = masked.split('\n').map((line) => {
    const typed = line.replace(PROMPT, (prompt) => ' '.repeat(prompt.length));
    const isInput = continued || typed !== line;
    continued = isInput && /[\\|&]$/.test(line);
    return isInput ? typed : ' '.repeat(line.length);
  });
  return lines.join('\n');
}

/** Parses a code block or a code span as shell, once. The result's spans are those in the file. */
export function shellOf(file: MarkdownSource, node: NodeOf<'code' | 'inlineCode'>): Shell {
  return getOrCompute(parsedIn(file), node, () => {
    const { start, end } = spanOf(node);
    const refuse = (why: string): void => file.refuse(why, start);
    const code = node.value.replace(/\r\n?/g, '\n');
    if (node.type === 'inlineCode') {
      const first = start + Math.max(0, file.text.slice(start, end).indexOf(code.split('\n', 1)[0] ?? ''));
      return new Shell(asRunnable(code), refuse, (offset) => Math.min(end, first + offset));
    }
    return new Shell(asRunnable(code), refuse, offsetsOfBlock(file, start, code));
  });
}
