import type { Skill, SourceFile } from '../../../src/rule-api.ts';
import { isBuilt, isTemplate, isTest } from './file-roles.ts';
import { runsOf } from './invocations.ts';

/** Whether a script is there to be run. A folder of templates or of built files may hold one too, if a command runs it. */
export const isWorking = (skill: Skill, file: SourceFile): boolean =>
  !isTest(file) && (!(isTemplate(file) || isBuilt(file)) || runsOf(skill, file).length > 0);

export const workingScripts = (skill: Skill, language: SourceFile['language']): SourceFile[] =>
  skill.scripts.filter((file) => file.language === language && isWorking(skill, file));
