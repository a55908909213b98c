// What the user reads before they approve. This is the part of the manager that loads the linter.
import { showPlace } from '../../cli/show-place.ts';
import { type Review, reviewSubject } from '../../delivery/review-subject.ts';
import { formatReview } from '../../report/changes-text.ts';
import { colorsFor } from '../../report/style.ts';
import { visible } from '../../util/escape.ts';
import { listOf, sortedUnique } from '../../util/wording.ts';
import { describeFailure, type JudgedSkill } from '../catalog.ts';
import { skillPathOf } from '../roots.ts';

export interface Checked {
  skill: JudgedSkill;
  /** Of the skill and of its packages. There are none if it could not be reviewed. */
  reviews: Review[];
  /** What speaks against approving it. */
  objection: string | undefined;
}

/** Lints skills one after another, and each package once. It never throws. */
export function createChecker(): (skill: JudgedSkill) => Promise<Checked> {
  const packages = new Map<string, Review>();
  return async (skill) => {
    try {
      const options = { shellcheckWrapper: false };
      const fresh = await reviewSubject({ path: skillPathOf(skill.page) }, options, (root) => packages.has(root));
      for (const review of fresh) if (review.approval.package) packages.set(review.approval.path, review);
      const reviews = [...new Set([...fresh, ...skill.packageRoots.flatMap((root) => packages.get(root) ?? [])])];
      const faults = sortedUnique(reviews.flatMap((review) => review.faults));
      const errors = faults.length > 0 ? `it has errors (${listOf(faults)})` : undefined;
      return { skill, reviews, objection: errors ?? (skill.state === 'unchecked' ? `it ${skill.reason}` : undefined) };
    } catch (error) {
      return { skill, reviews: [], objection: describeFailure(error) };
    }
  };
}

/** The skill's state and drift, and then its files, capabilities, text and findings. */
export function pageOf({ skill, reviews, objection }: Checked): string {
  const colors = colorsFor(!process.env.NO_COLOR);
  const warnings = [
    ...skill.drift.map(({ file, message }) => `${file} ${message}.`),
    ...(objection ? [`Take care: ${objection.replace(/\.$/, '')}.`] : []),
  ];
  return [
    visible(`It ${skill.state === 'changed' ? 'has changed since it was approved:' : `${skill.reason}.`}`),
    ...warnings.map((line) => colors.yellow(visible(`  ${line}`))),
    '',
    ...reviews.map(({ entry, change, findings, approval }) => {
      const path = showPlace(approval.path);
      return formatReview({ ...entry, path }, { ...change, path }, findings, colors);
    }),
  ].join('\n');
}
