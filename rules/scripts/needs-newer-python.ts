import { defineRule, memoize, type Skill } from '../../src/rule-api.ts';
import { PYTHON, running } from './utils/examples.ts';
import { avoidsSystemPython, newestFeatureOf, ON_MACOS, requiredBy, statedFor } from './utils/python-versions.ts';
import { isUnnamed, workingScripts } from './utils/working-scripts.ts';

/** Whether one of a skill's scripts tests the version, as a check of its setup does. */
const checksVersion = memoize(
  (skill: Skill) => !skill.isPackage && skill.scripts.some(({ text }) => text.includes('sys.version_info')),
);

const UNION = 'def water(litres: int | None):\n    print(litres)';

export default defineRule({
  id: 'scripts/needs-newer-python',
  summary: 'A script needs a newer Python than the skill states, or than macOS has.',
  why: `The \`python3\` of macOS is 3.9. There a script with \`int | None\` in a signature, \`match\` or \`tomllib\` stops before it does anything.

The version is taken from the script's inline metadata, its shebang or its opening comment; then from SKILL.md, a \`pyproject.toml\`, the other pages, its other scripts, or a README or guide above it. It is an error where the script's own \`requires-python\` is too low. Left alone: tests, templates, guarded imports, and a script that tests \`sys.version_info\`. With no version stated, it is a note where macOS's own Python is not the one in use: uv runs the script, it imports the MCP SDK, which needs 3.10, or it is for Linux. So it is where another script of the skill tests the version, and in a script that nothing in the skill names. A skill is reported once for each version that it needs.`,
  severity: 'warning',
  checksPackages: true,
  examples: () => ({
    bad: [running('No version is stated', PYTHON + UNION, 'scripts/water.py')],
    good: [
      running(
        'Annotations are deferred',
        `${PYTHON}from __future__ import annotations\n\n${UNION}`,
        'scripts/water.py',
      ),
      running('The version is stated', PYTHON + UNION, 'scripts/water.py', {
        body: 'Requires Python 3.10 or later. Run `scripts/water.py`.',
      }),
    ],
  }),
  check(skill, { report }) {
    for (const file of workingScripts(skill, 'python')) {
      const feature = file.text.includes('version_info') ? undefined : newestFeatureOf(file);
      if (!feature) continue;
      const { what, minor, span } = feature;
      const required = requiredBy(file);
      const stated = required ?? statedFor(skill, file);
      if (minor <= (stated ?? ON_MACOS)) continue;
      const limit = stated
        ? `the ${required ? 'script' : 'skill'} says that 3.${stated} will do`
        : `the skill states no version, and macOS ships 3.${ON_MACOS}`;
      const isAnnotation = what.includes('type') && minor <= 10;
      const isMoot = (!stated && (avoidsSystemPython(skill, file) || checksVersion(skill))) || isUnnamed(skill, file);
      report({
        file,
        span,
        group: required ? file.path : `3.${minor} ${isMoot}`,
        convention: required ? undefined : `3.${minor} ${stated}`,
        message: `${what} needs Python 3.${minor}, but ${limit}.`,
        help: `State Python 3.${minor} in ${required ? '"requires-python"' : '"compatibility"'}, or ${isAnnotation ? 'keep it to annotations and add "from __future__ import annotations"' : 'write this for the older version'}.`,
        severity: required ? 'error' : isMoot ? 'note' : 'warning',
      });
    }
  },
});
