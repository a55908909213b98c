import { Language, Parser, type TreeCursor } from 'web-tree-sitter?sync';
import grammar from '../../node_modules/tree-sitter-python/tree-sitter-python.wasm?base64';
import runtime from '../../node_modules/web-tree-sitter/web-tree-sitter.wasm?base64';
import { SkillLintError } from '../util/errors.ts';
import { LIMITS } from '../util/limits.ts';
import { once } from '../util/memo.ts';
import type { PythonNode } from './code-nodes.ts';
import type { CodeError, Parsed, TextRange } from './code-tree.ts';

const NO_CHILDREN: readonly PythonNode[] = [];

/** Node reserves gigabytes of addresses for each memory, and is slow to give up, so this is asked only once. */
const hasRoom = once((): boolean => {
  try {
    return Boolean(new WebAssembly.Memory({ initial: 1 }));
  } catch {
    return false;
  }
});

const start = once(() => {
  if (!hasRoom()) {
    throw new SkillLintError(
      'Python cannot be checked, because a limit on address space leaves no room for WebAssembly.',
      'Raise `ulimit -v`, or set NODE_OPTIONS=--disable-wasm-trap-handler.',
    );
  }
  void Parser.init({ wasmBinary: Buffer.from(runtime, 'base64'), locateFile: (name: string) => name });
  const language = Language.loadSync(new WebAssembly.Module(Buffer.from(grammar, 'base64')));
  const isNamed = language.types.map((_, id) => language.nodeTypeIsNamed(id));
  return { parser: new Parser().setLanguage(language), language, isNamed };
});

/** Copies the tree out of WebAssembly's memory, which no garbage collector frees. */
function copy(
  cursor: TreeCursor,
  hasErrors: boolean,
): { nodes: PythonNode[]; comments: TextRange[]; errors: CodeError[] } {
  const { language, isNamed } = start();
  const nodes: PythonNode[] = [];
  const comments: TextRange[] = [];
  const errors: CodeError[] = [];
  let parent: PythonNode | undefined;
  for (let depth = 0; ; ) {
    const id = cursor.nodeTypeId;
    const type = language.types[id] ?? 'ERROR';
    const field = cursor.currentFieldName ?? undefined;
    if (hasErrors && (type === 'ERROR' || cursor.nodeIsMissing)) {
      const message =
        type === 'ERROR' ? 'invalid syntax' : `expected ${isNamed[id] ? 'a name or a value' : `"${type}"`}`;
      errors.push({ message, start: cursor.startIndex, end: cursor.endIndex });
    }
    if (type === 'comment') comments.push({ kind: 'comment', start: cursor.startIndex, end: cursor.endIndex });
    else if ((isNamed[id] !== false || field) && type !== 'line_continuation') {
      const node = { type, start: cursor.startIndex, end: cursor.endIndex, field, parent, children: NO_CHILDREN };
      nodes.push(node);
      if (parent?.children === NO_CHILDREN) parent.children = [node];
      else (parent?.children as PythonNode[] | undefined)?.push(node);
      if (type !== 'identifier' && cursor.gotoFirstChild()) {
        if (++depth > LIMITS.codeNesting) throw new RangeError();
        parent = node;
        continue;
      }
    }
    for (; !cursor.gotoNextSibling(); depth--) {
      if (!cursor.gotoParent()) return { nodes, comments, errors };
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
  const { parser } = start();
  const deadline = Date.now() + seconds * 1000;
  const tree = parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
  if (!tree) {
    parser.reset();
    throw new RangeError();
  }
  const cursor = tree.walk();
  try {
    const { hasError } = tree.rootNode;
    const { nodes, comments, errors } = copy(cursor, hasError);
    const ranges = [...comments, ...nodes.flatMap((node) => rangeOf(node) ?? [])].sort((a, b) => a.start - b.start);
    return { nodes, ranges, errors };
  } finally {
    cursor.delete();
    tree.delete();
  }
}
