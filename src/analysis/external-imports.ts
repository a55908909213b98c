import type { Skill } from '../skills/skill.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { memoize } from '../util/memo.ts';
import { scriptFactsOf } from './script-facts/index.ts';
import type { Import } from './script-facts/types.ts';

/** The names under which a skill's own Python can be imported: each module, and each folder above one. */
const ownModules = memoize((skill: Skill): ReadonlySet<string> => {
  const modules = skill.files.filter(({ path }) => /\.(?:py|pyx|pyd|so)$/.test(path));
  const names = modules.flatMap(({ path }) => path.split('/').map((part) => part.split('.', 1)[0] as string));
  return new Set(skill.file('__init__.py') ? [skill.folderName, ...names] : names);
});

/** A script's imports from outside the skill and the standard library. */
export function externalImportsOf(skill: Skill, file: SourceFile): readonly Import[] {
  const { imports } = scriptFactsOf(file);
  return file.language === 'python' ? imports.filter(({ name }) => !ownModules(skill).has(name)) : imports;
}
