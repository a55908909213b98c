import type { LibrarySkill } from '../rule.ts';
import type { SkillLocation } from '../skills/location.ts';
import type { Placement } from '../skills/placement.ts';
import type { Skill } from '../skills/skill.ts';
import { getOrCompute } from '../util/memo.ts';
import { childOf } from '../util/paths.ts';
import type { CachedSkill, ResultCache } from './cache.ts';
import { leaksSecret, textsBehind } from './leaks.ts';
import { type Job, Queue } from './queue.ts';
import { scheduleOf } from './schedule.ts';
import { checkScripts, withShellCheck } from './shellcheck/check-scripts.ts';
import type { SkillChecker } from './skill-checker.ts';
import type { SkillResult } from './skill-result.ts';
import type { WorkerPool } from './worker-pool.ts';

/** What is known of a skill once it is checked. */
export interface CheckedSkill
  extends Pick<SkillResult, 'results' | 'contents' | 'capabilities' | 'places' | 'reaches'> {
  skill: LibrarySkill;
  /** The paths outside it that the rules asked about. */
  probed: readonly string[];
}

export interface CheckContext {
  checker: SkillChecker;
  cache: ResultCache | undefined;
  reused?: ReadonlyMap<string, CheckedSkill>;
  /** Other threads that share the work. */
  pool?: WorkerPool;
  /** Each adds what ShellCheck finds to one skill's results. The run goes on meanwhile. */
  shellchecks: Promise<void>[];
  onProgress?(done: number, total: number): void;
}

/** How long the rules run before child processes, signals and the progress line get a turn. */
const SLICE_MS = 25;
/**
 * A heap may fill with garbage to four times what is live in it. The main thread holds every result, so from this many
 * skills on it only collects, and the rules' garbage stays in the small heaps of the others.
 */
const HUGE_LIBRARY = 5_000;
const MISSES_TO_JUDGE_BY = 10;

/** A slice keeps alive the whole text that it was cut from. A copy, such as other threads deliver, does not. */
const detached = (result: SkillResult): SkillResult => JSON.parse(JSON.stringify(result));

function stillHolds(earlier: CheckedSkill | undefined, location: SkillLocation): boolean {
  if (!earlier || earlier.results?.failures.length) return false;
  return earlier.skill.location === location || JSON.stringify(earlier.skill.location) === JSON.stringify(location);
}

export async function checkSkills(
  locations: readonly SkillLocation[],
  isSelected: (location: SkillLocation) => boolean,
  context: CheckContext,
): Promise<CheckedSkill[]> {
  const { checker, cache, pool, reused } = context;
  const checked = locations.map((location): CheckedSkill | Promise<CheckedSkill> | undefined => {
    const earlier = reused?.get(location.path);
    return stillHolds(earlier, location) ? earlier : undefined;
  });
  const jobs = locations
    .map((location, index): Job => ({ index, location, isSelected: isSelected(location) }))
    .filter(({ index }) => !checked[index]);
  let [done, missed] = [0, 0];
  const accept = (index: number, result: SkillResult | Promise<SkillResult>): void => {
    const complete = (settled: SkillResult): CheckedSkill =>
      completed(locations[index] as SkillLocation, settled, context);
    checked[index] = result instanceof Promise ? result.then(complete) : complete(result);
    done++;
    if (cache?.isWarm && !(result instanceof Promise) && result.results && !result.wasCached) missed++;
  };
  const work = async (queue: Queue): Promise<void> => {
    for (let sliceStart = Date.now(); queue.left > 0; ) {
      for (const [index, result] of checker.checkBatch(queue, cache))
        accept(index, queue.isLarge && !(result instanceof Promise) ? detached(result) : result);
      if (Date.now() - sliceStart < SLICE_MS) continue;
      context.onProgress?.(done, jobs.length);
      // After a large change, the cache holds little of what is left.
      if (missed >= MISSES_TO_JUDGE_BY) pool?.expect((queue.left * missed) / done, false);
      await new Promise(setImmediate);
      sliceStart = Date.now();
    }
  };

  // A warm cache leaves little code to parse, and asking for the sizes would cost more than it saves.
  const schedule = scheduleOf(jobs, pool && checker.parsesCode && !cache?.isWarm ? checker.packages.tree : undefined);
  const queue = new Queue(schedule.jobs);
  pool?.share(checker.settings, queue, accept);
  if (checker.parsesCode && !cache?.isWarm) pool?.expect(schedule.sharable);
  if (pool && jobs.length >= HUGE_LIBRARY && !cache?.isWarm) pool.relieveMain();
  else await work(queue);
  await pool?.until(() => {
    context.onProgress?.(done, jobs.length);
    return done === jobs.length;
  });
  // What a thread took and then failed to deliver is done here, so that nothing is left out.
  if (done < jobs.length) await work(new Queue(jobs.filter(({ index }) => !checked[index])));
  const answers = checked as (CheckedSkill | Promise<CheckedSkill>)[];
  return answers.some((each) => each instanceof Promise) ? Promise.all(answers) : (answers as CheckedSkill[]);
}

