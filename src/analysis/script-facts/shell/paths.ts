import { posix } from 'node:path';
import type { SyntaxNode } from 'unbash';
import type { Shell } from '../../../syntax/shell.ts';
import { variableOf } from '../../../syntax/shell-variables.ts';
import { getOrCompute, groupBy, memoize } from '../../../util/memo.ts';
import type { OutsidePath, ShellScript } from '../types.ts';

/** Stands for the skill's folder at the start of a path. */
const SKILL = '\0';
const UNKNOWN = '?';

const levelsAboveSkill = (path: string): number =>
  path.startsWith(SKILL)
    ? posix
        .normalize(`.${path.slice(1)}`)
        .split('/')
        .lastIndexOf('..') + 1
    : 0;

const EXITS = /\b(?:exit\b(?! 0)|die\b|fail\b)/;

const branchAround = (shell: Shell, node: SyntaxNode): SyntaxNode | undefined =>
  shell.ancestorsOf(node).find(({ type }) => type === 'If' || type === 'AndOr');

/** Whether a word is tested or tried by a script that goes on when it is not there, or is one of several to try. */
function isProbed(shell: Shell, word: SyntaxNode): boolean {
  const above = shell.ancestorsOf(word);
  const holder = above.find(({ type }) => /^(?:Command|TestUnary|For|ArrayValue)$/.test(type));
  if (holder?.type === 'For') return Number(holder.wordlist?.length) > 1;
  if (holder?.type === 'ArrayValue') return holder.elements.length > 1;
  const isTest =
    holder?.type === 'TestUnary' || (holder?.type === 'Command' && /^(?:\[|test)$/.test(holder.name?.value ?? ''));
  const branch = branchAround(shell, word);
  const hasDefault = branch?.type === 'AndOr' && branch.operators.at(-1) === '||' && branch.commands[0] === holder;
  return (
    (isTest || hasDefault) &&
    branch !== undefined &&
    !EXITS.test(shell.source.slice(branch.pos, Math.min(branch.end, branch.pos + 400)))
  );
}

/** The variables that are probed as they stand, or are read only in the branches that probe them. */
const guessedVariablesOf = memoize((shell: Shell) => {
  const isGuessed = ([name, reads]: [string | undefined, SyntaxNode[]]): boolean => {
    const probes = name ? reads.filter((read) => isProbed(shell, read)) : [];
    const branches = new Set(probes.map((probe) => branchAround(shell, probe)));
    const standsAlone = (probe: SyntaxNode): boolean => shell.source[probe.end] !== '/';
    return (
      probes.some(standsAlone) || reads.every((read) => shell.ancestorsOf(read).some((above) => branches.has(above)))
    );
  };
  const reads = groupBy(shell.nodes.filter(variableOf), variableOf);
  return new Set([...reads].filter(isGuessed).map(([name]) => name));
});

function isGuess(shell: Shell, word: SyntaxNode): boolean {
  const holder = shell.parentOf(word);
  return isProbed(shell, word) || (holder?.type === 'Assignment' && guessedVariablesOf(shell).has(holder.name));
}

/** Where a shell script builds a path from its own location that ends outside the skill. */
export function pathsOutsideSkill({ text, shell, path }: ShellScript): OutsidePath[] {
  if (path === undefined || !/\$\{?0|BASH_SOURCE/.test(text) || !/\.\.[/"')\s]|dirname|%\//.test(text)) return [];
  const self = `${SKILL}/${path}`;
  const variables = new Map([
    ['0', self],
    ['BASH_SOURCE', self],
  ]);
  let folder = UNKNOWN;
  const from = (base: string, target: string): string => (/^\.\.?(?:\/|$)/.test(target) ? `${base}/${target}` : target);

  /** What `dirname`, `realpath` or `cd X && pwd` prints. */
  function outputOf(script: SyntaxNode | undefined): string {
    let [here, output] = [folder, UNKNOWN];
    const statements = script?.type === 'Script' ? script.commands.map(({ command }) => command) : [];
    for (const step of statements.flatMap((each) => (each.type === 'AndOr' ? each.commands : [each]))) {
      if (step.type !== 'Command') continue;
      const name = step.name?.value ?? '';
      const last = step.args.at(-1);
      const operand = (): string => (last ? pathOf(last) : UNKNOWN);
      if (name === 'cd') here = from(here, operand());
      else if (name === 'pwd') output = here;
      else if (name === 'dirname') output = `${operand()}/..`;
      else if (/^g?(?:realpath|readlink)$/.test(name)) output = operand();
    }
    return output;
  }

  const values = new Map<SyntaxNode, string>();
  const pathOf = (node: SyntaxNode): string => getOrCompute(values, node, () => evaluate(node).slice(0, 1000));

  function evaluate(node: SyntaxNode): string {
    if (node.type === 'CommandExpansion') return outputOf(node.script);
    if (node.type === 'Word' || node.type === 'DoubleQuoted') {
      return node.parts?.map(pathOf).join('') ?? (node.type === 'Word' ? node.value : '');
    }
    if (node.type === 'Literal' || node.type === 'SingleQuoted') return node.value;
    const value = variables.get(variableOf(node) ?? '');
    const operation = node.type === 'ParameterExpansion' ? node.operation : undefined;
    if (operation?.type === 'Default') return value ?? pathOf(operation.operand);
    if (!value || !operation) return value ?? UNKNOWN;
    return operation.type === 'Remove' && /^%(?:\/\*)+$/.test(operation.operator + operation.operand.text)
      ? value + operation.operand.text.replaceAll('*', '..')
      : UNKNOWN;
  }

  const found: OutsidePath[] = [];
  let reportedTo = 0;
  /** The path that a word gives. One that has left the skill is reported, and then followed no further. */
  function follow(word: SyntaxNode, value = pathOf(word)): string {
    const levels = levelsAboveSkill(value);
    if (levels === 0) return value;
    if (word.pos >= reportedTo && !isGuess(shell, word)) found.push({ ...shell.spanOf(word), levels });
    reportedTo = Math.max(reportedTo, word.end);
    return UNKNOWN;
  }

  for (const node of shell.nodes) {
    if (node.type === 'Assignment') variables.set(node.name, follow(node.value));
    else if (node.type === 'Word') follow(node);
    else if (node.type === 'Command' && /^(?:cd|pushd|source|\.)$/.test(node.name?.value ?? '')) {
      const target = node.args.at(-1);
      if (!target || shell.ancestorsOf(node).some(({ type }) => /^(?:CommandExpansion|Subshell)$/.test(type))) continue;
      const reached = follow(target, from(folder, pathOf(target)));
      if (/^(?:cd|pushd)$/.test(node.name?.value ?? '')) folder = reached.slice(0, 1000);
    }
  }
  return found;
}
