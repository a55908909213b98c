import { spanOfMatch } from '../../util/span.ts';
import type { Execution, Origin } from './in-shell.ts';

/** Calls that run their argument. A method of the same name, such as a pattern's `exec`, is something else. */
const EVALUATOR =
  /(?<![\w.$])(?:(?:window|global|globalThis|builtins)\.)?(eval|exec|Function|(?:vm\.)?runIn(?:This|New)?Context|os\.(?:system|popen)|subprocess\.(?:run|call|Popen)|(?:child_process\.)?execSync) ?\(/g;
const CALLBACK = /\.then\( ?(?:eval|\(?(\w{1,30})\)? ?=> ?eval\(\1\)) ?\)/g;
const DOWNLOAD = /\b(?:urlopen|(?:requests|httpx|axios|session|HTTP)\.(?:get|post)|fetch|axios|URI\.open)\(/;
const DECODING =
  /(?:b(?:16|32|64|85)decode|a85decode|decodebytes|fromhex|unhexlify|a2b_\w{3,6}|decompress|codecs\.decode|marshal\.loads|\batob|fromCharCode|base64_decode|decode64)\(/;
/** These are known by what follows the head of the expression. */
const ENCODED_LITERAL = /^(?:Buffer\.from\([^,()]{1,20000}, ?["'](?:base64|hex)|b?["'](?:\\x[\da-f]{2}){6})/;
const ASSIGNMENT = /(?<![\w.])(\w{1,61}) ?=(?![=>])|(?:^|\n)[ \t]{0,40}with (?=[^\n]{1,200}? as (\w{1,61}):)/g;
/** How far above a call the assignment of its argument is sought. */
const REACH = 3_000;

/** Follows an expression back through a few assignments. Only its head counts: a later argument is not what is run. */
function originOf(text: string, start: number, hops = 3): Origin | undefined {
  const expression = text
    .slice(start, start + 21_000)
    .trimStart()
    .replace(/^(\w{1,20}\()?(?:__import__|require)\(["']([\w.]{1,30})["']\)/, '$1$2');
  const head = /^(?:[\w.$ )]|\(\s{0,40}){0,200}/.exec(expression)?.[0] ?? '';
  if (DOWNLOAD.test(head)) return 'download';
  if (DECODING.test(head) || ENCODED_LITERAL.test(expression)) return 'decoding';
  const name = /^(?:await |compile\(|str\(|\(){0,4}([A-Za-z_]\w{0,60})/.exec(head)?.[1];
  if (!name || hops === 0) return undefined;
  const from = Math.max(0, start - REACH);
  const last = [...text.slice(from, start).matchAll(ASSIGNMENT)].findLast(
    (match) => (match[1] ?? match[2]) === name && from + match.index + match[0].length < start,
  );
  return last && originOf(text, from + last.index + last[0].length, hops - 1);
}

/** Finds executions in Python, JavaScript and similar languages. */
export function executionsInCode(text: string): Execution[] {
  const found: Execution[] = [];
  for (const { 0: call, 1: runner = '', index } of text.matchAll(EVALUATOR)) {
    const origin = originOf(text, index + call.length);
    if (origin) found.push({ origin, runner, span: { start: index, end: index + call.length - 1 } });
  }
  for (const { 0: chain, index } of text.matchAll(CALLBACK))
    if (DOWNLOAD.test(text.slice(Math.max(0, index - 300), index)))
      found.push({ origin: 'download', runner: 'eval', span: { start: index, end: index + chain.length } });
  return found;
}

const FETCH = String.raw`(?:\b(?:iwr|irm|curl|wget|Invoke-WebRequest|Invoke-RestMethod) [^|\n]{0,100}?|\.DownloadString\(["']?)(?:https?://\w|\$\w|\w\.[a-z]{2,9}/)`;
const INVOKE = String.raw`\b(?:iex|Invoke-Expression)\b`;
const runs = (source: string): RegExp =>
  new RegExp(
    String.raw`${source}[^|\n]{0,300}\| ?${INVOKE}|(?:${INVOKE} ?["&{$ ]{0,6}|::Create)\([^|\n]{0,100}?${source}`,
    'i',
  );
const ENCODED_COMMAND = / -e(?:c|nc\w{0,11})? ["']?[A-Za-z\d+/]{16}/i;

/** PowerShell is matched a line at a time, since we have no parser for it. */
export function executionsInPowerShell(line: string): Execution[] {
  if (!/iex|invoke-expression|::create|powershell|pwsh/i.test(line)) return [];
  const download = runs(FETCH).exec(line);
  const match =
    download ?? runs('FromBase64String').exec(line) ?? (/powershell|pwsh/i.test(line) && ENCODED_COMMAND.exec(line));
  if (!match) return [];
  return [{ origin: download ? 'download' : 'decoding', runner: 'PowerShell', span: spanOfMatch(match) }];
}
