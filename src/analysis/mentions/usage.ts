import type { Nodes } from 'mdast';
import { isShellFence } from '../../syntax/embedded-shell.ts';
import { intendedBlocksOf } from '../../syntax/fences.ts';
import { type NodeOf, spanOf } from '../../syntax/markdown.ts';
import { extensionOf, nameOf } from '../../util/paths.ts';
import { lineAfter, lineBefore, type Span } from '../../util/span.ts';
import { type Clause, clauseOf, wordSet } from './clause.ts';
import { isRunner, SAMPLE, usageInCommand } from './command.ts';
import { leadInOf, listOpenerOf, type Page, REACH, sectionAt } from './outline.ts';
import type { Usage } from './types.ts';

type Mentioned = Span & { isTarget?: boolean };

const PROGRAM_LANGUAGES = wordSet('py python python3 js ts javascript typescript ruby r powershell pwsh ps1 bat cmd');
/** What comes before the target of a link that shows a form: an index in code, stock text, or words in quotation marks. */
const SHOWN_LINK = /(?:[a-z\d]\[\w{1,30}|\[(?:(?:alt|link) )?text|(?:^|\s)["“]\w[^"”[]{0,100}\[[^[\]]{1,80})\]\($/i;
/** A blank that the agent is to fill in, such as `[Site name]`. */
const BLANK = /(?<![\]\w`])\[[a-z][^[\]`]{2,60}\](?![([:`])|\{[\w ]{2,40}\}(?![/`])|<[a-z]{1,20} [a-z ]{1,40}>/i;
/** A label or a column of things to recognise, and not to open. */
const SPECIMENS = /\b(?:(?:example|sample)s?|looks?|match(?:es)?)\b/i;
/** These label things to recognise only where the path is absolute, since a skill may well have a page of patterns. */
const TRACES = /\b(?:(?:pattern|string|indicator|signature|artifact)s?|paths)\b/i;
/** Nothing but markup or a short label stands before the path. */
const HEADS_ENTRY = /^(?:[^\n]{0,50}(?:[:：→—]|->| -))?[^\p{L}\d]{0,12}$/u;

const asSentence = (line: string): Clause => clauseOf(line.replace(/[.:*]{1,3}$/, ''), '');

/** Finds the role of a path in a page. It parses the block, and returns undefined if that is past a parsing limit. */
export function usageOf(page: Page, mention: Mentioned): Usage | undefined {
  const blocks = intendedBlocksOf(page);
  const block = blocks.find(({ start, end }) => start < mention.start && mention.start < end);
  if ((block?.sampleStart ?? Infinity) < mention.start) return SAMPLE;
  const chain = page.markdown.nodesAt(mention.start);
  const leaf = chain.at(-1);
  if (!leaf) return undefined;
  if (leaf.type === 'code') return usageInBlock(page, leaf, mention);
  if (block && blocks.some(({ sampleStart = Infinity }) => sampleStart < block.start)) return SAMPLE;
  if (leaf.type === 'html') {
    const before = leaf.value.slice(0, mention.start - spanOf(leaf).start);
    if (before.lastIndexOf('<!--') > before.lastIndexOf('-->')) return SAMPLE;
  }
  if (mention.isTarget) return usageOfLink(page, chain, mention);
  if (chain.some(({ type }) => type === 'link' || type === 'image' || type === 'linkReference')) return SAMPLE;

  const said = usageInProse(page, chain, leaf.type === 'inlineCode' ? spanOf(leaf) : mention);
  if (titlesListing(page, mention)) return { ...said, role: 'write', evidence: 'structure' };
  if (leaf.type !== 'inlineCode') return said;
  // No command has a bracket for its second word, so that is a remark on the path.
  if ((leaf.value.trim().split(' ')[1] ?? '(').startsWith('(')) return { ...said, place: 'span' };
  const command = usageInCommand(page, leaf, mention);
  return {
    ...command,
    role: said.role === 'specimen' ? 'specimen' : command.role,
    saidOwner: command.saidOwner ?? said.saidOwner,
    mayBeAbsent: command.mayBeAbsent || said.mayBeAbsent,
  };
}

/** Whether the path is the title of a block that gives the file's whole text. */
function titlesListing({ text }: Page, { start, end }: Span): boolean {
  const [, language = '', code = ''] =
    /^[`*):]{0,6}\s{1,8}```(\w{1,12})\s{1,4}([^`]{0,400})/.exec(text.slice(end, end + 450)) ?? [];
  const name = nameOf(text.slice(start, end));
  if (language === '' || code.includes(name.split('.')[0] as string)) return false;
  return (
    code.startsWith('#!') || (PROGRAM_LANGUAGES.has(language) && extensionOf(name).includes(language[0] as string))
  );
}

function usageInBlock(page: Page, block: NodeOf<'code'>, mention: Mentioned): Usage {
  if (mention.isTarget) return SAMPLE;
  const { start } = spanOf(block);
  const before = lineBefore(page.text, mention.start);
  const isComment = /(?:^|\s)(?:#|\/\/)/.test(before);
  // A listing gives its file's name in a comment at the top.
  const isTitle =
    isComment &&
    page.lines.lineAt(mention.start) - page.lines.lineAt(start) <= 2 &&
    (!isShellFence(block) || block.value.split(nameOf(page.text.slice(mention.start, mention.end)), 3).length < 3) &&
    /^\W{1,12}(?:file(?:name)?: )?$/i.test(before);
  if (isTitle) return { role: 'write', evidence: 'structure', place: 'sample' };
  const { saidOwner, role } = asSentence(leadInOf(page, start));
  if (isShellFence(block) || !block.lang) {
    const usage = usageInCommand(page, block, mention);
    // A line that names another skill before a block seldom speaks of the block's paths.
    return { ...usage, saidOwner: usage.saidOwner ?? (saidOwner === 'sibling' ? undefined : saidOwner) };
  }
  if (isComment || role === 'specimen' || !PROGRAM_LANGUAGES.has(block.lang.toLowerCase())) return SAMPLE;
  return isRunner(before.trim())
    ? { role: 'run', evidence: 'structure', place: 'program', saidOwner }
    : { role: 'read', evidence: 'named', place: 'code', saidOwner };
}

function usageOfLink(page: Page, chain: readonly Nodes[], mention: Span): Usage {
  const link = chain.at(-1) as Nodes;
  const before = lineBefore(page.text, mention.start);
  if (!['link', 'image', 'definition', 'html'].includes(link.type) || SHOWN_LINK.test(before)) return SAMPLE;
  const said = usageInProse(page, chain, link.type === 'html' ? mention : spanOf(link));
  const section = sectionAt(page, mention.start);
  const rest = lineAfter(page.text, spanOf(link).start);
  const opener = listOpenerOf(page, mention.start);
  const quoted = chain.find(({ type }) => type === 'blockquote');
  const form = quoted ? page.text.slice(spanOf(quoted).start, spanOf(quoted).start + REACH) : '';
  const isInOutline =
    !said.isOrdered &&
    ([rest, form, section.title, section.parent?.title ?? ''].some((line) => BLANK.test(line)) ||
      BLANK.exec(opener)?.[0] === opener);
  // Whoever makes a link means it to open, so it is an output only if its text is the very path to write to.
  const target = page.text.slice(mention.start, mention.end).replace(/^\.\//, '');
  const isOutput = said.role === 'write' && said.evidence !== 'named' && before.slice(0, -2).includes(target);
  const isShown = isInOutline || (said.role === 'specimen' && said.evidence === 'order');
  return { ...said, role: isShown ? 'specimen' : isOutput ? 'write' : 'read', evidence: 'structure', place: 'link' };
}

/** The heading of the column that a table cell lies in. */
function columnOf(page: Page, chain: readonly Nodes[]): string {
  const at = chain.findIndex(({ type }) => type === 'table');
  const [table, row, cell] = at < 0 ? [] : (chain.slice(at) as [NodeOf<'table'>, NodeOf<'tableRow'>, Nodes]);
  const header = table?.children[0]?.children[(row?.children as Nodes[] | undefined)?.indexOf(cell as Nodes) ?? -1];
  return header ? page.text.slice(spanOf(header).start, spanOf(header).end) : '';
}

function usageInProse(page: Page, chain: readonly Nodes[], own: Span): Usage {
  const block =
    chain.findLast(({ type }) => type === 'paragraph' || type === 'heading' || type === 'tableCell') ??
    (chain.at(-1) as Nodes);
  const { start, end } = spanOf(block);
  const before = page.text.slice(Math.max(start, own.start - REACH), own.start);
  const opener = chain.some(({ type }) => type === 'listItem') ? listOpenerOf(page, start) : '';
  // "The other skill will:" and its items make one sentence.
  const subject = opener.endsWith(' will:') ? `${opener.slice(0, -1)} ` : '';
  const clause = clauseOf(subject + before, page.text.slice(own.end, Math.min(end, own.end + REACH)));
  const { saidOwner, mayBeAbsent } = clause;
  if (clause.role) {
    const { role, isWeak, isCited, isDescribed } = clause;
    const isOrdered = !isWeak && (role === 'read' || role === 'run');
    const evidence = isWeak ? 'named' : 'order';
    return { role, evidence, place: 'prose', isOrdered, isCited, isDescribed, saidOwner, mayBeAbsent };
  }

  // A path with no verb of its own takes its sense from the line that opens its list, or from its column.
  const evidence = HEADS_ENTRY.test(before) ? 'entry' : 'named';
  const intro = opener.endsWith(':') || opener.endsWith(':**') ? opener : columnOf(page, chain);
  const above = asSentence(intro);
  const written = page.text.slice(own.start, own.end);
  const label = `${intro} ${evidence === 'entry' ? before : ''}`;
  const isShown =
    above.role === 'specimen' ||
    (!written.includes('references/') && SPECIMENS.test(label)) ||
    ((written.includes('Users') || written.includes('/home/')) && TRACES.test(label));
  return {
    role: isShown ? 'specimen' : above.role === 'write' && !above.isWeak ? 'write' : 'read',
    evidence,
    place: 'prose',
    saidOwner: saidOwner ?? above.saidOwner,
    mayBeAbsent: mayBeAbsent || above.mayBeAbsent,
  };
}
