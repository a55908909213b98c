import { Policy } from '../config/policy.ts';
import type { Config } from '../config/types.ts';
import { capabilitiesOf } from '../library/capabilities.ts';
import { reachesOf } from '../library/package-reach.ts';
import type { Packages } from '../library/packages.ts';
import { type Placement, Placer } from '../library/placement.ts';
import type { Site } from '../library/site.ts';
import { Skill, type Surroundings } from '../library/skill.ts';
import type { Tree } from '../library/tree.ts';
import { type Contents, contentsOf } from '../manifest/entry.ts';
import type { Capabilities } from '../manifest/types.ts';
import { excluderFor, relative } from '../paths.ts';
import { type CachedSkill, holdsSecret, keyOf, type ResultCache } from './cache.ts';
import { type Checked, type Checker, checkSkills, SHELLCHECK_RULE } from './check-skill.ts';
import { factsOf } from './facts.ts';
import type { Queue } from './queue.ts';
import type { SkillFacts } from './result.ts';
import type { Rule } from './rule.ts';
import { teamSchemaOf } from './rule-set.ts';
import type { ShellCheck } from './shellcheck.ts';

/** What to find out about each skill. It is plain data, so that another thread can be given it. */
export interface Brief {
  cwd: string;
  root: string;
  config: Config;
  configLabel: string;
  ruleIds: string[];
  wantsNotes: boolean;
  prefilter: boolean;
  wantsContents: boolean;
  wantsCapabilities: boolean;
  wantsCacheKey: boolean;
  /** Skills that need no checking if they have this digest, by path. */
  trusted: Map<string, string>;
}

/** All that is kept of a skill. Its files are read once, for the rules and the hashes alike, and then let go. */
export interface Inspection {
  placement: Placement;
  facts: SkillFacts;
  /** Absent for a skill that is only there to be compared with. It lacks what ShellCheck finds. */
  checked?: Checked;
  hasShellScript?: boolean;
  contents?: Contents;
  capabilities?: Capabilities;
  /** What the rules saw outside the skill. */
  probes?: [path: string, kind: string][];
  /** What it leads to outside itself, if it is in a package. */
  reaches?: string[];
  cacheKey?: string;
  wasCached?: boolean;
}

/** A skill in a batch, with what is known of it so far. */
interface Opened extends Pick<Inspection, 'contents' | 'capabilities' | 'cacheKey'> {
  index: number;
  skill: Skill;
  isSelected: boolean;
  cached?: CachedSkill;
  answer?: Checked | Promise<Checked>;
}

const BATCH_SKILLS = 48;
/** A batch is held in memory whole, so it ends with the skill that takes it past this. */
const BATCH_BYTES = 256 * 1024;

/** Reads skills and runs on each the rules that need nothing else. There is one for each thread. */
export class Inspector {
  readonly brief: Brief;
  readonly checker: Checker;
  readonly #ownChecker: Checker;
  readonly #surroundings: Surroundings;
  readonly #placer: Placer;
  readonly #wantsShellCheck: boolean;

