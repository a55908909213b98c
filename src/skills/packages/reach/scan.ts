import { absolute, isWithin, parentOf } from '../../../util/paths.ts';
import { anchoredPaths, type Variable } from './anchors.ts';
import { nodeModules, pythonModules } from './imports.ts';
import { fileNames, linkTargets, relativePaths } from './literals.ts';
import { hasName, type Passage } from './passage.ts';

export interface Reach {
  /** Absolute. They need not exist, and a module's may lack its extension. */
  paths: string[];
  /** Relative paths that lead into the package if the text is run in the package's folder. */
  names: string[];
}

const GOES_UP = /\b(?:cd|pushd|chdir)[ (]{1,9}["']?\.\.|--show-toplevel/;
const SCRIPT_ENDINGS = ['.js', '.cjs', '.mjs', '.ts', '.cts', '.mts', '.py', '.sh', '.bash', '.rb'];
const MOST_WORK_FOLDERS = 20;

/** All that one text leads to, and the variables that it could pass on. Bare file names lead only below its own folder. */
export function scan(
  passage: Passage,
  inherited: readonly Variable[] = [],
  wantsBareNames = true,
): Reach & { variables: Variable[] } {
  const { path, text, dialect, packageRoot, skillFolder } = passage;
  const folder = parentOf(path);
  const { paths, variables, workFolders } = anchoredPaths(passage, inherited);
  const add = (more: readonly string[], from?: string): void => {
    for (const each of new Set(more)) paths.push(from === undefined ? each : absolute(from, each));
  };

  const relative = relativePaths(passage);
  const written = [...relative.map((each) => each.written), ...(dialect === 'page' ? linkTargets(passage) : [])];
  const fromWorkFolder = relative.filter(({ isImport }) => !isImport).map((each) => each.written);
  add(written, folder);
  if (dialect === 'page' && skillFolder) add(written, skillFolder);
  const entered = new Set(workFolders);
  if (entered.size > MOST_WORK_FOLDERS || (entered.size > 0 && GOES_UP.test(text))) paths.push(packageRoot);
  else for (const each of entered) add(fromWorkFolder, each);
  if (dialect === 'javascript') add(nodeModules(passage));

  // All that lies beside a skill's file is the skill's own, so its words matter only once it reaches the package's folder.
  if (skillFolder && !paths.some((each) => isWithin(each, packageRoot))) return { paths, names: [], variables };
  const words = wantsBareNames ? fileNames(passage) : [];
  // The strings of a program are mostly about the user's files, unless they name a script or it changes folder.
  const isProgram = (dialect === 'python' || dialect === 'javascript') && entered.size === 0;
  const names = [
    ...words.filter(({ isInCommand }) => isInCommand).map(({ name }) => name),
    ...(dialect === 'page' ? [] : fromWorkFolder),
  ].filter((name) => (isProgram ? SCRIPT_ENDINGS.some((ending) => name.endsWith(ending)) : hasName(name)));
  if (dialect === 'python') add(pythonModules(passage));
  if (skillFolder) add(names, packageRoot);
  else
    add(
      words.map(({ name }) => name),
      folder,
    );
  return { paths, names: skillFolder ? [] : names, variables };
}
