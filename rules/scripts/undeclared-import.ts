import {
  defineRule,
  externalImportsOf,
  getOrCompute,
  type Import,
  javascriptOf,
  once,
  quote,
  type Skill,
  type SourceFile,
  SUPPLIED_BY_PI,
  scriptFactsOf,
} from '../../src/rule-api.ts';
import { distributionOf, isDeclared, isSpokenOf, manifestAbove } from './utils/dependencies.ts';
import { PYTHON, running } from './utils/examples.ts';
import { orderedRunOf, runsOf } from './utils/invocations.ts';
import { filesAbove } from './utils/surroundings.ts';
import { isWorking } from './utils/working-scripts.ts';

/** The program that runs the script supplies these modules, so they are not installed. */
const SUPPLIED =
  /^(?:pip|setuptools|pkg_resources|bpy|bmesh|mathutils|uno|unohelper|com|gdb|lldb|vscode|k6|zx|electron|cfnresponse)$/;

function isDeferred(file: SourceFile, imported: Import): boolean {
  const line = file.lines.lineAt(imported.span.start);
  return !scriptFactsOf(file).loads.some(({ isAtStart, span }) => isAtStart && file.lines.lineAt(span.start) === line);
}

/** A function may import a package bare once another has tried it. */
const isTriedElsewhere = (file: SourceFile, imported: Import): boolean =>
  scriptFactsOf(file).loads.some(({ specifier, isOptional }) => isOptional && specifier === imported.name) &&
  isDeferred(file, imported);

/**
 * A script that has other packages, and loads this one in a place or two, has put it off so as to run without it. One that
 * loads it all over cannot do without it.
 */
function isForOneFeature(file: SourceFile, imported: Import): boolean {
  const { imports, loads } = scriptFactsOf(file);
  const places = loads.filter(({ specifier }) => specifier.split('.', 1)[0] === imported.name);
  return imports.some(({ name }) => name !== imported.name) && places.length < 6 && isDeferred(file, imported);
}

/** Libraries are built on these, and install them too. */
const FOUNDATIONS = new Set(['numpy', 'matplotlib', 'six', 'urllib3', 'packaging', 'typing_extensions', 'pydantic']);

/** The sandboxes of claude.ai and the Claude API have these installed. */
const IN_SANDBOX = new Set(
  'numpy pandas scipy sklearn matplotlib seaborn PIL cv2 openpyxl docx pptx pypdf pdfplumber reportlab lxml bs4 yaml requests'.split(
    ' ',
  ),
);

/** Whether a skill works in the folders of such a sandbox, which has the package. */
const isInSandbox = ({ entry }: Skill, { name }: Import): boolean =>
  IN_SANDBOX.has(name) &&
  ['/mnt/user-data', '/mnt/skills', '/home/claude/'].some((folder) => entry.text.includes(folder));

/** Whether a Python module is the repository's own, and so no package. */
function liesAbove(skill: Skill, { text }: SourceFile, { span }: Import): boolean {
  const path = text.slice(span.start, span.end).replaceAll('.', '/');
  return [`${path}.py`, `${path}/__init__.py`].some((name) => filesAbove(skill, name).length > 0);
}

/** Whether a function only returns an `import()`, which leaves it to its caller to do without the package. */
const isLeftToCaller = (file: SourceFile, { span }: Import): boolean =>
  javascriptOf(file)
    .all('ImportExpression')
    .some(
      ({ start, end, parent }) =>
        start < span.start &&
        span.end < end &&
        (parent?.type === 'ArrowFunctionExpression' || parent?.type === 'ReturnStatement'),
    );

/** Whether a package may come with another that the script imports and the skill declares. */
const mayComeAlong = (skill: Skill, file: SourceFile, { name }: Import): boolean =>
  FOUNDATIONS.has(name) &&
  externalImportsOf(skill, file).some(
    (other) => other.name !== 'requests' && !distributionOf(other.name) && isDeclared(skill, file, other),
  );

/**
 * Whether a file may get its packages from elsewhere. A plugin's Python may be set up by the skill that runs it, and a module
 * that lies apart from a skill's scripts may be there to be copied into a project.
 */
function mayRunElsewhere(skill: Skill, file: SourceFile): boolean {
  const isInDoubt = skill.isPackage
    ? file.language === 'python'
    : file.language === 'javascript' && !file.shebang && !/(?:^|\/)(?:scripts|bin|tools)\//.test(file.path);
  return isInDoubt && runsOf(skill, file).length === 0 && !orderedRunOf(skill, file);
}

