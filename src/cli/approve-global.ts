import fs from 'node:fs';
import { countOf, identityOf } from '../approval/entry-lists.ts';
import { addApprovals } from '../approval/user-library/edits.ts';
import { libraryFile, readLibrary, updateLibrary } from '../approval/user-library/file.ts';
import { Guard, isPending } from '../approval/user-library/guard.ts';
import type { Subject } from '../approval/user-library/subject.ts';
import { type Found, findOnMachine } from '../delivery/machine.ts';
import { type Review, reviewSubject } from '../delivery/review-subject.ts';
import type { LintOptions } from '../engine/options.ts';
import { realPath } from '../fs/disk.ts';
import { formatReview } from '../report/changes-text.ts';
import { SkillLintError } from '../util/errors.ts';
import { forLog } from '../util/escape.ts';
import { absolute, isWithin } from '../util/paths.ts';
import { didYouMean, listOf, quote } from '../util/wording.ts';
import { showPlace } from './show-place.ts';
import { describeError, print, printStatus, stdoutColors, uninterrupted } from './terminal.ts';

interface Request {
  names: readonly string[];
  all?: boolean;
  yes?: boolean;
  force?: boolean;
  note?: string;
}

/** What a word means: a name, a plugin's name, a path, or a folder of skills. */
function pick(word: string, found: readonly Found[], needsReview: (subject: Subject) => boolean): Subject[] {
  const named = found.filter(({ names }) => names.includes(word));
  const pending = named.filter(needsReview);
  // A project can bring a skill with the name of the user's own, and must not be approved along with it.
  if (new Set(pending.map(({ packageRoot, real }) => packageRoot ?? real)).size > 1)
    throw new SkillLintError(
      `${quote(word)} is the name of ${listOf(pending.map(({ path }) => showPlace(path)))}.`,
      'Give the path of the one that you mean.',
    );
  if (named.length > 0) return named;
  const path = word !== '' && fs.existsSync(word) ? absolute(word).replace(/\/SKILL\.md$/, '') : undefined;
  const real = path && realPath(path);
  const below = path && real ? found.filter((each) => isWithin(path, each.path) || isWithin(real, each.real)) : [];
  if (below.length > 0) return below;
  if (path && (path.endsWith('.md') || fs.existsSync(`${path}/SKILL.md`))) return [{ path }];
  throw new SkillLintError(
    `No host has a skill, command or plugin ${quote(word, 200)} on this machine.`,
    didYouMean(
      word,
      found.flatMap(({ names }) => names),
    ),
  );
}

/** `approve --global`: the same review, of what hosts would load on this machine, recorded in the user's library. */
export async function approveGlobally(
  { names, all, yes, force, note }: Request,
  options: LintOptions,
): Promise<number> {
  const library = readLibrary();
  const guard = new Guard();
  const needsReview = (subject: Subject): boolean => isPending(guard.judge(subject));
  const { found } = findOnMachine(library);
  // What came with a project is approved only by name.
  const subjects =
    names.length > 0
      ? names.flatMap((word) => pick(word, found, needsReview))
      : found.filter(({ isProjects }) => !isProjects);

  const reviews = new Map<string, Review>();
  let failed = false;
  const cannotApprove = (path: string, why: string): void => {
    failed = true;
    printStatus(forLog(`Cannot approve ${showPlace(path)}: ${why}`));
  };
  const isReviewed = (root: string): boolean => reviews.has(identityOf({ path: root, package: true }));
  for (const subject of [...new Set(subjects)].filter(needsReview)) {
    try {
      for (const review of await reviewSubject(subject, options, isReviewed))
        reviews.set(identityOf(review.approval), review);
    } catch (error) {
      if (!(error instanceof SkillLintError)) throw error;
      cannotApprove(subject.path, describeError(error).message);
    }
  }
  const pending = [...reviews.values()].map((review) => {
    const entry = { ...review.entry, path: showPlace(review.approval.path) };
    return { ...review, entry, change: { ...review.change, path: entry.path } };
  });
  for (const { entry, change, findings } of pending) print(formatReview(entry, change, findings, stdoutColors()));
  const eligible = pending.filter(({ approval, faults }) => {
    if (force || faults.length === 0) return true;
    cannotApprove(approval.path, `it has errors (${listOf(faults)}). Mend them, or pass --force.`);
    return false;
  });

  const chosen =
    yes || eligible.length === 0
      ? eligible
      : await (require('./choose.ts') as typeof import('./choose.ts')).chooseSkills(
          eligible,
          names.length > 0 || all === true,
        );
  if (!chosen) return 2;
  const approvals = chosen.map(({ approval }) => ({ ...approval, note }));
  if (approvals.length > 0) {
    await uninterrupted(() => updateLibrary((current) => addApprovals(current, approvals)));
    print(`${forLog(`Approved ${countOf(approvals)} in ${showPlace(libraryFile())}.`)}\n`);
  } else {
    print(
      failed || pending.length > 0 ? 'Nothing was approved.\n' : 'Nothing to approve: no skill is new or changed.\n',
    );
  }
  return failed ? 1 : 0;
}
