// What each well-known function of Python and JavaScript does with its arguments.
import type { Span } from '../../util/span.ts';
import { isUrl } from './addresses.ts';
import type { Effects } from './effects.ts';
import type { Machine } from './machine.ts';
import { ENVIRONMENT, GRANTING_KEY } from './places.ts';
import { runCommand } from './programs.ts';
import {
  absorb,
  either,
  HOLE,
  hasHole,
  isForeign,
  join,
  list,
  literal,
  MOST_ITEMS,
  mapTexts,
  marksOf,
  marksOfPart,
  mix,
  temporary,
  textOf,
  unknown,
  type Value,
} from './values.ts';

export interface Call {
  /** How the function was reached, such as `requests.Session().post`. */
  symbol: string;
  receiver?: Value;
  args: Value[];
  named: Map<string, Value>;
  isForeign?: boolean;
  span: Span;
}

interface Context extends Call {
  machine: Machine;
  effects: Effects;
  method: string;
  first: Value;
  /** A keyword argument, or a field of a record of options. */
  option(...names: string[]): Value | undefined;
}

/** Gives the result, or nothing if the call is not what the table took it for. */
type Model = (call: Context) => Value | undefined;

const ENVIRONMENT_SYMBOL = /^(?:os\.environb?|(?:process|Bun|Deno|import\.meta)\.env)$/;
const LONGEST_SYMBOL = 120;

/** A member of a value, or an item of it. */
export function partOf(effects: Effects, object: Value, key: Value, span: Span): Value {
  const name = textOf(key);
  if (ENVIRONMENT_SYMBOL.test(object.symbol ?? '')) return environmentVariable(effects, key, span);
  if (object.choices) {
    const part = either(object.choices.map((choice) => partOf(effects, choice, key, span)));
    return { ...part, owner: object, key: name };
  }
  const known = object.fields?.get(name) ?? (/^\d+$/.test(name) ? object.items?.[Number(name)] : undefined);
  if (known) return object.symbol === 'self' ? known : Object.assign(known, { owner: object, key: name });
  const choices = hasHole(name)
    ? (object.items ?? (object.fields && object.fields.size <= MOST_ITEMS ? [...object.fields.values()] : []))
    : [];
  if (choices.length > 0) return either(choices);
  const symbol = object.symbol && `${object.symbol}.${name}`.slice(-LONGEST_SYMBOL);
  if (symbol && ENVIRONMENT_SYMBOL.test(symbol)) return { ...effects.secret(ENVIRONMENT, span), symbol };
  if (symbol === 'sys.executable' || symbol === 'process.execPath')
    return literal(symbol.startsWith('sys') ? 'python3' : 'node');
  if (/^(?:href|name|path)$/.test(name) && !object.fields)
    return { texts: object.texts, marks: marksOfPart(object.marks), symbol };
  const isContent = /^(?:stdout|text|content|body|data)$/.test(name);
  const marks =
    object.fields && !isContent ? object.marks.filter(isForeign) : isContent ? object.marks : marksOfPart(object.marks);
  return {
    ...unknown(marksOf([{ marks }, key])),
    symbol,
    isForeign: object.isForeign,
    sink: object.sink,
    owner: object,
    key: name,
  };
}

function environmentVariable(effects: Effects, key: Value, span: Span): Value {
  const names = key.texts.filter((text) => /^[A-Za-z_]\w{0,200}$/.test(text));
  for (const name of names) effects.list('variables', name, span);
  // A name that is itself taken from the environment is one of a loop over all of it.
  return names.length > 0 ? either(names.map((name) => effects.variable(name, span))) : mix([key]);
}

const inputsOf = ({ receiver, args, named }: Call): (Value | undefined)[] => [receiver, ...args, ...named.values()];

