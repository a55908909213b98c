import type { TextKind } from '../../syntax/code-tree.ts';
import { memoize } from '../../util/memo.ts';
import { floorIndex } from '../../util/span.ts';
import type { Script } from './types.ts';

/** A string ends with its line, so one stray quote cannot hide the comments below it. */
const COMMENT_OR_STRING = /#[^\r\n]*|"(?:\\.|[^"\\\r\n]){0,2000}"?|'(?:\\.|[^'\\\r\n]){0,2000}'?/g;

const rangesOf = memoize(({ text }: Script) => {
  const [starts, ends]: [number[], number[]] = [[], []];
  for (const { index, 0: found } of text.matchAll(COMMENT_OR_STRING)) {
    starts.push(index);
    ends.push(index + found.length);
  }
  return { starts, ends };
});

/** What stands at an offset, where no tree shows comments: in shell, Ruby, Perl or PowerShell. */
export function kindAt(script: Script, offset: number): TextKind {
  const { starts, ends } = rangesOf(script);
  const index = floorIndex(starts, offset);
  const start = starts[index] ?? Infinity;
  if (offset < start || offset >= (ends[index] as number)) return 'code';
  return script.text[start] === '#' ? 'comment' : 'string';
}
