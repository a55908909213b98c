import { defineRule, getOrCompute } from '../../src/rule-api.ts';
import { bashFeatures } from './utils/bash-features.ts';
import { running, STRICT } from './utils/examples.ts';
import { declaresSh, parsedShellScripts } from './utils/file-roles.ts';
import { isShellSample } from './utils/shell-samples.ts';

export default defineRule({
  id: 'scripts/bash-in-sh',
  summary: 'A script that declares sh uses syntax that only bash has.',
  why: `On macOS \`sh\` is bash, so the script works for its author. On Debian and Ubuntu it is dash, where the same line fails or does something else.

Each form is reported at its first use. \`local\`, which every common \`sh\` has, is left alone, and so is a script that tests \`BASH_VERSION\`. In a sample that is named as faulty and that nothing runs, it is a note.`,
  severity: 'warning',
  checksPackages: true,
  examples: () => ({
    bad: [running('A bash test under sh', '#!/bin/sh\nset -eu\n\n[[ -f "$1" ]]')],
    good: [
      running('The POSIX test', '#!/bin/sh\nset -eu\n\n[ -f "$1" ]'),
      running('The script asks for bash', `${STRICT}[[ -f "$1" ]]`),
    ],
  }),
  check(skill, { report }) {
    for (const file of parsedShellScripts(skill).filter(declaresSh)) {
      // Reports are grouped so that each bash feature, and each line, gives one finding at most.
      const [kinds, lines] = [new Map<string, string>(), new Map<number, string>()];
      for (const { what, node } of bashFeatures(file.shell)) {
        const span = file.shell.spanOf(node);
        const kind = getOrCompute(kinds, what, () => getOrCompute(lines, file.lines.lineAt(span.start), () => what));
        report({
          file,
          span,
          severity: isShellSample(skill, file) ? 'note' : undefined,
          group: `${kind} ${file.path}`,
          message: `${what} needs bash, but the shebang asks for sh, so this breaks where sh is dash, as on Debian and Ubuntu.`,
          help: 'Change the shebang to "#!/usr/bin/env bash", or write this in POSIX shell.',
        });
      }
    }
  },
});
