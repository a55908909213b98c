import type { Skill, SourceFile } from '../../../src/rule-api.ts';
import { isTemplate, isTest } from './file-roles.ts';
import { runsOf } from './invocations.ts';

/** Whether a script is there to be run. A folder of templates may hold one too, if a command runs it. */
export const isWorking = (skill: Skill, file: SourceFile): boolean =>
  !isTest(file) && (!isTemplate(file) || runsOf(skill, file).length > 0);

export const workingScripts = (skill: Skill, language: SourceFile['language']): SourceFile[] =>
  skill.scripts.filter((file) => file.language === language && isWorking(skill, file));
