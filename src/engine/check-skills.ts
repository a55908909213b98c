import type { LibrarySkill } from '../rule.ts';
import type { SkillLocation } from '../skills/location.ts';
import type { Skill } from '../skills/skill.ts';
import type { ResultCache } from './cache.ts';
import { type Job, Queue } from './queue.ts';
import { type RuleResults, runRules, SHELLCHECK_RULE } from './run-rules.ts';
import type { SkillChecker, SkillResult } from './skill-checker.ts';
import type { WorkerPool } from './worker-pool.ts';

/** An inspection, with what ShellCheck found. */
export interface CheckedSkill extends Omit<SkillResult, 'facts' | 'placement'> {
  skill: LibrarySkill;
}

export interface CheckContext {
  skillChecker: SkillChecker;
  isSelected(location: SkillLocation): boolean;
  cache: ResultCache | undefined;
  reused?: ReadonlyMap<string, CheckedSkill>;
  /** Other threads that share the work. */
  pool?: WorkerPool;
  onProgress?(done: number, total: number): void;
}

/** How long the rules run before child processes, signals and the progress line get a turn. */
const SLICE_MS = 25;

function stillHolds(earlier: CheckedSkill | undefined, location: SkillLocation): boolean {
  if (!earlier || earlier.checked?.failures.length) return false;
  return earlier.skill.location === location || JSON.stringify(earlier.skill.location) === JSON.stringify(location);
}

export async function checkSkills(locations: readonly SkillLocation[], context: CheckContext): Promise<CheckedSkill[]> {
  const { skillChecker, isSelected, cache, pool, reused } = context;
  const examined = locations.map((location): CheckedSkill | Promise<CheckedSkill> | undefined => {
    const earlier = reused?.get(location.path);
    return stillHolds(earlier, location) ? earlier : undefined;
  });
  const jobs = locations
    .map((location, index): Job => ({ index, location, isSelected: isSelected(location) }))
    .filter(({ index }) => !examined[index]);
  let done = 0;
  const accept = (index: number, result: SkillResult | Promise<SkillResult>): void => {
    const complete = (settled: SkillResult): CheckedSkill | Promise<CheckedSkill> =>
      completed(locations[index] as SkillLocation, settled, context);
    examined[index] = result instanceof Promise ? result.then(complete) : complete(result);
    done++;
  };
  const work = async (queue: Queue): Promise<void> => {
    for (let sliceStart = Date.now(); queue.left > 0; ) {
      for (const [index, result] of skillChecker.checkBatch(queue, cache)) accept(index, result);
      if (Date.now() - sliceStart < SLICE_MS) continue;
      context.onProgress?.(done, jobs.length);
      await new Promise(setImmediate);
      sliceStart = Date.now();
    }
  };

  // With shell scripts first, ShellCheck starts at once, and other threads seldom need to load the shell's parser.
  const holdsShell = new Set(jobs.filter(({ location }) => location.files.some(({ path }) => path.endsWith('.sh'))));
  const queue = new Queue([...holdsShell, ...jobs.filter((job) => !holdsShell.has(job))]);
  pool?.share(skillChecker.settings, queue, accept);
  await work(queue);
  await pool?.until(() => done === jobs.length);
  // What a thread took and then failed to deliver is done here, so that nothing is left out.
  if (done < jobs.length) await work(new Queue(jobs.filter(({ index }) => !examined[index])));
  const answers = examined as (CheckedSkill | Promise<CheckedSkill>)[];
  return answers.some((each) => each instanceof Promise) ? Promise.all(answers) : (answers as CheckedSkill[]);
}

/** Rules ask for a skill's text in bursts, so the last one opened is the only one worth keeping. */
let lastOpened: { summary: LibrarySkill; skill: Skill } | undefined;

function completed(
  location: SkillLocation,
  result: SkillResult,
  { skillChecker, cache }: CheckContext,
): CheckedSkill | Promise<CheckedSkill> {
  const { facts, placement, checked, hasShellScript, contents, capabilities, probes, reaches, cacheKey, wasCached } =
    result;
  const { runner } = skillChecker;
  if (cacheKey && checked?.failures.length === 0)
    cache?.keep(cacheKey, { facts, checked, hasShellScript, probes, reaches }, !wasCached);
  const skill: LibrarySkill = {
    ...facts,
    location,
    placement,
    displayPath: runner.displayPath(location.path),
    open() {
      if (lastOpened?.summary !== skill) lastOpened = { summary: skill, skill: skillChecker.open(location, placement) };
      return lastOpened.skill;
    },
  };
  const examined = { skill, checked, contents, capabilities, probes, reaches };
  if (!checked || !hasShellScript || runner.shellcheck.isOff) return examined;
  const rules = runner.rules.filter(({ id }) => id === SHELLCHECK_RULE);
  const [answer] = runRules([skillChecker.open(location, placement)], { ...runner, rules });
  return Promise.resolve(answer as RuleResults | Promise<RuleResults>).then((more) => ({
    ...examined,
    checked: {
      ...checked,
      findings: [...checked.findings, ...more.findings],
      skipped: [
        ...checked.skipped,
        ...more.skipped.filter(({ why }) => !checked.skipped.some((known) => known.why === why)),
      ],
      failures: [...checked.failures, ...more.failures],
    },
  }));
}
