import {
  fieldOf,
  getOrCompute,
  memoize,
  once,
  type PythonNode,
  type PythonTree,
  stringOf,
} from '../../../src/rule-api.ts';

const builtins = once(
  () =>
    new Set(
      `abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex copyright
      credits delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals hasattr hash
      help hex id input int isinstance issubclass iter len license list locals map max memoryview min next object oct open
      ord pow print property quit range repr reversed round set setattr slice sorted staticmethod str sum super tuple type
      vars zip _ Ellipsis NotImplemented BaseException BaseExceptionGroup Exception ExceptionGroup GeneratorExit
      KeyboardInterrupt StopAsyncIteration StopIteration SystemExit Warning ArithmeticError AssertionError AttributeError
      BlockingIOError BrokenPipeError BufferError ChildProcessError ConnectionAbortedError ConnectionError
      ConnectionRefusedError ConnectionResetError EOFError EnvironmentError FileExistsError FileNotFoundError
      FloatingPointError IOError ImportError IndentationError IndexError InterruptedError IsADirectoryError KeyError
      LookupError MemoryError ModuleNotFoundError NameError NotADirectoryError NotImplementedError OSError OverflowError
      PermissionError ProcessLookupError PythonFinalizationError RecursionError ReferenceError RuntimeError SyntaxError
      SystemError TabError TimeoutError TypeError UnboundLocalError UnicodeDecodeError UnicodeEncodeError UnicodeError
      UnicodeTranslateError ValueError WindowsError ZeroDivisionError BytesWarning DeprecationWarning EncodingWarning
      FutureWarning ImportWarning PendingDeprecationWarning ResourceWarning RuntimeWarning SyntaxWarning UnicodeWarning
      UserWarning`.split(/\s+/),
    ),
);

/** Every name directly in one of these is given a value. */
const TARGETS = new Set([
  'parameters',
  'lambda_parameters',
  'typed_parameter',
  'pattern_list',
  'tuple_pattern',
  'list_pattern',
  'list_splat_pattern',
  'dictionary_splat_pattern',
  'splat_pattern',
  'as_pattern_target',
  'global_statement',
]);
const ASSIGNERS = new Set(['assignment', 'for_statement', 'for_in_clause']);
/** With any of these, a module may have names that its text does not show. */
const MAKES_NAMES = new Set(['globals', 'exec', 'builtins', '__builtins__', '__getattr__']);

function roleOf({ field, parent }: PythonNode): 'binds' | 'reads' | undefined {
  const type = parent?.type ?? '';
  if (field === 'attribute' || (field === 'name' && type === 'keyword_argument')) return undefined;
  if (field === 'object' || field === 'function' || type === 'argument_list') return 'reads';
  if (type === 'dotted_name')
    return parent?.field === 'module_name' || parent?.parent?.type === 'aliased_import' ? undefined : 'binds';
  if (TARGETS.has(type) || field === 'name' || field === 'alias' || (field === 'left' && ASSIGNERS.has(type)))
    return 'binds';
  const isInPattern = type.endsWith('_pattern') && (type !== 'as_pattern' || parent?.parent?.type === 'case_pattern');
  const isDeclared = parent?.parent?.type === 'as_pattern_target' || (type === 'type' && parent?.field === 'left');
  return isInPattern ||
    isDeclared ||
    (parent?.parent?.parent?.type === 'function_definition' && parent.parent.field === 'type_parameters')
    ? 'binds'
    : 'reads';
}

/** The function that holds a node, or else the module. A class's names count as those of the scope around it. */
function scopeOf(node: PythonNode): PythonNode {
  let scope = node.field === 'name' && node.parent?.type === 'function_definition' ? node.parent : node;
  while (scope.parent) {
    scope = scope.parent;
    if (scope.type === 'function_definition') break;
  }
  return scope;
}

interface Names {
  /** The names that each scope defines. */
  scopes: Map<PythonNode | undefined, Set<string>>;
  /** The reads of names that the function around them had not yet defined. */
  open: PythonNode[];
}

/** Undefined where the names cannot be known. */
const namesOf = memoize((tree: PythonTree): Names | undefined => {
  if (tree.all('wildcard_import').length > 0 || tree.errors.length > 0 || !tree.root) return undefined;
  const { scopes, open }: Names = { scopes: new Map(), open: [] };
  for (const node of tree.all('identifier')) {
    if (node.field === 'attribute') continue;
    const [name, role] = [tree.textOf(node), roleOf(node)];
    if (MAKES_NAMES.has(name)) return undefined;
    const scope = node.parent?.type === 'global_statement' ? tree.root : scopeOf(node);
    if (role === 'binds') getOrCompute(scopes, scope, () => new Set()).add(name);
    else if (role === 'reads' && !scopes.get(scope)?.has(name) && !builtins().has(name)) open.push(node);
  }
  return { scopes, open };
});

