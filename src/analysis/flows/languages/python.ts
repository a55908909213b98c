import type { Code } from '../../../syntax/code-tree.ts';
import { fieldOf, fieldsOf, type PythonNode, pythonOf } from '../../../syntax/python.ts';
import type { Span } from '../../../util/span.ts';
import { pythonModules } from '../../script-facts/standard-library.ts';
import { oneOf } from '../names.ts';
import {
  assign,
  branch,
  type Field,
  HEX_TEXT,
  member,
  type Parameter,
  type Step,
  sequence,
  text,
  UNKNOWN,
  variable,
} from '../steps.ts';

type Node = PythonNode | undefined;

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', '\n': '' };
const isUnpacking = oneOf('pattern_list tuple_pattern list_pattern tuple');

const moduleNamed = (name: string): Step => ({
  type: 'module',
  name,
  isStandard: pythonModules().has(name.split('.', 1)[0] as string),
});

/** With `span`, every step is placed there. */
export function pythonSteps(code: Code, span?: Span): Step {
  const tree = pythonOf(code);
  const place = (node: PythonNode): Span => span ?? tree.spanOf(node);
  const all = (nodes: readonly Node[]): Step[] => nodes.map(step);
  const field = (node: Node, name: string): Step => step(fieldOf(node, name));
  const call = (callee: Step, args: Step[], node: PythonNode, named: Field[] = []): Step => ({
    type: 'call',
    callee,
    args,
    named,
    span: place(node),
  });

  function string(node: PythonNode): Step {
    const isRaw = /r/i.test(tree.textOf(node.children[0]));
    const parts = node.children.slice(1, -1).map((part) => {
      if (part.type === 'interpolation') return field(part, 'expression');
      const written = tree.textOf(part).replaceAll('\r\n', '\n');
      if (!isRaw && HEX_TEXT.test(written)) return call(variable('fromhex'), [], part);
      return text(
        isRaw ? written : written.replace(/\\([nt\n\\'"])/g, (_, letter: string) => ESCAPES[letter] ?? letter),
        place(part),
      );
    });
    return parts.length === 1 ? (parts[0] as Step) : { type: 'join', parts };
  }

  function bind(target: Node, value: Step): Step {
    if (!target) return value;
    if (target.type === 'as_pattern_target') return bind(target.children[0], value);
    if (!isUnpacking(target.type)) return assign(step(target), value, true);
    const whole = variable(`#${target.start}`);
    // A pair of a name and its value is all of an entry, so it keeps the marks of the whole.
    return sequence([
      assign(whole, value, true),
      ...target.children.map((each, at) => bind(each, { type: 'item', value: whole, at })),
    ]);
  }

  function parameter(node: PythonNode): Parameter {
    const inner = fieldOf(node, 'name') ?? node.children[0] ?? node;
    const fallback = fieldOf(node, 'value');
    const isRest = node.type.includes('splat') || inner.type.includes('splat');
    return { name: tree.textOf(inner).replace(/^\*+/, ''), fallback: fallback && step(fallback), isRest };
  }

  function definition(node: PythonNode): Step {
    const listed = fieldOf(node, 'parameters')?.children.filter(({ type }) => !type.endsWith('separator')) ?? [];
    const parameters = listed.map(parameter).filter(({ name }) => name !== 'self' && name !== 'cls');
    const body = field(node, 'body');
    return { type: 'function', parameters, body: node.type === 'lambda' ? { type: 'return', value: body } : body };
  }

  function imports(node: PythonNode): Step {
    const from = fieldOf(node, 'module_name');
    const names = fieldsOf(node, 'name').map((each) => {
      const [name, alias] = [tree.textOf(fieldOf(each, 'name') ?? each), fieldOf(each, 'alias')];
      const bound = alias ? tree.textOf(alias) : (name.split('.', 1)[0] as string);
      return assign(
        variable(bound),
        from ? member(moduleNamed(tree.textOf(from)), name) : moduleNamed(alias ? name : bound),
        true,
      );
    });
    return sequence(names);
  }

  const fields = (nodes: readonly PythonNode[]): Field[] =>
    nodes.flatMap((each): Field[] => {
      if (each.type === 'pair') return [[field(each, 'key'), field(each, 'value')]];
      if (each.type === 'keyword_argument')
        return [[text(tree.textOf(each.children[0]), place(each)), field(each, 'value')]];
      return each.type === 'dictionary_splat' ? [[undefined, step(each.children[0])]] : [];
    });

  function operation(node: PythonNode): Step {
    const [left, right] = [field(node, 'left'), field(node, 'right')];
    const operator = tree.textOf(fieldOf(node, 'operator'))[0];
    if (operator === '%') return call(member(left, 'format'), [right], node);
    if (operator === '/') return { type: 'join', parts: [left, text('/'), right] };
    if (operator !== '+') return { type: 'mix', parts: [left, right] };
    const isList = [left, right].some(({ type }) => type === 'list');
    return isList
      ? { type: 'list', parts: [left, right].map((value) => ({ type: 'spread', value })) }
      : { type: 'join', parts: [left, right] };
  }

  function step(node: Node): Step {
    if (!node) return UNKNOWN;
    const { children } = node;
    switch (node.type) {
      case 'identifier':
        return variable(tree.textOf(node), place(node));
      case 'true':
      case 'false':
        return variable(node.type);
      case 'integer':
        return text(tree.textOf(node));
      case 'string':
        return string(node);
      case 'concatenated_string':
        return { type: 'join', parts: all(children) };
      case 'attribute':
        return member(step(children[0]), tree.textOf(children.at(-1)), place(node));
      case 'subscript':
        if (fieldOf(node, 'subscript')?.type === 'slice') return { type: 'mix', parts: [step(children[0])] };
        return { type: 'member', object: step(children[0]), key: field(node, 'subscript'), span: place(node) };
      case 'call': {
        const given = fieldOf(node, 'arguments');
        const listed = given?.type === 'argument_list' ? given.children : given ? [given] : [];
        const args = listed.filter(({ type }) => type !== 'keyword_argument' && type !== 'dictionary_splat');
        return call(field(node, 'function'), all(args), node, fields(listed));
      }
      case 'binary_operator':
        return operation(node);
      case 'boolean_operator':
        return { type: 'either', parts: [field(node, 'left'), field(node, 'right')] };
      case 'conditional_expression':
        return sequence([
          assign(UNKNOWN, step(children[1])),
          { type: 'either', parts: all([children[0], children[2]]) },
        ]);
      case 'comparison_operator':
      case 'not_operator':
        return { type: 'compare', parts: all(children) };
      case 'list':
      case 'tuple':
      case 'set':
      case 'expression_list':
        return { type: 'list', parts: all(children) };
      case 'list_splat':
        return { type: 'spread', value: step(children[0]) };
      case 'dictionary':
        return { type: 'record', fields: fields(children) };
      case 'list_comprehension':
      case 'set_comprehension':
      case 'dictionary_comprehension':
      case 'generator_expression':
        return {
          type: 'mix',
          parts: [...children.slice(1).map((each) => assign(UNKNOWN, step(each))), step(children[0])],
        };
      case 'for_statement':
      case 'for_in_clause': {
        const loop = bind(fieldOf(node, 'left'), { type: 'item', value: field(node, 'right') });
        return sequence([loop, branch([field(node, 'body'), field(node, 'alternative')])]);
      }
      case 'assignment':
        return bind(fieldOf(node, 'left'), field(node, 'right'));
      case 'augmented_assignment':
        return bind(fieldOf(node, 'left'), operation(node));
      case 'named_expression':
        return sequence([bind(children[0], field(node, 'value')), step(children[0])]);
      case 'as_pattern':
        return bind(fieldOf(node, 'alias'), step(children[0]));
      case 'return_statement':
      case 'yield':
        return { type: 'return', value: step(children[0]) };
      case 'lambda':
        return definition(node);
      case 'function_definition':
        return bind(fieldOf(node, 'name'), definition(node));
      case 'class_definition': {
        const members = (fieldOf(node, 'body')?.children ?? []).map((each): [string, Step] => {
          const made = step(
            each.type === 'expression_statement' ? each.children[0] : (fieldOf(each, 'definition') ?? each),
          );
          return made.type === 'assign' && made.target.type === 'variable'
            ? [made.target.name, made.value]
            : ['', made];
        });
        return bind(fieldOf(node, 'name'), { type: 'class', members });
      }
      case 'import_statement':
      case 'import_from_statement':
        return imports(node);
      case 'exec_statement':
        return call(variable('exec'), all(children), node);
      case 'expression_statement':
        return children[0]?.type === 'string' ? sequence([]) : assign(UNKNOWN, sequence(all(children)));
      case 'block':
        return ['function_definition', 'with_statement'].includes(node.parent?.type ?? '')
          ? sequence(all(children))
          : branch(all(children));
      case 'parenthesized_expression':
      case 'await':
        return step(children[0]);
      default:
        return { type: 'mix', parts: all(children) };
    }
  }

  return step(tree.nodes[0]);
}