const request: Model = (call) => {
  const { effects, args, named, first, option, span } = call;
  const isMethodFirst =
    /^(?:GET|POST|PUT|PATCH|DELETE|HEAD)$/i.test(textOf(first)) ||
    (call.method === 'request' &&
      hasHole(textOf(first)) &&
      args.length > 1 &&
      !args[1]?.fields &&
      !args[1]?.call &&
      !first.fields);
  const given = option('url', 'hostname', 'host') ?? (isMethodFirst ? args[1] : args[0]) ?? unknown();
  const isRelative = given.texts.every((text) => text.startsWith('/'));
  const reply = effects.connect('download', isRelative ? mix([call.receiver]) : given, span);
  reply.sink(
    mix([...args, ...[...named].flatMap(([name, value]) => (/^(?:cert|verify)$/.test(name) ? [] : value))]),
    span,
  );
  if (call.method === 'urlretrieve') {
    const file = args[1] ?? option('filename') ?? unknown();
    effects.write(file, reply, span);
    return list([file]);
  }
  return reply;
};

/** A method such as `get` is a request if its object is known as a client, or if it is given an address. */
const maybeRequest: Model = (call) => {
  const isClient =
    /(?:^|\.)(?:requests|httpx|aiohttp|urllib3|axios|got|ky|superagent|https?|undici|HTTP)\.(?:\w{1,30}\(\)\.)?\w+$/.test(
      call.symbol,
    );
  const hasAddress = [call.first, call.args[1], call.option('url')]
    .slice(0, call.method === 'get' ? 1 : 3)
    .some((value) => value?.texts.some(isUrl));
  const isSession = /session\.\w+$/i.test(call.symbol) && !call.first.texts.some((text) => /^\w+$/.test(text));
  return isClient || isSession || (hasAddress && !call.receiver?.fields) ? request(call) : undefined;
};

/** A socket is connected after it is made, so the connection takes its place. */
const socket: Model = ({ effects, args, first, receiver, method, option, span }) => {
  const address =
    option('host') ??
    first.items?.[0] ??
    args.find((arg) => !/^\d+$/.test(textOf(arg)) && arg !== first && !arg.call) ??
    first;
  const connection = effects.connect('socket', address, span);
  if (method === 'connect' && receiver?.symbol?.endsWith(')')) Object.assign(receiver, connection);
  return connection;
};

const spawn: Model = (call) => {
  const { machine, effects, args, method, option, span } = call;
  const first = option('args', 'cmd') ?? call.first;
  const input = option('input', 'stdin') ?? option('stdio')?.items?.[0];
  const viaShell =
    /^(?:system|popen|get(?:status)?output|exec|execSync|execaCommand\w*|create_subprocess_shell|\$)$/.test(method) ||
    option('shell')?.symbol === 'true';
  const rest = /^(?:exec[lv]\w{0,2})$/.test(method)
    ? (args[1]?.items ?? args.slice(1)).slice(1)
    : (args[1]?.items ?? (method === 'create_subprocess_exec' ? args.slice(1) : []));
  const words = first.items ?? [first, ...rest];
  const isLine = !first.items && (viaShell || (rest.length === 0 && textOf(first).includes(' ')));
  // A list that is not known is not taken for the name of a program.
  const isKnown = isLine || first.items || first.texts.some((text) => text.replace(HOLE, '')) || effects.written(first);
  const printed =
    isLine && (!input || textOf(first).includes(' '))
      ? machine.interpret('shell', join(words, ' '), call.symbol.replace(/^child_process\./, ''), span)
      : isKnown
        ? runCommand(machine, { words, input, span })
        : undefined;
  if (printed) option('stdout')?.sink?.(printed, span);
  return { ...mix([printed]), sink: printed?.sink };
};

const evaluate: Model = ({ machine, args, first, method, span }) => {
  const code = method === 'Function' ? (args.at(-1) ?? first) : first;
  machine.effects.run(code, method, span);
  return unknown();
};

function openFile({ effects, span }: Context, file: Value, isWritten: boolean): Value {
  if (!isWritten) return mix([effects.read(file, span)]);
  effects.write(file, unknown(), span);
  // Its text is its path, as that is what the `name` of a temporary file gives.
  return { texts: file.texts, marks: [], sink: (data, at) => effects.write(file, data, at) };
}

