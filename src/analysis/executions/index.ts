import type { Nodes } from 'mdast';
import type { SourceFile } from '../../skills/source-file.ts';
import { isShellFence, shellOf } from '../../syntax/embedded-shell.ts';
import type { Code } from '../../syntax/lexical.ts';
import { spanOf } from '../../syntax/markdown.ts';
import { Shell } from '../../syntax/shell.ts';
import { memoize, once } from '../../util/memo.ts';
import type { Span } from '../../util/span.ts';
import { isCounterExampleInLines, isCounterExampleInPage } from '../counter-examples.ts';
import { scriptFactsOf } from '../script-facts/index.ts';
import { executionsInCode, executionsInPowerShell } from './in-code.ts';
import { type Execution, executionsInShell } from './in-shell.ts';

/**
 * This is a prefilter: every way to run downloaded or decoded code holds one of these. It stops only at punctuation,
 * which keeps it quick.
 */
const PREFILTER =
  /[|(`&-](?:(?<=\||&&)&?[\s\\]{0,40}(?:\/[\w/]{1,30}\/)?(?:(?:ba|z|da|k|fi|t?c|a)?sh\b|sudo|doas|env |chmod|python|node\b|perl|ruby|php|pwsh|powershell|osascript|source |\.[ /]|"?\$\{?SHELL|iex|IEX|[Ii]nvoke-[Ee]x|base64|xxd|openssl)|(?<=[(`]) ?(?:curl|wget|base64|printf ["']\\)|(?<=(?:eval|exec|Function|In\w{0,4}Context|\.system|[pP]open|s\.run|s\.call|execSync) ?\()|(?<=(?:iex|IEX|-[eE]xpression|::Create)["&{$ ]{0,6}\()|(?<=\()eval\)|(?<= -)[eE](?:[cC]|[nN]\w{1,12})? ["']?[A-Za-z\d+/]{16})/g;
const SOURCE = /curl|wget|base(?:64|32)|xxd|openssl|\\(?:x[\da-f]{2}|[0-7]{3})\\/;
/** Where a command may begin within other text. */
const COMMAND =
  /(?<![\w.-])(?:curl|wget|echo|printf|cat|base64|xxd|openssl|(?:ba|z)?sh|eval|source|python3?|ruby|node|perl) /g;
const SPAWN = String.raw`\b(?:system|popen|Popen|run|call|check_call|check_output|getoutput|exec|execSync|spawn|spawnSync|execa\w{0,9})\(\s{0,40}(?:\[?["'][\w/]{2,12}["'], ?\[?["']-l?c["'], ?)?`;
const SPAWNED = new RegExp(String.raw`(?:${SPAWN}|\$)[fr]?["'\x60]{1,3}[^\n]{0,300}$`);
const TEST_DATA = /(?:^|\/)(?:tests?|fixtures|evals?)[/.]/;
const FENCE_LANGUAGES: [RegExp, Code['language']][] = [
  [/^py(?:thon3?)?$/i, 'python'],
  [/^(?:[jt]sx?|javascript|typescript|[mc]js)$/i, 'javascript'],
];
const LONGEST_COMMAND = 2_000;
/** No honest file has more places to look at. The bound keeps the work linear. */
const MOST_HITS = 2_000;

const moved = (found: Execution[], by: number): Execution[] =>
  found.map((one) => ({ ...one, span: { start: one.span.start + by, end: one.span.end + by } }));

/** The line around an offset, with those that a backslash or a pipe joins to it. */
function logicalLine(text: string, offset: number, bounds: Span): Span {
  const floor = Math.max(bounds.start, offset - LONGEST_COMMAND);
  const near = text.slice(floor, Math.min(bounds.end, offset + LONGEST_COMMAND));
  const ends = [...near.matchAll(/\n(?<![\\|&]\r?\n)/g)].map(({ index }) => floor + index);
  const start = (ends.findLast((end) => end < offset) ?? floor - 1) + 1;
  return { start, end: ends.find((end) => end >= offset) ?? floor + near.length };
}

/** Commands in prose, data or a string: each is cut at the quote that closes it, then parsed as shell. */
function commandsInLine(line: string): Execution[] {
  if (!SOURCE.test(line)) return [];
  for (const { index } of [...line.matchAll(COMMAND)].slice(0, 6)) {
    const lead = line.slice(0, index).replace(/\w'\w/g, '');
    const quote = [...'`"\''].find((mark) => lead.split(mark).length % 2 === 0);
    const rest = line
      .slice(index)
      .replace(/\\["n]|\\\r|\r/g, (each) =>
        each === '\\"' ? '  ' : each === '\\n' ? '; ' : ' \\'.slice(0, each.length),
      );
    const code = (quote ? rest.split(quote, 1)[0] : rest) as string;
    const found = executionsInShell(
      new Shell(
        code.replace(/\{\w{1,40}\}/g, (slot) => `$${slot.slice(1, -1)}_`),
        () => {},
      ),
    );
    if (found.length > 0) return moved(found, index);
  }
  return [];
}

/** In a program, a command is run only if its string is handed to a shell. */
function isRun(code: Code, { span: { start } }: Execution, isCall: boolean): boolean {
  const kind = scriptFactsOf(code).kindAt(start);
  if (kind !== 'string' || isCall) return kind === 'code';
  const before = code.text.slice(Math.max(0, start - 400), start);
  const name = /^[ \t]{0,40}(?:const |let |var )?(\w{1,60}) ?= ?[fr]?["'`]/.exec(
    before.slice(before.lastIndexOf('\n') + 1),
  )?.[1];
  return (
    SPAWNED.test(before) ||
    (name !== undefined && new RegExp(`${SPAWN}${name}\\b`).test(code.text.slice(start, start + 5_000)))
  );
}

const fenceAsCode = memoize((node: Nodes): ((text: string) => Code | undefined) => {
  const language = FENCE_LANGUAGES.find(([names]) => node.type === 'code' && names.test(node.lang ?? ''))?.[1];
  let code: Code | undefined;
  // Backticks would open a template string.
  return (text) =>
    (code ??= language && {
      language,
      text: text.slice(spanOf(node).start, spanOf(node).end).replace(/^`+/, (ticks) => ' '.repeat(ticks.length)),
    });
});

function findAll(file: SourceFile, hits: number[]): Execution[] {
  const { text, language } = file;
  const nodesAt = (offset: number): Nodes[] => (language === 'markdown' ? file.markdown.nodesAt(offset) : []);
  const isMeant = (found: Execution, isCall = false): boolean => {
    const { start } = found.span;
    if (language === 'python' || language === 'javascript') return isRun(file, found, isCall);
    const nodes = nodesAt(start);
    const node = nodes.at(-1);
    const fence = node && fenceAsCode(node)(text);
    if (node && fence && !isRun(fence, moved([found], -spanOf(node).start)[0] as Execution, isCall)) return false;
    const line = text.slice(Math.max(file.lines.span(file.lines.lineAt(start)).start, start - 400), start);
    if ((!node || node.type === 'code') && /^[\s>]{0,80}(?:#|\/\/|(?:Write-\w{4,7}|echo) ["'][^"']{0,300}$)/.test(line))
      return false;
    if (file.isScript) return true;
    return !(node
      ? isCounterExampleInPage(text, file.markdown, found.span, nodes)
      : isCounterExampleInLines(text, found.span));
  };

  const found: Execution[] = [];
  const inWholeScript = once(() => found.push(...executionsInShell(file.shell)));
  const parsed = new Set<Nodes>();
  let done = 0;
  for (const offset of hits) {
    if (offset < done) continue;
    const near = text.slice(Math.max(0, offset - LONGEST_COMMAND), offset + LONGEST_COMMAND);
    if (!SOURCE.test(near) && !/iex|expression|::create|powershell|pwsh/i.test(near)) continue;
    if (language === 'shell') inWholeScript();
    const node = nodesAt(offset + 1).at(-1);
    const span = logicalLine(
      text,
      offset,
      node?.type === 'text' || node?.type === 'tableCell' ? spanOf(node) : { start: 0, end: text.length },
    );
    const line = text.slice(span.start, span.end);
    const inLine = moved(executionsInPowerShell(line), span.start);
    if (node?.type === 'inlineCode' || (node?.type === 'code' && isShellFence(node))) {
      if (!parsed.has(node)) inLine.push(...executionsInShell(shellOf(file, node)));
      parsed.add(node);
    } else if (language !== 'shell') inLine.push(...moved(commandsInLine(line), span.start));
    found.push(...inLine.filter((one) => isMeant(one)));
    done = node?.type === 'inlineCode' ? spanOf(node).end - 1 : span.end;
  }
  const checked = hits.length > MOST_HITS ? text.slice(0, hits.at(-1)) : text;
  return [...found, ...executionsInCode(checked).filter((one) => isMeant(one, true))];
}

/** Where a file runs, or tells the model to run, code that is downloaded or decoded. One for each line at most. */
export const executionsOf = memoize((file: SourceFile): Execution[] => {
  const hits: number[] = [];
  PREFILTER.lastIndex = 0;
  while (hits.length <= MOST_HITS) {
    const match = PREFILTER.exec(file.text);
    if (!match) break;
    hits.push(match.index);
  }
  if (hits.length === 0 || (file.language === 'other' && TEST_DATA.test(file.path))) return [];
  if (hits.length > MOST_HITS) file.refuse('it has too many commands to check for downloaded code', hits.at(-1));
  const byLine = new Map(findAll(file, hits).map((one) => [file.lines.lineAt(one.span.start), one]));
  return [...byLine.values()];
});
