import { nameOf, type Skill, type SourceFile } from '../../../src/rule-api.ts';

/**
 * Whether anything may lead to a script: a page, a manifest or another script holds its name. An import leaves out the
 * extension, and names a folder for its entry file. A package's files are all there because something leads to them.
 */
export function isNamed(skill: Skill, file: SourceFile): boolean {
  const stem = nameOf(file.path).split('.', 1)[0] as string;
  if (skill.isPackage || ['__init__', '__main__', 'index'].includes(stem)) return true;
  return skill.texts.some((other) => other !== file && other.text.includes(stem));
}