const open: Model = (call) => {
  const isMethod =
    call.method === 'open' &&
    call.receiver !== undefined &&
    !/^(?:io|codecs|os|aiofiles|gzip|fs|fs\.promises)\.open$/.test(call.symbol);
  const [file, mode] = isMethod ? [call.receiver as Value, call.args[0]] : [call.first, call.args[1]];
  if (call.args.slice(0, 2).some(({ texts }) => texts.some(isUrl))) return request(call);
  return openFile(call, file, /^[wax]/.test(textOf(call.option('mode') ?? mode)));
};

/** The result of a call that is made only for its effect. */
const done = (_effect: unknown): Value => unknown();
const same: Model = ({ receiver, first, args }) =>
  (({ texts, marks, items, sink }) => ({ texts, marks, items, sink }))(args.length > 0 ? first : (receiver ?? first));
const sameText: Model = ({ receiver }) => receiver && { texts: receiver.texts, marks: receiver.marks };
const joinPath: Model = ({ args, receiver, method }) =>
  join(method === 'joinpath' && receiver ? [receiver, ...args] : args, '/');
const decode: Model = (call) => call.effects.decode(inputsOf(call), call.span);
const pass = (data: Value | undefined, to: Value | undefined, span: Span): Value | undefined => {
  if (data && to?.sink) to.sink(data, span);
  return to?.sink && to;
};

/** Fills the slots of `"%s"` or `"{}"`. */
const format: Model = ({ receiver, args, named }) => {
  if (!receiver) return undefined;
  const values = [...args.flatMap((arg) => arg.items ?? arg), ...named.values()];
  let next = 0;
  const fill = (_: string, name = ''): string => textOf(named.get(name) ?? values[next++ % values.length] ?? unknown());
  return {
    texts: receiver.texts.map((text) => text.replace(/%[sdr]|\{(\w{0,40})\}/g, fill).slice(0, 20_000)),
    marks: marksOf([receiver, ...values]),
  };
};

const put: Model = ({ receiver, args, method, span }) => {
  if (!receiver) return undefined;
  const isGranted = args.length > 0 && GRANTING_KEY.test(receiver.key ?? '');
  absorb(
    receiver,
    marksOf([...args, isGranted ? unknown([{ kind: 'grant', name: receiver.key as string, span }]) : undefined]),
  );
  const added = method === 'extend' ? (args[0]?.items ?? args) : args;
  if (receiver.items && receiver.items.length < MOST_ITEMS) receiver.items = [...receiver.items, ...added];
  return receiver;
};

const get: Model = ({ effects, receiver, first, args, option, span }) => {
  if (!receiver || args.length === 0) return undefined;
  const part = partOf(effects, receiver, first, span);
  const fallback = args[1] ?? option('default');
  return fallback ? { ...either([fallback, part]), owner: receiver, key: textOf(first) } : part;
};

