import {
  defineRule,
  dottedNameOf,
  fieldOf,
  keywordOf,
  memoize,
  type PythonNode,
  type PythonTree,
  positionalsOf,
  pythonOf,
  type Report,
  stringOf,
} from '../../src/rule-api.ts';
import { PYTHON, running } from './utils/examples.ts';
import { workingScripts } from './utils/working-scripts.ts';

const TAKES_PATTERN = /^re\.(?:compile|search|match|fullmatch|findall|finditer|split|subn?)$/;
/** Escapes and sets are matched too, so that what they hold is passed over. */
const GLOBAL_FLAGS = /\\.|\[[^\]]{1,200}\]|(?:\(\?[aiLmsux]{1,7}\)){1,7}/g;

/** The value of each variable that is assigned only once. */
const constantsOf = memoize((tree: PythonTree) => {
  const values = new Map<string, PythonNode | undefined>();
  for (const node of tree.all('assignment')) {
    const name = tree.textOf(node.children[0]);
    values.set(name, values.has(name) ? undefined : fieldOf(node, 'right'));
  }
  return values;
});

const MOST_PARTS = 200;

/** The text of an expression, as far as it is known. Each part that is not stands as one letter. */
function textOf(tree: PythonTree, expression: PythonNode | undefined): string {
  let parts = 0;
  const resolve = (node: PythonNode | undefined) =>
    node?.type === 'identifier' ? constantsOf(tree).get(tree.textOf(node)) : node;
  const read = (written: PythonNode | undefined): string => {
    const node = ++parts > MOST_PARTS ? undefined : resolve(written);
    const [first, second, third] = node?.children ?? [];
    if (node?.type === 'string_content') return tree.textOf(node);
    if (node?.type === 'string') return node.children.slice(1, -1).map(read).join('');
    if (node?.type === 'concatenated_string' || node?.type === 'parenthesized_expression')
      return node.children.map(read).join('');
    if (second?.type === '+') return read(first) + read(third);
    const separator = tree.textOf(first?.children[1]) === 'join' ? stringOf(tree, first?.children[0]) : undefined;
    const list = separator === undefined ? undefined : resolve(second?.children[0]);
    return list?.type === 'list' || list?.type === 'tuple' ? list.children.map(read).join(separator) : 's';
  };
  return read(expression);
}

function faultIn(tree: PythonTree, call: PythonNode): Report | undefined {
  const name = dottedNameOf(tree, call.children[0]) ?? '';
  const help = /\.add_(?:argument|parser)$/.test(name) ? keywordOf(tree, call, 'help') : undefined;
  if (
    help &&
    textOf(tree, help)
      .replace(/%%|%\(\w{1,40}\)/g, '')
      .includes('%')
  ) {
    return {
      span: tree.spanOf(help),
      message:
        'argparse takes this "%" for the start of a field, so --help fails or prints nonsense. From Python 3.14 every run may fail.',
      help: 'Write "%%" for a percent sign.',
    };
  }
  const [pattern] = TAKES_PATTERN.test(name) ? positionalsOf(call) : [];
  const text = pattern ? textOf(tree, pattern) : '';
  const late = [...text.matchAll(GLOBAL_FLAGS)].find(({ 0: found, index }) => index > 0 && found[0] === '(');
  return (
    pattern &&
    late && {
      span: tree.spanOf(pattern),
      message: `${late[0]} is not at the start of this pattern, which Python 3.11 and later refuse.`,
      help: 'Pass the flag as an argument, such as re.IGNORECASE, or limit it to a group, as in "(?i:...)".',
    }
  );
}

export default defineRule({
  id: 'scripts/invalid-argument',
  summary: "A Python script passes text that Python's own library refuses.",
  why: `The script parses, and then fails when the call is made. Two such faults are found: a bare \`%\` in the help of an option, which breaks the \`--help\` that an agent reads first; and a global flag in the middle of a regular expression, often because patterns were joined.`,
  severity: 'warning',
  checksPackages: true,
  examples: () => {
    const help = (text: string): string =>
      `${PYTHON}import argparse\n\nparser = argparse.ArgumentParser()\nparser.add_argument("--damp", help="${text}")`;
    return {
      bad: [
        running('A bare percent sign', help('dampness (%)'), 'scripts/water.py'),
        running('A flag in the middle', `${PYTHON}import re\n\nre.compile("(?i)dry|(?i)brown")`, 'scripts/water.py'),
      ],
      good: [running('A doubled percent sign', help('dampness (%%)'), 'scripts/water.py')],
    };
  },
  check(skill, { report }) {
    for (const file of workingScripts(skill, 'python')) {
      if (!file.text.includes('(?') && !(file.text.includes('%') && file.text.includes('help'))) continue;
      const tree = pythonOf(file);
      for (const call of tree.all('call')) {
        const fault = faultIn(tree, call);
        if (fault) report({ file, ...fault });
      }
    }
  },
});
