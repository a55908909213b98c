import { Language, Parser } from 'web-tree-sitter?sync';
import grammar from '../../node_modules/tree-sitter-python/tree-sitter-python.wasm?base64';
import runtime from '../../node_modules/web-tree-sitter/web-tree-sitter.wasm?base64';
import { SkillLintError } from '../util/errors.ts';
import { LIMITS } from '../util/limits.ts';
import { once } from '../util/memo.ts';
import type { PythonNode } from './code-nodes.ts';
import type { Parsed, TextRange } from './code-tree.ts';

const NO_CHILDREN: readonly PythonNode[] = [];
/** The commonest tokens, which fill no field that we read. */
const MARKS = new Set(['(', ')', '[', ']', ',', '.', ':', '=']);

/** Node reserves gigabytes of addresses for each memory, and is slow to give up, so this is asked only once. */
const hasRoom = once((): boolean => {
  try {
    return Boolean(new WebAssembly.Memory({ initial: 1 }));
  } catch {
    return false;
  }
});

/**
 * The functions behind the library's `TreeCursor`. They keep the one cursor in a shared buffer, which that class would
 * save and restore at each step, for more than the cost of the step itself.
 */
type CursorStep = 'goto_first_child' | 'goto_next_sibling' | 'goto_parent' | 'delete';
type CursorFact = 'current_node_type_id' | 'current_field_id' | 'current_node_is_missing' | 'start_index' | 'end_index';
type Exports = Record<`_ts_tree_cursor_${CursorStep | CursorFact | 'new'}_wasm`, (tree: number) => number> & {
  _ts_tree_root_node_wasm(tree: number): void;
};

const start = once(() => {
  if (!hasRoom()) {
    throw new SkillLintError(
      'Python cannot be checked, because a limit on address space leaves no room for WebAssembly.',
      'Raise `ulimit -v`, or set NODE_OPTIONS=--disable-wasm-trap-handler.',
    );
  }
  // The library adds its exports to the object of options.
  const options = { wasmBinary: Buffer.from(runtime, 'base64'), locateFile: (name: string) => name };
  void Parser.init(options);
  const language = Language.loadSync(new WebAssembly.Module(Buffer.from(grammar, 'base64')));
  const isNamed = language.types.map((_, id) => language.nodeTypeIsNamed(id));
  return { parser: new Parser().setLanguage(language), language, isNamed, exports: options as unknown as Exports };
});

/** Copies the tree out of WebAssembly's memory, which no garbage collector frees. */
function copy(tree: number, hasErrors: boolean): Parsed<PythonNode> {
  const { language, isNamed, exports } = start();
  const { types, fields } = language;
  const {
    _ts_tree_cursor_current_node_type_id_wasm: typeIdAt,
    _ts_tree_cursor_current_field_id_wasm: fieldIdAt,
    _ts_tree_cursor_current_node_is_missing_wasm: isMissingAt,
    _ts_tree_cursor_start_index_wasm: startAt,
    _ts_tree_cursor_end_index_wasm: endAt,
    _ts_tree_cursor_goto_first_child_wasm: toFirstChild,
    _ts_tree_cursor_goto_next_sibling_wasm: toNextSibling,
    _ts_tree_cursor_goto_parent_wasm: toParent,
  } = exports;
  const parsed: Parsed<PythonNode> = { nodes: [], ranges: [], errors: [] };
  const { nodes, ranges, errors } = parsed;
  let parent: PythonNode | undefined;
  for (let depth = 0; ; ) {
    const id = typeIdAt(tree);
    const type = types[id] ?? 'ERROR';
    const field = MARKS.has(type) ? undefined : (fields[fieldIdAt(tree)] ?? undefined);
    if (hasErrors && (type === 'ERROR' || isMissingAt(tree))) {
      const message =
        type === 'ERROR' ? 'invalid syntax' : `expected ${isNamed[id] ? 'a name or a value' : `"${type}"`}`;
      errors.push({ message, start: startAt(tree), end: endAt(tree) });
    }
    if (type === 'comment') ranges.push({ kind: 'comment', start: startAt(tree), end: endAt(tree) });
    else if ((isNamed[id] !== false || field) && type !== 'line_continuation') {
      const node = { type, start: startAt(tree), end: endAt(tree), field, parent, children: NO_CHILDREN };
      nodes.push(node);
      if (parent?.children === NO_CHILDREN) parent.children = [node];
      else (parent?.children as PythonNode[] | undefined)?.push(node);
      if (type !== 'identifier' && toFirstChild(tree)) {
        if (++depth > LIMITS.codeNesting) throw new RangeError();
        parent = node;
        continue;
      }
    }
    for (; !toNextSibling(tree); depth--) {
      if (!toParent(tree)) return parsed;
      parent = parent?.parent;
    }
  }
}

/** A string that is a statement by itself does nothing, so it counts as a comment. */
function rangeOf({ type, parent, start, end }: PythonNode): TextRange | undefined {
  if (type !== 'string_content' && type !== 'string_start' && type !== 'string_end') return undefined;
  const around = parent?.parent;
  const isDocstring = around?.type === 'expression_statement' && around.children.length === 1;
  return { kind: isDocstring ? 'comment' : 'string', start, end };
}

export function parsePython(text: string, seconds: number): Parsed<PythonNode> {
  const { parser, exports } = start();
  const deadline = Date.now() + seconds * 1000;
  let steps = 0;
  const tree = parser.parse(text, null, { progressCallback: () => ++steps % 16 === 0 && Date.now() > deadline });
  if (!tree) {
    parser.reset();
    throw new RangeError();
  }
  const { hasError } = tree.rootNode;
  const address = (tree as unknown as [number])[0];
  exports._ts_tree_root_node_wasm(address);
  exports._ts_tree_cursor_new_wasm(address);
  try {
    const parsed = copy(address, hasError);
    for (const node of parsed.nodes) {
      const range = rangeOf(node);
      if (range) parsed.ranges.push(range);
    }
    parsed.ranges.sort((a, b) => a.start - b.start);
    return parsed;
  } finally {
    exports._ts_tree_cursor_delete_wasm(address);
    tree.delete();
  }
}
