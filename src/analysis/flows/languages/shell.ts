import type { Assignment, Command, Redirection as ShellRedirection, SyntaxNode, Word } from 'unbash';
import type { Shell } from '../../../syntax/shell.ts';
import { variableOf } from '../../../syntax/shell-variables.ts';
import type { Span } from '../../../util/span.ts';
import { isNumber } from '../names.ts';
import { assign, branch, type Redirection, type Step, sequence, text, UNKNOWN, variable } from '../steps.ts';

/** With `span`, every step is placed there. */
export function shellSteps(shell: Shell, span?: Span): Step {
  const place = (node: SyntaxNode): Span => span ?? shell.spanOf(node);
  const all = (nodes: readonly (SyntaxNode | undefined)[] = []): Step[] =>
    nodes.flatMap((node) => (node ? step(node) : []));
  const named = (name: string, node: SyntaxNode): Step => ({
    type: 'variable',
    name,
    span: place(node),
    isShell: true,
  });

  /** An array, or a variable without quotes, may stand for several words. */
  function word(node: Word): Step {
    const isSeveral = /^(?:\$\w+|\$\{\w+\}|"?\$(?:[@*]|\{(?:[@*]|\w+\[[@*]\])\})"?)$/.test(node.text);
    return isSeveral ? { type: 'spread', value: step(node) } : step(node);
  }

  function assignment(node: Assignment, isExported: boolean): Step {
    const target = named(node.name, node);
    const given = step(node.value);
    const isArray = node.value.type === 'ArrayValue';
    const appended: Step = isArray
      ? { type: 'list', parts: [target, given].map((value) => ({ type: 'spread', value })) }
      : { type: 'join', parts: [target, given] };
    const value: Step = node.index ? { type: 'either', parts: [target, given] } : node.append ? appended : given;
    return { type: 'assign', target, value, isExported };
  }

  function redirection(node: ShellRedirection): Redirection[] {
    if (node.type === 'HereDoc') return [{ kind: 'input', target: step(node.body) }];
    if (!node.target) return [];
    const target = step(node.target);
    if (node.type === 'HereString') return [{ kind: 'input', target }];
    const descriptor = node.descriptor?.type === 'FileDescriptor' ? node.descriptor.value : undefined;
    const kind = node.operator === '<>' ? 'open' : node.operator.startsWith('<') ? 'read' : 'write';
    const isCopy = node.operator.endsWith('&') && isNumber(node.target.value);
    return [{ kind, descriptor, target: isCopy ? text(`&${node.target.value}`) : target }];
  }

  function redirected(body: Step, redirects: readonly ShellRedirection[], node: SyntaxNode): Step {
    if (redirects.length === 0) return body;
    return { type: 'redirect', body, redirections: redirects.flatMap(redirection), span: place(node) };
  }

  function command(node: Command): Step {
    const isExported =
      node.name !== undefined && !['local', 'declare', 'readonly', 'typeset'].includes(node.name.value);
    const assignments = [...node.prefix, ...node.args].flatMap((each) =>
      each.type === 'Assignment' ? assignment(each, isExported) : [],
    );
    const words = [node.name, ...node.args].filter((each) => each?.type === 'Word');
    // A stage of a pipeline is placed with those that feed it.
    const around = shell.parentOf(node);
    const whole = { start: place(around?.type === 'Pipeline' ? around : node).start, end: place(node).end };
    const run: Step = { type: 'command', words: words.map(word), spans: words.map(place), span: whole };
    const isDeclaration = words.length === 0 || node.args.some(({ type }) => type === 'Assignment');
    return sequence([...assignments, redirected(isDeclaration ? sequence([]) : run, node.redirects, node)]);
  }

  function step(node: SyntaxNode): Step {
    switch (node.type) {
      case 'Script':
      case 'CompoundList':
        return sequence(all(node.commands));
      case 'AndOr':
        return sequence(
          all(node.commands).map((each, at) => (node.operators[at - 1] === '||' ? branch([each]) : each)),
        );
      case 'Statement':
        return step(node.command);
      case 'Pipeline':
        return { type: 'pipeline', parts: all(node.commands) };
      case 'Command':
        return command(node);
      case 'Redirected':
        return redirected(step(node.command), node.redirects, node);
      case 'If':
        return sequence([
          step(node.clause),
          ...all([node.then, ...node.elif, node.else]).map((each) => branch([each])),
        ]);
      case 'Elif':
        return sequence(all([node.clause, node.then]));
      case 'While':
        return branch(all([node.clause, node.body]));
      case 'For':
      case 'Select': {
        const item: Step = { type: 'item', value: { type: 'list', parts: node.wordlist?.map(word) ?? [] } };
        return branch([assign(variable(node.name.value), item, true), step(node.body)]);
      }
      case 'Case':
        return sequence([
          { type: 'compare', parts: [step(node.word)] },
          ...node.items.map(({ body }) => branch([step(body)])),
        ]);
      case 'ArithmeticFor':
      case 'Subshell':
      case 'BraceGroup':
      case 'Coproc':
        return step(node.body);
      case 'Function':
        return assign(variable(`${node.name.value}()`), {
          type: 'function',
          parameters: [],
          body: step(node.body),
          isShell: true,
        });
      case 'TestCommand':
      case 'ArithmeticCommand':
      case 'ArithmeticExpansion':
      case 'TestGroup':
      case 'ArithmeticGroup':
        return { type: 'compare', parts: all([node.expression]) };
      case 'TestBinary':
      case 'ArithmeticBinary':
        return { type: 'mix', parts: all([node.left, node.right]) };
      case 'TestLogical':
        return { type: 'mix', parts: all(node.operands) };
      case 'TestUnary':
      case 'TestNot':
        return step(node.operand);
      case 'ArrayValue':
        return { type: 'list', parts: node.elements.map(word) };
      case 'Word':
      case 'ArithmeticWord':
        return node.parts ? { type: 'join', parts: all(node.parts) } : text(node.value, place(node));
      case 'HereDocBody':
      case 'DoubleQuoted':
      case 'LocaleString':
        return node.parts ? { type: 'join', parts: all(node.parts) } : text(node.text, place(node));
      case 'Literal':
      case 'SingleQuoted':
        return text(node.value, place(node));
      case 'Glob':
      case 'AnsiCQuoted':
      case 'BraceExpansion':
        return text(node.type === 'AnsiCQuoted' ? node.value : node.text, place(node));
      case 'SimpleExpansion':
        return named(variableOf(node) as string, node);
      case 'ParameterExpansion': {
        const [value, { operation }] = [named(node.parameter, node), node];
        if (node.prefix === '#') return UNKNOWN;
        if (node.index) return ['@', '*'].includes(node.index.text) ? value : { type: 'item', value };
        if (operation?.type !== 'Default')
          return !operation || operation.type === 'Remove' ? value : { type: 'mix', parts: [value] };
        return operation.operator.endsWith('?') ? value : { type: 'either', parts: [value, step(operation.operand)] };
      }
      case 'CommandExpansion':
      case 'ArithmeticCommandExpansion':
        return node.script ? step(node.script) : UNKNOWN;
      case 'ProcessSubstitution': {
        // It stands for a file that holds the command's output.
        const file = text(`/fd/${node.pos}`);
        const body = node.script ? step(node.script) : UNKNOWN;
        const filled: Step = {
          type: 'redirect',
          body,
          redirections: [{ kind: 'write', target: file }],
          span: place(node),
        };
        return sequence([filled, file]);
      }
      default:
        return UNKNOWN;
    }
  }

  return shell.nodes[0] ? step(shell.nodes[0]) : UNKNOWN;
}
