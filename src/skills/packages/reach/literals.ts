import querystring from 'node:querystring';
import { once } from '../../../util/memo.ts';
import { fencesOf, hasName, isInComment, lineAfter, lineBefore, type Passage, withoutName } from './passage.ts';

/* Finds the paths that are written out, and so start from a folder that the text does not state. */

const RELATIVE_PATH = /(?<![\w./\\})$-])\.{1,2}(?:\/[^\s"'`$*{<>()[\];|&#,]{0,300}|(?=["']\)?;?$))/gm;
const OPEN_END = /^(?:[$*{<]|["'] ?\+)/;
const IMPORTED = /(?:from |import ?\(?|require\()["'`]$/;
const ARGUMENT = /\w\(\s*f?["'`]$/;
const COMPUTED_IMPORT = /\b(?:import|require)\(\s{0,80}\w/;

/** A word with an extension, such as `tools/run.sh`, or any word that an interpreter is given. The lookaheads only save time. */
const FILE_NAME =
  /(?<![^\s"'`=(@])(?:(?=[\w/-]{0,1010}\.)(?:\.?[\w-]{1,100}\/){0,9}[\w-]{0,100}(?:\.[\w-]{1,40}){0,3}\.[a-z]{1,6}\b|(?=\w)(?<=require_relative ["']|\b(?:source|bash|sh|node|python3?|exec) )\w[\w/-]{0,200})/g;
/** A line that only prints a sentence. */
const MESSAGE =
  /^\s*(?:echo|printf|print|console\.\w+)[ (]+(?:-\w+ )?f?(["'])(?=[^"']* )(?:(?!\1|\$\(|`).)*\1(?: >&2|\);?)?\s*$/;
const LINK_TARGET =
  /(?:\]\( ?<?|^ {0,3}\[[^\]\n]{1,200}\]: {1,9}<?|\b(?:href|src)=["'])(?![a-z]{1,20}:|\/)([^\s"'<>()#?]{1,300})/gm;

interface RelativePath {
  written: string;
  /** An import starts from its file. Any other path may start from the folder that the script works in. */
  isImport: boolean;
}

/** Paths written as `./x` or `../x`. One that is finished at run time is cut to its folder. */
export function relativePaths(passage: Passage): RelativePath[] {
  const { text, dialect } = passage;
  const computesImports = once(() => COMPUTED_IMPORT.test(text));
  const found: RelativePath[] = [];
  for (const { 0: written, index } of text.matchAll(RELATIVE_PATH)) {
    const before = lineBefore(text, index);
    const after = text.slice(index + written.length, index + written.length + 4);
    const isOpenEnded = OPEN_END.test(after);
    const isImport = dialect !== 'page' && IMPORTED.test(before);
    // Dots alone count only where they are imported, or where a name is added to them and the result is used.
    const isUsed = (): boolean =>
      dialect === 'shell' || written.includes('..') || ARGUMENT.test(before) || computesImports();
    const isMeant = hasName(written) || isImport || (dialect !== 'page' && isOpenEnded && after[0] !== '*' && isUsed());
    if (isMeant && !isInComment(passage, index))
      found.push({ written: isOpenEnded ? withoutName(written) : written.replace(/(?<=\w)[.:!?]$/, ''), isImport });
  }
  return found;
}

/** Where the links of a page lead, with `%20` and the like decoded. */
export const linkTargets = ({ text }: Passage): string[] =>
  Array.from(text.matchAll(LINK_TARGET), ([, target]) => querystring.unescape(target as string));

/** The words that may name a file. In a page, `isInCommand` is false for those in a sentence. */
export function fileNames(passage: Passage): { name: string; isInCommand: boolean }[] {
  const { text, dialect } = passage;
  const isFenced = once(() => fencesOf(text));
  const found = new Map<string, boolean>();
  for (const { 0: name, index } of text.matchAll(FILE_NAME)) {
    if (found.get(name)) continue;
    const line = lineBefore(text, index) + lineAfter(text, index);
    if (dialect === 'page') found.set(name, isFenced()(index) || line.includes('CLAUDE_PLUGIN_ROOT'));
    else if (!isInComment(passage, index) && !MESSAGE.test(line)) found.set(name, true);
  }
  // A sentence can send its reader to another page. Any other file that it names is just spoken of.
  return Array.from(found, ([name, isInCommand]) => ({ name, isInCommand })).filter(
    ({ name, isInCommand }) => isInCommand || name.endsWith('.md'),
  );
}
