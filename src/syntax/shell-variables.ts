import type { SyntaxNode } from 'unbash';
import { memoize } from '../util/memo.ts';
import type { Shell } from './shell.ts';

const DECLARERS = /^(?:declare|typeset|local|readonly|read|mapfile|readarray|getopts|unset)$/;

/** The variable that a node expands, if it is an expansion. */
export function variableOf(node: SyntaxNode): string | undefined {
  if (node.type === 'SimpleExpansion') return node.text.slice(1);
  return node.type === 'ParameterExpansion' ? node.parameter : undefined;
}

/** Each variable that the code sets, with the offset from which it is first set. */
export const variablesSetBy = memoize((shell: Shell): ReadonlyMap<string, number> => {
  const set = new Map<string, number>();
  const add = (name: string | undefined, from: number): void => {
    if (name) set.set(name, Math.min(from, set.get(name) ?? from));
  };
  for (const node of shell.nodes) {
    if (node.type === 'Assignment') add(node.name, node.end);
    else if (node.type === 'For' || node.type === 'Select') add(node.name.value, node.name.end);
  }
  for (const { name, args, node } of shell.commands) {
    if (DECLARERS.test(name)) for (const { value } of args) add(/^\w+$/.exec(value)?.[0], node.end);
    else if (name === 'printf' && args[0]?.value === '-v') add(args[1]?.value, node.end);
  }
  return set;
});