/** Whether a module surely has no such name at its top level. */
export function lacksName(tree: PythonTree, name: string): boolean {
  const names = namesOf(tree);
  return names !== undefined && !name.startsWith('__') && !names.scopes.get(tree.root)?.has(name);
}

/** Whether any scope has a variable of this name. */
export const isBoundAnywhere = (tree: PythonTree, name: string): boolean =>
  [...(namesOf(tree)?.scopes.values() ?? [])].some((names) => names.has(name));

const defersAnnotations = memoize((tree: PythonTree): boolean =>
  tree.all('future_import_statement').some((node) => tree.textOf(node).includes('annotations')),
);

/** The annotation that holds a node, and whether Python works it out when it reaches it. */
export function annotationAround(tree: PythonTree, node: PythonNode): { isEvaluated: boolean } | undefined {
  const annotation = tree.ancestorsOf(node).findLast(({ type }) => type === 'type');
  if (!annotation) return undefined;
  const holder = annotation.parent as PythonNode;
  const block = tree.ancestorsOf(holder).find(({ type }) => type.endsWith('_definition'));
  const isLocal = holder.type === 'assignment' && block?.type === 'function_definition';
  return { isEvaluated: !isLocal && !defersAnnotations(tree) && holder.type !== 'type_alias_statement' };
}

/** Whether every way through a statement leaves the function. */
function alwaysLeaves({ type, children }: PythonNode): boolean {
  if (type === 'return_statement' || type === 'raise_statement') return true;
  if (type === 'if_statement') return children.at(-1)?.type === 'else_clause' && children.slice(1).every(alwaysLeaves);
  return ['block', 'elif_clause', 'else_clause'].includes(type) && children.some(alwaysLeaves);
}

const exitsOf = memoize(
  (tree: PythonTree) =>
    new Map<PythonNode, PythonNode | undefined>(
      tree.all('block').map((block) => [block, block.children.find(alwaysLeaves)]),
    ),
);

const isNeverReached = (tree: PythonTree, node: PythonNode): boolean =>
  tree.ancestorsOf(node).some((above) => (exitsOf(tree).get(above)?.end ?? Infinity) <= node.start);

/** Whether a node stands where a function has returned for each of the values that it tests one thing for. */
export function isAfterEveryCase(tree: PythonTree, node: PythonNode): boolean {
  const body = tree.ancestorsOf(node).find(({ type }) => type === 'block');
  const subjects = (body?.children ?? []).flatMap(({ type, end, children: [test, then] }) =>
    type === 'if_statement' && end <= node.start && test?.children[1]?.type === '==' && then && alwaysLeaves(then)
      ? tree.textOf(test.children[0])
      : [],
  );
  return subjects.length > new Set(subjects).size;
}

/** The reads of names that no scope around them defines. */
export function undefinedNamesIn(tree: PythonTree): PythonNode[] {
  const { scopes, open = [] } = namesOf(tree) ?? {};
  const isDefined = (node: PythonNode, name: string): boolean => {
    for (let scope = scopeOf(node); !scopes?.get(scope)?.has(name); scope = scopeOf(scope))
      if (!scope.parent) return false;
    return true;
  };
  const isTried = (node: PythonNode): boolean =>
    tree
      .ancestorsOf(node)
      .filter(({ type }) => type === 'try_statement')
      .some(({ children }) => children.some((each) => tree.textOf(fieldOf(each, 'value')).includes('NameError')));
  // As in `if "os" in dir()`.
  const lookedUp = once(
    () =>
      new Set(
        tree
          .all('comparison_operator')
          .filter(({ children }) => ['dir()', 'locals()', 'vars()'].includes(tree.textOf(children.at(-1))))
          .map(({ children }) => stringOf(tree, children[0])),
      ),
  );
  return open.filter((node) => {
    const name = tree.textOf(node);
    if (name.startsWith('__') || isDefined(node, name) || lookedUp().has(name)) return false;
    return (annotationAround(tree, node)?.isEvaluated ?? true) && !isTried(node) && !isNeverReached(tree, node);
  });
}