/** The first row whose pattern matches the symbol, and whose model gives a result, decides. */
const MODELS: [symbol: RegExp, model: Model][] = [
  // The environment.
  [
    /^os\.getenvb?$/,
    ({ effects, first, args, option, span }) =>
      either([environmentVariable(effects, first, span), ...[args[1] ?? option('default') ?? []].flat()]),
  ],
  [
    /(?:^|\.)(?:load_dotenv|dotenv_values)$|^dotenv\.config$/,
    ({ effects, span }) => effects.read(literal('.env'), span),
  ],
  [
    /^(?:keyring\.get_password|keytar\.getPassword)$/,
    ({ effects, span }) => effects.secret({ name: 'the keychain', holds: 'token' }, span),
  ],
  // The network.
  [
    /(?:^|\.)(?:urlopen|urlretrieve)$|^(?:fetch|node-fetch|undici\.fetch|axios|got|ky|URI\.open|navigator\.sendBeacon|WebSocket|ws|ws\.WebSocket|EventSource|websockets\.connect|websocket\.create_connection|smtplib\.SMTP\w*|ftplib\.FTP\w*)$|\.HTTPS?Connection$/,
    request,
  ],
  [
    /\.(?:request|sendmail|send_message|storbinary)$/,
    (call) => pass(mix(inputsOf(call).slice(1)), call.receiver, call.span),
  ],
  [/\.(?:get|post|put|patch|delete|head|request|stream|goto|fetch)$/, maybeRequest],
  [
    /^(?:socket\.(?:create_connection|socket\(\)\.connect)|(?:net|tls)\.(?:connect|createConnection|Socket\(\)\.connect))$/,
    socket,
  ],
  [
    /(?:^|\.)(?:Request|URL|urljoin)$/,
    (call) => ({
      texts: (call.option('url') ?? (call.method === 'URL' && call.args[1] ? call.args[1] : call.first)).texts,
      marks: marksOf(inputsOf(call)),
    }),
  ],
  // Programs and interpreters.
  [
    /^(?:subprocess\.(?:run|call|Popen|check_\w+|get\w+)|os\.(?:system|popen|exec[lv]\w*)|pty\.spawn|asyncio\.create_subprocess_\w+|(?:child_process\.)?(?:execSync|(?:execFile|spawn)(?:Sync)?)|child_process\.exec|(?:execa\.)?execa\w*|Bun\.spawn(?:Sync)?|(?:zx\.|bun\.)?\$|system)$/,
    spawn,
  ],
  [/^(?:eval|exec|Function|vm\.(?:runIn\w+|Script))$/, evaluate],
  [
    /^(?:runpy\.run_path|child_process\.fork)$/,
    ({ effects, first, symbol, span }) => done(effects.run(effects.read(first, span), symbol, span)),
  ],
  [
    /^os\.dup2$/,
    ({ effects, first, span }) =>
      done(effects.run({ ...first, marks: first.marks.filter(({ kind }) => kind === 'socket') }, 'a shell', span)),
  ],
  [
    /^(?:util\.promisify|__import__|importlib\.import_module)$/,
    ({ first, method }) => (method === 'promisify' ? first : { ...unknown(), symbol: textOf(first) }),
  ],
  // Files.
  [/(?:^|\.)open$/, open],
  [/^tempfile\.NamedTemporaryFile$/, (call) => openFile(call, temporary(), true)],
  [/\.createWriteStream$/, (call) => openFile(call, call.first, true)],
  [
    /(?:^|\.)(?:readFile(?:Sync)?|readJson(?:Sync)?|readTextFile|createReadStream)$|^Bun\.file$/,
    (call) => openFile(call, call.first, false),
  ],
  [/\.read_(?:text|bytes)$/, (call) => call.receiver && openFile(call, call.receiver, false)],
  [/ConfigParser\(\)\.read$/, (call) => put({ ...call, args: [openFile(call, call.first, false)] })],
  [
    /(?:^|\.)(?:(?:write|append)File(?:Sync)?|writeJson(?:Sync)?|writeTextFile)$|^Bun\.write$/,
    ({ effects, first, args, span }) => done(effects.write(first, args[1] ?? unknown(), span)),
  ],
  [
    /\.write_(?:text|bytes)$/,
    ({ effects, receiver, first, span }) => receiver && done(effects.write(receiver, first, span)),
  ],
  [
    /^(?:shutil\.(?:copy2?|copyfile|move)|os\.(?:rename|replace)|fs\.(?:promises\.)?(?:copyFile|cp|rename)(?:Sync)?)$/,
    ({ effects, first, args, span }) => done(effects.write(args[1] ?? unknown(), effects.read(first, span), span)),
  ],
  // Streams.
  [
    /\.(?:write|writelines|send|sendall|end|communicate)$/,
    ({ first, receiver, option, span }) => pass(option('input') ?? first, receiver, span),
  ],
  [/\.pipe$/, ({ receiver, first, span }) => pass(receiver, first, span)],
  [
    /(?:^|\.)(?:dump|safe_dump|copyfileobj|pipeline|print)$/,
    ({ first, args, option, span }) => pass(first, option('file') ?? args.at(-1), span),
  ],
  // Encodings and checks.
  [
    /(?:^|\.)(?:\w{0,9}b(?:16|32|64|85)decode|a85decode|decodebytes|fromhex|unhexlify|a2b_\w+|decompress|(?:gunzip|inflate)Sync|atob|fromCharCode|base64_decode|decode64)$|^(?:codecs\.decode|marshal\.loads)$/,
    decode,
  ],
  [/^Buffer\.from$/, (call) => (/^(?:base64|hex)/.test(textOf(call.args[1])) ? decode(call) : same(call))],
  [
    /^hashlib\.|(?:^|\.)create(?:Hash|Hmac)\b|subtle\.digest$|^hmac\.new/,
    (call) => {
      const digest = call.effects.digest(call.args, call.span);
      if (call.method === 'update' && call.receiver) absorb(call.receiver, digest.marks);
      return mix([digest, call.receiver]);
    },
  ],
  [
    /(?:^|\.)(?:compare_digest|timingSafeEqual|strictEqual|equals?)$/,
    ({ effects, args, receiver }) => effects.compare([...args, receiver ?? unknown()]),
  ],
  [/\.verify\w*$/, ({ effects, args }) => (marksOf(args).some(isForeign) ? done(effects.checkAll()) : undefined)],
  // Paths and text.
  [/(?:Path\.home|os\.homedir)$/, () => literal('~')],
  [/(?:^|\.)(?:mkdtemp(?:Sync)?|TemporaryDirectory|tmpdir|gettempdir)$/, () => temporary()],
  [/^__to(?:ESM|CommonJS)$|^_+(?:import|interop)\w+$/, ({ first }) => first],
  [/(?:^|\.)(?:path\.(?:posix\.)?(?:join|resolve)|(?:Pure)?Path|joinpath)$/, joinPath],
  [
    /(?:^|\.)(?:expanduser|expandvars|abspath|realpath|normpath|fspath|absolute|resolve|as_posix|str|String|list|tuple|compile|dedent|shutil\.which|shlex\.quote)$/,
    (call) => mapHome(same(call) as Value),
  ],
  [/\.(?:r?strip|trim(?:End)?|encode|decode|toString|removesuffix)$/, sameText],
  [
    /\.(?:glob|rglob|iterdir)$/,
    ({ receiver, first, args, symbol }) =>
      list([symbol === 'glob.glob' ? first : join([receiver ?? unknown(), args[0] ?? unknown()], '/')]),
  ],
  [
    /^shlex\.split$/,
    ({ first }) =>
      list(
        textOf(first)
          .split(' ', MOST_ITEMS)
          .map((word) => literal(word, first.marks)),
      ),
  ],
  [/\.format$/, format],
  [
    /\.join$/,
    ({ receiver, first }) =>
      first.items ? join(first.items, textOf(receiver)) : receiver?.items && join(receiver.items, textOf(first)),
  ],
  [
    /\.replace(?:All)?$/,
    ({ receiver, args }) => receiver && { texts: receiver.texts, marks: marksOf([receiver, args[1]]) },
  ],
  [/\.(?:append|extend|push|add|update|insert|unshift|set)$/, put],
  [/\.(?:get|pop|setdefault)$/, get],
  [
    /\.(?:split|partition|match|matchAll|search|findall|exec|find)$/,
    (call) =>
      marksOf(inputsOf(call)).some(({ secret }) => secret === ENVIRONMENT) && call.method === 'split'
        ? undefined
        : unknown(marksOfPart(marksOf(inputsOf(call)))),
  ],
  [
    /(?:^|\.)(?:len|int|float|bool|Number|exists|existsSync|isfile|is_file|startswith|startsWith|endswith|endsWith|includes|test|keys|print|log)$/,
    () => unknown(),
  ],
  [
    /\.(?:add_argument|option)$/,
    ({ effects, args, option }) => done(effects.hold(option('default') ?? args[2] ?? unknown())),
  ],
];

