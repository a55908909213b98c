import { defineRule, memoize, quote, type SourceFile, type Span } from '../../src/rule.ts';
import { running, STRICT } from './utils/examples.ts';
import { soundShellScripts } from './utils/file-roles.ts';

const CONFIG =
  /(?:\.(?:env|conf|cfg|ini|properties)(?:\.\w{1,20})?|\/config)$|^\$\{?\w{0,40}(?:conf|settings|env_?file)\w{0,40}\}?$/i;

/** The files of settings that a script sources, by line. */
export const sourcedConfigs = memoize(({ shell, lines }: SourceFile) => {
  const found = new Map<number, { target: string; span: Span }>();
  for (const { name, args, node } of shell.commands) {
    const target = args[0]?.value ?? '';
    if ((name !== 'source' && name !== '.') || !CONFIG.test(target.slice(-200))) continue;
    const span = shell.spanOf(node);
    found.set(lines.lineAt(span.start), { target, span });
  }
  return found;
});

export default defineRule({
  id: 'scripts/sourced-config',
  summary: 'A script runs a file of settings as shell code.',
  why: '`source` runs whatever the file holds. Whoever can edit the settings can then run commands through the skill, and a value with a space or a `$` in it breaks the script.',
  severity: 'note',
  checksPackages: true,
  examples: () => ({
    bad: [running("The project's .env", `${STRICT}source .env`)],
    good: [running('Only the value is read', `${STRICT}sed -n 's/^FERN=//p' .env`)],
  }),
  check(skill, { report }) {
    for (const file of soundShellScripts(skill)) {
      for (const { target, span } of sourcedConfigs(file).values()) {
        report({
          file,
          span,
          message: `${quote(target)} is run as shell code, so any command in it runs too.`,
          help: 'Read only the values that the script needs, with sed or jq.',
        });
      }
    }
  },
});
