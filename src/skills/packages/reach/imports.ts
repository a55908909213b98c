import { absolute, childOf, isWithin, parentOf, selfAndAncestors } from '../../../util/paths.ts';
import { isInComment, type Passage } from './passage.ts';

/* Finds the modules that a script imports by name. */

export const NPM_LOCKS = ['package-lock.json', 'npm-shrinkwrap.json'];

const PYTHON_IMPORT =
  /(?:^|[;:])[ \t]{0,80}(?:from[ \t]{1,9}(\.{0,9})(\w{0,100})[\w.]{0,200}[ \t]{1,9})?import[ \t(]((?:[^#;\n\\]|\\\r?\n){0,400})/gm;
const PYTHON_COMPUTED_IMPORT = /\b(?:import_module|__import__|run_module|iter_modules)\(/;
const PYTHON_PROGRAM = /= ?["'](\w{1,100})(?:\.[\w.]{1,200})?:[A-Za-z_][\w.]{0,100}["']/g;
const BARE_IMPORT = /(?:\bfrom|\bimport ?\(?|\brequire(?:\.resolve)?\()\s{0,80}["'`]([@#~$\w][\w@.~/-]{0,200})["'`$]/g;

/** The script's folder and those above it, as far as the package's. */
const lineageOf = ({ path, packageRoot }: Passage): string[] =>
  selfAndAncestors(parentOf(path), packageRoot).filter((folder) => isWithin(packageRoot, folder));

/** Python takes a module from beside the script first, even one with the name of a standard module. */
export function pythonModules(passage: Passage): string[] {
  const { text, path } = passage;
  const folder = parentOf(path);
  const names = new Set<string>();
  const paths = [childOf(folder, '__pycache__'), ...(PYTHON_COMPUTED_IMPORT.test(text) ? [folder] : [])];
  for (const [, dots, from, list = ''] of text.matchAll(PYTHON_IMPORT)) {
    if (dots) paths.push(absolute(folder, '../'.repeat(dots.length - 1), from ?? ''));
    else for (const item of from ? [from] : list.split(',')) names.add(/\w+/.exec(item)?.[0] ?? '__init__');
  }
  return [...paths, ...lineageOf(passage).flatMap((above) => [...names].map((name) => childOf(above, name)))];
}

/** The packages behind the programs that a pyproject.toml defines, as `tool = "package.module:main"` does. */
export const pythonPrograms = (project: string, root: string): string[] =>
  [...project.matchAll(PYTHON_PROGRAM)].flatMap(([, name]) => [`${root}/${name}`, `${root}/src/${name}`]);

/**
 * Gives each bare import as the first place outside a skill where Node looks for it: `FOLDER/node_modules/NAME`.
 * `NodeResolver` goes on from there.
 */
export function nodeModules(passage: Passage): string[] {
  const { text, path, skillFolder } = passage;
  const { isBuiltin } = process.getBuiltinModule('node:module');
  const imports = [...text.matchAll(BARE_IMPORT)].filter(
    ({ 1: name, index }) => !isBuiltin(name as string) && !isInComment(passage, index),
  );
  const places = imports.map(([, name]) => `${parentOf(skillFolder ?? path)}/node_modules/${name}`);
  if (skillFolder || places.length === 0) return places;
  return [
    ...places,
    ...lineageOf(passage).flatMap((folder) => ['package.json', ...NPM_LOCKS].map((name) => childOf(folder, name))),
  ];
}
