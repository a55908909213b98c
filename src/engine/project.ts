import { readLock } from '../approval/lock.ts';
import type { Lock } from '../approval/types.ts';
import { Policy } from '../config/policy.ts';
import type { Rule } from '../rule.ts';
import { absolute, relative } from '../util/paths.ts';
import { type Baseline, readBaseline } from './baseline/baseline.ts';
import { assertBaseLocksRemain, lockLostSinceHead } from './lost-lock.ts';
import { type LockFile, readOtherLocks } from './other-locks.ts';
import { allRules, assertPluginOptions } from './rule-set.ts';
import { openWorkspace, type Workspace, type WorkspaceOptions } from './workspace.ts';

/** A workspace with its rules, its policy, its locks and its baseline. Loading it is the first stage of every run. */
export interface Project extends Workspace {
  /** The built-in rules, and then the caller's own. */
  rules: Rule[];
  hasCustomRules: boolean;
  policy: Policy;
  lock: Lock | undefined;
  otherLocks: LockFile[];
  /** The project's own lock, and then the others. */
  locks: LockFile[];
  /** A lock that the last commit has and the linted tree lacks. */
  lostLock: string | undefined;
  baseline: Baseline | undefined;
  /** The files that the caller is about to write, which are no part of any skill. */
  outputs: string[];
}

export function readProjectLock({ lockFile, sourceOf, cwd }: Workspace): Lock | undefined {
  if (lockFile === undefined || !sourceOf(lockFile).kindOf(lockFile)) return undefined;
  return readLock(sourceOf(lockFile), lockFile, relative(cwd, lockFile));
}

export function loadProject(options: WorkspaceOptions, defaultPath?: 'cwd' | 'root'): Project {
  const { policyRef, rules: customRules = [] } = options;
  const rules = allRules(customRules);
  const ruleIds = rules.map(({ id }) => id);
  const workspace = openWorkspace(options, ruleIds, defaultPath);
  const { cwd, root, config, configFiles, lockFile } = workspace;
  assertPluginOptions(customRules, config, relative(cwd, configFiles[0] ?? cwd));
  if (policyRef) assertBaseLocksRemain(workspace, policyRef, policyRef, ruleIds);
  const lock = readProjectLock(workspace);
  const otherLocks = readOtherLocks(workspace, lock !== undefined);
  const locks = [...(lock && lockFile ? [{ file: lockFile, lock }] : []), ...otherLocks];
  return {
    ...workspace,
    rules,
    hasCustomRules: customRules.length > 0,
    policy: new Policy(config, root),
    lock,
    otherLocks,
    locks,
    lostLock: lockLostSinceHead(
      workspace,
      locks.map(({ file }) => file),
    ),
    baseline: readBaseline(workspace, Boolean(options.baseline) && !policyRef),
    outputs: (options.outputs ?? []).map((file) => absolute(cwd, file)),
  };
}
