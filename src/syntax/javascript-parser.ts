import { type ParseError, type ParserPlugin, parse } from '@babel/parser';
import { withDeadline } from '../util/deadline.ts';
import { LIMITS } from '../util/limits.ts';
import { extensionOf } from '../util/paths.ts';
import type { JavaScriptNode } from './code-nodes.ts';
import type { Code, CodeError, Parsed, TextRange } from './code-tree.ts';
import { SharedTrees } from './shared-trees.ts';

const STRINGS = new Set(['StringLiteral', 'DirectiveLiteral', 'TemplateElement', 'RegExpLiteral', 'JSXText']);
const SHORT = 32 * 1024;
const COMMON: ParserPlugin[] = ['decorators', 'decoratorAutoAccessors', 'deprecatedImportAssert'];

/** A file with no extension may be run by Deno, Bun or tsx, so it is read as TypeScript. */
const isPlain = ({ path = '', dialect = extensionOf(path) }: Code): boolean =>
  ['js', 'mjs', 'cjs', 'jsx', 'javascript'].includes(dialect);

function pluginsFor(code: Code): ParserPlugin[] {
  if (isPlain(code)) return [...COMMON, 'jsx'];
  const { path = '', dialect = extensionOf(path) } = code;
  const typescript: ParserPlugin = ['typescript', { dts: /\.d\.[cm]?ts$/.test(path) }];
  return dialect === 'tsx' ? [...COMMON, 'jsx', typescript] : [...COMMON, typescript];
}

function errorOf(error: ParseError): CodeError {
  const { index } = error.loc;
  const message = error.message.slice(0, error.message.lastIndexOf(' ('));
  return { message, start: index, end: index + 1 };
}

const parseAs = (code: Code, sourceType: 'unambiguous' | 'script'): ReturnType<typeof parse> =>
  parse(code.text.replace(/^\uFEFF#!/, ' //'), {
    sourceType,
    plugins: pluginsFor(code),
    errorRecovery: true,
    attachComment: false,
    createImportExpressions: true,
    // CommonJS allows the first two, and a script that a host wraps in a function allows all three.
    allowReturnOutsideFunction: true,
    allowNewTargetOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    allowUndeclaredExports: true,
  });

function parseWith(code: Code): Parsed<JavaScriptNode> {
  const first = parseAs(code, 'unambiguous');
  // Babel tries a module first, and keeps the errors of strict mode even where the code turns out to be a script.
  const mayBeSloppy = first.errors?.length && first.program.sourceType === 'script' && !code.path?.endsWith('.mjs');
  const file = mayBeSloppy && isPlain(code) ? parseAs(code, 'script') : first;
  const nodes: JavaScriptNode[] = [];
  const ranges = (file.comments ?? []).map(({ start = 0, end = 0 }): TextRange => ({ kind: 'comment', start, end }));
  const collect = (value: unknown, parent: JavaScriptNode | undefined, depth: number): void => {
    if (typeof value !== 'object' || value === null) return;
    if (Array.isArray(value)) {
      for (const item of value) collect(item, parent, depth);
      return;
    }
    const node = value as JavaScriptNode;
    if (node.type === undefined) return;
    if (depth > LIMITS.codeNesting) throw new RangeError();
    nodes.push(node);
    if (STRINGS.has(node.type)) ranges.push({ kind: 'string', start: node.start, end: node.end });
    // Lines and columns are most of a tree's size, and offsets say the same.
    node.loc = null;
    for (const child of Object.values(node)) if (typeof child === 'object') collect(child, node, depth + 1);
    node.parent = parent;
  };
  collect(file.program, undefined, 0);
  // TypeScript has decorators of both kinds, and Babel takes one kind at a time.
  const errors = (file.errors ?? []).filter(({ reasonCode }) => reasonCode !== 'UnsupportedParameterDecorator');
  return { nodes, ranges: ranges.sort((a, b) => a.start - b.start), errors: errors.map(errorOf) };
}

function parseInTime(code: Code, seconds: number): Parsed<JavaScriptNode> {
  try {
    // A deadline costs a thread, and short JavaScript needs none.
    if (code.text.length < SHORT && isPlain(code)) return parseWith(code);
    // In TypeScript, Babel backtracks over what may be a type or an arrow function, which a few crafted lines make exponential.
    const parsed = withDeadline(seconds, () => parseWith(code));
    if (!parsed) throw new RangeError();
    return parsed.value;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { nodes: [], ranges: [], errors: [errorOf(error as unknown as ParseError)] };
  }
}

const trees = new SharedTrees<JavaScriptNode>();

export const parseJavaScript = (code: Code, seconds: number): Parsed<JavaScriptNode> =>
  trees.get(code.text, JSON.stringify(pluginsFor(code)), () => parseInTime(code, seconds));
