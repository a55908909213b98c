import { Policy } from '../config/policy.ts';
import type { Config } from '../config/types.ts';
import { capabilitiesOf } from '../library/capabilities.ts';
import type { Packages } from '../library/packages.ts';
import { type Placement, Placer } from '../library/placement.ts';
import type { Site } from '../library/site.ts';
import { Skill, type Surroundings } from '../library/skill.ts';
import type { Tree } from '../library/tree.ts';
import { type Contents, contentsOf } from '../manifest/entry.ts';
import type { Capabilities } from '../manifest/types.ts';
import { excluderFor, relative } from '../paths.ts';
import { keyOf, type ResultCache } from './cache.ts';
import { type Checked, type Checker, checkSkill, SHELLCHECK_RULE } from './check-skill.ts';
import { factsOf } from './facts.ts';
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
  /** Present if the result is new to the cache. */
  cacheKey?: string;
}

/** Reads skills and runs on each the rules that need nothing else. There is one for each thread. */
export class Inspector {
  readonly brief: Brief;
  readonly checker: Checker;
  readonly #ownChecker: Checker;
  readonly #surroundings: Surroundings;
  readonly #placer: Placer;

  constructor(brief: Brief, tree: Tree, packages: Packages, known: readonly Rule[], shellcheck: ShellCheck) {
    const { config, root, cwd, wantsNotes, prefilter } = brief;
    this.brief = brief;
    this.#surroundings = { tree, prefilter, probed: new Map(), excludes: excluderFor(root, config.ignore) };
    this.#placer = new Placer(tree, packages, config.hosts);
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

  open(site: Site, placement: Placement): Skill {
    return new Skill(site, placement, this.#surroundings);
  }

  /** The answer comes at once, unless a plugin's rule makes it wait. */
  inspect(site: Site, isSelected: boolean, cache?: ResultCache): Inspection | Promise<Inspection> {
    const { brief } = this;
    const placement = this.#placer.place(site);
    const skill = this.open(site, placement);
    if (!isSelected) return { placement, facts: factsOf(skill) };
    const contents = brief.wantsContents ? contentsOf(skill) : undefined;
    const isTrusted =
      site.outer === undefined && contents?.unhashed.length === 0 && brief.trusted.get(site.path) === contents.digest;
    if (isTrusted) return { placement, facts: factsOf(skill), contents };

    const cacheKey = brief.wantsCacheKey ? keyOf(skill) : undefined;
    const cached = cacheKey && cache?.get(cacheKey, this.#surroundings.tree, site.boundary);
    if (cached) return { ...cached, placement, contents };

    const facts = factsOf(skill);
    // Before the rules, so that a part too tangled to take capabilities from is reported with the other limits.
    const capabilities = brief.wantsCapabilities ? capabilitiesOf(skill) : undefined;
    const wantsShellCheck = brief.ruleIds.includes(SHELLCHECK_RULE);
    const finish = (checked: Checked): Inspection => {
      const hasShellScript = wantsShellCheck && skill.scripts.some(({ language }) => language === 'shell');
      return { placement, facts, checked, hasShellScript, contents, capabilities, probes: [...skill.probes], cacheKey };
    };
    const checked = checkSkill(skill, this.#ownChecker);
    return checked instanceof Promise ? checked.then(finish) : finish(checked);
  }
}
