import { capabilitiesOf } from '../library/capabilities.ts';
import type { Placer } from '../library/placement.ts';
import type { Site } from '../library/site.ts';
import { Skill, type Surroundings } from '../library/skill.ts';
import { type Contents, contentsOf } from '../manifest/entry.ts';
import type { Capabilities } from '../manifest/types.ts';
import { childOf } from '../paths.ts';
import { keyOf, type ResultCache } from './cache.ts';
import { type Checked, type Checker, checkSkill, SHELLCHECK_RULE } from './check-skill.ts';
import { factsOf } from './facts.ts';
import type { SkillFacts } from './result.ts';
import type { LibrarySkill } from './rule.ts';

/** All that is kept of a skill. Its files are read once, for the rules and the hashes alike, and then let go. */
export interface Examined {
  skill: LibrarySkill;
  /** Absent for a skill that is only there to be compared with. */
  checked?: Checked;
  contents?: Contents;
  capabilities?: Capabilities;
  /** The paths outside the skill that its findings depend on. */
  probes?: string[];
}

export interface Examination {
  surroundings: Surroundings;
  placer: Placer;
  checker: Checker;
  isSelected(site: Site): boolean;
  cache: ResultCache | undefined;
  reused: ReadonlyMap<string, Examined> | undefined;
  needsNoCheck(site: Site, contents: Contents | undefined): boolean;
  wantsContents: boolean;
  wantsCapabilities: boolean;
  onProgress?(done: number, total: number): void;
}

/** How long the rules run before child processes, signals and the progress line get a turn. */
const SLICE_MS = 25;

export async function examineAll(sites: readonly Site[], examination: Examination): Promise<Examined[]> {
  const { surroundings, isSelected } = examination;
  surroundings.tree.prefetch?.(
    sites.flatMap((site) =>
      (isSelected(site) ? site.files : [site.entry]).map(({ path }) => childOf(site.folder, path)),
    ),
  );
  const examined: (Examined | Promise<Examined>)[] = [];
  let sliceStart = Date.now();
  for (const site of sites) {
    examined.push(examine(site, examination));
    if (Date.now() - sliceStart < SLICE_MS) continue;
    examination.onProgress?.(examined.length, sites.length);
    await new Promise(setImmediate);
    sliceStart = Date.now();
  }
  return Promise.all(examined);
}

function examine(site: Site, examination: Examination): Examined | Promise<Examined> {
  const reused = examination.reused?.get(site.path);
  if (reused && JSON.stringify(reused.skill.site) === JSON.stringify(site) && !reused.checked?.failures.length)
    return reused;
  const { surroundings, checker, cache } = examination;
  const placement = examination.placer.place(site);
  const skill = new Skill(site, placement, surroundings);
  const summaryOf = (facts: SkillFacts): LibrarySkill => summarize(facts, site, placement, examination);
  if (!examination.isSelected(site)) return { skill: summaryOf(factsOf(skill)) };
  const contents = examination.wantsContents ? contentsOf(skill) : undefined;
  if (examination.needsNoCheck(site, contents)) return { skill: summaryOf(factsOf(skill)), contents };
  // Before the rules, so that a part too tangled to take capabilities from is reported with the other limits.
  const capabilities = examination.wantsCapabilities ? capabilitiesOf(skill) : undefined;

  const key = cache ? keyOf(skill) : '';
  const cached = cache?.get(key, surroundings.tree, site.boundary);
  const facts = cached?.facts ?? factsOf(skill);
  const finish = (checked: Checked): Examined => {
    if (!cached && checked.failures.length === 0) {
      const findings = checked.findings.filter(({ rule }) => rule !== SHELLCHECK_RULE);
      cache?.set(key, { facts, checked: { ...checked, findings }, probes: [...skill.probes] });
    }
    const probes = (cached?.probes ?? [...skill.probes]).map(([path]) => path);
    return { skill: summaryOf(facts), checked, contents, capabilities, probes };
  };
  const checked = checkSkill(skill, checker, cached?.checked);
  return checked instanceof Promise ? checked.then(finish) : finish(checked);
}

/** Rules ask for a skill's text in bursts, so the last one opened is the only one worth keeping. */
let lastOpened: { summary: LibrarySkill; skill: Skill } | undefined;

function summarize(
  facts: SkillFacts,
  site: Site,
  placement: Skill['placement'],
  { surroundings, checker }: Examination,
): LibrarySkill {
  const summary: LibrarySkill = {
    ...facts,
    site,
    placement,
    displayPath: checker.displayPath(site.path),
    open() {
      if (lastOpened?.summary !== summary) lastOpened = { summary, skill: new Skill(site, placement, surroundings) };
      return lastOpened.skill;
    },
  };
  return summary;
}
