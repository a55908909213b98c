import { memoize, type Shell, type ShellCommand, type SyntaxNode, variableOf } from '../../../src/rule-api.ts';

/** A piece of syntax, named for a message. */
export interface Feature {
  what: string;
  node: SyntaxNode;
}

const optionsOf = ({ args }: ShellCommand): string =>
  args.flatMap(({ value }) => (/^-[a-zA-Z]+$/.test(value) ? [value.slice(1)] : [])).join('');

function withOption(command: ShellCommand, letters: string): string | undefined {
  const letter = [...optionsOf(command)].find((each) => letters.includes(each));
  return letter && `"${command.name} -${letter}"`;
}

const BASH_NODES: Partial<Record<SyntaxNode['type'], string>> = {
  TestCommand: '"[[ ]]"',
  ArithmeticCommand: '"(( ))"',
  ArithmeticFor: '"for (( ))"',
  ArrayValue: 'An array',
  HereString: '"<<<"',
  ProcessSubstitution: 'Process substitution',
  BraceExpansion: 'Brace expansion',
  ExtendedGlob: 'An extended glob',
  AnsiCQuoted: `"$'...'"`,
  Select: '"select"',
  Replace: 'Replacement within a variable',
  Slice: 'A substring of a variable',
};

function bashSyntax(node: SyntaxNode, { source }: Shell): string | undefined {
  if (node.type === 'Function' && source.startsWith('function', node.pos) && node.name.pos > node.pos)
    return 'The "function" keyword';
  if (node.type === 'Redirect' && node.operator.startsWith('&>')) return '"&>"';
  if (node.type === 'Assignment') return node.index ? 'An array' : node.append ? '"+="' : undefined;
  const variable = variableOf(node) ?? '';
  // With a default, a variable that only bash sets works in any shell.
  const hasDefault = node.type === 'ParameterExpansion' && !node.index && node.operation?.type === 'Default';
  if (!hasDefault && /^(?:BASH_SOURCE|BASH_REMATCH|PIPESTATUS|FUNCNAME|RANDOM|EUID|OSTYPE)$/.test(variable))
    return `$${variable}`;
  if (node.type === 'ParameterExpansion')
    return node.index ? 'An array' : node.prefix === '!' ? 'Indirect expansion' : undefined;
  return BASH_NODES[node.type];
}

function bashCommand(command: ShellCommand): string | undefined {
  const { name, args } = command;
  const has = (word: string): boolean => args.some(({ value }) => value === word);
  if (/^(?:source|declare|typeset|let|shopt|pushd|popd|disown|mapfile|readarray)$/.test(name)) return `"${name}"`;
  if (name === 'set' && has('pipefail')) return '"set -o pipefail"';
  if (name === 'trap' && has('ERR')) return 'A trap on ERR';
  if ((name === '[' || name === 'test') && has('==')) return '"==" in a test';
  if (command.word.value === 'echo' && /^-n?e/.test(args[0]?.value ?? '')) return '"echo -e"';
  if (name === 'printf' && args[0]?.value === '-v') return '"printf -v"';
  return name === 'read'
    ? withOption(command, 'adnst')
    : name === 'local'
      ? withOption(command, 'aAgilnrux')
      : undefined;
}

function bash4Syntax(node: SyntaxNode): string | undefined {
  switch (node.type) {
    case 'CaseModification':
      return `Changing case with "${node.operator}"`;
    case 'Transform':
      return 'A transformation with "@"';
    case 'Coproc':
      return '"coproc"';
    case 'FileDescriptorVariable':
      return 'A named file descriptor';
    case 'Pipeline':
      return node.operators.includes('|&') ? '"|&"' : undefined;
    case 'Redirect':
      return node.operator === '&>>' ? '"&>>"' : undefined;
    case 'CaseItem':
      return node.terminator?.endsWith('&') ? `"${node.terminator}"` : undefined;
    case 'TestUnary':
      return node.operator === '-v' ? '"[[ -v ]]"' : undefined;
    default:
      if (node.type === 'ParameterExpansion' && /^-\d/.test(node.index?.text ?? '')) return 'A negative index';
      if (node.type === 'ParameterExpansion' && node.operation?.type === 'Default') return undefined;
      return /^EPOCH(?:SECONDS|REALTIME)$/.test(variableOf(node) ?? '') ? `$${variableOf(node)}` : undefined;
  }
}

function bash4Command(command: ShellCommand): string | undefined {
  const { name, args } = command;
  if (name === 'mapfile' || name === 'readarray') return `"${name}"`;
  if (/^(?:declare|local|typeset|readonly)$/.test(name)) return withOption(command, 'Anglu');
  if (name === 'wait') return withOption(command, 'n');
  const option = name === 'shopt' && args.find(({ value }) => /^(?:globstar|lastpipe|inherit_errexit)$/.test(value));
  return option ? `"shopt ${option.value}"` : undefined;
}

function featuresIn(
  shell: Shell,
  ofNode: (node: SyntaxNode, shell: Shell) => string | undefined,
  ofCommand: (command: ShellCommand) => string | undefined,
): Feature[] {
  const features: Feature[] = [];
  const add = (node: SyntaxNode, what: string | undefined): unknown => what && features.push({ what, node });
  for (const node of shell.nodes) add(node, ofNode(node, shell));
  for (const command of shell.commands) add(command.node, ofCommand(command));
  return features.sort((a, b) => a.node.pos - b.node.pos);
}

/** Finds the features that bash 3.2 lacks. */
export const bash4Features = (shell: Shell): Feature[] => featuresIn(shell, bash4Syntax, bash4Command);

/**
 * Finds the features that dash lacks. It finds none if the script checks which shell runs it, and skips one that is
 * only tried.
 */
export const bashFeatures = memoize((shell: Shell): Feature[] => {
  if (shell.source.includes('BASH_VERSION')) return [];
  const isTried = ({ what, node }: Feature): boolean =>
    what.includes('pipefail') && shell.ancestorsOf(node).some(({ type }) => /^(?:Subshell|AndOr|If)$/.test(type));
  return featuresIn(shell, (node) => bashSyntax(node, shell) ?? bash4Syntax(node), bashCommand).filter(
    (feature) => !isTried(feature),
  );
});
