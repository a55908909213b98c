import { isFaultySample, type Shell, type Skill, type SourceFile } from '../../../src/rule-api.ts';
import { runsOf } from './invocations.ts';
import type { ShellCode } from './shell-code.ts';
import { isUnnamed, isWorking } from './working-scripts.ts';

const ABOUT_SHELL_SCRIPTS =
  /\b(?:writ|creat|generat|lint|validat|review|audit|debug)\w{0,4},? (?:[\w-]{1,20},? ){0,4}(?:bash|shell)(?:\/[\w.]{1,9}){0,2} scripts\b|\b(?:bash|shell) scripting\b/i;

const SHELL_TOPICS = ['bash', 'shell', 'shellcheck', 'terminal', 'zsh'];

/** Whether a file's shell code is there to be read: a page that teaches shell scripting, or a faulty sample that nothing runs. */
export const isShellSample = (skill: Skill, file: SourceFile): boolean =>
  file.language === 'markdown'
    ? ABOUT_SHELL_SCRIPTS.test(skill.description) ||
      (file !== skill.entry && skill.name.split('-').some((word) => SHELL_TOPICS.includes(word)))
    : isFaultySample(file) && runsOf(skill, file).length === 0;

/** Whether code is not run as it stands: a specimen, a script that is not in use, or one that a reference page gives to adapt. */
export function isOnlyShown(skill: Skill, { file, shell, isInPassing, isDescribed }: ShellCode): boolean {
  if (isShellSample(skill, file) || (isInPassing && isDescribed)) return true;
  if (file.language !== 'markdown') return !isWorking(skill, file) || isUnnamed(skill, file);
  return file !== skill.entry && !skill.isPackage && shell.source.startsWith('#!');
}

/** Roughly the comments of some code, each from its `#`. */
export const commentsIn = ({ source }: Shell): string[] => source.match(/#.{0,200}/g) ?? [];
