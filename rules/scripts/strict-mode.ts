import {
  defineRule,
  listOf,
  quote,
  type Report,
  type Skill,
  type SourceFile,
  shellBuiltins,
} from '../../src/rule-api.ts';
import { canFail } from './utils/can-fail.ts';
import { handlesFailures, isUnchecked } from './utils/error-handling.ts';
import { running, STRICT } from './utils/examples.ts';
import { declaresSh, isTest, parsedShellScripts } from './utils/file-roles.ts';
import { isSourced } from './utils/invocations.ts';
import { enabledRangeOf, optionChangesOf, shellOptionsCause } from './utils/shell-options.ts';

/** Whether any step could fail and let the script go on. Nothing follows a program that `exec` runs. */
function hasRiskyStep({ shell }: SourceFile): boolean {
  const functions = new Set(shell.functionNames);
  return shell.commands.some((step) => {
    if (shellBuiltins().has(step.name)) return /^(?:cd|pushd|source|\.|eval)$/.test(step.name);
    const above = shell.parentOf(step.node);
    const isFirst = above?.type !== 'Pipeline' || above.commands[0] === step.node;
    return !functions.has(step.name) && step.node.name?.value !== 'exec' && canFail(step, isFirst);
  });
}

function faultsOf(skill: Skill, file: SourceFile): Omit<Report, 'help'>[] {
  const { shell } = file;
  const { from, to } = enabledRangeOf(optionChangesOf(skill, file, 'errexit'));
  if (from === Infinity) {
    const message = 'The script does not set errexit, so it goes on after a step fails and can still exit 0.';
    return [
      {
        message,
        subject: 'errexit',
        severity: handlesFailures(file) || isTest(file) || !hasRiskyStep(file) ? 'note' : 'warning',
      },
    ];
  }
  const exposed = shell.commands.filter(
    (step) => (step.node.pos < from || step.node.pos > to) && isUnchecked(shell, step),
  );
  if (exposed.length > 0 && !handlesFailures(file)) {
    return exposed.map(({ name, node }) => ({
      message: `${quote(name)} runs ${node.pos < from ? 'before errexit is set' : 'after errexit is turned off'}, so the script goes on when it fails.`,
      span: shell.spanOf(node),
    }));
  }
  const wanted = declaresSh(file) ? (['nounset'] as const) : (['nounset', 'pipefail'] as const);
  const unset = wanted.filter((option) => !optionChangesOf(skill, file, option).some(({ on }) => on));
  if (unset.length === 0) return [];
  const risks = unset.map((option) => (option === 'nounset' ? 'a misspelt variable' : 'a failure within a pipeline'));
  return [
    {
      members: unset,
      message: `The script does not set ${listOf(unset)}, so ${listOf(risks, 2, 'or')} goes unnoticed.`,
      severity: 'note',
    },
  ];
}

export default defineRule({
  id: 'scripts/strict-mode',
  summary: 'A shell script goes on after a step fails.',
  why: `An agent judges a script by its exit status. Without \`set -e\`, that is the status of the last command alone.

Any spelling counts, in the script, its shebang or a file that it sources. Sourced files are left alone, since their options would leak into the caller. It is a note when only \`-u\` or \`pipefail\` is missing, in tests, where no step can fail, and in a script that sets other options and works out its own status.`,
  severity: 'warning',
  checksPackages: true,
  examples: () => ({
    bad: [
      running('A failed step is followed by a passing one', '#!/usr/bin/env bash\n\nnpm test\necho done'),
      running('Set too late', '#!/usr/bin/env bash\nnpm test\nset -euo pipefail\necho done'),
    ],
    good: [
      running('Strict mode', `${STRICT}npm test\necho done`),
      running('What sh allows', '#!/bin/sh\nset -eu\n\nnpm test\necho done'),
      running('A sourced file sets nothing', `${STRICT}. "$(dirname "$0")/lib.sh"\ngreet`, undefined, {
        files: { 'scripts/lib.sh': 'greet() {\n  echo hello\n}\n' },
      }),
    ],
  }),
  check(skill, { report }) {
    for (const file of parsedShellScripts(skill)) {
      const faults = faultsOf(skill, file);
      if (faults.length === 0 || isSourced(skill, file)) continue;
      const line = declaresSh(file) ? 'set -eu' : 'set -euo pipefail';
      for (const fault of faults)
        report({
          file,
          ...fault,
          group: file.path,
          cause: shellOptionsCause(file),
          help: `Put "${line}" at the top, and add "|| true" to a command that may fail.`,
        });
    }
  },
});
