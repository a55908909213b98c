import { defineRule, offer } from '../../src/rule-api.ts';
import { running, STRICT } from './utils/examples.ts';
import { isForWindows } from './utils/file-roles.ts';
import { describePlace, directRunOf, isMadeExecutable } from './utils/invocations.ts';

export default defineRule({
  id: 'scripts/not-executable',
  summary: 'A script that is run directly lacks the executable bit.',
  why: `The command fails with "Permission denied". In a git repository the mode that counts is the one that git records.

A script needs no bit if the skill hands it to an interpreter, sources it, or runs \`chmod\` on it first. It is a warning where only a sentence gives the command for a Python or Node script, since the agent may supply the interpreter, and a note if the script has no shebang or the page gives the path of a Python to use.`,
  severity: 'error',
  checksPackages: true,
  fixable: true,
  examples: () => ({
    bad: [running('Run by its path', `${STRICT}echo watered`, undefined, { executable: [] })],
    good: [
      running('Executable', `${STRICT}echo watered`),
      running('Run through bash', `${STRICT}echo watered`, undefined, {
        executable: [],
        body: 'Run `bash scripts/water.sh`.',
      }),
    ],
  }),
  check(skill, { report }) {
    for (const file of skill.scripts) {
      if (file.executable || isForWindows(file)) continue;
      const run = directRunOf(skill, file);
      if (!run || isMadeExecutable(skill, file)) continue;
      const isShownHow = [skill.entry, run.file].some(({ text }) => text.includes('/bin/python'));
      report({
        file,
        severity: run.isSure ? undefined : isShownHow || !file.shebang ? 'note' : 'warning',
        message: `The script is not executable, so the command at ${describePlace(run)} fails with "Permission denied".`,
        help: 'Run "chmod +x" on it (on Windows, "git update-index --chmod=+x"), or name the interpreter in the command.',
        // With no shebang, the caller's shell would run it, whatever its language.
        ...offer({ title: 'Make the script executable', makeExecutable: true }, file.shebang !== undefined),
      });
    }
  },
});
