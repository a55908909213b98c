import {
  fenceLinesOf,
  isCopiedPage,
  type JsonFault,
  jsonFaultsIn,
  type NodeOf,
  nameOf,
  offsetsOfBlock,
  type Report,
  type Skill,
  type SourceFile,
  spanOf,
} from '../../../src/rule-api.ts';
import { instructionPages, isNotForAgent, isTest } from './file-roles.ts';
import { withSlotsFilled } from './slots.ts';

/** The tools that read these take comments and trailing commas. */
const LENIENT =
  /(?:^|\/)(?:[jt]sconfig[\w.-]{0,40}|devcontainer|deno|biome|turbo|wrangler|\.[\w-]{1,40}(?:\/[\w.-]{1,40})?)\.json$/;
/** The `package/` rules judge these. */
const MANIFEST = /(?:^|\/)(?:plugin|marketplace|hooks|\.mcp)\.json$/;
const JSON_FENCE = /(?:```|~~~)[ \t]{0,9}json\b/gi;
const SLOT = /\{\{|\{%|<%|\$\{|[:[,] {0,9}(?:<|\$|__|\.\.\.)/;
const HELP = 'Look for a missing or extra comma, quote or bracket at or just before this place.';

function isJson(text: string): boolean {
  try {
    JSON.parse(text.replace(/^\uFEFF/, ''));
    return true;
  } catch {
    return false;
  }
}

export function faultInJson(skill: Skill, file: SourceFile): Report | undefined {
  const { path, text } = file;
  if (
    !path.endsWith('.json') ||
    skill.isPackage ||
    isTest(file) ||
    LENIENT.test(path) ||
    MANIFEST.test(path) ||
    isJson(text)
  )
    return undefined;
  const faults = jsonFaultsIn(file);
  const [first] = faults;
  // Comments show that the file is for a lenient reader, and a second value that it holds one on each line.
  if (!first || !text.trim() || first.kind === 'more' || faults.some(({ kind }) => kind === 'comment'))
    return undefined;
  if (SLOT.test(text.slice(Math.max(0, first.start - 12), first.end + 4))) return undefined;
  if (isJson(withSlotsFilled(text, '0'))) return undefined;
  const name = nameOf(path);
  if (isJson(text.replaceAll('Infinity', '0').replaceAll('NaN', '0'))) {
    const isForNode = skill.scripts.some((script) => script.language === 'javascript' && script.text.includes(name));
    return {
      span: first,
      severity: isForNode ? 'warning' : 'note',
      group: `not finite ${isForNode}`,
      message: 'JSON has no Infinity or NaN. Python reads them, but JavaScript stops here.',
      help: 'Write null or a finite number, or leave the key out.',
    };
  }
  return {
    file,
    span: first,
    // Files of one name share a cause only if they fail alike.
    convention: `${name} ${text.slice(Math.max(0, first.start - 12), first.end + 4)}`,
    message: 'This is not valid JSON, so a program that reads the file stops here.',
    help: HELP,
    ...(first.kind !== 'punctuation' && { severity: 'warning' }),
  };
}

/** A block with a comment, an ellipsis, a placeholder or several values is a sketch. One that only slips is meant to parse. */
function slipIn(value: string): JsonFault | undefined {
  const text = value.replace(/\r\n?/g, '\n');
  const ends = text.trim().slice(0, 1) + text.trim().slice(-1);
  if ((ends !== '{}' && ends !== '[]') || isJson(text)) return undefined;
  const faults = jsonFaultsIn({ text });
  // Numbers that touch, as in 0-100, are a range, and lack no comma.
  const isSlip = ({ kind, start }: JsonFault): boolean =>
    kind === 'punctuation' && !/^\d-/.test(text.slice(start - 1, start + 1));
  return faults.length <= 4 && faults.every(isSlip) && !text.includes('{{') ? faults[0] : undefined;
}

/** Nearly every block is sound, which the text up to the next fence shows without a parse of the page. */
function maySlip(file: SourceFile): boolean {
  return fenceLinesOf(file).some(({ info, start, end, indent }, at, fences) => {
    if (!/^json\b/i.test(info)) return false;
    const next = fences[at + 1];
    const isQuoted = file.text.slice(start - indent, start).includes('>');
    return isQuoted || slipIn(file.text.slice(end, next && next.start - next.indent)) !== undefined;
  });
}

function faultsInPage(skill: Skill, file: SourceFile): Report[] {
  const faults: Report[] = [];
  const code = (node: NodeOf<'code'>): void => {
    const slip = node.lang?.toLowerCase() === 'json' ? slipIn(node.value) : undefined;
    const block = spanOf(node);
    if (!slip || isNotForAgent(file, block)) return;
    const toFileOffset = offsetsOfBlock(file, block.start, node.value.replace(/\r\n?/g, '\n'));
    faults.push({
      file,
      span: { start: toFileOffset(slip.start), end: toFileOffset(slip.end) },
      message: 'This block is not valid JSON, so it fails where the agent copies it.',
      help: HELP,
      severity: isCopiedPage(skill, file) ? 'note' : 'warning',
    });
  };
  file.markdown.visit({ code }, JSON_FENCE);
  return faults;
}

export const jsonSlipsOf = (skill: Skill): Report[] =>
  skill.isPackage
    ? []
    : instructionPages(skill)
        .filter(maySlip)
        .flatMap((page) => faultsInPage(skill, page));
