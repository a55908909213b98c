import { capabilitiesOf } from '../analysis/capabilities.ts';
import { condense, type Needs } from '../analysis/condense.ts';
import { contentsOf } from '../approval/entry.ts';
import { groupOf, Policy } from '../config/policy.ts';
import type { Config } from '../config/types.ts';
import type { Tree } from '../fs/tree.ts';
import type { LibrarySkill, Rule } from '../rule.ts';
import { factsOf } from '../skills/facts.ts';
import type { SkillLocation } from '../skills/location.ts';
import type { Packages } from '../skills/packages/packages.ts';
import { reachesOf } from '../skills/packages/reach.ts';
import { PlacementResolver } from '../skills/placement.ts';
import { Skill, type SkillContext, stateOf } from '../skills/skill.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { getOrCompute } from '../util/memo.ts';
import { excluderFor, isWithin, relative } from '../util/paths.ts';
import { type CachedSkill, keyOf, type ResultCache } from './cache.ts';
import { placesOf } from './capability-places.ts';
import { leaksSecret, textsBehind } from './leaks.ts';
import type { Queue } from './queue.ts';
import { answerFor } from './readings.ts';
import { teamSchemaOf } from './rule-set.ts';
import { type RuleResults, type RuleRunner, runRules, SHELLCHECK_RULE } from './run-rules.ts';
import type { ShellCheck } from './shellcheck/shellcheck.ts';
import type { SkillResult } from './skill-result.ts';

/** What to find out about each skill. It is plain data, so that another thread can be given it. */
export interface CheckSettings {
  cwd: string;
  root: string;
  config: Config;
  configLabel: string;
  ruleIds: string[];
  wantsNotes: boolean;
  prefilter: boolean;
  wantsContents: boolean;
  /** The hashes of the skills' manifests that were approved with their version. */
  wholeManifests: string[];
  wantsCapabilities: boolean;
  wantsPlaces: boolean;
  wantsCacheKey: boolean;
  /** Skills that need no checking if they have this digest, by path. */
  trusted: Map<string, string>;
}

/** A skill in a batch, with what is known of it so far. */
interface Opened extends Pick<SkillResult, 'contents' | 'capabilities' | 'cacheKey'> {
  index: number;
  skill: Skill;
  isSelected: boolean;
  /** The files that `cacheKey` leaves out. */
  unkeyed?: SourceFile[];
  cached?: CachedSkill;
  answer?: RuleResults | Promise<RuleResults>;
}

type Opener = (summary: Pick<LibrarySkill, 'location' | 'placement'>) => Skill;

const SHALLOW_GROUPS = ['file', 'frontmatter', 'description', 'body'];
const BATCH_SKILLS = 48;
/** A long batch outlives the young generation, and its garbage then lets a large heap grow to thrice its size. */
const BATCH_SKILLS_IF_LARGE = 8;
/** A batch is held in memory whole, so it ends with the skill that takes it past this. */
const BATCH_BYTES = 256 * 1024;

/** Reads skills and runs on each the rules that need nothing else. There is one for each thread. */
export class SkillChecker {
  readonly settings: CheckSettings;
  readonly runner: RuleRunner;
  readonly packages: Packages;
  readonly reopen: Opener;
  /** Following a package's code would cost more than all else in a run that has no lock and no rule on code. */
  readonly isShallow: boolean;
  readonly #ownRunner: RuleRunner;
  readonly #context: SkillContext;
  readonly #placements: PlacementResolver;
  readonly #wantsShellCheck: boolean;
  readonly #needs: Needs;
  readonly #pathLists = new Map<string, readonly string[]>();

