import { defineRule, offer, quote } from '../../src/rule-api.ts';
import { bashFeatures } from './utils/bash-features.ts';
import { running, STRICT } from './utils/examples.ts';
import { declaresSh, parsedShellScripts } from './utils/file-roles.ts';
import { runsWithSh } from './utils/invocations.ts';

export default defineRule({
  id: 'scripts/run-with-sh',
  summary: 'A bash script is run with sh.',
  why: `Naming an interpreter overrides the shebang. Where \`sh\` is dash, as on Debian and Ubuntu, the script breaks at its first bash form.

A script that declares bash but uses nothing of it is left alone.`,
  severity: 'warning',
  checksPackages: true,
  fixable: true,
  examples: () => ({
    bad: [
      running('sh overrides the shebang', `${STRICT}echo watered`, undefined, { body: 'Run `sh scripts/water.sh`.' }),
      running('In a block of commands', `${STRICT}echo watered`, undefined, {
        body: '```bash\nsh scripts/water.sh\n```',
      }),
    ],
    good: [running('Run with bash', `${STRICT}echo watered`, undefined, { body: 'Run `bash scripts/water.sh`.' })],
  }),
  check(skill, { report }) {
    for (const script of parsedShellScripts(skill)) {
      for (const { file, span, isPlain } of declaresSh(script) ? [] : runsWithSh(skill, script)) {
        const [feature] = bashFeatures(script.shell);
        if (!feature) break;
        const line = script.lines.lineAt(script.shell.spanOf(feature.node).start);
        report({
          file,
          span,
          message: `This runs ${quote(script.path)} with sh, which is dash on Debian and Ubuntu. ${feature.what} on its line ${line} needs bash.`,
          help: 'Run it with bash.',
          ...offer(
            { title: 'Run it with bash', edits: [{ ...span, text: 'bash' }] },
            isPlain && script.shebang?.interpreter === 'bash',
          ),
        });
      }
    }
  },
});