const sharedValues = new Map<string, unknown>();

/** One frozen copy of a value that has few forms, and that nearly every skill repeats. */
const shared = <Value extends object>(value: Value): Value =>
  getOrCompute(sharedValues, JSON.stringify(value), () => Object.freeze({ ...value })) as Value;

/** Made apart from the skill, since a closure keeps alive all that its neighbours use. */
const openerOf = (checker: SkillChecker, location: SkillLocation, placement: Placement) => (): Skill =>
  checker.reopen({ location, placement });

function completed(
  location: SkillLocation,
  result: SkillResult,
  { checker, cache, shellchecks }: CheckContext,
): CheckedSkill {
  const { facts, placement, results, hasShellScript, shellcheck, contents, capabilities, probes, reaches } = result;
  const { cacheKey, entryAnswer, wasCached } = result;
  const { runner } = checker;
  placement.hosts = shared(placement.hosts);
  const saved: CachedSkill = { facts, results, hasShellScript, shellcheck, probes, reaches };
  const key = results?.failures.length === 0 ? cacheKey : undefined;
  if (key) cache?.keep(key, saved, !wasCached);
  if (entryAnswer) cache?.noteRead(childOf(location.folder, location.entry.path), entryAnswer);
  // A spread of the facts would double the size of each skill.
  const skill: LibrarySkill = {
    name: facts.name,
    description: facts.description,
    whenToUse: facts.whenToUse,
    commandOnly: facts.commandOnly,
    hiddenFromCodex: facts.hiddenFromCodex,
    hosts: shared(facts.hosts),
    causes: facts.causes,
    tokens: facts.tokens,
    scripts: facts.scripts,
    location,
    placement,
    displayPath: runner.displayPath(location.path),
    open: openerOf(checker, location, placement),
  };
  const probed = checker.pathsOutside(location, probes ?? []);
  const checked: CheckedSkill = { skill, results, contents, capabilities, places: result.places, probed, reaches };
  if (!results || !hasShellScript || runner.shellcheck.isOff) return checked;
  if (shellcheck && runner.shellcheck.vouchesFor(shellcheck))
    return { ...checked, results: withShellCheck(results, shellcheck) };
  const opened = checker.open(location, placement);
  // The files are read a second time, and may have changed since the first.
  const isSame = key !== undefined && checker.keyOf(opened) === key;
  const adding = checkScripts(opened, runner).then((more) => {
    if (isSame && more.program && opened.probes.size === 0 && !leaksSecret(textsBehind(opened), more))
      cache?.keep(key, { ...saved, shellcheck: more }, true);
    checked.results = withShellCheck(results, more);
  });
  shellchecks.push(adding);
  return checked;
}