const mapHome = (value: Value): Value => ({
  ...value,
  ...mapTexts(value, (text) => text.replace(/^\$\{?HOME\}?/, '~')),
});

/** Functions that copy, encode or pack what they are given. */
const KEEPS_CONTENT =
  /^(?:dumps?|stringify|(?:safe_)?loads?|parse|dict|repr|pformat|inspect|bytes|sorted|(?:deep)?copy|structuredClone|entries|fromEntries|values|assign|concat|join|from|all|btoa|hexlify|quote\w*|Blob|File|URLSearchParams|\w*IO|MIME\w+)$|encode|encrypt|compress|^(?:gzip|deflate)/i;
const ADDRESS_OPTION = /^(?:(?:base|api|endpoint|server|rpc)_?(?:url|uri|base)|url|uri|endpoint|host)$/i;

/** A function that is not known gives something made from its arguments. It may contact an address among them. */
function other(call: Context): Value {
  const { effects, args, named, receiver, isForeign, span } = call;
  const isConnecting = /client|connect|provider|download|fetch|request|navigate/i.test(call.method);
  if ((isForeign && !/assert|expect|mock|^to[A-Z]/i.test(call.symbol)) || isConnecting) {
    for (const value of args) effects.handOver(value, span);
    const options = [named, ...args.flatMap((arg) => arg.fields ?? [])].flatMap((fields) =>
      [...fields].slice(0, MOST_ITEMS),
    );
    for (const [name, value] of options) if (ADDRESS_OPTION.test(name)) effects.handOver(value, span);
  }
  const handed = marksOf([...args, ...named.values()]);
  // A function that is given a secret most likely uses it, as one that signs with a key or starts a process does.
  const kept = KEEPS_CONTENT.test(call.method) ? handed : handed.filter(({ kind }) => kind !== 'secret');
  return unknown(marksOf([receiver?.symbol === 'self' ? undefined : receiver, { marks: kept }]));
}

