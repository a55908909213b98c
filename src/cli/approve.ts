import { countOf, identityOf, labelOf } from '../approval/entry-lists.ts';
import { pickEntries } from '../approval/pick.ts';
import type { SkillChange } from '../approval/types.ts';
import { updateLock } from '../approval/update-lock.ts';
import { resultOf } from '../engine/lint-result.ts';
import { type ApprovalCandidate, approvalCandidatesOf, scopeOf } from '../engine/manifest.ts';
import type { Run } from '../engine/pipeline.ts';
import { planReview } from '../engine/plan.ts';
import { loadProject } from '../engine/project.ts';
import { formatReview } from '../report/changes-text.ts';
import { changesOf } from '../review/changes.ts';
import { SkillLintError } from '../util/errors.ts';
import { forLog } from '../util/escape.ts';
import { groupBy, memoize } from '../util/memo.ts';
import { relative } from '../util/paths.ts';
import { listOf } from '../util/wording.ts';
import { defineCommand } from './arguments.ts';
import { lintOptionsOf, POLICY_FLAGS } from './lint-flags.ts';
import { lockFileOf } from './lock-file.ts';
import { runWithProgress } from './run-project.ts';
import { print, printStatus, stdoutColors, uninterrupted } from './terminal.ts';

const changesByEntry = memoize((run: Run) => new Map(changesOf(run).map((change) => [identityOf(change), change])));
const changeOf = (run: Run, { entry }: ApprovalCandidate): SkillChange =>
  changesByEntry(run).get(identityOf(entry)) as SkillChange;

function showReviews(run: Run, skills: readonly ApprovalCandidate[]): void {
  const { findings, skipped } = resultOf(run);
  const bySkill = groupBy(
    findings.filter(({ rule }) => !rule.startsWith('approval/')),
    ({ skill, package: root }) => (root === undefined ? skill : identityOf({ path: root, package: true })),
  );
  const colors = stdoutColors();
  print(
    skills
      .map((each) =>
        formatReview(
          each.entry,
          changeOf(run, each),
          bySkill.get(identityOf({ ...each.entry, path: each.checked.skill.displayPath })) ?? [],
          colors,
        ),
      )
      .join(''),
  );
  for (const { what, why } of skills.length > 0 ? skipped : []) printStatus(forLog(`Skipped ${what}: ${why}`));
}

async function ask(
  run: Run,
  skills: readonly ApprovalCandidate[],
  preticked: boolean,
): Promise<ApprovalCandidate[] | undefined> {
  const { chooseSkills } = require('./choose.ts') as typeof import('./choose.ts');
  const ticked = await chooseSkills(
    skills.map((each) => ({
      path: forLog(each.entry.package ? `${each.entry.path}/(package)` : each.entry.path),
      hint: forLog(changeOf(run, each).headline.slice(0, 100)),
    })),
    preticked,
  );
  return ticked?.flatMap((index) => skills[index] ?? []);
}

function adviseAfter(run: Run, approvedAny: boolean): void {
  const gone = run.lockStatus?.removed.map(labelOf) ?? [];
  if (gone.length > 0)
    printStatus(forLog(`Approved but gone: ${listOf(gone)}. Remove the approval with \`skill-lint revoke\`.`));
  if (approvedAny && !run.project.lock) printStatus('Commit the lock. From then on, deleting it is an error.');
}

export default defineCommand({
  usage: 'approve [SKILL...]',
  summary: 'Shows new and changed skills, and records your approval in the lock',
  examples: ['approve', 'approve fern-care', 'approve --all --yes'],
  flags: {
    all: { help: 'Every new or changed skill' },
    yes: { short: 'y', help: 'Do not ask. Needs names or --all' },
    ...POLICY_FLAGS,
  },
  async run(names, { all, yes, ...values }) {
    if (all && names.length > 0) throw new SkillLintError('Give names or --all, not both.');
    if (yes && !all && names.length === 0) throw new SkillLintError('--yes needs the names of skills, or --all.');
    if (!yes && !(process.stdin.isTTY && process.stdout.isTTY)) {
      throw new SkillLintError(
        'Approving needs a terminal to ask on.',
        'Without one, name the skills or pass --all, and add --yes.',
      );
    }
    const options = await lintOptionsOf([], values);
    const run = await runWithProgress(loadProject(options, 'root'), planReview, options);
    const { project } = run;
    const lockFile = lockFileOf(project);
    const candidates = approvalCandidatesOf(run);
    const picked =
      names.length > 0
        ? pickEntries(
            candidates.map(({ entry }) => entry),
            names,
            project.root,
            project.cwd,
            project.isWhole ? "under the config's roots" : 'in this project',
          )
        : undefined;
    const pending = candidates.filter(({ entry, state }) => state !== 'approved' && (picked?.has(entry) ?? true));
    showReviews(run, pending);

    const faulty = pending.filter(({ faults }) => faults.length > 0);
    for (const { entry, faults } of faulty)
      printStatus(forLog(`Cannot approve ${labelOf(entry)}: it has errors (${listOf(faults)}).`));
    const eligible = pending.filter(({ faults }) => faults.length === 0);
    const chosen = yes || eligible.length === 0 ? eligible : await ask(run, eligible, names.length > 0 || all === true);
    if (!chosen) {
      printStatus('Cancelled. Nothing was approved.');
      return 2;
    }
    const scope = scopeOf(run);
    const rescoped =
      yes &&
      all &&
      run.project.lock &&
      JSON.stringify([run.project.lock.policy.roots, run.project.lock.policy.ignore]) !==
        JSON.stringify([scope.roots, scope.ignore]);
    const label = relative(project.cwd, lockFile);
    if (chosen.length > 0 || rescoped) {
      // The entries were made from the bytes that were checked and shown, whatever has happened on disk since.
      const update = {
        add: chosen.map(({ entry }) => entry),
        remove: chosen.flatMap(({ approved }) => approved ?? []),
        scope,
      };
      await uninterrupted(() => updateLock(lockFile, label, update));
    }
    print(
      chosen.length > 0
        ? `Approved ${countOf(chosen.map(({ entry }) => entry))} in ${forLog(label)}.\n`
        : pending.length > 0
          ? 'Nothing was approved.\n'
          : 'Nothing to approve: no skill is new or changed.\n',
    );
    const roots = new Set(chosen.flatMap(({ checked }) => checked.skill.placement.packageRoots));
    for (const each of candidates) {
      if (
        !each.entry.package ||
        each.state === 'approved' ||
        chosen.includes(each) ||
        !roots.has(each.checked.skill.location.path)
      )
        continue;
      printStatus(
        forLog(
          `A skill counts as approved only with its package. Review ${labelOf(each.entry)} with \`skill-lint approve ${each.entry.name}\`.`,
        ),
      );
    }
    adviseAfter(run, chosen.length > 0);
    return faulty.length > 0 ? 1 : 0;
  },
});
