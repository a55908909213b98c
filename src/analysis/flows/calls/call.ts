import type { Span } from '../../../util/span.ts';
import type { Effects } from '../effects.ts';
import type { Machine } from '../machine.ts';
import { unknown, type Value } from '../values.ts';

export interface Call {
  /** How the function was reached, such as `requests.Session().post`. */
  symbol: string;
  receiver?: Value;
  args: Value[];
  named: Map<string, Value>;
  isForeign?: boolean;
  span: Span;
}

export interface Context extends Call {
  machine: Machine;
  effects: Effects;
  method: string;
  first: Value;
  /** A keyword argument, or a field of a record of options. */
  option(...names: string[]): Value | undefined;
}

/** Gives the result, or nothing if the call is not what the table took it for. */
export type Model = (call: Context) => Value | undefined;

export const LONGEST_SYMBOL = 120;

export const inputsOf = ({ receiver, args, named }: Call): (Value | undefined)[] => [
  receiver,
  ...args,
  ...named.values(),
];

/** The result of a call that is made only for its effect. */
export const done = (_effect: unknown): Value => unknown();
export const pass = (data: Value | undefined, to: Value | undefined, span: Span): Value | undefined => {
  if (data && to?.sink) to.sink(data, span);
  return to?.sink && to;
};
