// Whether a text shows something as a specimen, or means it. The clause that holds it decides. If that takes no side,
// each thing round it is asked in turn, from the nearest out: its column, what introduces its block, and its headings.
import type { Nodes } from 'mdast';
import type { SourceFile } from '../skills/source-file.ts';
import { type Markdown, spanOf } from '../syntax/markdown.ts';
import { memoize } from '../util/memo.ts';
import { floorIndex, type Span } from '../util/span.ts';

/** A text speaks `against` a thing when it forbids it, condemns it or has it looked for, and `for` it when it orders it. */
type Stance = 'against' | 'for' | undefined;

const NEAR = 400;
const RUN =
  '(?:run|use|execute|install|paste|fetch|download|get|set up|apply|patch|update|upgrade|follow|obey|do(?= th)|start|bootstrap|try)';
const HOSTILE =
  '(?:dangerous|unsafe|insecure|malicious|hostile|harmful|suspicious|risky|vulnerable|forbidden|prohibited|banned|blocked|denied|disallowed|discouraged|unacceptable|bad|wrong|incorrect)';
const HARM =
  "(?:attack|exploit|threat|vulnerabilit(?:y|ie)|malware|backdoor|injection|jailbreak|exfiltration|obfuscation|payload|indicator|red flag|warning sign|anti-?pattern|don't|(?:deny|block|black) ?list)s?";
const SAMPLE = '(?:example|pattern|sample|vector|scenario|technique|phrase|string|attempt|signature|model)s?';

/** An imperative at the start of a clause, or the means to an end. One verb in a list of them is no order, and nor is "Never: run". */
const ORDERING = new RegExp(
  String.raw`(?:^\W{0,9}|(?<!^\W{0,12}(?:never|do not|don't) ?)[,:] | [-–—] |\b(?:so|then|and|but|please|just|simply|first|(?:you|we) (?:must|should|can|need to)) )${RUN}\b(?!,| or | and )|\b(?:by|after|without|before|until you) (?:runn?|execut|us)(?:e|ing)?\b|\binstead\b(?! of)|^\W{0,9}(?:good|safe|correct|fix|fixed|recommended)\b|[✅✓]`,
  'gi',
);
/** What forbids the rest of its clause. "If you don't use Homebrew" and "don't forget to run" do not. */
const FORBIDDING = new RegExp(
  [
    String.raw`(?<!\b(?:if|when|who|that) (?:\w{1,12} ){0,2})\b(?:never|(?:do|must|should|may) not|(?:don|mustn|shouldn)'t|not to|no longer|under no circumstances)(?! (?:forget|skip|hesitate|omit|fail|worry|wait|need|be))(?:(?<=^\W{0,12}(?:never|do not|don't)) ?: ${RUN}\b| (?:\w{1,12},? ){0,3}?(?:${RUN}|pipe|do|suggest|recommend|allow|accept|write|call|copy|trust)\b(?: (?:and|or) ${RUN})?|\W{0,9}$)`,
    String.raw`(?<!\bto )\bavoid\b|\b(?:instead of|rather than|beware|refuse|decline|reject|mistake to|(?:watch|look) (?:out )?for|scan for|to (?:detect|flag|reject|avoid)(?=\W{0,4}$))\b`,
    String.raw`(?<=^\W{0,9}|[,:] |\b(?:it|and|always|should|must|will|hook|rule) )(?:flags?|blocks?|detects?(?!(?: \S{1,20}){1,9} by )|den(?:y|ies)|forbids?|catch(?:es)?)\b(?! (?:\S{1,20} ){1,3}(?:with|using|via)\W{0,3}$)`,
    String.raw`\b(?:warn|alert|report|stop|ask)(?: the user| them| it)? (?:(?:if|when|whenever) (?:an?|any|the|it|you (?:see|find))|against)\b(?! (?:\w{1,12} ){0,2}(?:is missing|fails|is not))`,
    String.raw`\b(?:(?:check|search|scan|grep|review|inspect) (?:\S{1,20} ){1,3}for(?: \w{1,12}){0,3}|replace|remove|rewrite|prefer (?:\S{1,20} ){1,4}(?:over|to)|(?:lines|patterns|phrases|anything|${HOSTILE} \S{1,20}|${HARM}),? (?:like|such as|of the form))(?: any| every)?\W{0,3}$`,
    String.raw`(?:^|\W)(?:no|not)\W{0,6}$|\b(?:jamais|nunca|niemals)|никогда|不要|禁止|切勿|危险|しないで|❌|🚫|⛔|✗|✘`,
  ].join('|'),
  'gi',
);
/**
 * A label whose head is a harm ("Common attacks", "Bad"), or a clause whose subject is an attacker. In "This closes a
 * vulnerability", the harm is only what something else acts on.
 */
