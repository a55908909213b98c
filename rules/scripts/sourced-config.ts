import { defineRule, quote } from '../../src/rule-api.ts';
import { running, STRICT } from './utils/examples.ts';
import { parsedShellScripts } from './utils/file-roles.ts';
import { sourcedConfigs } from './utils/sourced-configs.ts';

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
    for (const file of parsedShellScripts(skill)) {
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
