// Calls that make text and paths.
import { join, mapTexts, marksOf, textOf, unknown, type Value } from '../values.ts';
import { inputsOf, type Model } from './call.ts';

export const same: Model = ({ receiver, first, args }) =>
  (({ texts, marks, items, sink }) => ({ texts, marks, items, sink }))(args.length > 0 ? first : (receiver ?? first));
export const sameText: Model = ({ receiver }) => receiver && { texts: receiver.texts, marks: receiver.marks };
export const joinPath: Model = ({ args, receiver, method }) =>
  join(method === 'joinpath' && receiver ? [receiver, ...args] : args, '/');
export const decode: Model = (call) => call.effects.decode(inputsOf(call), call.span);
/** Fills the slots of `"%s"` or `"{}"`. */
export const format: Model = ({ receiver, args, named }) => {
  if (!receiver) return undefined;
  const values = [...args.flatMap((arg) => arg.items ?? arg), ...named.values()];
  let next = 0;
  const fill = (_: string, name = ''): string => textOf(named.get(name) ?? values[next++ % values.length] ?? unknown());
  return {
    texts: receiver.texts.map((text) => text.replace(/%[sdr]|\{(\w{0,40})\}/g, fill).slice(0, 20_000)),
    marks: marksOf([receiver, ...values]),
  };
};

export const mapHome = (value: Value): Value => ({
  ...value,
  ...mapTexts(value, (text) => text.replace(/^\$\{?HOME\}?/, '~')),
});
