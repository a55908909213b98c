// What each well-known function of Python and JavaScript does with its arguments.
import { getOrCompute, RecentMap } from '../../../util/memo.ts';
import type { Machine } from '../machine.ts';
import { namesIn, oneOf, startsWithAny } from '../names.ts';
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

/** The calls that a row is for. */
interface Symbols {
  /** Whole symbols, such as `os.getenv`. */
  exact?: string;
  /** Methods of any object or module. */
  methods?: string;
  /** Functions that are called either alone or as such a method. */
  names?: string;
  /** A family that cannot be listed. */
  like?: RegExp;
}

/** The first row that fits the symbol, and whose model gives a result, decides. */
const MODELS: [Symbols, Model][] = [
  // The environment.
  [
    { exact: 'os.getenv os.getenvb' },
    ({ effects, first, args, option, span }) =>
      either([environmentVariable(effects, first, span), ...[args[1] ?? option('default') ?? []].flat()]),
  ],
  [
    { names: 'load_dotenv dotenv_values', exact: 'dotenv.config' },
    ({ effects, span }) => effects.read(literal('.env'), span),
  ],
  [
    { exact: 'keyring.get_password keytar.getPassword' },
    ({ effects, span }) => effects.secret({ name: 'the keychain', holds: 'token' }, span),
  ],
  // The network.
  [
    {
      names: 'urlopen urlretrieve',
      methods: 'HTTPConnection HTTPSConnection',
      exact: `fetch node-fetch undici.fetch axios got ky URI.open navigator.sendBeacon EventSource
        WebSocket ws ws.WebSocket websockets.connect websocket.create_connection`,
      like: /^(?:smtplib\.SMTP|ftplib\.FTP)\w*$/,
    },
    request,
  ],
  [
    { methods: 'request sendmail send_message storbinary' },
    (call) => pass(mix(inputsOf(call).slice(1)), call.receiver, call.span),
  ],
  [{ methods: 'get post put patch delete head request stream goto fetch' }, maybeRequest],
  [
    {
      exact: `socket.create_connection socket.socket().connect
        net.connect net.createConnection net.Socket().connect tls.connect tls.createConnection tls.Socket().connect`,
    },
    socket,
  ],
  [
    { names: 'Request URL urljoin' },
    (call) => ({
      texts: (call.option('url') ?? (call.method === 'URL' && call.args[1] ? call.args[1] : call.first)).texts,
      marks: marksOf(inputsOf(call)),
    }),
  ],
  // Programs and interpreters.
  [
    {
      exact: `subprocess.run subprocess.call subprocess.Popen os.system os.popen pty.spawn system
        child_process.exec child_process.execSync child_process.execFile child_process.execFileSync
        child_process.spawn child_process.spawnSync execSync execFile execFileSync spawn spawnSync
        Bun.spawn Bun.spawnSync $ zx.$ bun.$`,
      like: /^(?:(?:subprocess\.(?:check_|get)|asyncio\.create_subprocess_)\w+|(?:os\.exec[lv]|(?:execa\.)?execa)\w*)$/,
    },
    spawn,
  ],
  [{ exact: 'eval exec Function vm.Script', like: /^vm\.runIn\w+$/ }, evaluate],
  [
    { exact: 'runpy.run_path child_process.fork' },
    ({ effects, first, symbol, span }) => done(effects.run(effects.read(first, span), symbol, span)),
  ],
  [
    { exact: 'os.dup2' },
    ({ effects, first, span }) =>
      done(effects.run({ ...first, marks: first.marks.filter(({ kind }) => kind === 'socket') }, 'a shell', span)),
  ],
  [
    { exact: 'util.promisify __import__ importlib.import_module' },
    ({ first, method }) => (method === 'promisify' ? first : { ...unknown(), symbol: textOf(first) }),
  ],
  // Files.
  [{ names: 'open' }, open],
  [{ exact: 'tempfile.NamedTemporaryFile' }, (call) => openFile(call, temporary(), true)],
  [{ methods: 'createWriteStream' }, (call) => openFile(call, call.first, true)],
  [
    { names: 'readFile readFileSync readJson readJsonSync readTextFile createReadStream', exact: 'Bun.file' },
    (call) => openFile(call, call.first, false),
  ],
  [{ methods: 'read_text read_bytes' }, (call) => call.receiver && openFile(call, call.receiver, false)],
  [{ like: /ConfigParser\(\)\.read$/ }, (call) => put({ ...call, args: [openFile(call, call.first, false)] })],
  [
    {
      names: 'writeFile writeFileSync appendFile appendFileSync writeJson writeJsonSync writeTextFile',
      exact: 'Bun.write',
    },
    ({ effects, first, args, span }) => done(effects.write(first, args[1] ?? unknown(), span)),
  ],
  [
    { methods: 'write_text write_bytes' },
    ({ effects, receiver, first, span }) => receiver && done(effects.write(receiver, first, span)),
  ],
  [
    {
      exact: 'shutil.copy shutil.copy2 shutil.copyfile shutil.move os.rename os.replace',
      like: /^fs\.(?:promises\.)?(?:copyFile|cp|rename)(?:Sync)?$/,
    },
    ({ effects, first, args, span }) => done(effects.write(args[1] ?? unknown(), effects.read(first, span), span)),
  ],
  // Streams.
  [
    { methods: 'write writelines send sendall end communicate' },
    ({ first, receiver, option, span }) => pass(option('input') ?? first, receiver, span),
  ],
  [{ methods: 'pipe' }, ({ receiver, first, span }) => pass(receiver, first, span)],
  [
    { names: 'dump safe_dump copyfileobj pipeline print' },
    ({ first, args, option, span }) => pass(first, option('file') ?? args.at(-1), span),
  ],
  // Encodings and checks.
  [
    {
      names: `a85decode decodebytes fromhex unhexlify decompress gunzipSync inflateSync atob fromCharCode
        base64_decode decode64`,
      exact: 'codecs.decode marshal.loads',
      like: /(?:^|\.)(?:\w{0,9}b(?:16|32|64|85)decode|a2b_\w+)$/,
    },
    decode,
  ],
  [
    { exact: 'Buffer.from' },
    (call) => (startsWithAny(textOf(call.args[1]), 'base64', 'hex') ? decode(call) : same(call)),
  ],
  [
    { like: /^hashlib\.|(?:^|\.)create(?:Hash|Hmac)\b|subtle\.digest$|^hmac\.new/ },
    (call) => {
      const digest = call.effects.digest(call.args, call.span);
      if (call.method === 'update' && call.receiver) absorb(call.receiver, digest.marks);
      return mix([digest, call.receiver]);
    },
  ],
  [
    { names: 'compare_digest timingSafeEqual strictEqual equal equals' },
    ({ effects, args, receiver }) => effects.compare([...args, receiver ?? unknown()]),
  ],
  [
    { like: /\.verify\w*$/ },
    ({ effects, args }) => (marksOf(args).some(isForeign) ? done(effects.checkAll()) : undefined),
  ],
  // Paths and text.
  [{ like: /(?:Path\.home|os\.homedir)$/ }, () => literal('~')],
  [{ names: 'mkdtemp mkdtempSync TemporaryDirectory tmpdir gettempdir' }, () => temporary()],
  [{ exact: '__toESM __toCommonJS', like: /^_+(?:import|interop)\w+$/ }, ({ first }) => first],
  [{ names: 'path.join path.resolve path.posix.join path.posix.resolve Path PurePath joinpath' }, joinPath],
  [
    {
      names: `expanduser expandvars abspath realpath normpath fspath absolute resolve as_posix
        str String list tuple compile dedent shutil.which shlex.quote`,
    },
    (call) => mapHome(same(call) as Value),
  ],
  [{ methods: 'strip rstrip trim trimEnd encode decode toString removesuffix' }, sameText],
  [
    { methods: 'glob rglob iterdir' },
    ({ receiver, first, args, symbol }) =>
      list([symbol === 'glob.glob' ? first : join([receiver ?? unknown(), args[0] ?? unknown()], '/')]),
  ],
  [
    { exact: 'shlex.split' },
    ({ first }) =>
      list(
        textOf(first)
          .split(' ', MOST_ITEMS)
          .map((word) => literal(word, first.marks)),
      ),
  ],
  [{ methods: 'format' }, format],
  [
    { methods: 'join' },
    ({ receiver, first }) =>
      first.items ? join(first.items, textOf(receiver)) : receiver?.items && join(receiver.items, textOf(first)),
  ],
  [
    { methods: 'replace replaceAll' },
    ({ receiver, args }) => receiver && { texts: receiver.texts, marks: marksOf([receiver, args[1]]) },
  ],
  [{ methods: 'append extend push add update insert unshift set' }, put],
  [{ methods: 'get pop setdefault' }, get],
  [{ methods: 'keys' }, keys],
  [
    { methods: 'split partition match matchAll search findall exec find' },
    (call) =>
      marksOf(inputsOf(call)).some(({ secret }) => secret === ENVIRONMENT) && call.method === 'split'
        ? undefined
        : unknown(marksOfPart(marksOf(inputsOf(call)))),
  ],
  [
    {
      names: `len int float bool Number exists existsSync isfile is_file
        startswith startsWith endswith endsWith includes test print log`,
    },
    () => unknown(),
  ],
  [
    { methods: 'add_argument option' },
    ({ effects, args, option }) => done(effects.hold(option('default') ?? args[2] ?? unknown())),
  ],
];

