import { variableOf, variablesSetBy } from '../../../syntax/shell-variables.ts';
import { traced } from '../traced.ts';
import type { Extractor, NamedFact, ShellScript } from '../types.ts';
import { kindAt } from '../unparsed.ts';
import { commandLines } from './options.ts';
import { pathsOutsideSkill } from './paths.ts';
import { prompts } from './prompts.ts';

const SET_BY_SHELL =
  /^(?:BASH\w*|ZSH_\w+|COMP\w+|EPOCH\w+|FUNCNAME|HOSTNAME|IFS|LINENO|MACHTYPE|MAPFILE|OLDPWD|OPTARG|OPTIND|OSTYPE|PIPESTATUS|PPID|PWD|S?RANDOM|REPLY|SECONDS|E?UID|_)$/;

/** The expansions of variables that the code has not set, and so takes from its environment. */
function environmentReads({ shell }: ShellScript): NamedFact[] {
  const set = variablesSetBy(shell);
  return shell.nodes.flatMap((node) => {
    const name = /^[A-Za-z_]\w*/.exec(variableOf(node) ?? '')?.[0];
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

export const shell: Extractor<ShellScript> = {
  ...traced,
  environmentReads,
  pathsOutsideSkill,
  prompts,
  commandLines,
  kindAt,
};
