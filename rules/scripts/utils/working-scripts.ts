import type { Skill, SourceFile } from '../../../src/rule-api.ts';
import { isBuilt, isTemplate, isTest } from './file-roles.ts';
import { runsOf } from './invocations.ts';

/** A package keeps working code in hidden folders, where hosts look for it. A skill keeps its maintainers' tools there. */
const isSetAside = (skill: Skill, file: SourceFile): boolean =>
  isTemplate(file) || isBuilt(file) || (!skill.isPackage && file.path.startsWith('.'));

/** Whether a script is there to be run. One that lies among templates or built files is, if a command runs it. */
export const isWorking = (skill: Skill, file: SourceFile): boolean =>
  !isTest(file) && (!isSetAside(skill, file) || runsOf(skill, file).length > 0);

export const workingScripts = (skill: Skill, language: SourceFile['language']): SourceFile[] =>
  skill.scripts.filter((file) => file.language === language && isWorking(skill, file));
