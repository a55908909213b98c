import {
  dottedNameOf,
  keywordOf,
  memoize,
  type PythonNode,
  type PythonTree,
  positionalsOf,
  pythonOf,
  type SourceFile,
  stringOf,
} from '../../../src/rule-api.ts';

/** What an argparse parser takes. A count that is not fixed is infinite. */
interface Parser {
  /** How many words follow each option. */
  options: Map<string, number>;
  positionals: number;
  subcommands: Map<string, Parser>;
}

const emptyParser = (): Parser => ({ options: new Map(), positionals: 0, subcommands: new Map() });

function countOf(tree: PythonTree, call: PythonNode, isOption: boolean): number {
  const [action, count] = ['action', 'nargs'].map((name) => keywordOf(tree, call, name));
  if (count) return !isOption && stringOf(tree, count) === '?' ? 1 : Number(tree.textOf(count)) || Infinity;
  const name = action ? (stringOf(tree, action) ?? '') : 'store';
  if (name === 'store' || name === 'append') return 1;
  return name.startsWith('store_') || name === 'count' ? 0 : Infinity;
}

/** Follows the calls that build a script's one parser. Undefined if any step is not plain to see. */
const parserOf = memoize((file: SourceFile): Parser | undefined => {
  const tree = pythonOf(file);
  const named = new Map<string, Parser>();
  let root: Parser | undefined;
  for (const call of tree.all('call').toSorted((a, b) => a.start - b.start)) {
    const [callee] = call.children;
    const method = tree.textOf(callee?.type === 'attribute' ? callee.children[1] : callee);
    if (!/^(?:ArgumentParser|add_(?:argument|parser|subparsers|\w{1,30}_group))$/.test(method)) continue;
    const names = positionalsOf(call).map((each) => stringOf(tree, each));
    const [first] = names;
    const owner = named.get(dottedNameOf(tree, callee?.children[0]) ?? '');
    let made = owner;
    if (keywordOf(tree, call, 'parents') || (method === 'ArgumentParser' ? root : !owner)) return undefined;
    if (method === 'ArgumentParser') made = root = emptyParser();
    else if (method === 'add_parser' || method === 'add_argument') {
      if (!owner || first === undefined || names.includes(undefined)) return undefined;
      if (method === 'add_parser') {
        made = emptyParser();
        const aliases = keywordOf(tree, call, 'aliases');
        if (aliases && aliases.children.length === 0) return undefined;
        for (const name of [first, ...(aliases?.children ?? []).map((each) => stringOf(tree, each))]) {
          if (name === undefined) return undefined;
          owner.subcommands.set(name, made);
        }
      } else if (!first.startsWith('-')) owner.positionals += countOf(tree, call, false);
      else for (const name of names) owner.options.set(name as string, countOf(tree, call, true));
    }
    if (made && call.parent?.type === 'assignment') named.set(tree.textOf(call.parent.children[0]), made);
  }
  // A parser that is handed on may be added to, and one that is given a list may never see the command's own words.
  const isHandedOn = tree
    .all('identifier')
    .some(
      (node) =>
        named.has(tree.textOf(node)) &&
        node.field !== 'left' &&
        node.field !== 'name' &&
        !['attribute', 'return_statement'].includes(node.parent?.type ?? ''),
    );
  return isHandedOn || /\bargv(?:\[|\.| = |\s{1,9}if )/.test(file.text) ? undefined : root;
});

/** Whether a word is sure to reach the script as one argument: it is no synopsis, glob or bare variable. */
const isOneWord = (text: string): boolean =>
  /^(?:"[^"@]{0,500}"|'[^']{0,500}'|\w[\w./:@=,-]{0,200}|\.{1,2}\/\S{0,200})$/.test(text);

/** The first of a command's words that the script's argparse parser has no place for, and the subcommands that it might be. */
export function strayWordIn(
  script: SourceFile,
  words: readonly string[],
): { at: number; choices: string[]; subcommand?: string } | undefined {
  let parser = parserOf(script);
  let given = 0;
  let subcommand: string | undefined;
  for (let at = 0; parser && at < words.length; at++) {
    const word = words[at] as string;
    if (word.startsWith('-')) {
      const count = parser.options.get(word.split('=', 1)[0] as string) ?? Infinity;
      at += word.includes('=') && count === 1 ? 0 : count;
    } else if (!isOneWord(word)) return undefined;
    else if (parser.subcommands.size === 0) {
      if (++given > parser.positionals) return { at, choices: [], subcommand };
    } else {
      // Capitals and blanks stand for a subcommand that the reader picks.
      if (parser.positionals > 0 || !/^[a-z][\w-]{0,60}$/.test(word) || word.endsWith('command')) return undefined;
      if (!parser.subcommands.has(word)) return { at, choices: [...parser.subcommands.keys()] };
      parser = parser.subcommands.get(word);
      subcommand = word;
    }
  }
  return undefined;
}
