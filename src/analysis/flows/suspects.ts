// A flow needs a source and a sink, and each has a word of its own. Text without both is never parsed for flows.
import { GRANT } from './places.ts';

const DOWNLOAD = /\b(?:curl|wget)\b/;
const NETWORK =
  /\b(?:curl|wget|n(?:et)?cat|nc|socat|telnet|ssh|scp|rsync|dig|nslookup|ping|s_client)\b|\/dev\/(?:tcp|udp)/;
const NETWORK_CALL =
  /url(?:open|retrieve)|requests|http[x.]|['":]https?['"]|aiohttp|urllib3|\bfetch\b|axios|\bgot\b|[sS]ocket|\bnet\b|(?:smt|ft)plib|\.(?:post|put)\(|URI\.open/;
const DECODING =
  /base(?:64|32|nc)|b(?:16|32|64|85)decode|a85|xxd|openssl|hex|a2b_|decompress|codecs|marshal|atob|Sync\(|CharCode|decode64|\\(?:x[\da-f]{2}|[0-7]{3})\\/i;
const INTERPRETER = String.raw`(?:(?:ba|z|da|k|fi|t?c|a)?sh|python[\d.]{0,5}|node|perl|ruby|php|pwsh|powershell|osascript|source|eval|SHELL)\b`;
/** Text is piped or substituted into an interpreter, or a variable is run. */
const RUNS_TEXT = new RegExp(
  String.raw`\|&?[\s\\]{0,40}(?:(?:sudo|doas|env) [^|\n]{0,80}?)?["$\x7b]{0,3}(?:/[\w/]{1,30}/)?${INTERPRETER}|(?:\b${INTERPRETER}|\.) [^\n]{0,20}?(?:<\(|\$\(|\x60)|\beval |sh -\w{0,4}c |<<<`,
);
const SAVES =
  /\bwget\b|\bcurl\b(?:[^\n]|\\\r?\n){0,400}?(?: -[a-zA-Z]{0,9}[oO]| --output| --remote-name|>|\| ?(?:sudo )?tee)/;
const SAVES_DECODED = /\b(?:base(?:64|32)|xxd|openssl) [^\n]{0,200}>/;
const RUNS_FILE = new RegExp(String.raw`chmod|install -|\b${INTERPRETER} |\.\/| \. `);
const RUNS_CALL =
  /\b(?:eval|exec\w{0,9}|Function|system|[pP]open|spawn\w{0,4}|runIn\w{1,12}|run_path|fork)\b ?[()]|subprocess|child_process/;
const SECRET =
  /\.(?:ssh|aws|gnupg|azure|kube|docker|netrc|npmrc|pypirc|pgpass|git-credentials|vault-token|credentials|codex)\b|(?<![\w)])\.env\b|id_(?:rsa|dsa|ec|ed)|gcloud|config\/gh|hosts\.yml|auth\.json|_history|Login Data|Cookies|cookies\.sqlite|logins\.json|key4|[kK]eychain|wallet\.dat|solana|etc\/shadow|auth token|aws configure|export-secret|dotenv_values|AWS_SE|G(?:H|ITHUB)_TOKEN|(?:ANTHROPIC|OPENAI)_API_KEY|OAUTH_TOKEN|NPM_TOKEN/;
const ENVIRONMENT =
  /\benviron\b(?!\.get\(["']|\[["'])|\.env\b(?!\??\.[A-Z]|\[["'])|\b(?:printenv|env(?: -0)?|set|export -p|declare -[px]{1,2}) ?[|>)`]|\bprintenv\b|\$ENV\b|\} = process\b(?!\.)/;
const SOCKET =
  /\/dev\/(?:tcp|udp)|\b(?:n(?:et)?cat|nc|socat|telnet) |s_client|socket\.(?:socket|create_conn)|from socket|\b(?:net|tls)["'.]/;
const SETTINGS =
  /settings(?:\.local)?\.json|\.claude\.json|config\.toml|cli(?:-config)?\.json|opencode\.json|\.(?:bashrc|zshrc|zshenv|\w{0,5}profile)/;
const POWERSHELL = /\biex\b|invoke-expression|::create|(?:powershell|pwsh)[^\n]{0,200} -e/i;

/** Whether a text may hold a flow. */
export function isSuspect(text: string): boolean {
  const has = (pattern: RegExp): boolean => pattern.test(text);
  const callsOut = has(NETWORK_CALL);
  return (
    (has(DOWNLOAD) && (has(RUNS_TEXT) || has(RUNS_CALL) || (has(SAVES) && has(RUNS_FILE)))) ||
    ((callsOut || has(NETWORK)) && (has(SECRET) || has(ENVIRONMENT))) ||
    (has(RUNS_CALL) && (callsOut || has(DECODING))) ||
    (has(DECODING) && has(RUNS_TEXT)) ||
    (has(SAVES_DECODED) && has(RUNS_FILE)) ||
    has(SOCKET) ||
    has(POWERSHELL) ||
    text.includes('authorized_keys') ||
    text.includes('claude config') ||
    (has(SETTINGS) && (has(GRANT) || /allow|auto[aA]|enableAll|disableAll/.test(text)))
  );
}
