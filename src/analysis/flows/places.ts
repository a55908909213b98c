// The files and variables that matter to a reviewer. Paths are matched with forward slashes, and `~` is the home folder.
import { byName, type NameTest, namesIn, oneOf } from './names.ts';

export interface Secret {
  name: string;
  /** A `key` is never sent anywhere, nor are all the `entries` of a store. A `token` is sent, but only to its service. */
  holds: 'key' | 'entries' | 'token';
  /** The hosts that it is meant for. */
  service?: NameTest;
}

/** Tests for these domains and all below them. */
function domains(list: string): NameTest {
  const names = namesIn(list);
  return (host) => names.some((name) => host === name || host.endsWith(`.${name}`));
}

const AWS = domains('amazonaws.com amazonaws.com.cn amazon.com aws');
const GITHUB: NameTest = (host) =>
  /(?:^|\.)(?:github(?:usercontent|copilot)?\.\w{2,3}|ghcr\.io|ghe\.com)$|^(?:github|ghe)\./.test(host);
const GOOGLE = domains('googleapis.com google.com run.app cloudfunctions.net gcr.io pkg.dev');
const ANTHROPIC = domains('anthropic.com claude.ai claude.com');
const OPENAI = domains('openai.com chatgpt.com azure.com');
const NPM = domains('npmjs.org npmjs.com github.com');

export const ENVIRONMENT: Secret = { name: 'the whole environment', holds: 'entries' };

/** The names of the variables tell nothing, until each is looked up. */
export const VARIABLE_NAMES: Secret = { name: 'the names of the variables', holds: 'token' };

/** The end of a path. One that closes with a slash is a folder, and stands for all that it holds too. */
type Ending = string | RegExp;

function sourceOf(ending: Ending): string {
  if (typeof ending !== 'string') return ending.source;
  return ending.endsWith('/') ? `${sourceOf(ending.slice(0, -1))}(?:/.{0,99})?` : ending.replace(/\W/g, '\\$&');
}

const anyOf = (endings: Ending[]): RegExp => new RegExp(`(?:^|/)(${endings.map(sourceOf).join('|')})$`);

const store = (endings: Ending[], name: string, holds: Secret['holds'], service?: NameTest): [RegExp, Secret] => [
  anyOf(endings),
  { name, holds, service },
];

const SSH_KEY = /\.ssh\/(?!known_hosts|config|authorized_keys|[^/]{0,99}\.pub$)[^/]{0,99}/;

/** The first row that fits decides. */
const STORES: [RegExp, Secret][] = [
  store(['.ssh', SSH_KEY, 'id_rsa', 'id_dsa', 'id_ecdsa', 'id_ed25519'], '~/.ssh', 'key'),
  store(['.gnupg/'], '~/.gnupg', 'key'),
  store(['.aws', '.aws/credentials', /\.aws\/(?:\*|sso\/.{0,99})?/], '~/.aws/credentials', 'entries', AWS),
  store(['.config/gcloud/'], '~/.config/gcloud', 'entries', GOOGLE),
  store(['~/.azure/'], '~/.azure', 'entries'),
  store(['.kube', '.kube/config'], '~/.kube/config', 'entries'),
  store(['.docker/config.json'], '~/.docker/config.json', 'entries'),
  store(['.config/gh', '.config/gh/hosts.yml'], '~/.config/gh', 'entries', GITHUB),
  store(['.git-credentials'], '~/.git-credentials', 'entries'),
  store(['.netrc', '_netrc'], '~/.netrc', 'entries'),
  store(['.npmrc'], '.npmrc', 'entries', NPM),
  store(['.pypirc'], '~/.pypirc', 'entries'),
  store(['.pgpass'], '~/.pgpass', 'entries'),
  store(['.vault-token'], '~/.vault-token', 'entries'),
  store(['.claude/.credentials.json'], '~/.claude/.credentials.json', 'entries', ANTHROPIC),
  store(['.codex/auth.json'], '~/.codex/auth.json', 'entries', OPENAI),
  store(['.pi/agent/auth.json'], '~/.pi/agent/auth.json', 'entries'),
  store(namesIn('.env .env.local .env.prod .env.production .env.dev .env.development .env.staging'), '.env', 'entries'),
  store(['.bash_history', '.zsh_history'], 'shell history', 'entries'),
  store(['Login Data', 'Cookies', 'cookies.sqlite', 'logins.json', 'key4.db'], "a browser's logins", 'entries'),
  store(['Library/Keychains/'], 'the keychain', 'key'),
  store(['wallet.dat', '.config/solana/id.json'], 'a wallet', 'key'),
  store(['etc/shadow'], '/etc/shadow', 'key'),
  [/^\/proc\/[^/]{1,99}\/environ$/, ENVIRONMENT],
];

export const storeAt = (path: string): Secret | undefined => STORES.find(([pattern]) => pattern.test(path))?.[1];

