import { defineRule, listOf, memoize, quote, type Report, type Skill, type SourceFile } from '../../src/rule-api.ts';
import { handlesFailures, stepBeforeDeletion, uncheckedStepsOf } from './utils/error-handling.ts';
import { running, STRICT } from './utils/examples.ts';
import { declaresSh, parsedShellScripts } from './utils/file-roles.ts';
import { isOrderedRead, isSourced, orderedRunOf, runsOf } from './utils/invocations.ts';
import { isNamed } from './utils/named-scripts.ts';
import { enabledRangeOf, isInFunction, optionChangesOf, shellOptionsCause } from './utils/shell-options.ts';
import { isShellSample } from './utils/shell-samples.ts';
import { isWorking } from './utils/working-scripts.ts';

/** One script may source another. */
const functionsOf = memoize(
  (skill: Skill) => new Set(parsedShellScripts(skill).flatMap(({ shell }) => shell.functionNames)),
);

function faultsOf(skill: Skill, file: SourceFile): Omit<Report, 'help'>[] {
  const { shell } = file;
  const { from, to } = enabledRangeOf(optionChangesOf(skill, file, 'errexit'));
  // Commands that nothing runs are a record, if they lie beside SKILL.md or are given to be read.
  const isRecord = (): boolean =>
    (!file.path.includes('/') || isOrderedRead(skill, file)) &&
    runsOf(skill, file).length === 0 &&
    !orderedRunOf(skill, file);
  const isByChoice = (): boolean =>
    skill.isPackage || !isWorking(skill, file) || handlesFailures(file) || isRecord() || !isNamed(skill, file);
  const steps = uncheckedStepsOf(shell).filter(({ name }) => !functionsOf(skill).has(name));
  if (from === Infinity) {
    const step = stepBeforeDeletion(shell) ?? (isByChoice() ? undefined : steps[0]);
    const what = step ? `${quote(step.name)} on line ${file.lines.lineAt(shell.spanOf(step.node).start)}` : 'a step';
    const message = `The script does not set errexit, so it goes on after ${what} fails and can still exit 0.`;
    return [{ message, subject: 'errexit', severity: step ? 'warning' : 'note' }];
  }
  const exposed = steps.filter(({ node }) => (node.pos < from || node.pos > to) && !isInFunction(shell, node));
  if (exposed.length > 0 && !isByChoice()) {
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

Any spelling counts, in the script, its shebang or a file that it sources. Sourced files are left alone, since their options would leak into the caller, and so are samples that are named as faulty.

It is a warning where a step that does real work can fail with nothing to look at its status. It is a note where every step is checked, or only \`-u\` or \`pipefail\` is missing. It is also a note in tests, templates and a plugin's hooks, in a file that nothing names, in one that nothing runs and that lies beside SKILL.md or is given to be read, and in a script that plainly leaves this option off and makes its own tests, unless a failed copy would be followed by a deletion.`,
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
      if (faults.length === 0 || isSourced(skill, file) || isShellSample(skill, file)) continue;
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
