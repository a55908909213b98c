import { absolute, parentOf } from '../../util/paths.ts';
import { isObject, textsOf } from './bundle.ts';
import { withoutName } from './reach/passage.ts';
import { type Reach, scan } from './reach/scan.ts';

/* Finds what the commands in a JSON file lead to: hooks, servers, and the scripts of a package.json. */

export const INSTALL_SCRIPTS = /^(?:(?:pre|post)?(?:install|prepare)|prepublish|dependencies)$/;

const RUNS_SCRIPT = /\b(?:npm|pnpm|yarn|bun) run(?:-script)? (?:-\S+ )*([\w:.-]+)/;
/** These print something or set up git's hooks, and run nothing of the package. */
const RUNS_NOTHING =
  /^[\s(]*(?:(?:npx|bunx|pnpm|yarn|exec|-\S+) )*(?:(?:echo|true|exit|husky|lefthook|simple-git-hooks|git config|git rev-parse|pre-commit install)\b|$)/;

/** Every string in a JSON value, with the key that holds it or its list. */
export function stringsIn(value: unknown, key = '', depth = 0): [key: string, text: string][] {
  if (typeof value === 'string') return [[key, value]];
  if (typeof value !== 'object' || value === null || depth > 32) return [];
  return Object.entries(value).flatMap(([name, each]) => stringsIn(each, Array.isArray(value) ? key : name, depth + 1));
}

/** A glob stands for the folder before its first wildcard. */
export function beforeWildcard(glob: string): string {
  const wildcard = glob.search(/[*?]/);
  return wildcard < 0 ? glob : withoutName(glob.slice(0, wildcard));
}

/** What the commands and entries of a JSON file lead to. Its strings are read as the lines of one shell script. */
export function reachOfSettings(data: unknown, path: string, packageRoot: string): Reach {
  const strings = stringsIn(data).filter(([key]) => key !== 'description');
  const text = strings.map(([key, value]) => (key === 'cwd' ? `cd ${value}` : value)).join('\n');
  const { paths, names } = scan({ path, text, dialect: 'shell', packageRoot });
  const commands = strings.filter(([key]) => key === 'command' || key === 'args');
  // A host takes a relative path from the package's folder.
  const fromRoot = parentOf(path) === packageRoot ? [] : names.filter((name) => /^\.\.?\//.test(name));
  return {
    paths: [...paths, ...fromRoot.map((name) => absolute(packageRoot, name))],
    names: [...names, ...commands.flatMap(([, command]) => command.match(/(?<![^\s"'])\w[\w:-]*(?![^\s"';])/g) ?? [])],
  };
}

/** npm runs a script in its manifest's folder, so a program that is given no file may read any of it. */
export function pathsInNpmScripts(
  data: Record<string, unknown>,
  folder: string,
  isRun: (name: string) => boolean,
): string[] {
  const scripts = isObject(data.scripts) ? data.scripts : {};
  const due = new Set(Object.keys(scripts).filter((name) => isRun(name) || isRun(name.replace(/^(?:pre|post)/, ''))));
  const paths: string[] = [];
  for (const name of due) {
    for (const command of textsOf(scripts[name]).flatMap((script) => script.split(/[|;]+|(?<!>)&+/))) {
      const called = RUNS_SCRIPT.exec(command)?.[1];
      if (called) for (const prefix of ['pre', '', 'post']) due.add(prefix + called);
      if (called || (RUNS_NOTHING.test(command) && !/\$\(|`/.test(command))) continue;
      const words = command.replace(/\d?> ?\S+/g, '').match(/[\w@./-]+/g) ?? [];
      const files = words.filter((word) => /\/|\.[a-z]{1,4}$/.test(word));
      for (const file of files) paths.push(absolute(folder, file));
      if (files.length === 0 || /[$*]/.test(command)) paths.push(folder);
    }
  }
  return paths;
}
