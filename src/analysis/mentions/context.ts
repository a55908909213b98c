import type { Nodes } from 'mdast';
import { isShellFence, shellOf } from '../../syntax/embedded-shell.ts';
import { intendedSamplesOf } from '../../syntax/fences.ts';
import { type Markdown, type MarkdownSource, type NodeOf, spanOf } from '../../syntax/markdown.ts';
import type { ShellCommand } from '../../syntax/shell.ts';
import { lineBefore } from '../../util/span.ts';
import type { Mention } from './find.ts';
import { type Wording, wordingOf } from './wording.ts';

/** Where a mention stands in the page, and what is said of it there. */
export interface MentionContext extends Wording {
  /**
   * `program` is what a command runs or reads out, and `argument` any other word of one. `label` is a link's text.
   * `sample` is code in another language, a comment, or a command that runs in some other folder.
   */
  place: 'link' | 'label' | 'span' | 'prose' | 'program' | 'argument' | 'sample';
  /** The sample is a program, and the path is in a line that runs. */
  isLive?: boolean;
}

interface Page extends MarkdownSource {
  markdown: Markdown;
}

const NEUTRAL_WORDING: Wording = {
  read: false,
  bundled: false,
  output: false,
  illustrative: false,
  hypothetical: false,
  project: false,
  plainlyRead: false,
};
const REACH = 300;
const RUNNERS =
  /^(?:(?:ba|z|da)?sh|python[\d.]*|py|node|bun|deno|tsx|ts-node|npx|uvx?|poetry|pipx|ruby|perl|php|lua|swift|go|java|osascript|pwsh|powershell|Rscript|source|\.|cat|less|head)$/;
