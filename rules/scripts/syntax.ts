import { defineRule } from '../../src/rule-api.ts';
import { running, STRICT } from './utils/examples.ts';
import { isUnfilledTemplate, shellScripts } from './utils/file-roles.ts';
import { syntaxFaultOf } from './utils/syntax-fault.ts';

export default defineRule({
  id: 'scripts/syntax',
  summary: 'A shell script cannot be parsed.',
  why: `The shell stops at the fault, often after it has run the lines above it. Only the first fault is reported, since the rest usually follow from it.

A template with \`{{slots}}\` is left alone. Python and JavaScript are not parsed: use their own linters.`,
  severity: 'error',
  checksPackages: true,
  examples: () => ({
    bad: [
      running('An "if" with no "fi"', `${STRICT}if [ -f "$1" ]; then\n  echo found`),
      running('An indented end of a here-document', `${STRICT}cat <<EOF\n  Water weekly.\n  EOF\necho done`),
    ],
    good: [running('Every block is closed', `${STRICT}if [ -f "$1" ]; then\n  echo found\nfi`)],
  }),
  check(skill, { report }) {
    for (const file of shellScripts(skill)) {
      const fault = syntaxFaultOf(file);
      if (fault && !isUnfilledTemplate(file)) report({ file, ...fault });
    }
  },
});
