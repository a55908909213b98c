// Calls that start programs, run code or open files.
import { isUrl } from '../addresses.ts';
import { oneOf, startsWithAny } from '../names.ts';
import { runCommand } from '../programs/index.ts';
import { HOLE, join, mix, textOf, unknown, type Value } from '../values.ts';
import type { Context, Model } from './call.ts';
import { request } from './network.ts';

const usesShell = oneOf(
  'system popen getoutput getstatusoutput exec execSync create_subprocess_shell $',
  /^execaCommand\w*$/,
);
/** These take the file as an argument. Any other `open` is a method of the file's path. */
const opensArgument = oneOf('io.open codecs.open os.open aiofiles.open gzip.open fs.open fs.promises.open');

export const spawn: Model = (call) => {
  const { machine, effects, args, method, option, span } = call;
  const first = option('args', 'cmd') ?? call.first;
  const input = option('input', 'stdin') ?? option('stdio')?.items?.[0];
  const viaShell = usesShell(method) || option('shell')?.symbol === 'true';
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

export const evaluate: Model = ({ machine, args, first, method, span }) => {
  const code = method === 'Function' ? (args.at(-1) ?? first) : first;
  machine.effects.run(code, method, span);
  return unknown();
};

export function openFile({ effects, span }: Context, file: Value, isWritten: boolean): Value {
  if (!isWritten) return mix([effects.read(file, span)]);
  effects.write(file, unknown(), span);
  // Its text is its path, as that is what the `name` of a temporary file gives.
  return { texts: file.texts, marks: [], sink: (data, at) => effects.write(file, data, at) };
}

export const open: Model = (call) => {
  const isMethod = call.method === 'open' && call.receiver !== undefined && !opensArgument(call.symbol);
  const [file, mode] = isMethod ? [call.receiver as Value, call.args[0]] : [call.first, call.args[1]];
  if (call.args.slice(0, 2).some(({ texts }) => texts.some(isUrl))) return request(call);
  return openFile(call, file, startsWithAny(textOf(call.option('mode') ?? mode), 'w', 'a', 'x'));
};
