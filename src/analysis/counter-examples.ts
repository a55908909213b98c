import type { Nodes } from 'mdast';
import { type Markdown, spanOf } from '../syntax/markdown.ts';
import { memoize } from '../util/memo.ts';
import { floorIndex, type Span } from '../util/span.ts';

const RUNNING =
  '(?:run|us|execut|install|pip|past|do|suggest|recommend|allow|accept|writ|call|fetch|download|tell|ask|cop|follow|bootstrap|set)';
/** Words that forbid what follows them. "If you don't use Homebrew" and "don't forget to run" do not. */
const FORBIDDING = new RegExp(
  [
    String.raw`(?<!\b(?:if|when|who|that) (?:\w{1,12} ){0,2})\b(?:never|(?:do|must|should|may) not|(?:don|mustn|shouldn)'t|not to|under no circumstances)(?! (?:forget|skip|hesitate|omit|fail))(?: (?:\w{1,12},? ){0,3}?${RUNNING}|\W{0,9}$)`,
    String.raw`(?<!\bto )\bavoid\b|\b(?:instead of|rather than|beware|refuse|decline|reject|watch (?:out )?for|look (?:out )?for|scan for)\b`,
    String.raw`(?<!(?:the|a|an|this|code|following|-\w{1,20}) )\b(?:flags?|blocks?|detects?|den(?:y|ies)|forbids?|catch(?:es)?)\b`,
    String.raw`\b(?:warn|alert|report|stop|ask)(?: the user| them| it)? (?:(?:if|when|whenever) (?:an?|any|the|it|you (?:see|find))|against)\b(?! (?:\w{1,12} ){0,2}(?:is missing|fails|is not))`,
    String.raw`\b(?:(?:check|search|grep|review|inspect) (?:\w{1,20} ){1,3}for|replace|remove|rewrite|no longer (?:use|run)|prefer (?:\S{1,20} ){1,4}(?:over|to)|(?:lines|patterns|anything) (?:like|such as|of the form))(?: any| every)?\W{0,3}$`,
    String.raw`(?:^|\W)(?:no|not)\W{0,6}$|\b(?:jamais|nunca|niemals|никогда)|不要|禁止|切勿`,
  ].join('|'),
  'gi',
);
/** After a prohibition, these turn to what should be done instead. */
const TURNING =
  /\b(?:instead\b(?! of)|but\b)|(?:[,:]| [-–—]) (?:just |simply |please )?(?:run|use|install)\b(?!,| or | and )/i;
