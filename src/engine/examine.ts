import type { Site } from '../library/site.ts';
import type { Skill } from '../library/skill.ts';
import type { ResultCache } from './cache.ts';
import { checkSkill, SHELLCHECK_RULE } from './check-skill.ts';
import type { Inspection, Inspector } from './inspect.ts';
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
  reused: ReadonlyMap<string, Examined> | undefined;
  /** Other threads that share the work. */
  crew: Crew | undefined;
  onProgress?(done: number, total: number): void;
}

/** How long the rules run before child processes, signals and the progress line get a turn. */
const SLICE_MS = 25;

export async function examineAll(sites: readonly Site[], examination: Examination): Promise<Examined[]> {
  const { inspector, isSelected, cache, crew } = examination;
  const examined: (Examined | Promise<Examined>)[] = new Array(sites.length);
  let done = 0;
  const accept = (index: number, inspection: Inspection | Promise<Inspection>): void => {
    const complete = (settled: Inspection): Examined | Promise<Examined> =>
      completed(sites[index] as Site, settled, examination);
    examined[index] = inspection instanceof Promise ? inspection.then(complete) : complete(inspection);
    done++;
  };
  const examine = (index: number, site: Site): void => {
    const reused = examination.reused?.get(site.path);
    const holds =
      reused &&
      !reused.checked?.failures.length &&
      (reused.skill.site === site || JSON.stringify(reused.skill.site) === JSON.stringify(site));
    if (holds) examined[index] = reused;
    else accept(index, inspector.inspect(site, isSelected(site), cache));
  };

  crew?.share(inspector.brief, sites, sites.map(isSelected), accept);
  let sliceStart = Date.now();
  for (const [index, site] of sites.entries()) {
    if (crew && !crew.claim(index)) continue;
    examine(index, site);
    if (Date.now() - sliceStart < SLICE_MS) continue;
    examination.onProgress?.(done, sites.length);
    await new Promise(setImmediate);
    sliceStart = Date.now();
  }
  await crew?.finished();
  // What a thread took and then failed to deliver is done here, so that nothing is left out.
  for (const [index, site] of sites.entries()) if (!examined[index]) examine(index, site);
  return Promise.all(examined);
}

/** Rules ask for a skill's text in bursts, so the last one opened is the only one worth keeping. */
let lastOpened: { summary: LibrarySkill; skill: Skill } | undefined;

function completed(
  site: Site,
  inspection: Inspection,
  { inspector, cache }: Examination,
): Examined | Promise<Examined> {
  const { facts, placement, checked, hasShellScript, contents, capabilities, probes, cacheKey } = inspection;
  const { checker } = inspector;
  if (cacheKey && checked?.failures.length === 0) cache?.set(cacheKey, { facts, checked, hasShellScript, probes });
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
  const examined = { skill, checked, contents, capabilities, probes };
  if (!checked || !hasShellScript || checker.shellcheck.isOff) return examined;
  const rules = checker.rules.filter(({ id }) => id === SHELLCHECK_RULE);
  return Promise.resolve(checkSkill(inspector.open(site, placement), { ...checker, rules })).then((more) => ({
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
