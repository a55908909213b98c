import type { Skill } from '../skills/skill.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { memoize } from '../util/memo.ts';
import { type Import, importCandidates } from './imports.ts';

/** The names under which a skill's own Python can be imported: each module, and each folder above one. */
const ownModules = memoize((skill: Skill): ReadonlySet<string> => {
  const modules = skill.files.filter(({ path }) => /\.(?:py|pyx|pyd|so)$/.test(path));
  const names = modules.flatMap(({ path }) => path.split('/').map((part) => part.split('.', 1)[0] as string));
  return new Set(names);
});

/** A script's likely imports from outside the skill and the standard library. `isRealImport` settles each. */
export function foreignImports(skill: Skill, file: SourceFile): Import[] {
  const candidates = importCandidates(file);
  return file.language === 'python' ? candidates.filter(({ name }) => !ownModules(skill).has(name)) : candidates;
}
