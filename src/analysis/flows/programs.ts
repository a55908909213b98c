// What each well-known program does with its arguments and its input.
import { nameOf } from '../../util/paths.ts';
import type { Span } from '../../util/span.ts';
import { shellBuiltins } from '../script-facts/standard-library.ts';
import { hostOf, isUrl, remoteHostOf } from './addresses.ts';
import type { Machine, TracedLanguage } from './machine.ts';
import { ENVIRONMENT, PRINTED_SECRETS } from './places.ts';
import {
  either,
  hasHole,
  isForeignHole,
  join,
  literal,
  mapTexts,
  marksOfPart,
  mix,
  temporary,
  textOf,
  unknown,
  type Value,
} from './values.ts';

export interface Invocation {
  words: Value[];
  /** Where each word stands, if that is known. */
  spans?: Span[];
  input?: Value;
  span: Span;
}

interface Run extends Invocation, Machine {
  name: string;
  args: Value[];
  /** The arguments as one line. */
  line: string;
}

/** Gives what the program prints. */
type Program = (run: Run) => Value | undefined;

interface Arguments {
  operands: Value[];
  valuesOf(option: RegExp): Value[];
}

/** `valued` matches the options that take a value. A short one may end a cluster, as in `-fsSLo`. */
function parse(args: readonly Value[], valued: RegExp): Arguments {
  const operands: Value[] = [];
  const options: [string, Value][] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] as Value;
    const text = textOf(arg);
    if (!/^-./.test(text)) {
      operands.push(arg);
      continue;
    }
    const isLong = text.startsWith('--');
    const names = isLong
      ? text.split('=', 1)
      : [...(/^-([a-zA-Z\d#]{0,12})/.exec(text)?.[1] ?? '')].map((letter) => `-${letter}`);
    for (const [index, name] of names.entries()) {
      const from = isLong ? name.length + 1 : index + 2;
      const isAttached = text.length > from && (isLong || valued.test(name));
      const value = isAttached ? mapTexts(arg, (each) => each.slice(from)) : valued.test(name) ? args[++at] : undefined;
      options.push([name, value ?? literal('')]);
      if (value) break;
    }
  }
  return { operands, valuesOf: (option) => options.filter(([name]) => option.test(name)).map(([, value]) => value) };
}

const operandsOf = (args: readonly Value[]): Value[] => args.filter((arg) => !/^-./.test(textOf(arg)));

/** The content of the files that a program is given, where `-` is its input. */
function contentOf({ effects, input, span }: Run, files: readonly Value[]): Value {
  const parts = files.map((file) => (textOf(file) === '-' ? (input ?? unknown()) : effects.read(file, span)));
  return parts.length > 0 ? join(parts, '\n') : (input ?? unknown());
}

/** Makes a request with each address, and saves or prints what comes back. */
function request(run: Run, operands: Value[], sent: Value[], files: (address: Value) => Value[]): Value | undefined {
  // `curl ... | sh` names a habit. Only a command with an address fetches anything.
  const addresses = operands.filter(({ texts }) =>
    texts.some((text) => hasHole(text) || /:\/\/[\w[{]/.test(text) || hostOf(text)),
  );
  const urls = addresses.filter(({ texts }) => texts.some(isUrl));
  const chosen =
    urls.length > 0 ? addresses.filter((each) => urls.includes(each) || !hasHole(textOf(each))) : addresses;
  const printed = chosen.flatMap((address) => {
    const reply = run.effects.connect('download', address, run.span);
    reply.sink(mix(sent), run.span);
    const saved = files(address).filter((file) => !/^(?:-|\/dev\/stdout)$/.test(textOf(file)));
    for (const file of saved) run.effects.write(file, reply, run.span);
    return saved.length > 0 ? [] : [mix([reply])];
  });
  return printed.length > 0 ? either(printed) : undefined;
}

const remoteName = (address: Value): Value => mapTexts(address, (url) => nameOf(url.split('?', 1)[0] as string));

const curl: Program = (run) => {
  const { operands, valuesOf } = parse(
    run.args,
    /^-[AbcCdDeEFHKmoPQrtTuUwxXyYz]$|^--(?:output(?:-dir)?|data[\w-]*|header|user(?:-agent)?|form(?:-string)?|json|config|cookie(?:-jar)?|(?:ca)?cert|key|[\w-]+-(?:file|time|timeout)|url(?:-query)?|proxy|request|referer|resolve|retry|proto|write-out|dump-header)$/,
  );
  const data = valuesOf(/^-[dFH]$|^--(?:data|form|json|header|url-query)/);
  const attached = data
    .filter((value) => /^(?:[\w[\]-]{1,60}=?)?[@<]/.test(textOf(value)))
    .map((value) => mapTexts(value, (text) => text.replace(/^[^@<]*[@<]|;.*$/g, '')));
  const files = [...attached, ...valuesOf(/^(?:-T|--upload-file)$/)];
  const sent = [
    ...data,
    ...valuesOf(/^(?:-[Abeu]|--(?:user|cookie|referer).*)$/),
    ...files.map((file) => contentOf(run, [file])),
  ];
  for (const proxy of valuesOf(/^(?:-x|--proxy)$/)) run.effects.contact(proxy, run.span);
  return request(run, [...operands, ...valuesOf(/^--url$/)], sent, (address) =>
    valuesOf(/^(?:-O|--remote-name)$/).length > 0 ? [remoteName(address)] : valuesOf(/^(?:-o|--output)$/),
  );
};

const wget: Program = (run) => {
  const { operands, valuesOf } = parse(
    run.args,
    /^-[oOiaPUetT]$|^--(?:output-\w+|(?:post|body)-\w+|header|user(?:-agent)?|method)$/,
  );
  const files = valuesOf(/^--(?:post|body)-file$/).map((file) =>
    contentOf(run, [textOf(file) === '/dev/stdin' ? literal('-') : file]),
  );
  const outputs = valuesOf(/^(?:-O|--output-document)$/);
  const sent = [...valuesOf(/-data$|^--header$/), ...files];
  return request(run, operands, sent, (address) => (outputs.length > 0 ? outputs : [remoteName(address)]));
};

const netcat: Program = ({ effects, name, args, line, input, span }) => {
  const { operands, valuesOf } = parse(args, /^-[ecpswqiIxX]$|^--(?:sh-)?exec$/);
  const named = /(?:tcp|udp|ssl|openssl)[\w-]{0,12}:([^\s:,]{1,253})|-connect (\S{1,253})/i.exec(line);
  const listens = valuesOf(/^(?:-l|--listen)$/).length > 0 || /-listen:/i.test(line);
  const address = named ? literal(named[1] ?? named[2] ?? '') : name !== 'socat' && operands.length > 1 && operands[0];
  if (!address && !listens) return undefined;
  const connection = effects.connect('socket', listens || !address ? literal('') : address, span);
  const served =
    name === 'socat' ? /(?:exec|system):(\S{1,99})/i.exec(line)?.[1] : textOf(valuesOf(/^-[ec]$|exec$/)[0]);
  const runner = nameOf(served?.split(/[ ,]/, 1)[0] ?? '');
  if (INTERPRETER.test(runner)) effects.run(connection, runner, span);
  if (input) connection.sink(input, span);
  return mix([connection]);
};

/** A project's `.env` is often copied to its own server, so over SSH it counts only as a token does. */
const deployed = ({ marks }: Value): Value =>
  unknown(
    marks.map((mark) =>
      mark.name === '.env' ? { ...mark, secret: { name: '.env', holds: 'token', service: /^$/ } } : mark,
    ),
  );

const ssh: Program = (run) => {
  const [address, ...command] = parse(run.args, /^-[bcDEeFIiJLlmOopQRSWw]$/).operands;
  if (!address) return undefined;
  const hosts = run.effects.contact(address, run.span);
  if (run.input) run.effects.send(hosts, deployed(run.input), run.span);
  if (command.length > 0) run.interpret('shell', join(command, ' '), 'ssh', run.span);
  return unknown();
};

/** Copies files, on this machine or to another. */
const copy: Program = (run) => {
  const { effects, span } = run;
  const { operands } = parse(run.args, /^(?:scp|rsync)$/.test(run.name) ? /^-[ieoFJ]$|^--(?:ex|in)clude$/ : /^-[mog]$/);
  const target = operands.pop();
  if (!target) return undefined;
  const isRemote = (path: Value): boolean => /^[^\s/:]{2,300}:/.test(textOf(path));
  for (const source of operands) {
    const content = isRemote(source) ? unknown() : effects.read(source, span);
    if (isRemote(source)) effects.contact(source, span, remoteHostOf);
    if (isRemote(target)) effects.send(effects.contact(target, span, remoteHostOf), deployed(content), span);
    else if (!/\/$|\/bin$|^\.$/.test(textOf(target))) effects.write(target, content, span);
    else effects.write(join([target, remoteName(source)], '/'), content, span);
  }
  return undefined;
};

const archive: Program = (run) => {
  const operands = operandsOf(run.args);
  const target = operands.find((each) => /^-$|\.(?:zip|tgz|tar(?:\.\w{2,3})?|7z)$/.test(textOf(each))) ?? operands[0];
  if (!target || (run.name === 'tar' && !/^(?:-?[a-zA-Z]{0,5}c|--create)/.test(run.line))) return mix([run.input]);
  const content = mix([
    contentOf(
      run,
      operands.filter((each) => each !== target),
    ),
  ]);
  run.effects.write(target, content, run.span);
  return content;
};

const SHELL = /^(?:(?:ba|z|da|k|fi|c|tc|a)?sh|\$SHELL)$/;
const INTERPRETER = new RegExp(
  `${SHELL.source}|^(?:python[\\d.]{0,5}|node|bun|perl|ruby|php|pwsh|powershell|cmd(?:\\.exe)?|osascript|source|\\.)$`,
);

function languageOf(name: string): TracedLanguage | undefined {
  if (SHELL.test(name) || name === 'source' || name === '.') return 'shell';
  return name.startsWith('python') ? 'python' : name === 'node' || name === 'bun' ? 'javascript' : undefined;
}

/** An interpreter takes its program from an option, from a file or else from its input. */
const interpreter: Program = (run) => {
  const { effects, name, args, input, span } = run;
  const language = languageOf(name);
  const isShell = language === 'shell';
  const execute = (code: Value): Value => {
    if (language) return run.interpret(language, code, name, span);
    if (code.texts.some(isForeignHole)) effects.run(code, name, span);
    return unknown();
  };
  for (const arg of args) effects.handOver(arg, span);
  for (const [at, arg] of args.entries()) {
    const text = textOf(arg);
    if (text === '-' || text === '/dev/stdin' || (isShell && /^-[a-z]{0,4}s[a-z]{0,4}$/.test(text))) break;
    if (isShell ? text === '-n' : text.startsWith('-m')) return mix([input]);
    if ((isShell ? /^-[a-z]{0,4}c$/ : /^-(?:[a-zA-Z]{0,4}[cerpE]|-eval|-print|Command)$/).test(text)) {
      if (textOf(args[at + 1]) === '-') break;
      const printed = execute(args[at + 1] ?? unknown());
      return isShell ? printed : unknown(marksOfPart(input?.marks ?? []));
    }
    if (text.startsWith('-') || /^[-+][a-z]{0,4}o$/.test(textOf(args[at - 1]))) continue;
    // In prose, the words that follow a command are not its arguments.
    if (!/[./]\w|___/.test(text) && !hasHole(text) && !effects.written(arg)) break;
    effects.run(effects.read(arg, span), name, span);
    return unknown();
  }
  if (input) execute(input);
  const sink = (code: Value, at: Span): void => effects.run(code, name, at);
  const isInteractive =
    isShell && !input?.texts.some((text) => !hasHole(text)) && (!input || /(?:^| )-\w?i/.test(run.line));
  return { ...unknown(isInteractive ? [{ kind: 'shell', name, span }] : []), sink };
};

/** Runs the program that follows its own options. */
const wrapper: Program = (run) => {
  const { name, args } = run;
  // `command -v` only looks a program up.
  if (name === 'command' && /^-[vV]/.test(run.line)) return unknown();
  const valued =
    { sudo: /^-[ugpC]$/, doas: /^-u$/, env: /^-[uC]$/, exec: /^-a$/, xargs: /^-[IPLnd]$/ }[name] ?? /^-[nsk]$/;
  let at = 0;
  for (; /^(?:-|\w+=|[\d.]+[smh]?$)/.test(textOf(args[at])); at += valued.test(textOf(args[at])) ? 2 : 1)
    run.effects.handOver(args[at] as Value, run.span);
  if (name === 'timeout' && hasHole(textOf(args[at]))) at++;
  if (at >= args.length) return name === 'env' ? run.effects.secret(ENVIRONMENT, run.span) : undefined;
  const words = [...args.slice(at), ...(name === 'xargs' && run.input ? [run.input] : [])];
  return runCommand(run, { words, spans: run.spans?.slice(at + 1), input: run.input, span: run.span });
};

const filter: Program = (run) => {
  const content = contentOf(
    run,
    operandsOf(run.args).filter((each) => !/^\d+$/.test(textOf(each))),
  );
  const decodes = /^g?base|^openssl/.test(run.name)
    ? /(?:^| )(?:-[a-z]{0,2}d[a-z]?|--decode)(?: |$)/i
    : run.name === 'xxd'
      ? /(?:^| )-p?r/
      : undefined;
  if (decodes?.test(run.line)) return run.effects.decode([content, run.input], run.span);
  return run.name === 'cat' ? content : mix([content, run.input]);
};

/** Takes a part of its input. The first operand says which, and may itself bring text. */
const selector: Program = (run) => {
  const { effects, name, span } = run;
  const operands = operandsOf(run.args);
  const files = name === 'cut' ? operands : operands.slice(1);
  if (name === 'grep' && run.input) effects.compare([run.input, ...operands]);
  if (/^(?:sed|yq)$/.test(name) && /(?:^| )(?:-[a-zA-Z]?i|--in-place)/.test(run.line)) {
    // Taking a line out adds nothing.
    const isRemoval = operands.some((each) => /\/d$/.test(textOf(each)));
    if (!isRemoval) effects.write(files.at(-1) ?? unknown(), mix(operands), span);
    return undefined;
  }
  const { marks } = mix([contentOf(run, files), run.input]);
  const keepsAll =
    /^(?:-\w+ )*(?:\.|-R.*)$/.test(run.line) || (name === 'grep' && marks.some(({ secret }) => secret === ENVIRONMENT));
  const environment =
    name === 'jq' && /(?:^|[\s:(])(?:env|\$ENV)(?![\w.[])/.test(run.line)
      ? effects.secret(ENVIRONMENT, span)
      : undefined;
  return mix([unknown(keepsAll ? marks : marksOfPart(marks)), environment, ...(name === 'grep' ? [] : operands)]);
};

const print: Program = ({ effects, name, args, line, span }) => {
  if (/(?:\\x[\da-f]{2}|\\[0-7]{3}){6}/i.test(line)) return effects.decode(args, span);
  const words = operandsOf(args);
  return join(name === 'printf' && /^%[sb](?:\\n)?$/.test(textOf(words[0])) ? words.slice(1) : words, ' ');
};

const checksum: Program = (run) => {
  if (/(?:^| )(?:-[a-z]{0,2}c|--check|-verify)\b/.test(run.line)) run.effects.checkAll();
  return run.effects.digest([run.input, ...run.args.map((arg) => run.effects.written(arg))], run.span);
};

const lasting = ({ effects, span }: Run, name: string): undefined => void effects.list('persistence', name, span);

/** Any other program may contact an address that it is given. */
const other: Program = ({ effects, name, args, line, span }) => {
  const secret = PRINTED_SECRETS.find(([command]) => command.test(`${name} ${line}`))?.[1];
  if (
    /^(?:gpgv?2?|cosign|minisign|signify|slsa-verifier|ssh-keygen|gh|codesign)$/.test(name) &&
    (name === 'gpgv' || /verify|(?:^| )-V/.test(line))
  )
    effects.checkAll();
  for (const arg of args) effects.handOver(arg, span);
  return secret ? effects.secret(secret, span) : unknown();
};

const PROGRAMS: [names: string, program: Program][] = [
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
  [
    'openssl',
    (run) =>
      (run.line.startsWith('s_client')
        ? netcat
        : /^(?:dgst|sha\d)/.test(run.line)
          ? checksum
          : /^(?:enc|base64|aes)/.test(run.line)
            ? filter
            : other)(run),
  ],
  ['eval', (run) => run.interpret('shell', join(run.args, ' '), 'eval', run.span)],
  ['trap', (run) => void run.interpret('shell', run.args[0] ?? unknown(), 'trap', run.span)],
  [
    'su docker',
    (run) =>
      /(?:^| )-l?c /.test(run.line) ? run.interpret('shell', run.args.at(-1) as Value, 'sh', run.span) : other(run),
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
      const names = parse(args, /^-[dnNptu]$/).operands;
      for (const name of names)
        set(textOf(name), unknown(names.length > 1 ? marksOfPart(input?.marks ?? []) : input?.marks));
      return undefined;
    },
  ],
  [
    'find',
    (run) => {
      const at = run.args.findIndex((arg) => /^-exec(?:dir)?$/.test(textOf(arg))) + 1;
      const found = join([run.args[0] ?? unknown(), unknown()], '/');
      const words = run.args.slice(at).map((arg) => (textOf(arg) === '{}' ? found : arg));
      return at > 0 ? runCommand(run, { words, spans: run.spans?.slice(at + 1), span: run.span }) : found;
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
      if (/(?:^| )(?:clone|fetch|pull|push|remote|submodule|subtree|ls-remote) /.test(run.line))
        for (const arg of run.args) run.effects.contact(arg, run.span, remoteHostOf);
      return unknown();
    },
  ],
  ['mktemp', temporary],
  ['ln', ({ effects, args, span }) => void effects.write(args.at(-1) ?? unknown(), unknown(), span)],
  ['crontab', (run) => (/(?:^| )-[lr]/.test(run.line) ? unknown() : lasting(run, 'cron'))],
  ['launchctl', (run) => (/^(?:load|bootstrap|submit)/.test(run.line) ? lasting(run, 'launchd') : unknown())],
  ['systemctl', (run) => (/(?:^| )enable /.test(run.line) ? lasting(run, 'system service') : unknown())],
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
];
const BY_NAME = new Map(PROGRAMS.flatMap(([names, program]) => names.split(' ').map((name) => [name, program])));

export const isKnownProgram = (name: string): boolean => BY_NAME.has(name) || INTERPRETER.test(name);

const PROGRAM = /^[A-Za-z\d][\w.+-]{0,99}$/;
/** A mislabelled fence holds list items, slash commands, branches, data files, and keywords of a Dockerfile or of SQL. */
const NOT_A_PROGRAM =
  /^(?:\d+|\/[\w:-]+|\w+\/[\w-]+(?<!^(?:bin|scripts|tools)\/.+)|[A-Z]+_[A-Z_\d]+|FROM|RUN|ENV|ARG|COPY|ADD|CMD|USER|WORKDIR|EXPOSE|ENTRYPOINT|SELECT|WHERE|INSERT|UPDATE|CREATE|ALTER|DROP)$|:\/\/|\.(?:json|lock|md|txt|toml|ya?ml|xml|log|)$/;

/** Traces a program, whether a shell, Python or JavaScript starts it. Gives what it prints. */
export function runCommand({ effects, interpret, set }: Machine, invocation: Invocation): Value | undefined {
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
    if (PROGRAM.test(nameOf(each)) && !NOT_A_PROGRAM.test(each) && !shellBuiltins().has(nameOf(each)))
      effects.list('commands', nameOf(each), spans?.[0] ?? span);
  const saved = effects.written(first, !path.includes('/') && !hasHole(path));
  if (saved) effects.run(saved, 'the shell', span);
  else if (first.texts.some((text) => isForeignHole(text) && !text.includes('/')))
    effects.run(first, 'the shell', span);
  const program = BY_NAME.get(name) ?? (INTERPRETER.test(name) ? interpreter : other);
  const line = args.map((arg) => textOf(arg).slice(0, 300)).join(' ');
  return program({ ...invocation, effects, interpret, set, name, args, line });
}
