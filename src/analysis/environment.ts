import type { SyntaxNode } from 'unbash';
import { type Code, kindAt } from '../syntax/lexical.ts';
import type { Shell } from '../syntax/shell.ts';
import { memoize } from '../util/memo.ts';
import { type Span, spanOfMatch } from '../util/span.ts';

export interface VariableRead {
  name: string;
  span: Span;
}

const NAME = /^[A-Za-z_]\w*/;
const DECLARERS = /^(?:declare|typeset|local|readonly|read|mapfile|readarray|getopts|unset)$/;
const SET_BY_SHELL =
  /^(?:BASH\w*|ZSH_\w+|COMP\w+|EPOCH\w+|FUNCNAME|HOSTNAME|IFS|LINENO|MACHTYPE|MAPFILE|OLDPWD|OPTARG|OPTIND|OSTYPE|PIPESTATUS|PPID|PWD|S?RANDOM|REPLY|SECONDS|E?UID|_)$/;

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

/** The expansions of variables that the code has not set, and so takes from its environment. */
export function shellEnvironmentReads(shell: Shell): VariableRead[] {
  const set = variablesSetBy(shell);
  return shell.nodes.flatMap((node) => {
    const name = NAME.exec(variableOf(node) ?? '')?.[0];
    if (!name || SET_BY_SHELL.test(name)) return [];
    const from = set.get(name);
    if (from !== undefined) {
      if (from <= node.pos) return [];
      // A function runs after the lines below it, unless it sets the variable itself from the old value.
      const around = shell.ancestorsOf(node).find((above) => above.type === 'Function');
      if (around && around.end < from) return [];
    }
    return [{ name, span: shell.spanOf(node) }];
  });
}

const READS: Partial<Record<Code['language'], RegExp>> = {
  python: /\b(?:environ(?:\.(?:get|pop|setdefault)\(|\[)|getenv\()\s{0,40}["'](\w{1,200})["'](?!\] {0,9}=[^=])/g,
  javascript:
    /\b(?:process|Bun|Deno|meta)\.env(?:(?:\.get\(|\??\.?\[)["'`](\w{1,200})["'`]|\??\.(\w{1,200})\b(?!\())(?!\]? {0,9}=[^=])|\{([\w\s,:='"-]{1,400})\} {0,9}= {0,9}process\.env\b(?![.[])/g,
  'other-script': /(?:\bENV(?:\[|\.fetch\(|\{)["']?|\bgetenv\(["']|\$env:)(\w{1,200})/g,
};

/** The environment variables that a script in any language but shell reads by name. */
export function codeEnvironmentReads(code: Code): VariableRead[] {
  const pattern = READS[code.language];
  return (pattern ? [...code.text.matchAll(pattern)] : []).flatMap((match) => {
    // Strings count, as Python's f-strings hold code.
    if (kindAt(code, match.index) === 'comment') return [];
    const names = (match[1] ?? match[2] ?? match[3] ?? '').split(',').flatMap((item) => NAME.exec(item.trim()) ?? []);
    return names.map((name) => ({ name, span: spanOfMatch(match) }));
  });
}
