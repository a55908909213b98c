import { cacheFolder } from '../fs/cache-folder.ts';
import { absolute } from '../util/paths.ts';
import { sortedUnique } from '../util/wording.ts';
import type { LintOptions } from './options.ts';
import type { Project } from './project.ts';
import { type RuleSelection, selectRules, withApprovalRules } from './rule-set.ts';
import { SHELLCHECK_RULE } from './run-rules.ts';
import { EVERY_SKILL, type Selection, selectionOf } from './selection.ts';
import type { ShellCheckSettings } from './shellcheck/shellcheck.ts';

/** What a run is to find out about a project. Commands differ in the plan that they make, and the stages only follow it. */
export interface Plan {
  rules: RuleSelection;
  /** The skills that rules are run on. */
  checked: Selection;
  /** Those of them whose findings are shown. */
  reported: Selection;
  /** Each checked skill gets a manifest entry, with its hashes and capabilities. */
  wantsEntries: boolean;
  /** The skills may go into a lock or a manifest, and from there to a host. */
  delivers: boolean;
  /** It also gets the first line that brings each capability. */
  wantsPlaces: boolean;
  /** The skills that need no checking while they have this digest, by path. */
  trusted: Map<string, string>;
  shellcheck: ShellCheckSettings;
  /** Where results are kept between runs, if they may be. */
  cacheFolder: string | undefined;
  prefilter: boolean;
  allowEmpty: boolean;
  maxWarnings: number | undefined;
  onProgress: LintOptions['onProgress'];
}

function planWith(rules: RuleSelection, project: Project, options: LintOptions): Plan {
  const selection = selectionOf(project, options);
  const untrusted = sortedUnique(project.targets.map(({ boundary }) => boundary));
  const folder = options.cache === false ? undefined : cacheFolder(untrusted);
  const shellRule = project.rules.find(({ id }) => id === SHELLCHECK_RULE);
  return {
    rules,
    checked: selection,
    reported: selection,
    wantsEntries: false,
    wantsPlaces: false,
    delivers: false,
    trusted: new Map(),
    shellcheck: {
      mode: options.shellcheck || 'auto',
      requiredByPolicy: shellRule !== undefined && project.policy.levelsOf(shellRule).includes('error'),
      allowWrapper: options.shellcheckWrapper ?? true,
      untrusted,
      cacheFolder: folder,
    },
    // A plugin's code is no part of the cache's key, and a run over some skills would evict the others.
    cacheFolder: project.hasCustomRules || selection.paths ? undefined : folder,
    prefilter: options.prefilter ?? true,
    allowEmpty: Boolean(options.allowEmpty || options.staged) || selection.paths !== undefined,
    maxWarnings: options.maxWarnings,
    onProgress: options.onProgress,
  };
}

/** Runs the rules that were asked for. */
export const planLint = (project: Project, options: LintOptions): Plan =>
  planWith(selectRules(project.rules, project.policy, options), project, options);

/** Finds the skills and how they stand with the lock, and runs no rule. */
export const planInventory = (project: Project, options: LintOptions): Plan =>
  planWith({ shown: [], run: [], wantsNotes: false }, project, { ...options, cache: false });

/**
 * Learns which skills may be installed, which takes their hashes and their errors but not their capabilities. So it is
 * the lint's own work and shares its cache. ShellCheck is left out where it can only warn.
 */
export function planDelivery(project: Project, options: LintOptions): Plan {
  const { shellcheck, ...plan } = planLint(project, options);
  const isIdle = shellcheck.mode === 'auto' && !shellcheck.requiredByPolicy;
  return { ...plan, shellcheck: isIdle ? { ...shellcheck, mode: 'off' } : shellcheck };
}

/** Also learns all that approval depends on, whichever rules were asked for. It is never taken from the cache. */
export function planReview(project: Project, options: LintOptions): Plan {
  const plan = planLint(project, options);
  const rules = withApprovalRules(plan.rules, project.rules, project.policy);
  return { ...plan, rules, wantsEntries: true, cacheFolder: undefined };
}

/** The same, for skills that are about to be approved. */
export const planApproval = (project: Project, options: LintOptions): Plan => ({
  ...planReview(project, options),
  delivers: true,
});

/** The same for every skill, whichever are reported on. */
export const planManifest = (project: Project, options: LintOptions): Plan => ({
  ...planApproval(project, options),
  checked: EVERY_SKILL,
});

/** The same for only the skills that differ from the lock. */
export const planDrift = (project: Project, options: LintOptions): Plan => ({
  ...planReview(project, options),
  trusted: new Map(project.lock?.skills.map(({ path, digest }) => [absolute(project.root, path), digest])),
});
