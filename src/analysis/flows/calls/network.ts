// Calls that reach other machines.
import { isUrl } from '../addresses.ts';
import { isNumber, oneOf } from '../names.ts';
import { hasHole, list, mix, textOf, unknown } from '../values.ts';
import type { Model } from './call.ts';

const isHttpMethod = oneOf('get post put patch delete head');

export const request: Model = (call) => {
  const { effects, args, named, first, option, span } = call;
  const isMethodFirst =
    isHttpMethod(textOf(first).toLowerCase()) ||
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
    mix([...args, ...[...named].flatMap(([name, value]) => (name === 'cert' || name === 'verify' ? [] : value))]),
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
export const maybeRequest: Model = (call) => {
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
export const socket: Model = ({ effects, args, first, receiver, method, option, span }) => {
  const address =
    option('host') ??
    first.items?.[0] ??
    args.find((arg) => !isNumber(textOf(arg)) && arg !== first && !arg.call) ??
    first;
  const connection = effects.connect('socket', address, span);
  if (method === 'connect' && receiver?.symbol?.endsWith(')')) Object.assign(receiver, connection);
  return connection;
};
