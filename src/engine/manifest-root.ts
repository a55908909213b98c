import { commonFolder, isWithin, parentOf } from '../util/paths.ts';
import type { CheckedSkill } from './check-skills.ts';
import type { Workspace } from './workspace.ts';

/** What a manifest's paths start from: the project root or, for skills elsewhere, the folder that was named. */
export function manifestRootOf(project: Workspace, skills: readonly CheckedSkill[]): string {
  const [first, ...others] = project.targets.map(({ path, boundary }) =>
    project.disk.kindOf(path) === 'folder' && !skills.some(({ skill }) => isWithin(skill.location.path, parentOf(path)))
      ? path
      : boundary,
  );
  if (first === undefined || project.targets.every(({ path }) => isWithin(project.root, path))) return project.root;
  return commonFolder([first, ...others, ...skills.map(({ skill }) => skill.location.folder)]);
}