const TAKES_PROGRAM_FILE = /^(?:g?awk|sed|jq|psql)$/;
const PROGRAM_LANGUAGE = /^(?:py(?:thon3?)?|[jt]s|javascript|typescript|ruby|r|powershell|pwsh|ps1|bat|cmd)$/i;
/** What comes before the target of a link that shows a form: an index in code, stock text, or words to be said. */
const SHOWN_LINK =
  /(?:[a-z\d]\[\w{1,30}|\[(?:(?:alt|link) )?text|\b(?:format|syntax|form|with|say)\b:? ["“][^"”[]{0,100}\[[^[\]]{1,80})\]\($/i;
const MAKERS = /^(?:touch|mkdir|tee|rm|git|echo|printf|test|\[|ls|chmod)$/;
const COPIERS = /^(?:cp|mv|ln|rsync|install)$/;

/**
 * Finds where a mention stands. It parses the block, so call it only for mentions that look wrong. It returns undefined
 * if the block is past a parsing limit.
 */
export function mentionContextOf(page: Page, mention: Mention): MentionContext | undefined {
  if (intendedSamplesOf(page).some(({ start, end }) => start < mention.start && mention.start < end))
    return { ...NEUTRAL_WORDING, place: 'sample' };
  const chain = page.markdown.nodesAt(mention.start);
  const leaf = chain.at(-1);
  if (!leaf) return undefined;
  if (leaf.type === 'code') {
    const isCommands = !mention.isTarget && (isShellFence(leaf) || !leaf.lang);
    const wording = wordingOf(leadInOf(page, spanOf(leaf).start), '');
    const before = lineBefore(page.text, mention.start);
    const isLive =
      PROGRAM_LANGUAGE.test(leaf.lang ?? '') && !wording.hypothetical && !/(?:^|\s)(?:#|\/\/)/.test(before);
    const isRun = isLive && RUNNERS.test(before.trim());
    return {
      ...NEUTRAL_WORDING,
      bundled: wording.bundled,
      project: wording.project,
      ...(isCommands ? roleInCommand(page, leaf, mention) : { place: isRun ? 'program' : 'sample' }),
      isLive,
    };
  }
  const wording = wordingInProse(page, chain, mention);
  const isComment =
    leaf.type === 'html' &&
    leaf.value.lastIndexOf('<!--', mention.start - spanOf(leaf).start) >
      leaf.value.lastIndexOf('-->', mention.start - spanOf(leaf).start);
  if (isComment) return { ...wording, place: 'sample' };
  if (mention.isTarget && SHOWN_LINK.test(lineBefore(page.text, mention.start))) return { ...wording, place: 'sample' };
  if (mention.isTarget)
    return { ...wording, place: /^(?:link|image|definition|html)$/.test(leaf.type) ? 'link' : 'sample' };
  if (chain.some(({ type }) => type === 'link' || type === 'image' || type === 'linkReference'))
    return { ...wording, place: 'label' };
  if (leaf.type !== 'inlineCode') return { ...wording, place: 'prose' };
  if (!/\s/.test(leaf.value.trim())) return { ...wording, place: 'span' };
  const role = roleInCommand(page, leaf, mention);
  return { ...wording, ...role, output: role.output ?? false };
}

/** The last line of text above a block. */
function leadInOf(page: Page, blockStart: number): string {
  const above = page.text.slice(Math.max(page.markdown.bodyStart, blockStart - REACH), blockStart).trimEnd();
  return above.slice(above.lastIndexOf('\n') + 1).replace(/[.:]$/, '');
}

function wordingInProse(page: Page, chain: readonly Nodes[], mention: Mention): Wording {
  const block =
    chain.findLast(({ type }) => type === 'paragraph' || type === 'heading' || type === 'tableCell') ??
    (chain.at(-1) as Nodes);
  const { start, end } = spanOf(block);
  const link = chain.find(({ type }) => type === 'link' || type === 'image');
  const own = link ? spanOf(link) : mention;
  const before = page.text.slice(Math.max(start, own.start - REACH), own.start);
  const wording = wordingOf(before, page.text.slice(own.end, Math.min(end, own.end + REACH)));
  if (wording.read || wording.bundled || !chain.some(({ type }) => type === 'listItem')) return wording;
  // An item such as "- `a.md`" takes its sense from the line that opens its list.
  const above = page.text
    .slice(Math.max(page.markdown.bodyStart, start - 4 * REACH), start)
    .split(/\r?\n/)
    .slice(0, -1);
  const opener = above.findLast((line) => line.trim() && !/^(?:\s|[-*+] |\d+[.)] )/.test(line)) ?? '';
  const list = wordingOf(opener.replace(/^#+ Examples?\b.*/i, ''), '');
  return {
    ...wording,
    output: wording.output || list.output,
    project: wording.project || list.project,
    hypothetical: wording.hypothetical || list.hypothetical,
  };
}

function roleInCommand(
  page: Page,
  node: NodeOf<'code' | 'inlineCode'>,
  mention: Mention,
): Pick<MentionContext, 'place'> & Partial<Wording> {
  const shell = shellOf(page, node);
  const holds = (part: Parameters<typeof shell.spanOf>[0]): boolean => {
    const { start, end } = shell.spanOf(part);
    return start <= mention.start && mention.start < end;
  };
  const command = shell.commands.findLast(({ node: each }) => holds(each));
  const isAssigned = (): boolean => shell.all('Assignment').some(holds);
  if (!command) return { place: isAssigned() ? 'argument' : 'sample' };
  const redirect = command.node.redirects.find(holds);
  if (redirect)
    return redirect.type === 'Redirect'
      ? { place: 'argument', output: redirect.operator !== '<' }
      : { place: 'sample' };
  const leavesSkill = (each: ShellCommand): boolean =>
    each.node.pos < command.node.pos &&
    /^(?:cd|pushd)$/.test(each.name) &&
    !/skill|baseDir/i.test(each.args[0]?.text ?? '');
  const moved = shell.commands.some(leavesSkill) ? { project: true } : {};
  const at = command.args.findIndex(holds);
  if (holds(command.word)) {
    // A lone path in a block with no language is more often a listing than a command.
    const isListing = node.type === 'code' && !node.lang && !/^\.\/|\.(?:sh|py)$/.test(command.word.value);
    return { place: isListing ? 'sample' : 'program', ...moved };
  }
  const operands = command.args.filter(({ value }) => !/^-|^(?:run|python3?|tsx)$/.test(value));
  const isScript =
    RUNNERS.test(command.name) &&
    (operands[0] === command.args[at] || (command.name === 'uv' && mention.path.endsWith('.py')));
  const isProgramFile = TAKES_PROGRAM_FILE.test(command.name) && command.args[at - 1]?.value === '-f';
  if (isScript || isProgramFile) return { place: 'program', ...moved };
  if (node.type === 'code' && !node.lang && !RUNNERS.test(command.name) && !COPIERS.test(command.name))
    return { place: 'sample' };
  const output =
    MAKERS.test(command.name) ||
    (COPIERS.test(command.name) && at === command.args.length - 1) ||
    /^(?:-[oO]|--(?:out|dest|save|to)[\w-]*)(?:=|$)/.test(command.args[at - 1]?.value ?? '') ||
    /^--(?:out|dest|save)/.test(command.args[at]?.value ?? '');
  return { place: 'argument', output, ...moved };
}
