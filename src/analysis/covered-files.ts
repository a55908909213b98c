// A package's approval covers whole folders wherever it is unsure, and so more files than a host ever loads or runs.
import type { Skill } from '../skills/skill.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { groupBy, memoize } from '../util/memo.ts';
import { nameOf, parentOf } from '../util/paths.ts';
import { commandPagesOf } from './hooks.ts';

const NAME = /\w[\w-]{0,200}(?:\.[\w-]{1,40}){0,5}/g;
/** A folder that is named alone, or before a glob or a name that is built at run time. */
const WHOLE_FOLDER = /(?<![\w.-])[\w.-]{1,100}(?=\/(?:[\w.-]{0,100}[${%*]|(?![\w.-])))/g;

/** The words of a text that could be the names of files. */
export const namesIn = (text: string): Set<string> => new Set(text.match(NAME));

/** Whether `namesIn` could find a file's name. One with other characters has to be taken as named. */
export const hasPlainName = ({ path }: SourceFile): boolean => nameOf(path).match(NAME)?.[0] === nameOf(path);

/** The paths that a package's manifests or skills name. */
export const enteredIn = memoize(
  ({ location }: Skill) => new Set(location.files.flatMap(({ path, isEntered }) => (isEntered ? path : []))),
);

/** The name by which another script imports a module, which leaves out the extension. */
function moduleNameOf({ path }: SourceFile): string {
  const [stem = ''] = nameOf(path).split('.', 1);
  return stem === 'index' || stem === '__init__' ? nameOf(parentOf(path)) : stem;
}

/** What a host loads or runs, what those files name, and so on. */
const usedIn = memoize((skill: Skill): Set<SourceFile> => {
  const { texts, scripts, entry } = skill;
  const byName = groupBy(texts, ({ path }) => nameOf(path));
  const modules = groupBy(scripts, moduleNameOf);
  const entered = texts.filter(({ path }) => enteredIn(skill).has(path) || nameOf(path) === 'pyproject.toml');
  const used = new Set([entry, ...entered, ...commandPagesOf(skill)]);
  // A text that names a folder in one of these means the user's.
  const own = texts.filter(({ path }) => !path.startsWith('.claude/') && !path.startsWith('.github/'));
  const inFolders = groupBy(
    own.flatMap((file) =>
      file.path
        .split('/')
        .slice(0, -1)
        .map((folder) => ({ folder, file })),
    ),
    ({ folder }) => folder,
  );
  // Each list is taken once, so that the cost follows the size of the texts.
  const take = <Item>(lists: Map<string, Item[]>, key: string): Item[] => {
    const list = lists.get(key) ?? [];
    lists.delete(key);
    return list;
  };
  // A set's iterator also gives what is added on the way.
  for (const { text, path, language } of used) {
    // A package.json names the tools of its maintainers. What a host runs from it is entered.
    if (nameOf(path) === 'package.json') continue;
    const imports = language === 'python' || language === 'javascript' || path.endsWith('.toml');
    for (const name of namesIn(text)) {
      const imported = imports ? name.split('.').flatMap((part) => take(modules, part)) : [];
      for (const file of [...take(byName, name), ...imported]) used.add(file);
    }
    for (const folder of text.match(WHOLE_FOLDER) ?? []) for (const { file } of take(inFolders, folder)) used.add(file);
  }
  return used;
});

/** Whether a package only covers a file: nothing that a host loads or runs is seen to lead to it. */
export const isOnlyCovered = (skill: Skill, file: SourceFile): boolean =>
  skill.isPackage && file.hasText && !enteredIn(skill).has(file.path) && hasPlainName(file) && !usedIn(skill).has(file);
