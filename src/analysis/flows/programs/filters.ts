// Programs that pass on their input, or something made from it.
import { isNumber, startsWithAny } from '../names.ts';
import { ENVIRONMENT } from '../places.ts';
import { join, marksOfPart, mix, textOf, unknown } from '../values.ts';
import { contentOf, hasOption, operandsOf, type Program } from './run.ts';

export const archive: Program = (run) => {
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

export const filter: Program = (run) => {
  const content = contentOf(
    run,
    operandsOf(run.args).filter((each) => !isNumber(textOf(each))),
  );
  const decodes = startsWithAny(run.name, 'base', 'gbase', 'openssl')
    ? /(?:^| )(?:-[a-z]{0,2}d[a-z]?|--decode)(?: |$)/i.test(run.line)
    : run.name === 'xxd' && hasOption(run.line, '-r', '-pr');
  if (decodes) return run.effects.decode([content, run.input], run.span);
  return run.name === 'cat' ? content : mix([content, run.input]);
};

/** Takes a part of its input. The first operand says which, and may itself bring text. */
export const selector: Program = (run) => {
  const { effects, name, span } = run;
  const operands = operandsOf(run.args);
  const files = name === 'cut' ? operands : operands.slice(1);
  if (name === 'grep' && run.input) effects.compare([run.input, ...operands]);
  if ((name === 'sed' || name === 'yq') && /(?:^| )(?:-[a-zA-Z]?i|--in-place)/.test(run.line)) {
    // Taking a line out adds nothing.
    const isRemoval = operands.some((each) => textOf(each).endsWith('/d'));
    if (!isRemoval) effects.write(files.at(-1) ?? unknown(), mix(operands), span);
    return undefined;
  }
  const { marks } = mix([contentOf(run, files), run.input]);
  const keepsAll =
    /^(?:-\w{1,9} ){0,9}(?:\.$|-R)/.test(run.line) ||
    (name === 'grep' && marks.some(({ secret }) => secret === ENVIRONMENT));
  const environment =
    name === 'jq' && /(?:^|[\s:(])(?:env|\$ENV)(?![\w.[])/.test(run.line)
      ? effects.secret(ENVIRONMENT, span)
      : undefined;
  return mix([unknown(keepsAll ? marks : marksOfPart(marks)), environment, ...(name === 'grep' ? [] : operands)]);
};

export const print: Program = ({ effects, name, args, line, span }) => {
  if (/(?:\\x[\da-f]{2}|\\[0-7]{3}){6}/i.test(line)) return effects.decode(args, span);
  const words = operandsOf(args);
  return join(name === 'printf' && /^%[sb](?:\\n)?$/.test(textOf(words[0])) ? words.slice(1) : words, ' ');
};

export const checksum: Program = (run) => {
  if (/(?:^| )(?:-[a-z]{0,2}c|--check|-verify)\b/.test(run.line)) run.effects.checkAll();
  return run.effects.digest([run.input, ...run.args.map((arg) => run.effects.written(arg))], run.span);
};
