import { hostsIn } from '../script-facts/urls.ts';
import type { Flow } from './effects.ts';

const FETCH = String.raw`(?:\b(?:iwr|irm|curl|wget|Invoke-WebRequest|Invoke-RestMethod) [^|\n]{0,100}?|\.DownloadString\(["']?)(?:https?://\w|\$\w|\w\.[a-z]{2,9}/)`;
const INVOKE = String.raw`\b(?:iex|Invoke-Expression)\b`;
const runs = (source: string): RegExp =>
  new RegExp(
    String.raw`${source}[^|\n]{0,300}\| ?${INVOKE}|(?:${INVOKE} ?["&{$ ]{0,6}|::Create)\([^|\n]{0,100}?${source}`,
    'i',
  );
const ENCODED_COMMAND = / -e(?:c|nc\w{0,11})? ["']?[A-Za-z\d+/]{16}/i;

/** PowerShell is matched a line at a time, since we have no parser for it. */
export function flowsInPowerShell(line: string, offset: number): Flow[] {
  const download = runs(FETCH).exec(line);
  const match =
    download ?? runs('FromBase64String').exec(line) ?? (/powershell|pwsh/i.test(line) && ENCODED_COMMAND.exec(line));
  if (!match) return [];
  const span = { start: offset + match.index, end: offset + match.index + match[0].length };
  const host = (download && hostsIn(line.slice(match.index))[0]?.name) || '';
  return [{ kind: download ? 'download-run' : 'decoded-run', source: host, sink: 'PowerShell', span }];
}