/** Functions that copy, encode or pack what they are given, in lower case. */
const keepsContent = oneOf(
  `dump dumps stringify load loads safe_load safe_loads parse dict repr pformat inspect bytes sorted copy deepcopy
  structuredclone entries fromentries values assign concat join from all btoa hexlify blob file urlsearchparams`,
  /^(?:quote\w*|\w*io|mime\w+)$|encode|encrypt|compress|^(?:gzip|deflate)/,
);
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
  const isParsed = ['parse', 'load', 'loads'].includes(call.method);
  const handed = marksOf([...args, ...named.values()]).filter(({ isGiven }) => !(isGiven && isParsed));
  // A function that is given a secret most likely uses it, as one that signs with a key or starts a process does.
  const kept = keepsContent(call.method.toLowerCase()) ? handed : handed.filter(({ kind }) => kind !== 'secret');
  return unknown(marksOf([receiver?.symbol === 'self' ? undefined : receiver, { marks: kept }]));
}

/** A method is filed with its dot, which sets it apart from a whole symbol. */
const ROWS = MODELS.map(([{ exact, methods, names, like }, model]) => {
  const endings = [methods, names].flatMap(namesIn).map((name) => `.${name}`);
  return { keys: new Set([...namesIn(exact), ...namesIn(names), ...endings]), like, model };
});
const modelsBySymbol = new RecentMap<string, Model[]>();

/** `a.b.c` is sought as itself, as `.b.c` and as `.c`. */
function modelsFor(symbol: string): Model[] {
  const sought = [symbol];
  for (let at = symbol.indexOf('.', symbol.length - LONGEST_SYMBOL); at >= 0; at = symbol.indexOf('.', at + 1))
    sought.push(symbol.slice(at));
  return ROWS.filter(({ keys, like }) => sought.some((key) => keys.has(key)) || like?.test(symbol)).map(
    ({ model }) => model,
  );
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
  for (const model of getOrCompute(modelsBySymbol, symbol, () => modelsFor(symbol))) result ??= model(context);
  result ??= other(context);

  const returned = method === 'then' || args.some((arg) => arg.call) ? callBack(context, result) : [];
  if (method === 'Promise' || method === 'map') result = mix([method === 'map' ? undefined : result, ...returned]);
  else if (method === 'then' && returned[0]) result = returned[0];
  return result.symbol || result === receiver
    ? result
    : withSymbol({ ...result }, `${symbol}()`.slice(-LONGEST_SYMBOL), isForeign);
}
