import {
  defineRule,
  type JavaScriptNode,
  type JavaScriptTree,
  javascriptOf,
  memberNameOf,
  type Report,
} from '../../src/rule-api.ts';
import { NODE, running } from './utils/examples.ts';
import { isKeptInVariable, isShownWith, orderedRunOf, runsOf } from './utils/invocations.ts';
import { expectsWindows, windowsSupportOf } from './utils/requirements.ts';
import { isNeverLinked } from './utils/surroundings.ts';
import { isWorking } from './utils/working-scripts.ts';

const OWN_ADDRESS = 'import.meta.url';

/** The text of an expression, or of the value that a variable of that name is declared with. */
function writtenAs(tree: JavaScriptTree, values: Map<string, string>, node: { start?: number | null }): string {
  const text = tree.textOf(node as JavaScriptNode);
  return values.get(text) ?? text;
}

/** The tests of whether the script is the one that was started. Node resolves links in its address, but not in argv. */
function mainTestsIn(tree: JavaScriptTree): Report[] {
  const values = new Map(
    tree.all('VariableDeclarator').map(({ id, init }) => [memberNameOf(id) ?? '', tree.textOf(init as JavaScriptNode)]),
  );
  return tree.all('BinaryExpression').flatMap((node) => {
    const sides = node.operator.startsWith('==')
      ? [node.left, node.right].map((side) => writtenAs(tree, values, side))
      : [];
    const [own, started] = [OWN_ADDRESS, 'argv[1]'].map((part) => sides.findIndex((side) => side.includes(part)));
    if (own === -1 || started === -1 || own === started || sides.some((side) => side.includes('basename'))) return [];
    // A looser test beside it may pass where this one fails.
    if (tree.ancestorsOf(node).some((above) => above.type === 'LogicalExpression' && above.operator === '||'))
      return [];
    return {
      span: tree.spanOf(node),
      group: 'main',
      message:
        'This test is false when the skill is installed by a symbolic link, so the script then does nothing and exits 0.',
      help: 'Compare fs.realpathSync(process.argv[1]) with fileURLToPath(import.meta.url).',
    };
  });
}

function pathnamesIn(tree: JavaScriptTree): Report[] {
  return tree.all('MemberExpression').flatMap((node) => {
    const { object, property } = node;
    const isOwn = object.type === 'NewExpression' && memberNameOf(object.arguments.at(-1)) === OWN_ADDRESS;
    // A script that goes on to decode or trim the text has allowed for what it is.
    const isMended = node.parent?.type === 'MemberExpression' || tree.textOf(node.parent).startsWith('decodeURI');
    if (!isOwn || memberNameOf(property) !== 'pathname' || isMended) return [];
    return {
      span: tree.spanOf(node),
      group: 'pathname',
      convention: 'pathname',
      message:
        'The "pathname" of a URL is no file path, so this is wrong on Windows and in a folder with a space in its name.',
      help: 'Use fileURLToPath from "node:url".',
    };
  });
}

const MAIN = (started: string): string =>
  `${NODE}import fs from 'node:fs';\nimport { fileURLToPath } from 'node:url';\n\nif (${started} === fileURLToPath(import.meta.url)) console.log('watered');`;

export default defineRule({
  id: 'scripts/own-location',
  summary: 'A Node script works out its own path in a way that fails once it is installed.',
  why: `Installers often link a skill into the host's folder. Node follows the link for \`import.meta.url\` and not for \`process.argv[1]\`, so a script that compares them takes itself for a library and silently does nothing. The \`pathname\` of that URL keeps \`%20\` for a space, and on Windows has a slash before the drive.

Left alone: a script that resolves links, tests, templates, and a \`pathname\` in a skill that rules Windows out. The comparison is a note unless the instructions run the script with \`node\`, by its path or through a variable, and where the README offers no install by a link. The \`pathname\` is a note unless the skill or a README speaks of Windows. Each fault is reported once for a skill.`,
  severity: 'warning',
  examples: () => ({
    bad: [
      running('A test that a link defeats', MAIN('process.argv[1]'), 'scripts/water.mjs'),
      running('A URL as a path', `${NODE}console.log(new URL('.', import.meta.url).pathname);`, 'scripts/water.mjs', {
        body: 'Works on Windows too. Run `scripts/water.mjs`.',
      }),
    ],
    good: [running('Links are resolved', MAIN('fs.realpathSync(process.argv[1])'), 'scripts/water.mjs')],
  }),
  check(skill, { report }) {
    for (const file of skill.scripts) {
      const { text } = file;
      if (file.language !== 'javascript' || !text.includes(OWN_ADDRESS) || !isWorking(skill, file)) continue;
      if (text.includes('.pathname') && windowsSupportOf(skill) !== 'excluded')
        for (const fault of pathnamesIn(javascriptOf(file)))
          report({ file, ...fault, severity: expectsWindows(skill) ? undefined : 'note' });
      if (!text.includes('argv[1]') || text.includes('realpath')) continue;
      for (const fault of mainTestsIn(javascriptOf(file))) {
        // Other runtimes have their own ways, and a module that is only imported loses nothing.
        const isRun =
          isShownWith(skill, file, /^node$/) ||
          (isKeptInVariable(skill, file) && !file.path.endsWith('ts')) ||
          runsOf(skill, file).some(({ interpreter }) => (interpreter ?? 'node') === 'node') ||
          orderedRunOf(skill, file);
        report({ file, ...fault, severity: isRun && !isNeverLinked(skill) ? undefined : 'note' });
      }
    }
  },
});