  constructor(brief: Brief, tree: Tree, packages: Packages, known: readonly Rule[], shellcheck: ShellCheck) {
    const { config, root, cwd, wantsNotes, prefilter } = brief;
    this.brief = brief;
    this.#surroundings = {
      tree,
      prefilter,
      probed: new Map(),
      outside: new Map(),
      excludes: excluderFor(root, config.ignore),
    };
    this.#placer = new Placer(tree, packages, config.hosts);
    this.#wantsShellCheck = brief.ruleIds.includes(SHELLCHECK_RULE);
    this.checker = {
      rules: known.filter(({ id }) => brief.ruleIds.includes(id)),
      policy: new Policy(config, root),
      displayPath: (path) => relative(cwd, path),
      // The strict preset makes warnings of notes.
      wantsNotes: wantsNotes || config.preset === 'strict',
      teamSchema: teamSchemaOf(config, brief.configLabel),
      shellcheck,
    };
    this.#ownChecker = {
      ...this.checker,
      rules: this.checker.rules.filter(({ id, check }) => check && id !== SHELLCHECK_RULE),
    };
  }

  open(site: Site, placement = this.#placer.place(site), tree = this.#surroundings.tree): Skill {
    return new Skill(site, placement, { ...this.#surroundings, tree });
  }

  /**
   * Takes a batch of jobs and inspects them, each step for all before the next. It is empty when none is left. An answer
   * comes at once, unless a plugin's rule makes it wait.
   */
  inspectBatch(queue: Queue, cache?: ResultCache): [index: number, Inspection | Promise<Inspection>][] {
    const { brief } = this;
    const batch = this.#read(queue);
    for (const each of batch) if (each.isSelected) this.#recall(each, cache);
    const fresh = batch.filter(({ cached }) => !cached);
    for (const { skill } of fresh) skill.frontmatter;
    for (const { skill } of fresh) skill.loading;
    const due = fresh.filter((each) => each.isSelected && !this.#isTrusted(each));
    // Before the rules, so that a part too tangled to take capabilities from is reported with the other limits.
    if (brief.wantsCapabilities) for (const each of due) each.capabilities = capabilitiesOf(each.skill);
    const answers = checkSkills(
      due.map(({ skill }) => skill),
      this.#ownChecker,
    );
    due.forEach((each, at) => {
      each.answer = answers[at];
    });
    return batch.map((each) => [each.index, this.#conclude(each)]);
  }

  #read(queue: Queue): Opened[] {
    const batch: Opened[] = [];
    // Batches shrink towards the end, so that all threads finish together.
    const most = Math.min(BATCH_SKILLS, queue.left / 4);
    for (let bytes = 0; bytes < BATCH_BYTES && batch.length < most; ) {
      const job = queue.take();
      if (!job) break;
      const { index, site, isSelected } = job;
      const skill = this.open(site);
      bytes += skill.entry.bytes.length;
      if (isSelected) for (const file of skill.ownFiles) if (file !== skill.entry) bytes += file.bytes.length;
      batch.push({ index, skill, isSelected });
      // The files of nested skills are not counted above, and may yet be read for a hash.
      if (site.inner.length > 0) break;
    }
    return batch;
  }

  #recall(opened: Opened, cache: ResultCache | undefined): void {
    const { skill } = opened;
    if (this.brief.wantsContents) opened.contents = contentsOf(skill);
    if (!this.brief.wantsCacheKey || this.#isTrusted(opened)) return;
    opened.cacheKey = keyOf(skill);
    opened.cached = cache?.get(opened.cacheKey, this.#surroundings.tree, skill.site.boundary);
  }

  #isTrusted({ skill: { site }, contents }: Opened): boolean {
    return (
      site.form !== 'package' &&
      site.outer === undefined &&
      contents?.unhashed.length === 0 &&
      this.brief.trusted.get(site.path) === contents.digest
    );
  }

  #conclude({ skill, contents, capabilities, cacheKey, cached, answer }: Opened): Inspection | Promise<Inspection> {
    const { placement } = skill;
    if (cached) {
      return { ...cached, placement, contents, cacheKey, wasCached: true };
    }
    const facts = factsOf(skill);
    const reaches = answer || contents ? reachesOf(skill.site, skill.files, placement.packageRoots[0]) : undefined;
    if (!answer) return { placement, facts, contents, reaches };
    const finish = (checked: Checked): Inspection => {
      const hasShellScript = this.#wantsShellCheck && skill.scripts.some(({ language }) => language === 'shell');
      return {
        placement,
        facts,
        checked,
        hasShellScript,
        contents,
        capabilities,
        probes: [...skill.probes],
        reaches,
        cacheKey: cacheKey && !holdsSecret(skill) ? cacheKey : undefined,
      };
    };
    return answer instanceof Promise ? answer.then(finish) : finish(answer);
  }
}
