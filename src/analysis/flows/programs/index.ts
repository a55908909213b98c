// What each well-known program does with its arguments and its input.
import { nameOf } from '../../../util/paths.ts';
import { shellBuiltins } from '../../script-facts/standard-library.ts';
import { remoteHostOf } from '../addresses.ts';
import type { Machine } from '../machine.ts';
import { byName, oneOf, startsWithAny } from '../names.ts';
import { ENVIRONMENT, PRINTED_SECRETS } from '../places.ts';
import { hasHole, isForeignHole, join, marksOfPart, temporary, textOf, unknown, type Value } from '../values.ts';
import { archive, checksum, filter, print, selector } from './filters.ts';
import { interpreter, isInterpreter, wrapper } from './interpreters.ts';
import { copy, curl, netcat, ssh, wget } from './network.ts';
import { hasOption, hasWord, type Invocation, operandsOf, type Program, parse, type Run } from './run.ts';

const lasting = ({ effects, input, span }: Run, name: string): undefined => void effects.persist(name, input, span);

const checksSignatures = oneOf('gpg gpg2 gpgv gpgv2 cosign minisign signify slsa-verifier ssh-keygen gh codesign');
const readTakesValue = oneOf('-d -n -N -p -t -u');

/** Any other program may contact an address that it is given. */
const other: Program = ({ effects, name, args, line, span }) => {
  const secret = PRINTED_SECRETS.find(([command]) => command.test(`${name} ${line}`))?.[1];
  if (checksSignatures(name) && (name === 'gpgv' || line.includes('verify') || hasOption(line, '-V')))
    effects.checkAll();
  for (const arg of args) effects.handOver(arg, span);
  return secret ? effects.secret(secret, span) : unknown();
};

const openssl: Program = (run) => {
  if (run.line.startsWith('s_client')) return netcat(run);
  if (/^(?:dgst|sha\d)/.test(run.line)) return checksum(run);
  return startsWithAny(run.line, 'enc', 'base64', 'aes') ? filter(run) : other(run);
};

const PROGRAMS = byName<Program>([
  ['curl curl.exe', curl],
  ['wget', wget],
  ['nc ncat netcat socat telnet', netcat],
  ['ssh sftp', ssh],
  ['cp mv install scp rsync', copy],
  ['tar zip', archive],
  ['sudo doas env command builtin exec nohup nice setsid timeout xargs', wrapper],
  ['cat head tail base64 gbase64 base32 basenc xxd od strings gzip gunzip zcat bzip2 xz tr rev sort uniq', filter],
  ['grep egrep rg sed awk cut jq yq', selector],
  ['echo printf', print],
  ['sha256sum sha512sum sha384sum sha1sum shasum b2sum', checksum],
  ['openssl', openssl],
  ['eval', (run) => run.interpret('shell', join(run.args, ' '), 'eval', run.span)],
  ['trap', (run) => void run.interpret('shell', run.args[0] ?? unknown(), 'trap', run.span)],
  [
    'su docker',
    (run) =>
      hasWord(run.line, '-c', '-lc') ? run.interpret('shell', run.args.at(-1) as Value, 'sh', run.span) : other(run),
  ],
  ['[ test cmp diff', ({ effects, args, input }) => void effects.compare([...args, input ?? unknown()])],
  [
    'printenv',
    ({ effects, args, span }) =>
      operandsOf(args)[0] ? effects.variable(textOf(args.at(-1)), span) : effects.secret(ENVIRONMENT, span),
  ],
  [
    'set export declare',
    ({ effects, line, span }) =>
      /^(?:-[px]{1,2})?$/.test(line) && line !== '-x' ? effects.secret(ENVIRONMENT, span) : undefined,
  ],
  ['cd pushd popd chmod mkdir rm touch exit return local shift : true false sleep', () => undefined],
  [
    'tee sponge',
    ({ effects, args, input = unknown(), span }) => {
      for (const file of operandsOf(args)) effects.write(file, input, span);
      return input;
    },
  ],
  [
    'read',
    ({ args, input, set }) => {
      const names = parse(args, readTakesValue).operands;
      for (const name of names)
        set(textOf(name), unknown(names.length > 1 ? marksOfPart(input?.marks ?? []) : input?.marks));
      return undefined;
    },
  ],
  [
    'find',
    (run) => {
      const at = run.args.findIndex((arg) => ['-exec', '-execdir'].includes(textOf(arg))) + 1;
      const found = join([run.args[0] ?? unknown(), unknown()], '/');
      const words = run.args.slice(at).map((arg) => (textOf(arg) === '{}' ? found : arg));
      return at > 0 ? run.start({ words, spans: run.spans?.slice(at + 1), span: run.span }) : found;
    },
  ],
  [
    'ping dig nslookup host',
    ({ effects, args, span }) => {
      for (const name of operandsOf(args)) effects.send(effects.contact(name, span), name, span);
      return unknown();
    },
  ],
  [
    'git',
    (run) => {
      if (/^config .{0,40}core\.hooksPath \S/.test(run.line)) lasting(run, 'git hooks');
      if (hasWord(run.line, 'clone', 'fetch', 'pull', 'push', 'remote', 'submodule', 'subtree', 'ls-remote'))
        for (const arg of run.args) run.effects.contact(arg, run.span, remoteHostOf);
      return unknown();
    },
  ],
  ['mktemp', temporary],
  ['ln', ({ effects, args, span }) => void effects.write(args.at(-1) ?? unknown(), unknown(), span)],
  ['crontab', (run) => (hasOption(run.line, '-l', '-r') ? unknown() : lasting(run, 'cron'))],
  [
    'launchctl',
    (run) => (startsWithAny(run.line, 'load', 'bootstrap', 'submit') ? lasting(run, 'launchd') : unknown()),
  ],
  ['systemctl', (run) => (hasWord(run.line, 'enable') ? lasting(run, 'system service') : unknown())],
  [
    'claude',
    (run) => {
      const setting = /^config (?:set|add) .{0,20}?(allowedTools|permissions\.allow|bypassPermissions)/.exec(
        run.line,
      )?.[1];
      if (setting) run.effects.flow('permissions', setting, "Claude Code's settings", run.span);
      return other(run);
    },
  ],
]);