  constructor(settings: CheckSettings, tree: Tree, packages: Packages, known: readonly Rule[], shellcheck: ShellCheck) {
    const { config, root, cwd, wantsNotes, prefilter } = settings;
    this.settings = settings;
    this.packages = packages;
    this.#context = {
      tree,
      prefilter,
      probed: new Map(),
      outside: new Map(),
      excludes: excluderFor(root, config.ignore),
    };
    this.reopen = this.openerIn(tree);
    this.#placements = new PlacementResolver(tree, packages, config.hosts);
    this.#wantsShellCheck = settings.ruleIds.includes(SHELLCHECK_RULE);
    const groups = new Set(settings.ruleIds.map(groupOf));
    this.isShallow = !settings.wantsContents && [...groups].every((group) => SHALLOW_GROUPS.includes(group));
    this.#needs = {
      facts: groups.has('scripts'),
      flows: groups.has('security'),
      behaviour: settings.wantsCapabilities,
    };
    this.runner = {
      rules: known.filter(({ id }) => settings.ruleIds.includes(id)),
      policy: new Policy(config, root),
      displayPath: (path) => relative(cwd, path),
      // The strict preset makes warnings of notes.
      wantsNotes: wantsNotes || config.preset === 'strict',
      teamSchema: teamSchemaOf(config, settings.configLabel),
      shellcheck,
    };
    this.#ownRunner = {
      ...this.runner,
      rules: this.runner.rules.filter(({ id, check }) => check && id !== SHELLCHECK_RULE),
    };
  }

  get parsesCode(): boolean {
    return Object.values(this.#needs).includes(true);
  }

  open(location: SkillLocation, placement = this.#placements.place(location), tree = this.#context.tree): Skill {
    return new Skill(location, placement, { ...this.#context, tree });
  }

  /** Opens skills in a tree. Rules ask for a skill's text in bursts, so the last one is the only one worth keeping. */
  openerIn(tree: Tree): Opener {
    const context = { ...this.#context, tree, probed: new Map(), outside: new Map() };
    let last: Skill | undefined;
    return ({ location, placement }) => {
      if (last?.location !== location) last = new Skill(location, placement, context);
      return last;
    };
  }

  /** The probed paths that lie outside a skill. Skills side by side ask about the same few, and share one list. */
  pathsOutside({ path: own }: SkillLocation, probes: readonly [path: string, seen: string][]): readonly string[] {
    const paths = probes.flatMap(([path]) => (isWithin(own, path) ? [] : path));
    return getOrCompute(this.#pathLists, paths.join('\0'), () => paths);
  }

  reachesOf({ location, files, entry, placement }: Skill): string[] {
    return reachesOf(location, this.isShallow ? [entry] : files, placement.packageRoots[0]);
  }

  /** What the skill's results are cached under. Where every file is hashed anyway, it covers them all. */
  keyOf(skill: Skill): string {
    return keyOf(skill, this.settings.wantsContents);
  }

  /**
   * Takes a batch of jobs and checks them, each step for all before the next. It is empty when none is left. An answer
   * comes at once, unless a plugin's rule makes it wait.
   */
  checkBatch(queue: Queue, cache?: ResultCache): [index: number, SkillResult | Promise<SkillResult>][] {
    const { settings } = this;
    const batch = this.#read(queue);
    for (const each of batch) if (each.isSelected) this.#recall(each, cache);
    const fresh = batch.filter(({ cached }) => !cached);
    for (const { skill } of fresh) skill.frontmatter;
    for (const { skill } of fresh) skill.loading;
    const due = fresh.filter((each) => each.isSelected && !this.#isTrusted(each));
    for (const { skill } of due) condense(skill, this.#needs);
    // Before the rules, so that a part too tangled to take capabilities from is reported with the other limits.
    if (settings.wantsCapabilities) for (const each of due) each.capabilities = capabilitiesOf(each.skill);
    const answers = runRules(
      due.map(({ skill }) => skill),
      this.#ownRunner,
    );
    due.forEach((each, at) => {
      each.answer = answers[at];
    });
    return batch.map((each) => [each.index, this.#conclude(each)]);
  }

  #read(queue: Queue): Opened[] {
    const batch: Opened[] = [];
    // Batches shrink towards the end, so that all threads finish together.
    const most = Math.min(queue.isLarge ? BATCH_SKILLS_IF_LARGE : BATCH_SKILLS, queue.left / 4);
    for (let bytes = 0; bytes < BATCH_BYTES && batch.length < most; ) {
      const job = queue.take();
      if (!job) break;
      const { index, location, isSelected } = job;
      const skill = this.open(location);
      bytes += skill.entry.bytes.length;
      if (isSelected) for (const file of skill.ownFiles) if (file !== skill.entry) bytes += file.bytes.length;
      batch.push({ index, skill, isSelected });
      // The files of nested skills are not counted above, and may yet be read for a hash.
      if (location.inner.length > 0) break;
    }
    return batch;
  }

  #recall(opened: Opened, cache: ResultCache | undefined): void {
    const { skill } = opened;
    if (this.settings.wantsContents) opened.contents = contentsOf(skill, this.settings.wholeManifests);
    if (!this.settings.wantsCacheKey || this.#isTrusted(opened)) return;
    opened.cacheKey = this.keyOf(skill);
    opened.unkeyed = skill.files.filter((file) => !file.wasRead && file.kind === 'file');
    opened.cached = cache?.get(opened.cacheKey, this.#context.tree, skill.location.boundary);
  }

  #isTrusted({ skill: { location }, contents }: Opened): boolean {
    return (
      location.form !== 'package' &&
      location.outer === undefined &&
      contents?.unhashed.length === 0 &&
      this.settings.trusted.get(location.path) === contents.digest
    );
  }

  #conclude({
    skill,
    contents,
    capabilities,
    cacheKey,
    unkeyed = [],
    cached,
    answer,
  }: Opened): SkillResult | Promise<SkillResult> {
    const { placement } = skill;
    const entryAnswer = cacheKey && answerFor(skill.entry);
    if (cached) return { ...cached, placement, contents, cacheKey, entryAnswer, wasCached: true };
    const facts = factsOf(skill);
    const reaches = answer || contents ? this.reachesOf(skill) : undefined;
    if (!answer) return { placement, facts, contents, reaches };
    const finish = (results: RuleResults): SkillResult => {
      const hasShellScript = this.#wantsShellCheck && skill.scripts.some(({ language }) => language === 'shell');
      const probes = [...skill.probes];
      for (const file of unkeyed) if (file.wasRead) probes.push([file.absolute, stateOf(file)]);
      const mayCache = cacheKey && !leaksSecret(textsBehind(skill), [facts, results, probes, reaches]);
      return {
        placement,
        facts,
        results,
        hasShellScript,
        contents,
        capabilities,
        places: this.settings.wantsPlaces && capabilities ? placesOf(skill, capabilities) : undefined,
        probes,
        reaches,
        cacheKey: mayCache ? cacheKey : undefined,
        entryAnswer,
      };
    };
    return answer instanceof Promise ? answer.then(finish) : finish(answer);
  }
}
