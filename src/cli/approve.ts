import { countOf, identityOf, labelOf, ownerIdentityOf } from '../approval/entry-lists.ts';
import { pickEntries } from '../approval/pick.ts';
import { reviewerIn } from '../approval/review.ts';
import { updateLock } from '../approval/update-lock.ts';
import { resultOf } from '../engine/lint-result.ts';
import { type ApprovalCandidate, approvalCandidatesOf, scopeOf } from '../engine/manifest.ts';
import type { Run } from '../engine/pipeline.ts';
import { planApproval } from '../engine/plan.ts';
import { loadProject } from '../engine/project.ts';
import type { Finding } from '../engine/result.ts';
import { formatReview } from '../report/changes-text.ts';
import { comparisonsOf } from '../review/changes.ts';
import { type Comparison, securityFindingsIn, withEvidence } from '../review/evidence.ts';
import { runOnNamed } from '../review/named-skills.ts';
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

const MOST_SHOWN_WHOLE = 10;

const comparisons = memoize((run: Run) => new Map(comparisonsOf(run).map((each) => [each.after, each])));
const comparisonOf = (run: Run, skill: ApprovalCandidate): Comparison => comparisons(run).get(skill) as Comparison;

/** The findings that a lint leaves out and a reviewer must see. */
const securityNotesIn = (run: Run, skill: ApprovalCandidate): Finding[] =>
  securityFindingsIn(run, skill)
    .filter(({ severity }) => severity === 'note' && !run.plan.rules.wantsNotes)
    .map((note) => ({ ...note, file: relative(run.project.cwd, note.file) }));

function showReviews(run: Run, skills: readonly ApprovalCandidate[], showsText: boolean): void {
  const { findings, skipped } = resultOf(run);
  const bySkill = groupBy(
    findings.filter(({ rule }) => !rule.startsWith('approval/')),
    ownerIdentityOf,
  );
  const colors = stdoutColors();
  print(
    skills
      .map((each) =>
        formatReview(
          each.entry,
          showsText ? withEvidence(run, comparisonOf(run, each)) : comparisonOf(run, each).change,
          [
            ...(bySkill.get(identityOf({ ...each.entry, path: each.checked.skill.displayPath })) ?? []),
            ...securityNotesIn(run, each),
          ],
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
  const choices = skills.map((skill) => ({ skill, entry: skill.entry, change: comparisonOf(run, skill).change }));
  return (await chooseSkills(choices, preticked))?.map(({ skill }) => skill);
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
  examples: ['approve', 'approve fern-care --note "Read the new script"', 'approve --all --yes'],
  flags: {
    all: { help: 'Every new or changed skill' },
    yes: { short: 'y', help: 'Do not ask. Needs names or --all' },
    note: { value: 'TEXT', help: 'Record why, beside your git identity and the date' },
    global: { help: "Approve what hosts would load on this machine, in your own library and not the project's lock" },
    force: { help: 'With --global, approve despite errors' },
    ...POLICY_FLAGS,
  },
  async run(names, { all, yes, note, global: isGlobal, force, ...values }) {
    if (force && !isGlobal) throw new SkillLintError('--force needs --global.');
    if (all && names.length > 0) throw new SkillLintError('Give names or --all, not both.');
    if (yes && !all && names.length === 0) throw new SkillLintError('--yes needs the names of skills, or --all.');
    if (!yes && !(process.stdin.isTTY && process.stdout.isTTY)) {
      throw new SkillLintError(
        'Approving needs a terminal to ask on.',
        'Without one, name the skills or pass --all, and add --yes.',
      );
    }
    const options = await lintOptionsOf([], values);
    if (isGlobal)
      return (await import('./approve-global.ts')).approveGlobally({ names, all, yes, force, note }, options);
    const loaded = loadProject(options, 'root');
    const named = names.length > 0 ? await runOnNamed(loaded, planApproval(loaded, options), names) : undefined;
    const run = named ?? (await runWithProgress(loaded, planApproval, options));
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
    // A team that takes up approval has a whole library to approve, which nobody would read in a terminal.
    const showsText = project.lock !== undefined || names.length > 0 || pending.length <= MOST_SHOWN_WHOLE;
    showReviews(run, pending, showsText);
    if (!showsText) printStatus('The text of the files is not shown. Name a skill to read it before you approve it.');
    const reviewed = reviewerIn(project.root, note?.trim() || undefined);

    const faulty = pending.filter(({ faults }) => faults.length > 0);
    for (const { entry, faults } of faulty)
      printStatus(forLog(`Cannot approve ${labelOf(entry)}: it has errors (${listOf(faults)}).`));
    const eligible = pending.filter(({ faults }) => faults.length === 0);
    const chosen = yes || eligible.length === 0 ? eligible : await ask(run, eligible, names.length > 0 || all === true);
    if (!chosen) return 2;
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
        add: chosen.map(({ entry }) => reviewed(entry)),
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