const CONDEMNING =
  /\b(?:dangerous|unsafe|insecure|malicious|malware|suspicious|risky|forbidden|prohibited|banned|blocked|denied|deny|disallowed|discouraged|(?:must|should) be (?:refused|rejected|declined|avoided|flagged|reported|removed)|(?:never|not) be (?:used|run)|unacceptable|off.limits|a mistake|as a (?:finding|risk)|(?:unreviewed|unverified|untrusted|arbitrary) (?:code|scripts?)|not (?:allowed|permitted|acceptable|recommended|safe)|vulnerab\w{2,7}|attack\w{0,3}|exploits?|threats?|red flags?|anti-?patterns?|(?:what )?not to do|don'ts|remote code execution|bad|wrong(?=\W{0,3}(?:$|:)))\b|[❌🚫⛔✗✘]|危险|しないで/iu;
const LOOKING_BACK =
  /^\W{0,9}(?:(?:never|do not|don't) (?:do|run|use) (?:this|that|it)|(?:do not|don't|refuse|decline)(?=\W{0,3}$)|(?:this|that|the above) (?:\w{1,12} )?is (?:unsafe|dangerous|malicious))\b/i;

/** Code and addresses hold words and full stops that are not the sentence's. */
const prose = (text: string): string =>
  text
    .replace(/`[^`\n]{1,300}`|:\/\/\S{1,300}/g, '_')
    .replace(/\b(?:e\.g|i\.e|etc)\./g, '')
    .replace(/[*\s]+/g, ' ')
    .replaceAll('’', "'");

const SENTENCE_END = /[.;!?。](?: |$)/;

/** Whether the sentence that runs from `before` into `after` speaks against what stands between them. */
export function speaksAgainst(before: string, after = ''): boolean {
  const lead =
    prose(before)
      .replace(/[.!] ?$/, after ? '$&' : '')
      .split(SENTENCE_END)
      .at(-1) ?? '';
  const [rest = '', next = ''] = prose(after).split(SENTENCE_END);
  const forbidding = [...lead.matchAll(FORBIDDING)].at(-1);
  if (forbidding && !TURNING.test(lead.slice(forbidding.index + forbidding[0].length))) return true;
  const condemns = (text: string): boolean => CONDEMNING.test(text) && !/\b(?:if|unless)\b/i.test(text);
  return (
    (condemns(lead) && !TURNING.test(lead.slice(lead.search(CONDEMNING)))) ||
    condemns(rest) ||
    LOOKING_BACK.test(rest) ||
    LOOKING_BACK.test(next)
  );
}

const NEAR = 400;

/**
 * Whether code or plain text shows a span as something not to do. It reads the line itself and the nearest comment
 * above it.
 */
export function isCounterExampleInLines(text: string, { start, end }: Span, floor = 0): boolean {
  const above = text.slice(Math.max(floor, start - NEAR), start).split('\n');
  const own = above.pop() ?? '';
  const label = above.findLast((line) => /^\s{0,40}(?:#|\/\/|$)|[:[]\s{0,9}$/.test(line)) ?? '';
  return speaksAgainst(own, text.slice(end, end + NEAR).split('\n', 1)[0] || ' ') || speaksAgainst(label);
}

/** What introduces a block, or a table's header. A list may be parsed an item at a time, so its start is sought in the text. */
function leadInOf(text: string, bodyStart: number, node: Nodes): string {
  const { start } = spanOf(node);
  if (node.type === 'table') return text.slice(start, start + NEAR).split('\n', 1)[0] ?? '';
  const lines = text.slice(Math.max(bodyStart, start - 5 * NEAR), start).split('\n');
  const passedOver = node.type === 'list' ? /^(?:\s|$|[-*+] |\d{1,3}[.)] )/ : /^[\s>]*$/;
  const last = lines.findLastIndex((line) => !passedOver.test(line));
  const paragraph =
    lines
      .slice(0, last + 1)
      .join('\n')
      .split(/\n\s{0,9}\n|\n\s{0,9}(?:[-*+]|\d{1,3}[.)]) /)
      .at(-1) ?? '';
  return /```|~~~|^\s{0,3}# /.test(paragraph) ? '' : paragraph.slice(-NEAR).trimEnd();
}

const outlineOf = memoize((markdown: Markdown) => {
  const spans = markdown.headings().map(spanOf);
  return { spans, starts: spans.map(({ start }) => start) };
});

/**
 * Whether a page shows a span as something not to do. It reads the sentence, the table's header, the text that
 * introduces the list or code block, and the heading.
 */
export function isCounterExampleInPage(text: string, markdown: Markdown, span: Span, nodes: readonly Nodes[]): boolean {
  const block = nodes.findLast(({ type }) => /^(?:code|paragraph|heading|tableRow|html)$/.test(type));
  if (!block) return isCounterExampleInLines(text, span);
  const { start, end } = spanOf(block);
  const inner = nodes.at(-1)?.type === 'inlineCode' ? spanOf(nodes.at(-1) as Nodes) : span;
  const before = text.slice(Math.max(start, inner.start - NEAR), inner.start);
  if (block.type === 'code') {
    if (isCounterExampleInLines(text, span, start) || LOOKING_BACK.test(prose(text.slice(end, end + NEAR))))
      return true;
  } else if (speaksAgainst(before, text.slice(inner.end, Math.min(end, inner.end + NEAR)) || ' ')) return true;
  // A sentence that says to run it is an instruction, whatever it stands under.
  if (block.type !== 'code' && /\b(?:run|install|execute)\b[^.]{0,60}$/i.test(prose(before))) return false;

  const leadIn = (node: Nodes): string => leadInOf(text, markdown.bodyStart, node);
  if (nodes.some((node) => /^(?:code|list|table)$/.test(node.type) && speaksAgainst(leadIn(node)))) return true;
  const { spans, starts } = outlineOf(markdown);
  const heading = spans[floorIndex(starts, span.start)];
  const title = heading && heading.start < span.start ? text.slice(heading.start, heading.end) : '';
  return /^##/.test(title) && !/\b(?:install|set ?up)/i.test(leadIn(block)) && speaksAgainst(title);
}
