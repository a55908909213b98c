import type { ManifestEntry, SkillChange } from '../approval/types.ts';
import { UsedDisk } from '../approval/used-disk.ts';
import { type Approval, approvalOf } from '../approval/user-library/approval.ts';
import { locate, ownLockOf, resolveSubject, type Subject } from '../approval/user-library/subject.ts';
import { resultOf } from '../engine/lint-result.ts';
import { approvalCandidatesOf } from '../engine/manifest.ts';
import type { LintOptions } from '../engine/options.ts';
import { type Run, runPipeline } from '../engine/pipeline.ts';
import { planApproval } from '../engine/plan.ts';
import { loadProject } from '../engine/project.ts';
import type { Finding } from '../engine/result.ts';
import { Disk } from '../fs/disk.ts';
import { compare, describe } from '../review/changes.ts';
import type { Discovery } from '../skills/discover.ts';
import { SkillLintError } from '../util/errors.ts';
import { absolute, isWithin } from '../util/paths.ts';

/** A skill, a command or a package on this machine, ready to be shown to the person who may approve it. */
export interface Review {
  entry: ManifestEntry;
  /** As if it were new, with its text. */
  change: SkillChange;
  findings: Finding[];
  /** The rules that it has errors under. */
  faults: string[];
  /** Of the very bytes that were checked. Give it to `addApprovals`. */
  approval: Approval;
}

/** Checks the bytes that a host would load. No config, lock or ignore file that lies with them is believed. */
function check(path: string, base: string, options: LintOptions, discovery?: Discovery): Promise<Run> {
  const tree = new UsedDisk(base);
  const settings = { ...options, cwd: base, paths: [path], config: false as const, allowEmpty: true, notes: true };
  const project = {
    ...loadProject(settings),
    tree,
    targets: [{ path, boundary: base }],
    outputs: ownLockOf(tree, path),
  };
  return runPipeline(project, planApproval(project, settings), discovery && { discovery, skills: undefined });
}

function reviewsIn(run: Run, isWanted: (path: string, isPackage: boolean) => boolean): Review[] {
  // A specimen lowers a security finding to a note, which a reviewer must still see.
  const findings = resultOf(run).findings.filter(
    ({ severity, rule }) => severity !== 'note' || rule.startsWith('security/'),
  );
  return approvalCandidatesOf(run).flatMap((candidate) => {
    const { entry, faults, checked } = candidate;
    const { location, displayPath } = checked.skill;
    if (!isWanted(location.path, entry.package === true)) return [];
    const [unhashed] = checked.contents?.unhashed ?? [];
    if (unhashed !== undefined)
      throw new SkillLintError(
        `${absolute(location.folder, unhashed)} cannot be hashed: it is a link, is unreadable or has an unsafe name.`,
      );
    const dependencies = entry.package ? undefined : new UsedDisk(location.folder).dependenciesDigest(location.ignored);
    const own = findings.filter((finding) => (entry.package ? finding.package : finding.skill) === displayPath);
    const [change] = describe(run, [compare(undefined, candidate)]) as [SkillChange];
    return { entry, change, findings: own, faults, approval: { ...approvalOf(entry, location.path), dependencies } };
  });
}

/**
 * All that must be approved before a subject may be used: the skill or command itself, and its packages. Those
 * that the caller has reviewed already are left out. */
export async function reviewSubject(
  subject: Subject,
  options: LintOptions = {},
  isKnown: (packageRoot: string) => boolean = () => false,
): Promise<Review[]> {
  const disk = new Disk();
  const { path, page, packageRoots, base } = resolveSubject(disk, subject);
  const isItsPackage = (root: string, isPackage: boolean): boolean =>
    isPackage && (packageRoots.includes(root) || (page !== undefined && isWithin(path, root)));
  const isSkill = page !== undefined && page !== path;
  const reviews: Review[] = [];
  if (isSkill) {
    const run = await check(path, base, options);
    reviews.push(...reviewsIn(run, (each, isPackage) => (isPackage ? isItsPackage(each, true) : each === path)));
  }
  for (const root of packageRoots) {
    const isReviewed = (each: string): boolean =>
      reviews.some(({ approval }) => approval.package && approval.path === each);
    if (isReviewed(root) || (page !== path && isKnown(root))) continue;
    const run = await check(root, isWithin(base, root) ? base : root, options);
    reviews.push(...reviewsIn(run, (each, isPackage) => isItsPackage(each, isPackage) && !isReviewed(each)));
  }
  const isCovered = reviews.some(({ entry, approval }) =>
    entry.files.some((file) => absolute(approval.path, file.path) === path),
  );
  const { location } = page === path && !isCovered ? locate(disk, path) : { location: undefined };
  if (!location) return reviews;
  const discovery = { locations: [location], packageRoots: [], skipped: [], gaps: [], policyFiles: [] };
  const run = await check(path, location.folder, options, discovery);
  // A command needs none of a skill's frontmatter, so only what is unsafe counts against a lone file.
  const isUnsafe = (rule: string): boolean => rule.startsWith('security/');
  const alone = reviewsIn(run, (each) => each === path).map((review) => ({
    ...review,
    faults: review.faults.filter(isUnsafe),
    findings: review.findings.filter(({ rule }) => isUnsafe(rule)),
  }));
  return [...alone, ...reviews];
}
