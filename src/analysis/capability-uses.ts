import type { Capabilities } from '../approval/types.ts';
import { type Code, kindAt, matchesInCode } from '../syntax/lexical.ts';
import type { Shell, ShellCommand } from '../syntax/shell.ts';
import { nameOf } from '../util/paths.ts';
import { type Span, spanOfMatch } from '../util/span.ts';
import { codeEnvironmentReads, shellEnvironmentReads } from './environment.ts';
import { shellBuiltins } from './standard-modules.ts';

export interface Use {
  kind: keyof Capabilities;
  value: string;
  span: Span;
}

const URL_HOST =
  /\b(?:https?|wss?|s?ftps?|ssh|git):\/\/(?:[^\s/@"'`]{1,200}@)?([a-z\d][a-z\d.-]{0,252}|\[[a-f\d:]{2,45}\])(?![\w$.{%-])|\/dev\/(?:tcp|udp)\/([a-z\d.-]{1,253})\//gi;
/** XML namespaces look like addresses, but nothing fetches them. */
const NAMESPACES = /^(?:www\.w3\.org|schemas\.(?:openxmlformats\.org|microsoft\.com)|purl\.org)$/;
const CLIENTS = /^(?:curl|wget|ssh|sftp|nc|ncat|telnet|ping|dig|nslookup|scp|rsync|git)$/;
/** Options whose value is no host, alone or last in a cluster such as `-fsSLo`. */
const TAKES_VALUE: Record<string, RegExp> = { curl: /^-[a-zA-Z]{0,9}[odHuFTAebcDEK]$/, wget: /^-[a-z]{0,9}[oOiaPUe]$/ };
const SHORT_VALUED = /^-[oiFe]$/;
const LONG_VALUED = /^--(?:output\S*|data\S*|header|user\S*|form|json|config|cookie\S*|(?:ca)?cert|key|\w+-file)$/;
const BARE_HOST = /^(?:[\w.-]{1,64}@)?([a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8})($|[:/])/i;
const FILE_NAME =
  /\.(?:json|txt|html?|xml|csv|log|md|sh|py|js|tar|gz|tgz|zip|pem|png|jpe?g|pdf|ya?ml|out|tmp)$|^\d+\.\d+$/;
const PROGRAM = /^[A-Za-z\d][\w.+-]{0,99}$/;
/** The number of a list item, a host's slash command, or a keyword of a Dockerfile or of SQL in a mislabelled fence. */
const NOT_A_PROGRAM =
  /^(?:\d+\.|\/[\w:-]+|FROM|RUN|ENV|ARG|COPY|ADD|CMD|USER|WORKDIR|EXPOSE|ENTRYPOINT|SELECT|WHERE|INSERT|UPDATE|CREATE|ALTER|DROP)$/;
const SPAWNS =
  /(?:\b(?:subprocess\.\w{1,20}|os\.(?:system|popen)|Popen|child_process\.\w{1,20}|(?:exec|execFile|spawn)Sync|execFile|spawn|execa)|(?<![.\w])exec)\(\s{0,40}(?:\[\s{0,40})?f?["'`]([\w./+-]{1,200})(?=["'` ])/g;

function hostsIn(text: string): { value: string; span: Span }[] {
  if (!text.includes('://') && !text.includes('/dev/')) return [];
  return [...text.matchAll(URL_HOST)]
    .map((match) => ({
      value: (match[1] ?? match[2] ?? '').toLowerCase().replace(/\.$/, ''),
      span: spanOfMatch(match),
    }))
    .filter(({ value }) => !NAMESPACES.test(value));
}

/** The hosts that a network client is given without a scheme. */
function bareHosts(shell: Shell, { name, args }: ShellCommand): Use[] {
  if (!CLIENTS.test(name)) return [];
  return args.flatMap((word, index) => {
    const [, host, after] = BARE_HOST.exec(word.value) ?? [];
    const before = args[index - 1]?.value ?? '';
    const isOptionValue = (TAKES_VALUE[name] ?? SHORT_VALUED).test(before) || LONG_VALUED.test(before);
    if (!host || isOptionValue || (/^(?:scp|rsync|git)$/.test(name) ? after !== ':' : !after && FILE_NAME.test(host)))
      return [];
    return [{ kind: 'hosts' as const, value: host.toLowerCase(), span: shell.spanOf(word) }];
  });
}

/** The programs that a command runs: any wrapper such as `sudo`, the program itself, and what it is told to run. */
function programsOf({ node, word, name, args }: ShellCommand): ShellCommand['args'] {
  const words = node.name && node.name !== word ? [node.name, word] : [word];
  const after = (index: number): ShellCommand['args'] => args.slice(index, index + 1).filter(() => index >= 0);
  if (name === 'find') return [...words, ...args.filter((_, at) => /^-exec(?:dir)?$/.test(args[at - 1]?.value ?? ''))];
  if (name !== 'xargs' && name !== 'timeout') return words;
  return [...words, ...after(args.findIndex(({ value }) => /^[a-z][\w.-]+$/.test(value)))];
}

export function usesInShell(shell: Shell): Use[] {
  const uses: Use[] = [];
  for (const command of shell.commands) {
    for (const word of programsOf(command)) {
      const value = nameOf(word.value);
      if (PROGRAM.test(value) && !NOT_A_PROGRAM.test(word.value) && !shellBuiltins().has(value))
        uses.push({ kind: 'commands', value, span: shell.spanOf(word) });
    }
    for (const use of bareHosts(shell, command)) uses.push(use);
  }
  for (const node of shell.nodes) {
    const text = node.type === 'Word' ? node.value : node.type === 'HereDocBody' ? node.text : '';
    for (const { value } of hostsIn(text)) uses.push({ kind: 'hosts', value, span: shell.spanOf(node) });
  }
  for (const { name, span } of shellEnvironmentReads(shell)) {
    // By convention, other names in lower case are the script's own.
    if (!/[a-z]/.test(name) || name.endsWith('_proxy')) uses.push({ kind: 'variables', value: name, span });
  }
  return uses;
}

/** What a script in any language but shell runs, contacts and reads. */
export function usesInCode(code: Code): Use[] {
  const hosts = hostsIn(code.text).filter(({ span }) => kindAt(code, span.start) !== 'comment');
  return [
    ...matchesInCode(code, SPAWNS).map(
      (match): Use => ({ kind: 'commands', value: nameOf(match[1] as string), span: spanOfMatch(match) }),
    ),
    ...hosts.map((host): Use => ({ kind: 'hosts', ...host })),
    ...codeEnvironmentReads(code).map(({ name, span }): Use => ({ kind: 'variables', value: name, span })),
  ].filter(({ value }) => value);
}