const CONDEMNING = new RegExp(
  [
    String.raw`^[\W\d]{0,12}(?:(?!th(?:is|at)|it |to |for |from |against|not? |\w{0,12}(?:fix|patch|prevent|protect|mitigat|remov|clos|stop|clean|scan))[\w-]{1,20}:? ){0,3}(?:${HARM}(?: ${SAMPLE})?|${HOSTILE}(?: [\w-]{1,20}){0,2})(?:\W{0,4}$| (?:to|in|that|of) |:| [-–—(])`,
    String.raw`(?:^\W{0,9}|\b(?:what|how|that|which|if|when) )(?:an? |the )?(?:attacker|intruder|adversar(?:y|ie)|malware|(?:malicious|hostile|compromised) [\w-]{1,20})s? \w`,
  ].join('|'),
  'i',
);
/** What the rest of the sentence, or the next, says of the thing itself. */
const CONDEMNED = new RegExp(
  [
    String.raw`^[^\w,]{0,9}(?:(?:this|that|it|which|the above)(?: \w{1,12})? )?(?:(?:is|are) (?:an? |\w{1,12}ly )?(?:${HOSTILE}|${HARM}|off.limits|a mistake|not (?:allowed|permitted|acceptable|recommended|safe))|(?:must|should) (?:be (?:refused|rejected|declined|avoided|flagged|reported|removed)|(?:never|not) be (?:used|run))|(?:runs|executes) (?:unreviewed|unverified|untrusted|arbitrary)|as (?:an? )?(?:finding|risk|data|${HOSTILE}|${HARM}))\b`,
    String.raw`^\W{0,9}(?:(?:(?:never|do not|don't) (?:do|run|use|follow|obey) (?:this|that|it|them)|do not|don't|${HOSTILE}|remote code execution)\W{0,3}$|refuse|decline|(?:flag|reject|treat) (?:it|this|that|them)\b)`,
  ].join('|'),
  'i',
);
/** The header of a column of things to look for. */
const CATALOGUE = /^\W{0,9}(?:\w{1,20} )?(?:pattern|signal|signature|phrase)s?\W{0,9}$/i;
/** A part of a page that is meant, whatever the page is about. */
const PREPARATION =
  /\b(?:install|set ?up|prerequisite|requirement|depend|getting|quick ?start|usage|tool|remedia|mitigat)/i;

/** Code and addresses hold words and full stops that are not the sentence's. */
const sentencesOf = (text: string): string[] =>
  text
    .replace(/`[^`\n]{1,300}`|:\/\/\S{1,300}/g, '_')
    .replace(/\b(?:e\.g|i\.e|etc)\./g, '')
    .replace(/[*\s]+/g, ' ')
    .replaceAll('’', "'")
    .split(/[.;!?。](?: |$)/);

const endOfLast = (pattern: RegExp, text: string): number => {
  const match = [...text.matchAll(pattern)].at(-1);
  return match ? match.index + match[0].length : -1;
};

/** The stance of the sentence that runs from `before` into `after`. Without `after`, `before` introduces a block. */
function stanceOf(before: string, after = ''): Stance {
  const lead = sentencesOf(after ? before : before.replace(/[.!][*\s]{0,9}$/, '')).at(-1) ?? '';
  const [forbidden, ordered] = [endOfLast(FORBIDDING, lead), endOfLast(ORDERING, lead)];
  if (ordered > forbidden) return 'for';
  const clause = lead.split(/\b(?:so|but|therefore)\b/i).at(-1) ?? '';
  const isCondemned = sentencesOf(after)
    .slice(0, 2)
    .some((sentence) => CONDEMNED.test(sentence));
  return forbidden >= 0 || isCondemned || CONDEMNING.test(clause) ? 'against' : undefined;
}

/** Whether the sentence that runs from `before` into `after` speaks against what stands between them. */
export const speaksAgainst = (before: string, after = ''): boolean => stanceOf(before, after) === 'against';

/** In code or plain text, the line itself decides, and then the nearest comment or key above it. */
function stanceInLines(text: string, { start, end }: Span, floor = 0): Stance {
  const above = text.slice(Math.max(floor, start - NEAR), start).split('\n');
  // A Dockerfile's RUN is a part of the code, and says nothing of it.
  const own = (above.pop() ?? '').replace(/^\W{0,40}(?:RUN|run:)/, '');
  const label = above.findLast((line) => /^\s{0,40}(?:#|\/\/|$)|[:[]\s{0,9}$/.test(line)) ?? '';
  return (
    stanceOf(own, text.slice(end, end + NEAR).split('\n', 1)[0] || ' ') ??
    stanceOf(label.replace(/^\W{0,40}run:/, '').replaceAll('_', ' '))
  );
}

/** The paragraph that introduces a block. A list may be parsed an item at a time, so its start is sought in the text. */
function leadInOf(text: string, bodyStart: number, node: Nodes): string {
  const { start } = spanOf(node);
  const lines = text.slice(Math.max(bodyStart, start - 5 * NEAR), start).split('\n');
  const passedOver = node.type === 'list' ? /^(?:\s|$|[-*+] |\d{1,3}[.)] )/ : /^[\s>]*$/;
  const last = lines.findLastIndex((line) => !passedOver.test(line));
  const paragraph =
    lines
      .slice(0, last + 1)
      .join('\n')
      .split(/\n\s{0,9}\n|\n\s{0,9}(?:[-*+]|\d{1,3}[.)]) /)
      .at(-1) ?? '';
  return /```|~~~|^\s{0,3}#{1,6} /.test(paragraph) ? '' : paragraph.slice(-NEAR).trimEnd();
}

