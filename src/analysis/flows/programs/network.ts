// Programs that reach other machines.
import { nameOf } from '../../../util/paths.ts';
import { hostOf, isUrl, remoteHostOf } from '../addresses.ts';
import { oneOf } from '../names.ts';
import { either, hasHole, join, literal, mapTexts, mix, textOf, unknown, type Value } from '../values.ts';
import { isInterpreter } from './interpreters.ts';
import { contentOf, type Program, parse, type Run } from './run.ts';

/** The options of each program that take a value. */
const VALUED = {
  curl: oneOf(
    `-A -b -c -C -d -D -e -E -F -H -K -m -o -P -Q -r -t -T -u -U -w -x -X -y -Y -z
    --output --output-dir --header --user --user-agent --form --form-string --json --config --cookie --cookie-jar
    --cert --cacert --key --url --url-query --proxy --request --referer --resolve --retry --proto --write-out
    --dump-header`,
    /^--(?:data[\w-]*|[\w-]+-(?:file|time|timeout))$/,
  ),
  wget: oneOf('-o -O -i -a -P -U -e -t -T --header --user --user-agent --method', /^--(?:output|post|body)-\w+$/),
  netcat: oneOf('-e -c -p -s -w -q -i -I -x -X --exec --sh-exec'),
  ssh: oneOf('-b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w'),
  remoteCopy: oneOf('-i -e -o -F -J --exclude --include'),
  localCopy: oneOf('-m -o -g'),
};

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
    const saved = files(address).filter((file) => !['-', '/dev/stdout'].includes(textOf(file)));
    for (const file of saved) run.effects.write(file, reply, run.span);
    return saved.length > 0 ? [] : [mix([reply])];
  });
  return printed.length > 0 ? either(printed) : undefined;
}

const remoteName = (address: Value): Value => mapTexts(address, (url) => nameOf(url.split('?', 1)[0] as string));

export const curl: Program = (run) => {
  const { operands, valuesOf } = parse(run.args, VALUED.curl);
  const data = valuesOf('-d', '-F', '-H', /^--(?:data|form|json|header|url-query)/);
  const attached = data
    .filter((value) => /^(?:[\w[\]-]{1,60}=?)?[@<]/.test(textOf(value)))
    .map((value) => mapTexts(value, (text) => text.slice(text.search(/[@<]/) + 1).split(';', 1)[0] as string));
  const files = [...attached, ...valuesOf('-T', '--upload-file')];
  const sent = [
    ...data,
    ...valuesOf('-A', '-b', '-e', '-u', /^--(?:user|cookie|referer).*$/),
    ...files.map((file) => contentOf(run, [file])),
  ];
  for (const proxy of valuesOf('-x', '--proxy')) run.effects.contact(proxy, run.span);
  return request(run, [...operands, ...valuesOf('--url')], sent, (address) =>
    valuesOf('-O', '--remote-name').length > 0 ? [remoteName(address)] : valuesOf('-o', '--output'),
  );
};

export const wget: Program = (run) => {
  const { operands, valuesOf } = parse(run.args, VALUED.wget);
  const files = valuesOf('--post-file', '--body-file').map((file) =>
    contentOf(run, [textOf(file) === '/dev/stdin' ? literal('-') : file]),
  );
  const outputs = valuesOf('-O', '--output-document');
  const sent = [...valuesOf('--header', /-data$/), ...files];
  return request(run, operands, sent, (address) => (outputs.length > 0 ? outputs : [remoteName(address)]));
};

export const netcat: Program = ({ effects, name, args, line, input, span }) => {
  const { operands, valuesOf } = parse(args, VALUED.netcat);
  const named = /(?:tcp|udp|ssl|openssl)[\w-]{0,12}:([^\s:,]{1,253})|-connect (\S{1,253})/i.exec(line);
  const listens = valuesOf('-l', '--listen').length > 0 || /-listen:/i.test(line);
  const address = named ? literal(named[1] ?? named[2] ?? '') : name !== 'socat' && operands.length > 1 && operands[0];
  if (!address && !listens) return undefined;
  const connection = effects.connect('socket', listens || !address ? literal('') : address, span);
  const served =
    name === 'socat' ? /(?:exec|system):(\S{1,99})/i.exec(line)?.[1] : textOf(valuesOf('-e', '-c', /exec$/)[0]);
  const runner = nameOf(served?.split(/[ ,]/, 1)[0] ?? '');
  if (isInterpreter(runner)) effects.run(connection, runner, span);
  if (input) connection.sink(input, span);
  return mix([connection]);
};

/** A project's `.env` is often copied to its own server, so over SSH it counts only as a token does. */
const deployed = ({ marks }: Value): Value =>
  unknown(
    marks.map((mark) =>
      mark.name === '.env'
        ? { ...mark, secret: { name: '.env', holds: 'token', service: (host) => host === '' } }
        : mark,
    ),
  );

export const ssh: Program = (run) => {
  const [address, ...command] = parse(run.args, VALUED.ssh).operands;
  if (!address) return undefined;
  const hosts = run.effects.contact(address, run.span);
  if (run.input) run.effects.send(hosts, deployed(run.input), run.span);
  if (command.length > 0) run.interpret('shell', join(command, ' '), 'ssh', run.span);
  return unknown();
};

/** Copies files, on this machine or to another. */
export const copy: Program = (run) => {
  const { effects, span } = run;
  const { operands } = parse(run.args, ['scp', 'rsync'].includes(run.name) ? VALUED.remoteCopy : VALUED.localCopy);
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
