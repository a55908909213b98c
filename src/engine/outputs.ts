import { isDevice } from '../fs/write.ts';
import { SkillLintError } from '../util/errors.ts';
import { absolute, nameOf } from '../util/paths.ts';
import type { Project } from './project.ts';

/** A slip of the shell's completion must not cost a lock or a skill, and one report must not replace another. */
export function assertWritable(project: Project, outputs: readonly string[]): void {
  const inputs = [...project.configFiles, project.lock && project.lockFile, project.baseline?.file];
  assertSpares(inputs, outputs, project.cwd);
}

/** The same where there is no project. `inputs` are absolute. */
export function assertSpares(inputs: readonly (string | undefined)[], outputs: readonly string[], cwd = '.'): void {
  const files = outputs.filter((file) => file !== '-' && !isDevice(file));
  const paths = files.map((file) => absolute(cwd, file));
  for (const [index, path] of paths.entries()) {
    const isInput = inputs.includes(path) || nameOf(path) === 'SKILL.md';
    if (!isInput && paths.indexOf(path) === index) continue;
    throw new SkillLintError(
      `${files[index]} is ${isInput ? 'a file that skill-lint reads' : 'named for two outputs'}, so nothing was written.`,
      'Name another file.',
    );
  }
}