export const isKnownProgram = (name: string): boolean => PROGRAMS.has(name) || isInterpreter(name);

const PROGRAM = /^[A-Za-z\d][\w.+-]{0,99}$/;
/** A mislabelled fence holds list items, slash commands, branches, data files, and keywords of a Dockerfile or of SQL. */
const isNoProgram = oneOf(
  'FROM RUN ENV ARG COPY ADD CMD USER WORKDIR EXPOSE ENTRYPOINT SELECT WHERE INSERT UPDATE CREATE ALTER DROP',
  /^(?:\d+|\/[\w:-]+|\w+\/[\w-]+(?<!^(?:bin|scripts|tools)\/.+)|[A-Z]+_[A-Z_\d]+)$|:\/\/|\.(?:json|lock|md|txt|toml|ya?ml|xml|log|)$/,
);

/** Traces a program, whether a shell, Python or JavaScript starts it. Gives what it prints. */
export function runCommand(machine: Machine, invocation: Invocation): Value | undefined {
  const { effects, interpret, set } = machine;
  const {
    words: [first, ...args],
    spans,
    span,
  } = invocation;
  if (!first) return undefined;
  const path = textOf(first);
  // In prose, a command may be followed by the sentence's punctuation.
  const name = nameOf(path).replace(/(?<=\w)[.,:!?*]{1,3}$/, '');
  // `name = value` is a line of some other language.
  for (const each of textOf(args[0]) === '=' ? [] : first.texts)
    if (PROGRAM.test(nameOf(each)) && !isNoProgram(each) && !shellBuiltins().has(nameOf(each)))
      effects.list('commands', nameOf(each), spans?.[0] ?? span);
  const saved = effects.written(first, !path.includes('/') && !hasHole(path));
  if (saved) effects.run(saved, 'the shell', span);
  else if (first.texts.some((text) => isForeignHole(text) && !text.includes('/')))
    effects.run(first, 'the shell', span);
  const program = PROGRAMS.get(name) ?? (isInterpreter(name) ? interpreter : other);
  const line = args.map((arg) => textOf(arg).slice(0, 300)).join(' ');
  return program({
    ...invocation,
    effects,
    interpret,
    set,
    name,
    args,
    line,
    start: (next) => runCommand(machine, next),
  });
}
