import { dottedNameOf, keywordOf, positionalsOf, pythonOf, stringOf } from '../../../syntax/python.ts';
import type { CommandLine, Script } from '../types.ts';

/** With any of these, the script takes options that it does not list. */
const OPEN_ENDED = new Set([
  'parse_known_args',
  'parse_known_intermixed_args',
  'REMAINDER',
  'prefix_chars',
  'fromfile_prefix_chars',
  'argv',
]);
const MAKES_PARSER = /(?:^|\.)(?:ArgumentParser|add_parser|add_subparsers|add_\w+_group)$/;

/** What argparse accepts, if the whole parser is built in this file. */
export function commandLines(script: Script): CommandLine[] {
  if (!script.text.includes('ArgumentParser')) return [];
  const tree = pythonOf(script);
  const calls = tree.all('call').map((node) => ({ node, name: tree.textOf(node.children[0]) }));
  const isOpenEnded = tree.all('identifier').some((node) => {
    const name = tree.textOf(node);
    // A function's own `argv` is only handed on. `sys.argv` may be searched or edited, unless it is counted or sliced.
    if (name !== 'argv') return OPEN_ENDED.has(name);
    const use = tree.textOf(node.parent?.parent);
    return node.field === 'attribute' && use !== '(sys.argv)' && use !== 'sys.argv[0]';
  });
  if (isOpenEnded || !calls.some(({ name }) => name.endsWith('.parse_args'))) return [];
  const makers = calls.filter(({ name }) => MAKES_PARSER.test(name)).map(({ node }) => node);
  const parsers = new Set(makers.flatMap(({ parent }) => dottedNameOf(tree, parent?.children[0]) ?? []));
  const functions = new Set(tree.all('function_definition').map(({ children }) => tree.textOf(children[0])));
  const isBuiltElsewhere =
    makers.some((node) => keywordOf(tree, node, 'parents')?.children.some((each) => !parsers.has(tree.textOf(each)))) ||
    calls.some(
      ({ node, name }) =>
        !functions.has(name) &&
        node.children[1]?.children.some((each) => parsers.has(tree.textOf(each.children.at(-1) ?? each))),
    );
  if (isBuiltElsewhere) return [];
  const options = ['-h', '--help'];
  for (const { node } of calls.filter(({ name }) => name.endsWith('.add_argument'))) {
    const isPair = tree.textOf(keywordOf(tree, node, 'action')).endsWith('BooleanOptionalAction');
    for (const each of positionalsOf(node).filter(({ type }) => type !== 'dictionary_splat')) {
      const name = stringOf(tree, each);
      if (name === undefined) return [];
      if (name.startsWith('-')) options.push(name, ...(isPair ? [`--no-${name.slice(2)}`] : []));
    }
  }
  const takesPrefixes = !makers.some((node) => keywordOf(tree, node, 'allow_abbrev')?.type === 'false');
  return [{ options, takesPrefixes }];
}
