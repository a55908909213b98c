import { createCheckContext, discoverSkills } from '../engine/check-project.ts';
import { checkSkills } from '../engine/check-skills.ts';
import { type Run, runPipeline } from '../engine/pipeline.ts';
import type { Plan } from '../engine/plan.ts';
import type { Project } from '../engine/project.ts';
import { resolveLinks } from '../fs/tree.ts';
import type { LibrarySkill } from '../rule.ts';
import type { SkillLocation } from '../skills/location.ts';
import { absolute, isWithin } from '../util/paths.ts';

/** All that a word could pick, as a name or as a path. `pickEntries` chooses among them once they are hashed. */
function possiblyMeant(word: string, skills: readonly LibrarySkill[], { cwd, disk }: Project): LibrarySkill[] {
  const written = absolute(cwd, word);
  const paths = [written, resolveLinks(disk, written) ?? written].map((path) => path.normalize());
  const isBare = disk.kindOf(written) === undefined;
  return skills.filter(({ name, location }) => {
    const place = location.path.normalize();
    if (name.normalize() === word.normalize()) return true;
    return paths.some((path) => isWithin(path, place) || (!isBare && isWithin(place, path)));
  });
}

/**
 * Checks the skills that these words name, and the packages. Of the other skills it reads only what the rules across
 * skills compare. Gives nothing if a word names no skill, since it may be a package's name or a misspelling.
 */
export async function runOnNamed(project: Project, plan: Plan, words: readonly string[]): Promise<Run | undefined> {
  const context = createCheckContext(project, plan, new Map());
  const discovery = discoverSkills(project, context);
  const listed = await checkSkills(discovery.locations, () => false, context);
  const skills = listed.map(({ skill }) => skill);
  const meant = words.map((word) => possiblyMeant(word, skills, project));
  if (meant.some((each) => each.length === 0)) return undefined;
  // Only its digest tells a skill that has moved from one that is gone.
  const found = new Set(skills.map(({ location }) => location.path.normalize()));
  const absent = project.lock?.skills.filter(({ path }) => !found.has(absolute(project.root, path)));
  const absentNames = new Set(absent?.map(({ name }) => name));
  const moved = skills.filter(({ name }) => absentNames.has(name));
  const paths = new Set([...meant.flat(), ...moved].flatMap(({ location }) => [location.path, ...location.inner]));
  const has = ({ path }: SkillLocation): boolean => paths.has(path);
  const others = listed.filter(({ skill }) => !has(skill.location));
  const earlier = { discovery, skills: new Map(others.map((each) => [each.skill.location.path, each])) };
  return runPipeline(project, { ...plan, checked: { ...plan.checked, has } }, earlier);
}