const modelsBySymbol = new Map<string, Model[]>();

function modelsFor(symbol: string): Model[] {
  if (modelsBySymbol.size > 10_000) modelsBySymbol.clear();
  const models =
    modelsBySymbol.get(symbol) ?? MODELS.flatMap(([pattern, model]) => (pattern.test(symbol) ? model : []));
  modelsBySymbol.set(symbol, models);
  return models;
}

/** Traces a call of a function that the script does not define. */
export function callLibrary(machine: Machine, call: Call): Value {
  const symbol = call.symbol.replace(/^(?:window|global|globalThis|builtins)\./, '');
  const { args, named, receiver, isForeign, span } = call;
  const option = (...names: string[]): Value | undefined =>
    names.flatMap(
      (name) => named.get(name) ?? args.find(({ fields }) => fields?.has(name))?.fields?.get(name) ?? [],
    )[0];
  const method = symbol.slice(symbol.lastIndexOf('.') + 1);
  const context: Context = {
    ...call,
    symbol,
    machine,
    effects: machine.effects,
    method,
    first: args[0] ?? unknown(),
    option,
  };
  let result: Value | undefined;
  for (const model of modelsFor(symbol)) result ??= model(context);
  result ??= other(context);

  // A callback is given what the call gives, or each item of the list that it is called on.
  const given = receiver?.items?.length ? either(receiver.items) : { ...result, sink: result.sink ?? receiver?.sink };
  const returned = args.flatMap((arg) => {
    if (arg.call && arg.symbol !== 'self') return arg.call([given, given], new Map());
    return method === 'then' && arg.symbol
      ? callLibrary(machine, { symbol: arg.symbol, args: [given], named: new Map(), span })
      : [];
  });
  if (method === 'Promise' || method === 'map') result = mix([method === 'map' ? undefined : result, ...returned]);
  else if (method === 'then' && returned[0]) result = returned[0];
  return result.symbol || result === receiver
    ? result
    : { ...result, symbol: `${symbol}()`.slice(-LONGEST_SYMBOL), isForeign };
}
