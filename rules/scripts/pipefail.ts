import { defineRule, plural, quote, type Shell, type SyntaxNode } from '../../src/rule-api.ts';
import { isInCondition } from './utils/can-fail.ts';
import { checksByHand, statementAfter } from './utils/error-handling.ts';
import { running, STRICT } from './utils/examples.ts';
import { declaresSh, isTest, parsedShellScripts } from './utils/file-roles.ts';
import { hiddenFailureIn } from './utils/hidden-failures.ts';
import { isSourced, runsOf } from './utils/invocations.ts';
import { isNamed } from './utils/named-scripts.ts';
import { enabledRangeOf, isInFunction, optionChangesOf, shellOptionsCause } from './utils/shell-options.ts';
import { isWorking } from './utils/working-scripts.ts';

const GRAVEST_FIRST = ['error', 'warning', 'note'] as const;

/** Whether the script goes on after a pipeline and never looks at its status. */
function dropsStatus(shell: Shell, node: SyntaxNode): boolean {
  const next =
    shell.parentOf(node)?.type === 'AndOr' || isInCondition(shell, node) ? undefined : statementAfter(shell, node);
  const [line = ''] = next ? shell.source.slice(next.pos, next.pos + 200).split('\n', 1) : [];
  if (['', 'exit', 'return'].includes(line)) return false;
  const [, variable] = /(\w{1,80})="?\$\?/.exec(line) ?? [];
  return variable ? shell.source.split(variable).length === 2 : !line.includes('$?');
}

export default defineRule({
  id: 'scripts/pipefail',
  summary: 'A pipeline hides the failure of an early stage.',
  why: `A pipeline's status is that of its last stage. When an earlier one fails, the script goes on with empty input and exits 0, and the agent reports success.

It is an error where the output is saved, is acted on or is the script's own result. In a script with other work, the level also goes by what may fail. A build, a test or a download always counts. Any other program gives a note where its output is only compared, shown or read by a loop, or is one value that it gives with no arguments. A stage that only reads the disk, or is given only files that the script has tested, gives a note, or a warning where its output goes straight to a file, a test or another program. The script's own function counts as what it runs. It is a warning at most in a function, in a plugin's hook and in an \`sh\` script, which cannot count on the option. It is a level lower in a test, in a script that nothing names, and in one that leaves errexit off by choice and drops the status. It is a note for the install of a missing program that the script then runs, in an example or a template that nothing runs, and after \`set +e\` unless the script reads the status.

Left alone: a result that the script tests for being empty; stages that cannot fail in earnest (\`echo\`, a filter on standard input or on a file that was just tested); stages whose errors are sent to \`/dev/null\`; pipelines whose last stage fails on empty input, as \`grep\` and a JSON parser do, or whose status is not used; scripts that read \`PIPESTATUS\`; tests that no command runs; and sourced files.`,
  severity: 'error',
  supersedes: ['scripts/strict-mode'],
  checksPackages: true,
  examples: () => ({
    bad: [running('A missing file gives an empty count', '#!/usr/bin/env bash\nset -eu\n\nsort "$1" | uniq -c')],
    good: [
      running('With pipefail', `${STRICT}sort "$1" | uniq -c`),
      running('Nothing early can fail', '#!/usr/bin/env bash\nset -eu\n\necho "$1" | tr a-z A-Z'),
    ],
  }),
  check(skill, { report }) {
    for (const file of parsedShellScripts(skill)) {
      const { shell } = file;
      const { from, to } = enabledRangeOf(optionChangesOf(skill, file, 'pipefail'));
      const isCovered = (node: SyntaxNode): boolean =>
        (from <= node.pos && node.pos < to) || (from < Infinity && isInFunction(shell, node));
      const errexit = optionChangesOf(skill, file, 'errexit');
      // After "set +e", pipefail changes only a status that the script reads.
      const isMoot = (node: SyntaxNode): boolean =>
        errexit.findLast(({ at }) => at < node.pos)?.on === false && dropsStatus(shell, node);
      const found = shell.all('Pipeline').flatMap((pipeline) => {
        const hidden = isCovered(pipeline) ? undefined : hiddenFailureIn(shell, pipeline);
        return hidden ? [{ ...hidden, pipeline, severity: isMoot(pipeline) ? 'note' : hidden.severity }] : [];
      });
      const gravest = GRAVEST_FIRST.find((level) => found.some(({ severity }) => severity === level));
      if (!gravest || file.text.includes('PIPESTATUS') || isSourced(skill, file)) continue;
      // A script that tests the user's work is named like the author's own tests, but a command runs it.
      if (isTest(file) && runsOf(skill, file).length === 0) continue;
      const exposed = found.filter(({ severity }) => severity === gravest);
      const others = exposed.length > 1 ? ` The same holds for ${plural(exposed.length - 1, 'more pipeline')}.` : '';
      const isSh = declaresSh(file);
      // A hook must not fail the host, so one that runs without errexit means to go on.
      const isLax = !errexit.some(({ on }) => on);
      const isIdle = (skill.isPackage && isLax) || (!isTest(file) && !isWorking(skill, file));
      // Where each step is checked by hand, the option changes nothing for a status that is dropped.
      const isUnchanged = isLax && checksByHand(file) && exposed.every(({ pipeline }) => dropsStatus(shell, pipeline));
      const isInDoubt = isUnchanged || isTest(file) || !isNamed(skill, file);
      const isMilder = isInDoubt || isSh || skill.isPackage;
      const severity =
        isIdle || (isInDoubt && gravest !== 'error') ? 'note' : isMilder && gravest === 'error' ? 'warning' : gravest;
      for (const { pipeline, failing } of exposed) {
        report({
          file,
          span: shell.spanOf(pipeline),
          group: file.path,
          message: `Without pipefail, this pipeline succeeds even when ${quote(failing.word.value)} fails.${others}`,
          help: isSh
            ? 'Change to bash and add "set -euo pipefail", or add "set -e" and write the first stage to a file or a variable.'
            : 'Put "set -euo pipefail" at the top of the script.',
          severity,
          cause: severity === 'note' ? undefined : shellOptionsCause(file),
        });
      }
    }
  },
});
