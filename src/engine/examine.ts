import { capabilitiesOf } from '../library/capabilities.ts';
import type { Placer } from '../library/placement.ts';
import type { Site } from '../library/site.ts';
import { Skill, type Surroundings } from '../library/skill.ts';
import { type Contents, contentsOf } from '../manifest/entry.ts';
import type { Capabilities } from '../manifest/types.ts';
import { childOf } from '../paths.ts';
import { type Checked, type Checker, checkSkill } from './check-skill.ts';
import { factsOf } from './facts.ts';
import type { LibrarySkill } from './rule.ts';

/** All that is kept of a skill. Its files are read once, for the rules and the hashes alike, and then let go. */
export interface Examined {
  skill: LibrarySkill;
  /** Absent for a skill that is only there to be compared with. */
  checked?: Checked;
  contents?: Contents;
  capabilities?: Capabilities;
}

export interface Examination {
  surroundings: Surroundings;
  placer: Placer;
  checker: Checker;
  isSelected(site: Site): boolean;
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
  const { surroundings, checker } = examination;
  const placement = examination.placer.place(site);
  const skill = new Skill(site, placement, surroundings);
  const summary = summarize(factsOf(skill), site, placement, examination);
  if (!examination.isSelected(site)) return { skill: summary };
  const contents = examination.wantsContents ? contentsOf(skill) : undefined;
  // Before the rules, so that a part too tangled to take capabilities from is reported with the other limits.
  const capabilities = examination.wantsCapabilities ? capabilitiesOf(skill) : undefined;
  const checked = checkSkill(skill, checker);
  const finish = (settled: Checked): Examined => ({ skill: summary, checked: settled, contents, capabilities });
  return checked instanceof Promise ? checked.then(finish) : finish(checked);
}

/** Rules ask for a skill's text in bursts, so the last one opened is the only one worth keeping. */
let lastOpened: { summary: LibrarySkill; skill: Skill } | undefined;

function summarize(
  facts: ReturnType<typeof factsOf>,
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
