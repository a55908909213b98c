import {
  defineRule,
  memoize,
  plural,
  quote,
  type Shell,
  type ShellCommand,
  type ShellNode,
  type SyntaxNode,
} from '../../src/rule-api.ts';
import { canFail, FILTERS } from './utils/can-fail.ts';
import { running, STRICT } from './utils/examples.ts';
import { declaresSh, parsedShellScripts } from './utils/file-roles.ts';
import { isSourced } from './utils/invocations.ts';
import { enabledRangeOf, isInFunction, optionChangesOf, shellOptionsCause } from './utils/shell-options.ts';

/** An author who sends a command's output to /dev/null expects that it may fail. */
const discardsOutput = ({ node }: ShellCommand): boolean =>
  node.redirects.some((each) => each.type === 'Redirect' && each.target?.value === '/dev/null');

/** The commands of each stage. Those in a substitution or a condition do not give the stage its status. */
const commandsByStage = memoize((shell: Shell) => {
  const stages = new Map<SyntaxNode, ShellCommand[]>();
  for (const command of shell.commands) {
    let stage: SyntaxNode = command.node;
    for (const above of shell.ancestorsOf(stage)) {
      if (above.type === 'Script' || above.type === 'AndOr' || ('clause' in above && above.clause === stage)) break;
      if (above.type === 'Pipeline') {
        if (!stages.get(stage)?.push(command)) stages.set(stage, [command]);
        break;
      }
      stage = above;
    }
  }
  return stages;
});

/** Whether the pipeline's status is thrown away, so that pipefail would change nothing. */
function isStatusUnused(shell: Shell, pipeline: ShellNode<'Pipeline'>): boolean {
  const ancestors = shell.ancestorsOf(pipeline);
  const ignoresFailure = (node: SyntaxNode): boolean => {
    const last = node.type === 'AndOr' && node.operators.at(-1) === '||' ? node.commands.at(-1) : undefined;
    return last?.type === 'Command' && /^(?:true|:|echo|printf|)$/.test(last.name?.value ?? '');
  };
  if (ancestors.some((node) => ignoresFailure(node) || node.type === 'ProcessSubstitution')) return true;
  if (!ancestors.some(({ type }) => type === 'CommandExpansion')) return false;
  const user = ancestors.find((node) => node.type === 'Command');
  return !user || user.name !== undefined;
}

/** The first command whose failure the pipeline would hide. */
function hiddenFailure(shell: Shell, pipeline: ShellNode<'Pipeline'>): ShellCommand | undefined {
  const stages = pipeline.commands.map((stage) => commandsByStage(shell).get(stage) ?? []);
  const [last] = stages.pop() ?? [];
  const failing = stages.flatMap((commands, index) =>
    commands.filter((command) => !discardsOutput(command) && canFail(command, index === 0)),
  )[0];
  if (!failing) return undefined;
  // With no input grep fails as well. But a program that fails may still print lines for "grep -v" to pass on.
  const passesOn = last?.args[0]?.value === '-v' && !FILTERS.has(failing.name);
  if (/^[ef]?grep$/.test(last?.name ?? '') && !passesOn) return undefined;
  return !isStatusUnused(shell, pipeline) ? failing : undefined;
}

export default defineRule({
  id: 'scripts/pipefail',
  summary: 'A pipeline hides the failure of an early stage.',
  why: `A pipeline's status is that of its last stage. When an earlier one fails, the script goes on with empty input and exits 0, and the agent reports success.

Left alone: stages that cannot fail in earnest (\`echo\`, a filter on standard input), stages whose errors are sent to \`/dev/null\`, pipelines that end in a search with \`grep\` or whose status is not used, scripts that read \`PIPESTATUS\`, and sourced files. In an \`sh\` script, which cannot count on the option, this is a warning.`,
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
      const exposed = shell.all('Pipeline').flatMap((pipeline) => {
        const failing = isCovered(pipeline) ? undefined : hiddenFailure(shell, pipeline);
        return failing ? [{ pipeline, failing }] : [];
      });
      if (exposed.length === 0 || file.text.includes('PIPESTATUS') || isSourced(skill, file)) continue;
      const others = exposed.length > 1 ? ` The same holds for ${plural(exposed.length - 1, 'more pipeline')}.` : '';
      const isSh = declaresSh(file);
      for (const { pipeline, failing } of exposed) {
        report({
          file,
          span: shell.spanOf(pipeline),
          group: file.path,
          message: `Without pipefail, this pipeline succeeds even when ${quote(failing.word.value)} fails.${others}`,
          help: isSh
            ? 'Change to bash and add "set -euo pipefail", or add "set -e" and write the first stage to a file or a variable.'
            : 'Put "set -euo pipefail" at the top of the script.',
          severity: isSh ? 'warning' : 'error',
          cause: shellOptionsCause(file),
        });
      }
    }
  },
});
