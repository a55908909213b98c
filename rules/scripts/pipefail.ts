import type { SyntaxNode } from 'unbash';
import { defineRule, memoize, plural, quote } from '../../src/engine/rule.ts';
import type { Shell, ShellCommand, ShellNode } from '../../src/parse/shell.ts';
import { isSourced } from './invocations.ts';
import { declaresSh, soundShellScripts } from './kinds.ts';
import { running, STRICT } from './samples.ts';
import { isInFunction, reachOf, switchesOf } from './shell-options.ts';

const RELIABLE =
  /^(?:echo|printf|true|:|yes|date|uname|pwd|whoami|hostname|id|env|printenv|seq|basename|dirname|tr|ps|set|read|local|test|\[|type|which|command|declare|tee)$/;
/** Filters that fail only on a file, with the number of operands that come before any file. */
const FILTERS = new Map([
  ...['ls', 'cat', 'sort', 'uniq', 'head', 'tail', 'wc', 'cut', 'rev', 'nl', 'fold', 'paste', 'base64'].map(
    (name) => [name, 0] as const,
  ),
  ...['grep', 'egrep', 'sed', 'awk'].map((name) => [name, 1] as const),
]);

function canFail({ name, args, node }: ShellCommand, isFirst: boolean): boolean {
  // Whoever hides a command's errors expects it to fail.
  const isHushed = node.redirects.some((each) => each.type === 'Redirect' && each.target?.value === '/dev/null');
  if (RELIABLE.test(name) || isHushed || args.some(({ value }) => value === '--version')) return false;
  const leading = FILTERS.get(name);
  if (leading === undefined) return true;
  if (!isFirst) return false;
  const operands = args.filter(({ value }) => !/^-|^\+?\d+$/.test(value));
  return operands.length > leading || node.redirects.some(({ operator }) => operator === '<');
}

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
  const shrugsOff = (node: SyntaxNode): boolean => {
    const last = node.type === 'AndOr' && node.operators.at(-1) === '||' ? node.commands.at(-1) : undefined;
    return last?.type === 'Command' && /^(?:true|:|echo|printf|)$/.test(last.name?.value ?? '');
  };
  if (ancestors.some((node) => shrugsOff(node) || node.type === 'ProcessSubstitution')) return true;
  if (!ancestors.some(({ type }) => type === 'CommandExpansion')) return false;
  const user = ancestors.find((node) => node.type === 'Command');
  return !user || user.name !== undefined;
}

/** The first command whose failure the pipeline would hide. */
function hiddenFailure(shell: Shell, pipeline: ShellNode<'Pipeline'>): ShellCommand | undefined {
  const stages = pipeline.commands.map((stage) => commandsByStage(shell).get(stage) ?? []);
  // With no input grep fails as well, so nothing is hidden.
  if (/^[ef]?grep$/.test(stages.pop()?.[0]?.name ?? '')) return undefined;
  const failing = stages.flatMap((commands, index) => commands.filter((command) => canFail(command, index === 0)))[0];
  return failing && !isStatusUnused(shell, pipeline) ? failing : undefined;
}

export default defineRule({
  id: 'scripts/pipefail',
  summary: 'A pipeline hides the failure of an early stage.',
  why: `A pipeline's status is that of its last stage. When an earlier one fails, the script goes on with empty input and exits 0, and the agent reports success.

Left alone: stages that cannot fail in earnest (\`echo\`, a filter on standard input), stages whose errors are sent to \`/dev/null\`, pipelines that end in \`grep\` or whose status is not used, scripts that read \`PIPESTATUS\`, and sourced files. In an \`sh\` script, which cannot count on the option, this is a note.`,
  severity: 'error',
  examples: () => ({
    bad: [running('A missing file gives an empty count', '#!/usr/bin/env bash\nset -eu\n\nsort "$1" | uniq -c')],
    good: [
      running('With pipefail', `${STRICT}sort "$1" | uniq -c`),
      running('Nothing early can fail', '#!/usr/bin/env bash\nset -eu\n\necho "$1" | tr a-z A-Z'),
    ],
  }),
  check(skill, { report }) {
    for (const file of soundShellScripts(skill)) {
      const { shell } = file;
      const { from, to } = reachOf(switchesOf(skill, file, 'pipefail'));
      const isCovered = (node: SyntaxNode): boolean =>
        (from <= node.pos && node.pos < to) || (from < Infinity && isInFunction(shell, node));
      const exposed = shell.all('Pipeline').flatMap((pipeline) => {
        const failing = isCovered(pipeline) ? undefined : hiddenFailure(shell, pipeline);
        return failing ? [{ pipeline, failing }] : [];
      });
      const [first] = exposed;
      if (!first || file.text.includes('PIPESTATUS') || isSourced(skill, file)) continue;
      const others = exposed.length > 1 ? ` The same holds for ${plural(exposed.length - 1, 'more pipeline')}.` : '';
      const isSh = declaresSh(file);
      report({
        file,
        span: shell.spanOf(first.pipeline),
        message: `Without pipefail, this pipeline succeeds even when ${quote(first.failing.word.value)} fails.${others}`,
        help: isSh
          ? 'Write the first stage to a file or a variable, or change to bash and add "set -o pipefail".'
          : 'Put "set -euo pipefail" at the top of the script.',
        severity: isSh ? 'note' : 'error',
        cause: isSh ? undefined : `strict-mode ${file.path}`,
      });
    }
  },
});
