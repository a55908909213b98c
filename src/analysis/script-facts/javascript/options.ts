import type { Node } from '@babel/types';
import { javascriptOf, literalOf, memberNameOf } from '../../../syntax/javascript.ts';
import type { CommandLine, Script } from '../types.ts';
import { loads } from './imports.ts';

/** The properties of an object literal by name, if each has a fixed one. */
function propertiesOf(node: Node | undefined): Map<string, Node> | undefined {
  if (node?.type !== 'ObjectExpression') return undefined;
  const found = new Map<string, Node>();
  for (const each of node.properties) {
    if (each.type !== 'ObjectProperty' || each.computed) return undefined;
    found.set(literalOf(each.key) ?? memberNameOf(each.key) ?? '', each.value);
  }
  return found;
}

/** What Node's `util.parseArgs` accepts. */
export function commandLines(script: Script): CommandLine[] {
  if (!script.text.includes('parseArgs') || !loads(script).some(({ specifier }) => specifier.endsWith('util')))
    return [];
  return javascriptOf(script)
    .all('CallExpression')
    .filter(({ callee }) => memberNameOf(callee)?.split('.').at(-1) === 'parseArgs')
    .flatMap((call) => {
      const settings = propertiesOf(call.arguments[0]);
      const options = propertiesOf(settings?.get('options'));
      const strict = settings?.get('strict');
      const isLax = strict && !(strict.type === 'BooleanLiteral' && strict.value);
      if (!options || isLax || settings?.has('args') || settings?.has('allowNegative')) return [];
      return [{ options: [...options.keys()].map((name) => `--${name}`), takesPrefixes: false }];
    });
}
