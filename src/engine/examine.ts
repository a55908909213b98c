import type { Site } from '../library/site.ts';
import type { Skill } from '../library/skill.ts';
import type { ResultCache } from './cache.ts';
import { type Checked, checkSkills, SHELLCHECK_RULE } from './check-skill.ts';
import type { Inspection, Inspector } from './inspect.ts';
import { type Job, Queue } from './queue.ts';
import type { LibrarySkill } from './rule.ts';
import type { Crew } from './threads.ts';

/** An inspection, with what ShellCheck found. */
export interface Examined extends Omit<Inspection, 'facts' | 'placement'> {
  skill: LibrarySkill;
}

export interface Examination {
  inspector: Inspector;
  isSelected(site: Site): boolean;
  cache: ResultCache | undefined;
  reused?: ReadonlyMap<string, Examined>;
  /** Other threads that share the work. */
  crew?: Crew;
  onProgress?(done: number, total: number): void;
}

/** How long the rules run before child processes, signals and the progress line get a turn. */
const SLICE_MS = 25;

function stillHolds(earlier: Examined | undefined, site: Site): boolean {
  if (!earlier || earlier.checked?.failures.length) return false;
  return earlier.skill.site === site || JSON.stringify(earlier.skill.site) === JSON.stringify(site);
}

export async function examineAll(sites: readonly Site[], examination: Examination): Promise<Examined[]> {
  const { inspector, isSelected, cache, crew, reused } = examination;
  const examined = sites.map((site): Examined | Promise<Examined> | undefined => {
    const earlier = reused?.get(site.path);
    return stillHolds(earlier, site) ? earlier : undefined;
  });
  const jobs = sites
    .map((site, index): Job => ({ index, site, isSelected: isSelected(site) }))
    .filter(({ index }) => !examined[index]);
  let done = 0;
  const accept = (index: number, inspection: Inspection | Promise<Inspection>): void => {
    const complete = (settled: Inspection): Examined | Promise<Examined> =>
      completed(sites[index] as Site, settled, examination);
    examined[index] = inspection instanceof Promise ? inspection.then(complete) : complete(inspection);
    done++;
  };
  const work = async (queue: Queue): Promise<void> => {
    for (let sliceStart = Date.now(); queue.left > 0; ) {
      for (const [index, inspection] of inspector.inspectBatch(queue, cache)) accept(index, inspection);
      if (Date.now() - sliceStart < SLICE_MS) continue;
      examination.onProgress?.(done, jobs.length);
      await new Promise(setImmediate);
      sliceStart = Date.now();
    }
  };

  // With shell scripts first, ShellCheck starts at once, and other threads seldom need to load the shell's parser.
  const holdsShell = new Set(jobs.filter(({ site }) => site.files.some(({ path }) => path.endsWith('.sh'))));
  const queue = new Queue([...holdsShell, ...jobs.filter((job) => !holdsShell.has(job))]);
  crew?.share(inspector.brief, queue, accept);
  await work(queue);
  await crew?.until(() => done === jobs.length);
  // What a thread took and then failed to deliver is done here, so that nothing is left out.
  if (done < jobs.length) await work(new Queue(jobs.filter(({ index }) => !examined[index])));
  const answers = examined as (Examined | Promise<Examined>)[];
  return answers.some((each) => each instanceof Promise) ? Promise.all(answers) : (answers as Examined[]);
}

/** Rules ask for a skill's text in bursts, so the last one opened is the only one worth keeping. */
let lastOpened: { summary: LibrarySkill; skill: Skill } | undefined;

function completed(
  site: Site,
  inspection: Inspection,
  { inspector, cache }: Examination,
): Examined | Promise<Examined> {
  const { facts, placement, checked, hasShellScript, contents, capabilities, probes, reaches, cacheKey, wasCached } =
    inspection;
  const { checker } = inspector;
  if (cacheKey && checked?.failures.length === 0)
    cache?.keep(cacheKey, { facts, checked, hasShellScript, probes, reaches }, !wasCached);
  const skill: LibrarySkill = {
    ...facts,
    site,
    placement,
    displayPath: checker.displayPath(site.path),
    open() {
      if (lastOpened?.summary !== skill) lastOpened = { summary: skill, skill: inspector.open(site, placement) };
      return lastOpened.skill;
    },
  };
  const examined = { skill, checked, contents, capabilities, probes, reaches };
  if (!checked || !hasShellScript || checker.shellcheck.isOff) return examined;
  const rules = checker.rules.filter(({ id }) => id === SHELLCHECK_RULE);
  const [answer] = checkSkills([inspector.open(site, placement)], { ...checker, rules });
  return Promise.resolve(answer as Checked | Promise<Checked>).then((more) => ({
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