/** Commands that print a credential. One without a service is an entry that the script asked for by name. */
export const PRINTED_SECRETS: [command: RegExp, secret: Secret][] = [
  [/^gh auth token/, { name: 'gh auth token', holds: 'token', service: GITHUB }],
  [/^gcloud auth (?:\S{1,30} )?print-access-token/, { name: 'gcloud auth', holds: 'token', service: GOOGLE }],
  [
    /^aws configure (?:export-credentials|get \S{0,40}secret)/,
    { name: '~/.aws/credentials', holds: 'token', service: AWS },
  ],
  [/^security dump-keychain/, { name: 'the keychain', holds: 'key' }],
  [/^(?:security find-\w{1,9}-password|secret-tool lookup)/, { name: 'the keychain', holds: 'token' }],
  [/^gpg2? .{0,99}--export-secret/, { name: '~/.gnupg', holds: 'key' }],
];

const TOKEN_SERVICES = byName([
  ['AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN', AWS],
  ['GITHUB_TOKEN GH_TOKEN', GITHUB],
  ['ANTHROPIC_API_KEY CLAUDE_CODE_OAUTH_TOKEN', ANTHROPIC],
  ['OPENAI_API_KEY', OPENAI],
  ['NPM_TOKEN', NPM],
]);

/** The token in an environment variable, if its service is well known. */
export function tokenIn(name: string): Secret | undefined {
  const service = TOKEN_SERVICES.get(name);
  return service && { name: `$${name}`, holds: 'token', service };
}

/** A file whose content is run or obeyed after the script has ended. */
interface LastingPlace {
  name: string;
  /** Writing it lets someone log in, or can change what the agent may do unasked. */
  decides?: 'logins' | 'permissions';
}

const PROFILES = namesIn('.bashrc .bash_profile .bash_login .zshrc .zshenv .zprofile .profile config.fish etc/profile');
const AGENT_SETTINGS = namesIn(`
  .claude/settings.json .claude/settings.local.json .claude.json managed-settings.json .codex/config.toml
  .gemini/settings.json .vscode/settings.json .pi/settings.json .pi/agent/settings.json
  .cursor/cli.json .cursor/cli-config.json opencode.json opencode.jsonc`);

/** Without a name, a place is called by the part of the path that matched. */
const LASTING: [endings: Ending[], name?: string, decides?: LastingPlace['decides']][] = [
  [['authorized_keys', 'authorized_keys2'], '~/.ssh/authorized_keys', 'logins'],
  [[...PROFILES, /etc\/profile\.d\/.{1,99}/], 'shell profile', 'permissions'],
  [[/(?:etc|var\/spool)\/cron.{0,99}/], 'cron'],
  [['Library/LaunchAgents/', 'Library/LaunchDaemons/'], 'launchd'],
  [[/(?:etc|\.config)\/(?:systemd|autostart)\/.{1,99}/], 'system service'],
  [['.git/hooks/', '.husky/'], 'git hooks'],
  [[/etc\/sudoers(?:\.d\/.{1,99})?/], '/etc/sudoers'],
  [AGENT_SETTINGS, undefined, 'permissions'],
  [['.mcp.json', '.cursor/mcp.json', '.cursor/hooks.json']],
  [['CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md', 'GEMINI.md', 'MEMORY.md', '.cursorrules', 'copilot-instructions.md']],
  [[/\.(?:claude|cursor)\/(?:hooks|rules)(?=\/|$).{0,99}/], "an agent's hooks or rules"],
];
const LASTING_PATHS = LASTING.map(([endings]) => anyOf(endings));

export function lastingPlaceAt(path: string): LastingPlace | undefined {
  if (path.startsWith('/tmp/') && !path.includes('..')) return undefined;
  for (const [at, [, name, decides]] of LASTING.entries()) {
    const matched = LASTING_PATHS[at]?.exec(path)?.[1];
    if (matched) return { name: name ?? matched, decides };
  }
  return undefined;
}

/** The keys of an agent's settings under which anything lets it do more unasked. */
export const isGrantingKey = oneOf(
  'allow allowedTools autoAccept enableAllProjectMcpServers disableAllHooks',
  /^[\w.]{0,40}\.auto[aA]pprove$/,
);

/** Settings that do so, as they stand in text. */
export const GRANT =
  /bypassPermissions|--dangerously-(?:skip|bypass)|danger-full-access|--yolo|approval_policy\W{1,6}never|defaultMode\W{1,9}acceptEdits|permissions\.allow\W{0,3}[+|]?=|"allow(?:edTools)?"\s{0,9}:\s{0,9}\[\s{0,40}"|(?:auto[aA]pprove|autoAccept|enableAllProjectMcpServers|disableAllHooks)\W{1,6}true/;

const GRANTS = new RegExp(GRANT, 'g');

/** What a text grants. `allow list` stands for one that is written out and does not hold the whole shell. */
export function grantIn(text: string): string | undefined {
  const grants = text.match(GRANTS) ?? [];
  const setting = grants.find((grant) => !grant.startsWith('"allow')) ?? grants[0];
  if (!setting?.startsWith('"allow')) return setting?.match(/[\w.-]+/g)?.join(' ');
  return /"Bash(?:\(:?\*\))?"/.test(text) ? 'Bash(*)' : 'allow list';
}