export default defineRule({
  id: 'scripts/undeclared-import',
  summary: 'A script imports a Python or npm package that the skill does not declare.',
  why: `On a clean machine the script stops at the import, and the agent has to guess what to install.

Any of these declares a package: inline script metadata (PEP 723), a bundled \`requirements.txt\`, \`pyproject.toml\` or \`package.json\`, a YAML manifest beside SKILL.md, the frontmatter, an install command, or a stated list of requirements. The standard library, the skill's own modules, imports inside \`try\`, tests, templates and scripts that Bun runs need nothing. Each package is reported once for a skill. It is a note where a list of dependencies or a README in a folder above the skill holds it, where it is a package such as NumPy that a declared one is likely to install, where the instructions speak of a Python package or work in a hosted sandbox that has it, where it is a module of the repository, and where it is one of several and only a part of the script imports it. So it is where no command runs the file, if that is a plugin's Python or a JavaScript module that lies apart from the skill's scripts. For a plugin's file, the manifests and READMEs in the folders over it count.`,
  severity: 'warning',
  checksPackages: true,
  examples: () => ({
    bad: [
      running('Nothing says what to install', `${PYTHON}import yaml`, 'scripts/water.py'),
      running('The same in Node', "#!/usr/bin/env node\nimport sharp from 'sharp';", 'scripts/water.mjs'),
    ],
    good: [
      running(
        'Inline metadata',
        `${PYTHON}# /// script\n# dependencies = ["pyyaml"]\n# ///\nimport yaml`,
        'scripts/water.py',
      ),
      running('An install line', `${PYTHON}from PIL import Image`, 'scripts/water.py', {
        body: 'Run `pip install pillow`, then `scripts/water.py fern.jpg`.',
      }),
    ],
  }),
  check(skill, { report }) {
    /** Whether each module is declared. Its first import decides. */
    const settled = new Map<string, boolean>();
    const warned = new Set<string>();
    // Where there is no node_modules folder, Bun fetches what a script imports.
    const isRunByBun = once(() => /\bbun\b/.test(skill.entry.text) && !/\bnode /.test(skill.entry.text));
    for (const file of skill.scripts) {
      if (!isWorking(skill, file)) continue;
      const isPython = file.language === 'python';
      if (!isPython && (file.shebang?.interpreter === 'bun' || isRunByBun())) continue;
      const widened = file.text.search(/\bsys\.path\b|\baddsitedir\b/);
      for (const imported of externalImportsOf(skill, file)) {
        const { name, span } = imported;
        if (settled.get(name) || SUPPLIED.test(name) || imported.isOptional) continue;
        if (isTriedElsewhere(file, imported)) continue;
        if (SUPPLIED_BY_PI.test(name) && (skill.isPackage || runsOf(skill, file).length === 0)) continue;
        if (getOrCompute(settled, name, () => isDeclared(skill, file, imported))) continue;
        // Once the search path is widened, a module may be the repository's own, and no package at all.
        if (widened >= 0 && (widened < span.start || isDeferred(file, imported)) && !distributionOf(name)) continue;
        const above = manifestAbove(skill, file, imported);
        const isElsewhere = mayRunElsewhere(skill, file);
        const what = (isPython && distributionOf(name)) || 'it';
        const isMild =
          above ||
          isElsewhere ||
          isForOneFeature(file, imported) ||
          mayComeAlong(skill, file, imported) ||
          isSpokenOf(skill, file, imported) ||
          (isPython
            ? isInSandbox(skill, imported) || liesAbove(skill, file, imported)
            : isLeftToCaller(file, imported));
        if (!isMild) warned.add(name);
        else if (warned.has(name)) continue;
        report({
          file,
          span,
          group: `${name} ${isElsewhere}`,
          convention: name,
          message: `Nothing in the skill declares ${quote(name)}, so the script fails wherever that is not installed.${above ? ` ${above} does, but is left behind when the skill is installed alone.` : ''}`,
          help: `List ${what} in ${isPython ? 'inline script metadata (PEP 723) or a requirements.txt' : 'a package.json'}, or name it in "compatibility".`,
          severity: isMild ? 'note' : 'warning',
        });
      }
    }
  },
});
