import { memoize } from '../util/memo.ts';

const WIDE_SCRIPTS = /[\u2E80-\u9FFF\uAC00-\uD7AF\uF900-\uFAFF\uFF00-\uFFEF]+/g;

/** An estimate: a token for each CJK character, and one for four of any other. */
export function estimateTokens(text: string): number {
  let wide = 0;
  for (const run of text.match(WIDE_SCRIPTS) ?? []) wide += run.length;
  const carriageReturns = text.includes('\r') ? text.split('\r\n').length - 1 : 0;
  return Math.ceil(wide + (text.length - wide - carriageReturns) / 4);
}

export const bodyTokensOf = memoize((file: { text: string; frontmatter: { bodyStart: number } }): number =>
  estimateTokens(file.text.slice(file.frontmatter.bodyStart)),
);
