import { absolute, isWithin, parentOf, selfAndAncestors } from '../../util/paths.ts';
import type { SkillLocation } from '../location.ts';
import type { SourceFile } from '../source-file.ts';

/*
 * Finds the paths that a file leads to, for approval. It reads any language and loads no parser, so that `verify` can
 * ask the same question as the lint. Where it is unsure it answers with a whole folder, and never with less.
 */

/** The folders that a file's paths can start from. */
export interface Origins {
  packageRoot: string;
  /** Absent for a file outside any skill. */
  skillFolder?: string;
}

const HOST_VARIABLES = /CLAUDE_PLUGIN_ROOT|CLAUDE_SKILL_DIR|\{baseDir\}/g;
const OWN_LOCATION =
  /\$\{?0\b|BASH_SOURCE|__(?:file|FILE|dir)__|__(?:file|dir)name|import\.meta\.(?:url|path|filename|dirname|dir)\b|PSScriptRoot|%~dp0/g;
const RELATIVE_PATH = /(?<![\w./\\})$-])\.{1,2}(?:\/[^\s"'`$*{<>()[\];|&#,]{0,300}|(?=["']\)?;?$))/gm;
const PYTHON_IMPORT =
  /^[ \t]{0,80}(?:from[ \t]{1,9}(\.{0,9})(\w{0,100})[\w.]{0,200}[ \t]{1,9})?import[ \t]([^#\n]{1,400})/gm;
const SIBLING_NAME =
  /(?<=require_relative ["']|[\s"'])[\w-]{1,100}(?:\/[\w-]{1,100}){0,9}\.[a-z]{1,4}\b|(?<=require_relative ["'])[\w/-]{1,200}/g;

/** What can follow a path and give another. The groups are, in turn, the kinds that `follow` tells apart. */
const STEP =
  /(\.parent\b|%\/\*)|\.parents\[(\d{1,2})\]|([/\\][^\s"'`$*?{}<>()[\];|&,:%#]{0,300})|\s{0,80}([,/+]|\.joinpath\()\s{0,80}(?:[rf]?["'`]([^"'`$*{\n]{0,300})|(?=[\w.]))|,?\s{0,80}(\))|([$*?{<[](?!0\]))|["'`}\]]|\[0\]|:?[-=?][^}\n]{0,200}(?=\})|\.(?:resolve|absolute|pathname)\b(?:\(\))?|(?: [&\d]?>&? ?[\w/]{1,9}){0,2} ?(?:&&|;) ?pwd(?: -P)?/y;
const JOINS = /^(?:join|joinpath|resolve|(?:Pure)?Path)$/;
const KEEPS_PATH =
  /^(?:|cd|dirname|abspath|realpath(?:Sync)?|readlink|normpath|normalize|fileURLToPath|URL|str|get|getenv)$/;
const ASSIGNMENT = /^[ \t]{0,80}(?:(?:const|let|var|local|readonly) )?\$?(\w{1,80})(?:: ?\w{1,40})? {0,9}=(?!=)/;
const TEST_OF_VALUE = /(?:-[nzd] |\b(?:if|elif|not) \(?|!)["'${]{0,3}(?:process\.env\.|os\.environ\.get\(["'])?$/;
const USED_AS_FOLDER = /(?:\b(?:cd|pushd|ls|find) |(?:^| )--?[\w-]{1,30} |[=:])["'${]{0,3}$/;
const MOST_VARIABLES = 100;

function lineBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - 400), offset);
  return before.slice(before.lastIndexOf('\n') + 1);
}

const isComment = (line: string): boolean => /^\s{0,80}(?:#|\/\/|\/?\* )/.test(line) && !line.includes('$(');

/** The calls and command substitutions that are open at the end of a text, outermost first. */
function openCalls(before: string): string[] {
  const calls: string[] = [];
  for (const [token, command, callee] of before.matchAll(/\$\( ?(?:CDPATH= )?(\w{0,40})|\b(\w{1,40})\(|[()]/g)) {
    if (token === ')') calls.pop();
    else calls.push(command ?? callee ?? '');
  }
  return calls;
}

/** Follows an expression outward from a known path. One that is finished at run time gives the deepest known folder. */
function follow(text: string, end: number, calls: string[]): { tail: string; isKnown: boolean } {
  let tail = '';
  for (let at = end, steps = 0; steps < 80; steps++, at = STEP.lastIndex) {
    STEP.lastIndex = at;
    const step = STEP.exec(text);
    if (!step) break;
    const [, parent, parents, segment, joiner, literal, closer, wildcard] = step;
    if (joiner === '.joinpath(') calls.push('joinpath');
    if (joiner === ',' && !JOINS.test(calls.at(-1) ?? '')) {
      // The second argument of a lookup is its default.
      if (literal === undefined || !/^get/.test(calls.at(-1) ?? '')) break;
    } else if (joiner) {
      tail += joiner === '+' ? (literal ?? '') : `/${literal ?? ''}`;
    }
    if (wildcard || (joiner && literal === undefined)) return { tail: tail.replace(/[^/]*$/, ''), isKnown: false };
    if (parent || parents) tail += '/..'.repeat(Number(parents ?? 0) + 1);
    if (segment) tail += segment.replaceAll('\\', '/').replace(/(?<=\w)[.!]$/, '');
    if (!closer) continue;
    const call = calls.at(-1);
    if (call === undefined || !(KEEPS_PATH.test(call) || JOINS.test(call))) break;
    if (calls.pop() === 'dirname') tail += '/..';
  }
  return { tail, isKnown: true };
}

/** Paths that start from a host's variable or from the file's own place, directly or through variables. */
function anchoredPaths(text: string, file: string, origins: Origins, kind: 'page' | 'shell' | 'code'): string[] {
  const paths: string[] = [];
  const variables = new Set<string>();
  const trace = (pattern: RegExp, startOf: (anchor: string) => string | undefined): number => {
    const matches = [...text.matchAll(pattern)];
    for (const { 0: anchor, index } of matches) {
      const before = lineBefore(text, index);
      const from = startOf(anchor);
      if (
        from === undefined ||
        (kind === 'page' ? anchor.startsWith('CLAUDE') && !/\$\{?$/.test(before) : isComment(before))
      )
        continue;
      const relativeUrl = /URL\(["'`]([^"'`$]{0,300})["'`], ?$/.exec(before)?.[1];
      const start = relativeUrl === undefined ? from : absolute(parentOf(from), relativeUrl);
      const calls = openCalls(before);
      const { tail, isKnown } = follow(text, index + anchor.length, calls);
      const path = absolute(`${start}/${tail}`);
      const name = isKnown && calls.length === 0 ? ASSIGNMENT.exec(before)?.[1] : undefined;
      if (name !== undefined && variables.size < MOST_VARIABLES) {
        if (variables.has(`${name} ${path}`)) continue;
        variables.add(`${name} ${path}`);
        const use = kind === 'code' ? `(?<![\\w.])${name}\\b(?!(?:: ?\\w+)? *=[^=])` : `(?:\\$\\{?|export )${name}\\b`;
        // A variable that this file never uses is there for another one.
        if (trace(new RegExp(use, 'g'), () => path) > 0) continue;
      } else if (tail === '' && (isKnown || kind === 'page')) {
        const isOnlyNamed = kind === 'page' ? !USED_AS_FOLDER.test(before) : TEST_OF_VALUE.test(before);
        if (isOnlyNamed) continue;
      }
      paths.push(path);
    }
    return matches.length;
  };
  trace(HOST_VARIABLES, (anchor) => (anchor === 'CLAUDE_PLUGIN_ROOT' ? origins.packageRoot : origins.skillFolder));
  if (kind !== 'page') trace(OWN_LOCATION, (anchor) => (/dir|Root|dp0/.test(anchor) ? parentOf(file) : file));
  return paths;
}

/** Paths written as `./x` or `../x`. Dots alone count only where a name is added to them or they are imported. */
function relativePaths(text: string, folders: readonly string[], isPage: boolean): string[] {
  return [...text.matchAll(RELATIVE_PATH)].flatMap(({ 0: written, index }) => {
    const before = lineBefore(text, index);
    const after = text.slice(index + written.length, index + written.length + 4);
    const isOpenEnded = /^(?:[$*{<]|["'] ?\+)/.test(after);
    const isImported = !isPage && /(?:from |import ?\(?|require\()["'`]$/.test(before);
    const isMeant = /[^./]/.test(written) || isImported || (isOpenEnded && !isPage && after[0] !== '*');
    if (!isMeant || (!isPage && isComment(before))) return [];
    const known = isOpenEnded ? written.replace(/[^/]*$/, '') : written.replace(/(?<=\w)[.:!?]$/, '');
    return folders.map((folder) => absolute(folder, known));
  });
}

/** Python takes a module from beside the script first, even one with the name of a standard module. */
function pythonModules(text: string, file: string, { packageRoot }: Origins): string[] {
  const folders = selfAndAncestors(parentOf(file), packageRoot).filter((folder) => isWithin(packageRoot, folder));
  const imported = [...text.matchAll(PYTHON_IMPORT)].flatMap(([, dots, from, list = '']) => {
    if (dots) return absolute(parentOf(file), '../'.repeat(dots.length - 1), from ?? '');
    const names = from ? [from] : list.split(',').flatMap((item) => /\w+/.exec(item) ?? []);
    return folders.flatMap((folder) => names.map((name) => `${folder}/${name}`));
  });
  return [...imported, `${parentOf(file)}/__pycache__`];
}

/** The paths that a command or a path in a manifest leads to, when it is read from one of `folders`. */
export function pathsInCommand(command: string, folders: readonly string[], origins: Origins): string[] {
  return [...anchoredPaths(command, origins.packageRoot, origins, 'shell'), ...relativePaths(command, folders, false)];
}

/** The paths that a page or a script leads to. They need not exist, and a module's may lack its extension. */
export function pathsReachedBy(file: SourceFile, origins: Origins): string[] {
  const { absolute: self, language } = file;
  const isPage = !file.isScript;
  if (isPage && !file.bytes.includes('CLAUDE_') && !file.bytes.includes('./')) return [];
  const { text } = file;
  const folder = parentOf(self);
  const paths = [
    ...anchoredPaths(text, self, origins, isPage ? 'page' : language === 'shell' ? 'shell' : 'code'),
    ...relativePaths(text, isPage && origins.skillFolder ? [folder, origins.skillFolder] : [folder], isPage),
  ];
  // All that lies beside a skill's script is the skill's own.
  if (isPage || origins.skillFolder) return paths;
  const siblings = [...text.matchAll(SIBLING_NAME)].filter(({ index }) => !isComment(lineBefore(text, index)));
  return [
    ...paths,
    ...(language === 'python' ? pythonModules(text, self, origins) : []),
    ...siblings.map(([name]) => `${folder}/${name}`),
  ];
}

/** What the files of a skill lead to outside it, which its package's approval must then cover. */
export function reachesOf(
  location: SkillLocation,
  files: readonly SourceFile[],
  packageRoot: string | undefined,
): string[] {
  if (packageRoot === undefined || location.form === 'package') return [];
  const readable = files.filter((file) => !file.path.includes('node_modules/') && file.language !== 'other');
  const paths = readable.flatMap((file) => pathsReachedBy(file, { packageRoot, skillFolder: location.folder }));
  return [...new Set(paths)].filter((path) => !isWithin(location.path, path));
}
