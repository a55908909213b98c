import { memoize, type SourceFile, type Span } from '../../../src/rule-api.ts';
import { isSourcing } from './file-roles.ts';

const CONFIG =
  /(?:\.(?:env|conf|cfg|ini|properties)(?:\.\w{1,20})?|\/config)$|^\$\{?\w{0,40}(?:conf|settings|env_?file)\w{0,40}\}?$/i;

/** The files of settings that a script sources, by line. */
export const sourcedConfigs = memoize(({ shell, lines }: SourceFile) => {
  const found = new Map<number, { target: string; span: Span }>();
  for (const { name, args, node } of shell.commands) {
    const target = args[0]?.value ?? '';
    if (!isSourcing(name) || !CONFIG.test(target.slice(-200))) continue;
    const span = shell.spanOf(node);
    found.set(lines.lineAt(span.start), { target, span });
  }
  return found;
});
