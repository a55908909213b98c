import {
  defineRule,
  extensionOf,
  type Load,
  memoize,
  once,
  parseObject,
  posix,
  quote,
  type Report,
  type Skill,
  type SourceFile,
  scriptFactsOf,
} from '../../src/rule-api.ts';
import { NODE, PYTHON, running } from './utils/examples.ts';
import { describePlace, orderedRunOf, type Place, type Run, runsOf } from './utils/invocations.ts';
import { faultInJavaScriptImport, faultInPythonImport } from './utils/module-paths.ts';
import { filesAbove } from './utils/surroundings.ts';
import { workingScripts } from './utils/working-scripts.ts';

const typeIn = memoize(({ text }: SourceFile): unknown => parseObject(text)?.type);

/** The module system that Node uses for a file, and what chooses it. With no choice, Node goes by the syntax. */
function systemOf(skill: Skill, { path }: SourceFile): { type: unknown; why: string } {
  const extension = extensionOf(path);
  if (extension !== 'js') return { type: extension === 'mjs' ? 'module' : 'commonjs', why: 'Its extension' };
  let manifest: SourceFile | undefined;
  for (let folder = path; !manifest && folder !== '.'; ) {
    folder = posix.dirname(folder);
    manifest = skill.file(posix.normalize(`${folder}/package.json`));
  }
  manifest ??= filesAbove(skill, 'package.json')[0];
  return { type: manifest && typeIn(manifest), why: `The "type" in ${manifest?.path}` };
}

function faultInSystem(skill: Skill, file: SourceFile): Report | undefined {
  const forms = scriptFactsOf(file).moduleForms;
  if (forms.length === 0) return undefined;
  const statement = forms.find(({ name }) => name === 'import');
  const commonJs = forms.find((form) => form !== statement);
  const { type, why } = systemOf(skill, file);
  if (type === 'commonjs') {
    return (
      statement && {
        span: statement.span,
        message: `${why} makes this file CommonJS, in which "import" and "export" are syntax errors.`,
        help: 'Give the file the extension .mjs, or use "require".',
      }
    );
  }
  if (!commonJs || (type !== 'module' && !statement)) return undefined;
  return {
    span: commonJs.span,
    message: `${statement ? 'Its "import" or "export"' : why} makes this file an ES module, in which ${quote(commonJs.name)} is not defined.`,
    help: statement
      ? 'Use "import" and "import.meta" throughout.'
      : 'Give the file the extension .cjs, or use "import".',
  };
}

const arrangesImports = memoize(({ text }: SourceFile) => ({
  setsPackage: text.includes('__package__'),
  setsPath: text.includes('sys.path'),
}));

/** Python puts only a script's own folder on the search path, and gives it no package. */
function needsPackage(file: SourceFile, { specifier, isAtStart }: Load): boolean {
  const { setsPackage, setsPath } = arrangesImports(file);
  if (!isAtStart || setsPackage) return false;
  const [first, second] = specifier.split('.');
  return first === '' || (!setsPath && second !== undefined && first === file.path.split('/').at(-2));
}

/** `runs` costs a parse of the pages, so it is asked only once something is amiss. */
function faultsIn(skill: Skill, file: SourceFile, runs: () => readonly Run[]): Report[] {
  const isPython = file.language === 'python';
  const interpreters = (): (string | undefined)[] =>
    runs().map(({ interpreter }) => interpreter ?? file.shebang?.interpreter);
  const isForNode =
    /^[cm]?js$/.test(extensionOf(file.path)) &&
    (runs().length > 0 ? interpreters().includes('node') : file.shebang?.interpreter === 'node');
  const runFor = ({ specifier }: Load): Place | undefined =>
    specifier.startsWith('.')
      ? (runs()[0] ?? orderedRunOf(skill, file))
      : // PYTHONPATH, or a project that uv installs, may lead to the script's own package.
        runs().find((run) => run.interpreter !== 'uv' && !run.file.text.includes('PYTHONPATH'));
  const faults = scriptFactsOf(file).loads.flatMap((load): Report[] => {
    const { span, isOptional, isAtStart } = load;
    if (isOptional) return [];
    const run = isPython && needsPackage(file, load) && runFor(load);
    if (run) {
      return [
        {
          span,
          group: file.path,
          message: `${describePlace(run)} runs this file by its path, so it is in no package and cannot import ${quote(load.specifier)}.`,
          help: 'Run it with "python3 -m", or import the module beside it by its plain name.',
        },
      ];
    }
    const problem = isPython
      ? faultInPythonImport(skill, file, load)
      : faultInJavaScriptImport(skill, file, load, isForNode);
    if (!problem) return [];
    return [
      {
        span,
        convention: problem,
        message: `${problem}, so the script stops at this import.`,
        help: 'Correct the import, or add what it names.',
        ...(isAtStart ? {} : { severity: 'warning' }),
      },
    ];
  });
  const inSystem = isForNode && faultInSystem(skill, file);
  return inSystem ? [inSystem] : faults;
}

export default defineRule({
  id: 'scripts/broken-import',
  summary: "A script's import of the skill's own code cannot work.",
  why: `The script stops before it does anything. The causes are a file that the skill does not ship, a name that a Python module does not define, a module of a Python package that the instructions run by its path, and \`require\` or \`import\` in a file that Node reads as the other kind of module.

It is an error where the skill shows the script being run, and else a warning, or in a plugin's own files a note. Left alone: tests, templates, guarded imports, and files that a build makes.`,
  severity: 'error',
  checksPackages: true,
  examples: () => ({
    bad: [
      running('A file that is not shipped', `${NODE}import './pots.mjs';`, 'scripts/water.mjs'),
      running('CommonJS in a module', `${NODE}const os = require('node:os');`, 'scripts/water.js', {
        files: { 'package.json': '{ "type": "module" }\n' },
      }),
      running('A relative import in a script', `${PYTHON}from .pots import SIZES`, 'scripts/water.py', {
        files: { 'scripts/pots.py': 'SIZES = [9, 12]\n' },
      }),
    ],
    good: [
      running('A module beside the script', `${PYTHON}from pots import SIZES`, 'scripts/water.py', {
        files: { 'scripts/pots.py': 'SIZES = [9, 12]\n' },
      }),
    ],
  }),
  check(skill, { report }) {
    // A package's folder of scripts often holds its maintainers' own, which import source that is not published.
    const unrun = skill.isPackage ? 'note' : 'warning';
    for (const file of [...workingScripts(skill, 'python'), ...workingScripts(skill, 'javascript')]) {
      const runs = once(() => runsOf(skill, file));
      for (const fault of faultsIn(skill, file, runs))
        report({ file, severity: 'error', ...fault, ...(runs().length > 0 ? {} : { severity: unrun }) });
    }
  },
});
