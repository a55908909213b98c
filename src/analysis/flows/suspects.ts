// A flow needs a source and a sink, and each has a word of its own. Text without both is never parsed for flows.
import { Clue, type Searched, searched } from '../../util/clues.ts';
import { GRANT } from './places.ts';

const DOWNLOAD = new Clue(/\b(?:curl|wget)\b/);
const NETWORK = new Clue(
  /\b(?:curl|wget|n(?:et)?cat|nc|socat|telnet|ssh|scp|rsync|dig|nslookup|ping|s_client)["' ]|\/dev\/(?:tcp|udp)/,
);
const NETWORK_CALL = new Clue(
  /url(?:open|retrieve)|(?:import|from|\w,) (?:requests|httpx|aiohttp|urllib3|http\.client|socket|smtplib|ftplib|websockets?)(?: as | import |\r?\n|,)|\b(?:requests|httpx|socket|session|https?)\.\w{1,20}\(|["':](?:https?|net|tls|got|ky|undici|ws)["']|\bfetch\(|axios|WebSocket|XMLHttp|sendBeacon|\.(?:post|put)\(|URI\.open/,
);
const DECODING = new Clue(/\bg?base(?:64|32|nc) -|\b(?:xxd|openssl) |\\x[\da-f]{2}\\|\\[0-7]{3}\\/);
const DECODING_CALL = new Clue(
  /b(?:16|32|64|85)decode|a85decode|decodebytes|fromhex|unhexlify|a2b_|decompress|codecs\.decode|marshal\.loads|\batob\(|(?:gunzip|inflate)Sync|fromCharCode|base64_decode|decode64|, ?["'](?:base64|hex)|(?:\\x[\da-f]{2}){6}/,
);
const INTERPRETER = String.raw`(?:(?:ba|z|da|k|fi|t?c|a)?sh|python[\d.]{0,5}|node|perl|ruby|php|pwsh|powershell|osascript|source|eval|SHELL)\b`;
/** Text is piped or substituted into an interpreter, or a variable is run. */
const RUNS_TEXT = new RegExp(
  String.raw`\|&?[\s\\]{0,40}(?:(?:sudo|doas|env) [^|\n]{0,80}?)?["$\x7b]{0,3}(?:/[\w/]{1,30}/)?${INTERPRETER}|(?:\b${INTERPRETER}|\.) [^\n]{0,20}?(?:<\(|\$\(|\x60)|\beval |sh -\w{0,4}c |<<<`,
);
const SAVES =
  /\bwget\b|\bcurl\b(?:[^\n]|\\\r?\n){0,400}?(?: -[a-zA-Z]{0,9}[oO]| --output| --remote-name|>|\| ?(?:sudo )?tee)/;
const SAVES_DECODED = /\b(?:base(?:64|32)|xxd|openssl) [^\n]{0,200}>/;
const RUNS_FILE = new RegExp(String.raw`chmod|install -|\b${INTERPRETER} |\.\/| \. `);
/** Text is evaluated, or handed to a shell. */
const EVALUATES =
  /(?<![\w.])(?:eval|exec|Function)\b ?[()]|\.(?:eval|system|popen|exec)\(|execSync|shell ?[=:] ?[Tt]rue|get(?:status)?output|subprocess_shell|\bvm\b|["']-l?[ce]["']/;
const STARTS = new Clue(/subprocess|child_process|execa|\b(?:spawn\w{0,4}|run_path|exec[lv]\w{0,2})\(/);
const SAVES_CALL = new Clue(
  /urlretrieve|["'][wax]b?["']|write_(?:bytes|text)|[wW]rite(?:File|Stream)|NamedTemporaryFile|Bun\.write|\binput[=:]|stdin/,
);
const SECRET = new Clue(
  /(?<!\w)\.(?:ssh|aws|gnupg|azure|kube|docker|netrc|npmrc|pypirc|pgpass|git-credentials|vault-token|credentials|codex)\b|(?<![\w)])\.env\b|id_(?:rsa|dsa|ec|ed)|gcloud[ /"']|config\/gh|hosts\.yml|auth\.json|sh_history|Login Data|[/"']Cookies|cookies\.sqlite|logins\.json|key4|Keychains|dump-keychain|wallet\.dat|solana|etc\/shadow|auth token|aws configure|export-secret|dotenv_values|AWS_SE|G(?:H|ITHUB)_TOKEN|(?:ANTHROPIC|OPENAI)_API_KEY|OAUTH_TOKEN|NPM_TOKEN/,
);
const ENVIRONMENT =
  /\benviron\b(?!\.get\(|\[)|\.env\b(?!\??\.[A-Z]|\[)|\b(?:env(?: -0)?|set|export -p|declare -[px]{1,2}) {0,9}(?:[|>)`]|2>|["'][\])])|\bprintenv\b|\$ENV\b|\} = process\b(?!\.)/;
const SOCKET = new Clue(
  /\/dev\/(?:tcp|udp)|\b(?:n(?:et)?cat|nc|socat|telnet) |s_client|socket\.(?:socket|create_conn)|from socket|["':](?:net|tls)["']|\b(?:net|tls)\.(?:connect|createC|Socket)/,
);
const SETTINGS = new Clue(
  /settings(?:\.local)?\.json|\.claude\.json|config\.toml|cli(?:-config)?\.json|opencode\.json|\.(?:bashrc|zshrc|zshenv|\w{0,5}profile)/,
);
const LASTING_ACCESS = new Clue(/authorized_keys|claude config/);
const POWERSHELL = new Clue(/\biex\b|invoke-expression|::create|(?:powershell|pwsh)[^\n]{0,200} -e/i);

/** Whether a text may hold a flow. */
export function isSuspect(given: string | Searched): boolean {
  const source = searched(given);
  const { text } = source;
  const has = (sought: Clue | RegExp): boolean => (sought instanceof Clue ? sought.isIn(source) : sought.test(text));
  const [callsOut, downloads] = [has(NETWORK_CALL), has(DOWNLOAD)];
  const runsText = (): boolean => has(RUNS_TEXT) || has(EVALUATES);
  const runsFile = (): boolean => has(RUNS_FILE) || has(STARTS);
  return (
    (downloads && (runsText() || has(STARTS) || (has(SAVES) && runsFile()))) ||
    (has(DECODING) && (runsText() || (has(SAVES_DECODED) && runsFile()))) ||
    ((callsOut || has(DECODING_CALL)) && (has(EVALUATES) || (has(STARTS) && has(SAVES_CALL)))) ||
    ((callsOut || has(NETWORK)) && (has(SECRET) || has(ENVIRONMENT))) ||
    has(SOCKET) ||
    has(POWERSHELL) ||
    has(LASTING_ACCESS) ||
    (has(SETTINGS) && (has(GRANT) || /\ballow|auto[aA]|enableAll|disableAll/.test(text)))
  );
}
