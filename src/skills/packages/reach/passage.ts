import { floorIndex } from '../../../util/span.ts';

/** How a text is read. A `page` is prose, and `shell` also stands for any script whose language is not known. */
export type Dialect = 'page' | 'shell' | 'python' | 'javascript' | 'other-script';

/** The folders that a text's paths can start from. */
export interface Origins {
  packageRoot: string;
  /** Absent for a file outside any skill. */
  skillFolder?: string;
}

/** A file, or the commands of a manifest, as the scan sees it. */
export interface Passage extends Origins {
  path: string;
  text: string;
  dialect: Dialect;
}

/** No question looks further than this from its place, so that a long line costs no more than a short one. */
const WINDOW = 400;
const LONGEST_COMMENT = 4_000;
const FENCE = /^[ \t>]{0,40}(?:`{3,40}[^`\n]{0,200}$|~~~)/gm;

export function lineBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - WINDOW), offset);
  return before.slice(before.lastIndexOf('\n') + 1);
}

export const lineAfter = (text: string, offset: number): string =>
  text.slice(offset, offset + WINDOW).split('\n', 1)[0] as string;

/** A path up to and with its last slash. */
export const withoutName = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** Whether a path is more than dots and slashes. */
export const hasName = (path: string): boolean => /[^./]/.test(path);

/** Tries a sticky pattern at one place. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Only a line that opens as a comment counts. One that holds a substitution may be part of a longer string. */
export function isInComment({ text, dialect }: Passage, offset: number): boolean {
  if (dialect === 'page') return false;
  const line = lineBefore(text, offset);
  if (line.length === WINDOW) return false;
  if (dialect !== 'javascript') return /^\s*#/.test(line) && !line.includes('$(');
  if (/^\s*\/\//.test(line)) return !/\$\{(?!CLAUDE|$)/.test(line);
  if (!/^\s*\/?\*/.test(line)) return false;
  const before = text.slice(Math.max(0, offset - LONGEST_COMMENT), offset);
  return before.lastIndexOf('/*') > before.lastIndexOf('*/');
}

/** Gives a test of whether an offset of a page lies in a code fence. */
export function fencesOf(text: string): (offset: number) => boolean {
  const edges = [-1, ...Array.from(text.matchAll(FENCE), ({ index }) => index)];
  return (offset) => floorIndex(edges, offset) % 2 === 1;
}