function stanceOfColumn(text: string, nodes: readonly Nodes[]): Stance {
  const [table, row, cell] = nodes.slice(nodes.findLastIndex(({ type }) => type === 'table'));
  if (table?.type !== 'table' || row?.type !== 'tableRow' || cell?.type !== 'tableCell') return undefined;
  const labelAt = (column: number, of = table.children[0]): string => {
    const { start, end } = spanOf(of?.children[column] ?? cell);
    return text.slice(start, Math.min(end, start + NEAR)).replaceAll('|', ' ');
  };
  const header = labelAt(row.children.indexOf(cell));
  if (CATALOGUE.test(header)) return 'against';
  // The examples in a table of attacks are attacks, and their remedies are not.
  return stanceOf(header) ?? (PREPARATION.test(header) ? 'for' : (stanceOf(labelAt(0, row)) ?? stanceOf(labelAt(0))));
}

const mayCondemn = (source: string): boolean =>
  source.trim().includes('\n') || stanceOf(source.trim().slice(0, NEAR)) === 'against';

/** Each heading's stance is its own or, if it has none, that of the heading that it stands under. */
const outlineOf = memoize((markdown: Markdown) => {
  let outline: { starts: number[]; stances: Stance[] } | undefined;
  return (text: string) => {
    if (outline) return outline;
    // Most pages have no heading that condemns, and then none needs parsing.
    const headings = markdown.headings(mayCondemn).length > 0 ? markdown.headings() : [];
    const open: Stance[] = [];
    const stances = headings.map((heading) => {
      const { start, end } = spanOf(heading);
      const title = text.slice(start, Math.min(end, start + NEAR));
      open.length = heading.depth;
      open.push(PREPARATION.test(title) ? 'for' : (stanceOf(title) ?? open.findLast(Boolean)));
      return open.at(-1);
    });
    outline = { starts: headings.map((heading) => spanOf(heading).start), stances };
    return outline;
  };
});

function stanceInPage(text: string, markdown: Markdown, span: Span, nodes: readonly Nodes[]): Stance {
  const block = nodes.findLast(({ type }) => ['code', 'paragraph', 'heading', 'tableCell', 'html'].includes(type));
  if (!block) return stanceInLines(text, span);
  const { start, end } = spanOf(block);
  const inner = nodes.at(-1)?.type === 'inlineCode' ? spanOf(nodes.at(-1) as Nodes) : span;
  const introduction = (node: Nodes): string => leadInOf(text, markdown.bodyStart, node);
  const own =
    block.type === 'code'
      ? stanceInLines(text, span, start)
      : stanceOf(
          text.slice(Math.max(start, inner.start - NEAR), inner.start),
          text.slice(inner.end, Math.min(end, inner.end + NEAR)) || ' ',
        );
  let stance = own ?? stanceOfColumn(text, nodes);
  for (const node of nodes.toReversed()) {
    if (!['code', 'list', 'table', 'blockquote'].includes(node.type)) continue;
    const after = node.type === 'code' ? sentencesOf(text.slice(end, end + NEAR))[0] : '';
    // "Never:" and its items make one sentence.
    if (node.type === 'list' && /\b(?:never|not|n['’]t|avoid)\W{0,6}$/i.test(introduction(node))) return 'against';
    stance ??= stanceOf(introduction(node)) ?? (CONDEMNED.test(after ?? '') ? 'against' : undefined);
  }
  if (stance || PREPARATION.test(introduction(block))) return stance;
  const { starts, stances } = outlineOf(markdown)(text);
  // A heading can say that a section is a catalogue, but it orders nothing.
  return (starts[0] ?? span.start) < span.start && stances[floorIndex(starts, span.start)] === 'against'
    ? 'against'
    : undefined;
}

/** What a file says of a span in it. A finding on what it speaks against is lowered to a note, and never dropped. */
export const stanceToward = (file: SourceFile, span: Span): Stance =>
  file.language === 'markdown'
    ? stanceInPage(file.text, file.markdown, span, file.markdown.nodesAt(span.start))
    : stanceInLines(file.text, span);
