import { OTHER_PLUGIN_MANIFESTS } from '../skills/packages/other-hosts.ts';
import type { Skill } from '../skills/skill.ts';
import { memoize } from '../util/memo.ts';
import { relative, selfAndAncestors } from '../util/paths.ts';

/** The folders of the packages and plugins that a skill is installed with, for any host. The nearest is first. */
export const deliveringRootsOf = memoize((skill: Skill): string[] => {
  const { folder, boundary } = skill.location;
  const { packageRoots } = skill.placement;
  if (packageRoots.length > 0) return packageRoots;
  const isPlugin = (above: string): boolean =>
    OTHER_PLUGIN_MANIFESTS.some((name) => skill.probe(`${relative(folder, above)}/${name}`) === 'file');
  return selfAndAncestors(folder, boundary).filter(isPlugin);
});
