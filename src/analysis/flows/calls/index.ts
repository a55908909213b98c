// What each well-known function of Python and JavaScript does with its arguments.
import type { Machine } from '../machine.ts';
import { ENVIRONMENT } from '../places.ts';
import {
  absorb,
  altered,
  either,
  isForeign,
  join,
  list,
  literal,
  MOST_ITEMS,
  marksOf,
  marksOfPart,
  mix,
  temporary,
  textOf,
  unknown,
  type Value,
  withSymbol,
} from '../values.ts';
import { type Call, type Context, done, inputsOf, LONGEST_SYMBOL, type Model, pass } from './call.ts';
import { environmentVariable, get, keys, put } from './members.ts';
import { maybeRequest, request, socket } from './network.ts';
import { evaluate, open, openFile, spawn } from './system.ts';
import { decode, format, joinPath, mapHome, same, sameText } from './text.ts';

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
  [/\.keys$/, keys],
  [
    /\.(?:split|partition|match|matchAll|search|findall|exec|find)$/,
    (call) =>
      marksOf(inputsOf(call)).some(({ secret }) => secret === ENVIRONMENT) && call.method === 'split'
        ? undefined
        : unknown(marksOfPart(marksOf(inputsOf(call)))),
  ],
  [
    /(?:^|\.)(?:len|int|float|bool|Number|exists|existsSync|isfile|is_file|startswith|startsWith|endswith|endsWith|includes|test|print|log)$/,
    () => unknown(),
  ],
  [
    /\.(?:add_argument|option)$/,
    ({ effects, args, option }) => done(effects.hold(option('default') ?? args[2] ?? unknown())),
  ],
];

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
  // Input that is decoded and then parsed is a message, and hides nothing from a reviewer.
  const isParsed = /^(?:parse|loads?)$/.test(call.method);
  const handed = marksOf([...args, ...named.values()]).filter(({ isGiven }) => !(isGiven && isParsed));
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

/** A callback is given what the call gives, or each item of the list that it is called on. */
function callBack({ machine, args, receiver, method, span }: Context, result: Value): Value[] {
  const given = receiver?.items?.length
    ? either(receiver.items)
    : altered(result, { sink: result.sink ?? receiver?.sink });
  return args.flatMap((arg) => {
    if (arg.call && arg.symbol !== 'self') return arg.call([given, given], new Map());
    return method === 'then' && arg.symbol
      ? callLibrary(machine, { symbol: arg.symbol, args: [given], named: new Map(), span })
      : [];
  });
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
    args,
    named,
    receiver,
    isForeign,
    span,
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

  const returned = method === 'then' || args.some((arg) => arg.call) ? callBack(context, result) : [];
  if (method === 'Promise' || method === 'map') result = mix([method === 'map' ? undefined : result, ...returned]);
  else if (method === 'then' && returned[0]) result = returned[0];
  return result.symbol || result === receiver
    ? result
    : withSymbol({ ...result }, `${symbol}()`.slice(-LONGEST_SYMBOL), isForeign);
}
