import { isFaultySample, type Skill, type SourceFile } from '../../../src/rule-api.ts';
import { runsOf } from './invocations.ts';

const ABOUT_SHELL_SCRIPTS =
  /\b(?:writ|creat|generat|lint|validat|review|audit|debug)\w{0,4},? (?:[\w-]{1,20},? ){0,4}(?:bash|shell)(?:\/[\w.]{1,9}){0,2} scripts\b|\b(?:bash|shell) scripting\b/i;

/** Whether a file's shell code is there to be read: a page that teaches shell scripting, or a faulty sample that nothing runs. */
export const isShellSample = (skill: Skill, file: SourceFile): boolean =>
  file.language === 'markdown'
    ? ABOUT_SHELL_SCRIPTS.test(skill.description)
    : isFaultySample(file) && runsOf(skill, file).length === 0;
