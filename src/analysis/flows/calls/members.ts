// Reading and changing the parts of records and lists, and of the environment.
import type { Span } from '../../../util/span.ts';
import type { Effects } from '../effects.ts';
import { isNumber, oneOf } from '../names.ts';
import { ENVIRONMENT, isGrantingKey, type Secret, VARIABLE_NAMES } from '../places.ts';
import {
  absorb,
  altered,
  either,
  hasHole,
  isForeign,
  literal,
  MOST_ITEMS,
  marksOf,
  marksOfPart,
  mix,
  textOf,
  unknown,
  type Value,
  withSymbol,
} from '../values.ts';
import { inputsOf, LONGEST_SYMBOL, type Model } from './call.ts';

const isEnvironmentSymbol = oneOf('os.environ os.environb process.env Bun.env Deno.env import.meta.env');
/** Members that stand for the whole object: where it is, or what it holds. */
const namesPlace = oneOf('href name path');
const namesContent = oneOf('stdout text content body data');

const holds = ({ marks }: Value, wanted: Secret): boolean => marks.some(({ secret }) => secret === wanted);

/** A member of a value, or an item of it. */
export function partOf(effects: Effects, object: Value, key: Value, span: Span): Value {
  const name = textOf(key);
  if (isEnvironmentSymbol(object.symbol ?? '')) return environmentVariable(effects, key, span);
  if (holds(key, VARIABLE_NAMES) && holds(object, ENVIRONMENT)) return unknown(object.marks);
  if (object.choices) {
    const part = either(object.choices.map((choice) => partOf(effects, choice, key, span)));
    return altered(part, { owner: object, key: name });
  }
  const known = object.fields?.get(name) ?? (isNumber(name) ? object.items?.[Number(name)] : undefined);
  if (known) return object.symbol === 'self' ? known : Object.assign(known, { owner: object, key: name });
  const choices = hasHole(name)
    ? (object.items ?? (object.fields && object.fields.size <= MOST_ITEMS ? [...object.fields.values()] : []))
    : [];
  if (choices.length > 0) return either(choices);
  const symbol = object.symbol && `${object.symbol}.${name}`.slice(-LONGEST_SYMBOL);
  if (symbol && isEnvironmentSymbol(symbol)) return { ...effects.secret(ENVIRONMENT, span), symbol };
  if (symbol === 'sys.executable' || symbol === 'process.execPath')
    return literal(symbol.startsWith('sys') ? 'python3' : 'node');
  if (namesPlace(name) && !object.fields) return { texts: object.texts, marks: marksOfPart(object.marks), symbol };
  const isContent = namesContent(name);
  const marks =
    object.fields && !isContent ? object.marks.filter(isForeign) : isContent ? object.marks : marksOfPart(object.marks);
  const part = withSymbol(unknown(marksOf([{ marks }, key])), symbol, object.isForeign);
  part.sink = object.sink;
  part.owner = object;
  part.key = name;
  return part;
}

export function environmentVariable(effects: Effects, key: Value, span: Span): Value {
  const names = key.texts.filter((text) => /^[A-Za-z_]\w{0,200}$/.test(text));
  for (const name of names) effects.list('variables', name, span);
  // A name that is itself taken from the environment is one of a loop over all of it.
  if (holds(key, VARIABLE_NAMES)) return effects.secret(ENVIRONMENT, span);
  return names.length > 0 ? either(names.map((name) => effects.variable(name, span))) : mix([key]);
}

export const put: Model = ({ receiver, args, method, span }) => {
  if (!receiver) return undefined;
  const isGranted = args.length > 0 && isGrantingKey(receiver.key ?? '');
  absorb(
    receiver,
    marksOf([...args, isGranted ? unknown([{ kind: 'grant', name: receiver.key as string, span }]) : undefined]),
  );
  const added = method === 'extend' ? (args[0]?.items ?? args) : args;
  if (receiver.items && receiver.items.length < MOST_ITEMS) receiver.items = [...receiver.items, ...added];
  return receiver;
};

export const get: Model = ({ effects, receiver, first, args, option, span }) => {
  if (!receiver || args.length === 0) return undefined;
  const part = partOf(effects, receiver, first, span);
  const fallback = args[1] ?? option('default');
  return fallback ? altered(either([fallback, part]), { owner: receiver, key: textOf(first) }) : part;
};

export const keys: Model = (call) => {
  const isEnvironment = marksOf(inputsOf(call)).some(({ secret }) => secret === ENVIRONMENT);
  return unknown(
    isEnvironment ? [{ kind: 'secret', name: VARIABLE_NAMES.name, secret: VARIABLE_NAMES, span: call.span }] : [],
  );
};
