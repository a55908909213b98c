import { defineRule, pythonModules, pythonOf, quote } from '../../src/rule-api.ts';
import { PYTHON, running } from './utils/examples.ts';
import { isNamed } from './utils/named-scripts.ts';
import { isAfterEveryCase, isBoundAnywhere, undefinedNamesIn } from './utils/python-names.ts';
import { workingScripts } from './utils/working-scripts.ts';

export default defineRule({
  id: 'scripts/undefined-name',
  summary: 'A Python script uses a name that it never imports or defines.',
  why: `The script stops with a NameError when it reaches the line, which may be on a path that its author never tried.

A module of the standard library that is used and not imported is an error, or a warning in a file that nothing names. Any other name is a warning, and only in a script that has a shebang or tests \`__name__\`, since a notebook or a host program may supply names. It is a note in the complaint that follows a branch for each subcommand. Left alone: tests, templates, code after a \`return\`, a name that the script looks for in \`dir()\` or \`locals()\`, and a script with \`import *\`, \`globals()\` or \`exec\`.`,
  severity: 'error',
  checksPackages: true,
  examples: () => ({
    bad: [
      running('A module is not imported', `${PYTHON}print(math.ceil(1.5))`, 'scripts/water.py'),
      running('A misspelt variable', `${PYTHON}litres = 2\nprint(liters)`, 'scripts/water.py'),
    ],
    good: [running('The module is imported', `${PYTHON}import math\n\nprint(math.ceil(1.5))`, 'scripts/water.py')],
  }),
  check(skill, { report }) {
    for (const file of workingScripts(skill, 'python')) {
      const tree = pythonOf(file);
      const standsAlone = file.shebang !== undefined || file.text.includes('__name__');
      for (const node of undefinedNamesIn(tree)) {
        const name = tree.textOf(node);
        const isModule = node.field === 'object' && pythonModules().has(name);
        if (!isModule && !standsAlone) continue;
        // A variable of another function may share a module's name, as "parser" does.
        const isVariable = !isModule || isBoundAnywhere(tree, name);
        const isFallback =
          isVariable &&
          isAfterEveryCase(tree, node) &&
          node.parent?.type === 'attribute' &&
          tree.textOf(node.parent.children[1]) === 'error';
        report({
          file,
          span: tree.spanOf(node),
          group: `${name} ${file.path}`,
          message: `${quote(name)} is not ${isVariable ? 'defined' : 'imported'} here, so this line raises a NameError.`,
          help: isVariable
            ? 'Import it, define it or correct its spelling.'
            : `Add "import ${name}" at the top of the script.`,
          severity: isFallback ? 'note' : isVariable || !isNamed(skill, file) ? 'warning' : 'error',
        });
      }
    }
  },
});
