import { kindAt } from '../../../syntax/lexical.ts';
import type { Shell, ShellCommand } from '../../../syntax/shell.ts';
import { variableOf, variablesSetBy } from '../../../syntax/shell-variables.ts';
import { nameOf } from '../../../util/paths.ts';
import { shellBuiltins } from '../standard-library.ts';
import type { Extractor, NamedFact, ShellScript } from '../types.ts';
import { hostsIn } from '../urls.ts';
import { commandLines } from './options.ts';
import { pathsOutsideSkill } from './paths.ts';
import { prompts } from './prompts.ts';

const CLIENTS = /^(?:curl|wget|ssh|sftp|nc|ncat|telnet|ping|dig|nslookup|scp|rsync|git)$/;
/** Options whose value is no host, alone or last in a cluster such as `-fsSLo`. */
const TAKES_VALUE: Record<string, RegExp> = { curl: /^-[a-zA-Z]{0,9}[odHuFTAebcDEK]$/, wget: /^-[a-z]{0,9}[oOiaPUe]$/ };
const SHORT_VALUED = /^-[oiFe]$/;
const LONG_VALUED = /^--(?:output\S*|data\S*|header|user\S*|form|json|config|cookie\S*|(?:ca)?cert|key|\w+-file)$/;
const BARE_HOST = /^(?:[\w.-]{1,64}@)?([a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8})($|[:/])/i;
const FILE_NAME =
  /\.(?:json|txt|html?|xml|csv|log|md|sh|py|js|tar|gz|tgz|zip|pem|png|jpe?g|pdf|ya?ml|out|tmp)$|^\d+\.\d+$/;
const SET_BY_SHELL =
  /^(?:BASH\w*|ZSH_\w+|COMP\w+|EPOCH\w+|FUNCNAME|HOSTNAME|IFS|LINENO|MACHTYPE|MAPFILE|OLDPWD|OPTARG|OPTIND|OSTYPE|PIPESTATUS|PPID|PWD|S?RANDOM|REPLY|SECONDS|E?UID|_)$/;
const PROGRAM = /^[A-Za-z\d][\w.+-]{0,99}$/;
/** The number of a list item, a host's slash command, or a keyword of a Dockerfile or of SQL in a mislabelled fence. */
const NOT_A_PROGRAM =
  /^(?:\d+\.|\/[\w:-]+|FROM|RUN|ENV|ARG|COPY|ADD|CMD|USER|WORKDIR|EXPOSE|ENTRYPOINT|SELECT|WHERE|INSERT|UPDATE|CREATE|ALTER|DROP)$/;

/** The hosts that a network client is given without a scheme. */
function bareHosts(shell: Shell, { name, args }: ShellCommand): NamedFact[] {
  if (!CLIENTS.test(name)) return [];
  return args.flatMap((word, index) => {
    const [, host, after] = BARE_HOST.exec(word.value) ?? [];
    const before = args[index - 1]?.value ?? '';
    const isOptionValue = (TAKES_VALUE[name] ?? SHORT_VALUED).test(before) || LONG_VALUED.test(before);
    if (!host || isOptionValue || (/^(?:scp|rsync|git)$/.test(name) ? after !== ':' : !after && FILE_NAME.test(host)))
      return [];
    return [{ name: host.toLowerCase(), span: shell.spanOf(word) }];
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

function commands({ shell }: ShellScript): NamedFact[] {
  return shell.commands.flatMap(programsOf).flatMap((word) => {
    const name = nameOf(word.value);
    const isProgram = PROGRAM.test(name) && !NOT_A_PROGRAM.test(word.value) && !shellBuiltins().has(name);
    return isProgram ? [{ name, span: shell.spanOf(word) }] : [];
  });
}

function networkHosts({ shell }: ShellScript): NamedFact[] {
  const hosts = shell.commands.flatMap((command) => bareHosts(shell, command));
  for (const node of shell.nodes) {
    const text = node.type === 'Word' ? node.value : node.type === 'HereDocBody' ? node.text : '';
    for (const { name } of hostsIn(text)) hosts.push({ name, span: shell.spanOf(node) });
  }
  return hosts;
}

/** The expansions of variables that the code has not set, and so takes from its environment. */
function environmentReads({ shell }: ShellScript): NamedFact[] {
  const set = variablesSetBy(shell);
  return shell.nodes.flatMap((node) => {
    const name = /^[A-Za-z_]\w*/.exec(variableOf(node) ?? '')?.[0];
    if (!name || SET_BY_SHELL.test(name)) return [];
    const from = set.get(name);
    if (from !== undefined) {
      if (from <= node.pos) return [];
      // A function runs after the lines below it, unless it sets the variable itself from the old value.
      const around = shell.ancestorsOf(node).find((above) => above.type === 'Function');
      if (around && around.end < from) return [];
    }
    return [{ name, span: shell.spanOf(node) }];
  });
}

export const shell: Extractor<ShellScript> = {
  commands,
  networkHosts,
  environmentReads,
  pathsOutsideSkill,
  prompts,
  commandLines,
  kindAt,
};
