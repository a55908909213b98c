import type { Severity } from '../config/types.ts';
import { WorkTree } from '../fs/work-tree.ts';
import type { LibrarySkill } from '../rule.ts';
import { childOf, relative, selfAndAncestors } from '../util/paths.ts';
import { listOf, plural, sortedUnique } from '../util/wording.ts';
import { hasWaiver } from './apply-policy.ts';
import { IncompleteLintError } from './errors.ts';
import { compareFindings, type RawFinding } from './findings.ts';
import { approvalCandidatesOf, objectionsOf } from './manifest.ts';
import type { Run } from './pipeline.ts';
import { type Finding, INCOMPLETE, type LintResult, type SkillReport, type Skipped } from './result.ts';

/** The findings that the user asked to see, with absolute paths. */
export function shownFindings(run: Run, findings: readonly RawFinding[] = run.findings): RawFinding[] {
  const rules = new Set(run.plan.rules.shown.map(({ id }) => id));
  const selected = new Set(
    run.skills.filter(({ skill }) => run.plan.reported.has(skill.location)).map(({ skill }) => skill.location.path),
  );
  const isSelected = ({ skill, package: root, related = [], file, rule }: RawFinding): boolean =>
    skill === undefined
      ? rule.startsWith('approval/') ||
        root !== undefined ||
        selected.size + run.packages.length > 0 ||
        run.plan.reported.touches(file)
      : [skill, ...related].some((path) => selected.has(path));
  return findings.filter(
    (finding) =>
      rules.has(finding.rule) && (run.plan.rules.wantsNotes || finding.severity !== 'note') && isSelected(finding),
  );
}

/** The run as its caller sees it. Throws if the run is incomplete, so that what was not checked is never a pass. */
export function resultOf(run: Run): LintResult {
  const { project, plan } = run;
  const shown = shownFindings(run);
  const display = (path: string): string => relative(project.cwd, path);
  const findings = shown
    .map(
      ({ related: _, others: __, causes: _causes, supersededOn: _on, ...finding }): Finding =>
        Object.assign(finding, {
          file: display(finding.file),
          skill: finding.skill && display(finding.skill),
          package: finding.package && display(finding.package),
        }),
    )
    .sort(compareFindings);
  const count = (severity: Severity): number => shown.filter((finding) => finding.severity === severity).length;
  const waivers = (by: string): number =>
    shownFindings(
      run,
      run.waived.filter((each) => each.by === by).map(({ finding }) => finding),
    ).length;
  const waived = shownFindings(
    run,
    run.waived.filter(hasWaiver).map(({ finding }) => finding),
  ).length;
  const { skills, packages } = unitReports(run, display);
  const [errors, warnings] = [count('error'), count('warning')];
  const lockFile = run.project.lock ? project.lockFile : run.project.otherLocks[0]?.file;
  const result: LintResult = {
    version: 1,
    passed: errors === 0 && warnings <= (plan.maxWarnings ?? Number.POSITIVE_INFINITY) && run.failures.length === 0,
    skills,
    packages,
    findings,
    skipped: skippedOf(run, display),
    summary: {
      skills: skills.length,
      errors,
      warnings,
      notes: count('note'),
      suppressed: waivers('comment'),
      baselined: waivers('baseline'),
      ...(waived > 0 && { waived }),
    },
    used: {
      config: project.configFiles[0] && display(project.configFiles[0]),
      lock: lockFile && display(lockFile),
      baseline: run.baseline && display(run.baseline.file),
    },
    rules: run.plan.rules.shown.map(({ id, summary, why, severity, fixable = false }) => ({
      id,
      summary,
      why,
      severity,
      fixable,
    })),
  };
  if (run.failures.length > 0) throw new IncompleteLintError(run.failures, result);
  return result;
}

function unitReports(run: Run, display: (path: string) => string): Pick<LintResult, 'skills' | 'packages'> {
  const states = new Map(run.lockStatus?.skills.map(({ skill, state }) => [skill, state]));
  for (const { skill, state } of objectionsOf(run)) states.set(skill, state);
  const reviews = new Map(run.lockStatus?.skills.map(({ skill, approved }) => [skill, approved?.review]));
  const candidates = run.plan.wantsEntries ? approvalCandidatesOf(run) : [];
  const entries = new Map(candidates.map(({ checked, entry }) => [checked.skill, entry]));
  const stateOf = (skill: LibrarySkill): SkillReport['approval'] =>
    states.get(skill) ?? (run.lockStatus?.lockIsMissing ? 'unapproved' : undefined);
  const packages = run.packages.map(({ skill }) => skill);
  const unapproved = new Set(
    packages.filter((each) => stateOf(each) !== 'approved').map(({ location }) => location.path),
  );
  const skills = run.skills
    .filter(({ skill }) => run.plan.reported.has(skill.location))
    .map(({ skill }): SkillReport => {
      const waitsForPackage =
        stateOf(skill) === 'approved' && skill.placement.packageRoots.some((root) => unapproved.has(root));
      const { location, placement, displayPath, open: _, name, ...facts } = skill;
      return {
        name,
        path: displayPath,
        file: display(childOf(location.folder, location.entry.path)),
        ...facts,
        aliases: location.aliases.map(display),
        judgedFor: placement.hosts.judged,
        approval: waitsForPackage ? 'unapproved' : stateOf(skill),
        review: reviews.get(skill),
        entry: entries.get(skill),
      };
    });
  return {
    skills,
    packages: packages.map((each) => ({
      name: each.name,
      path: each.displayPath,
      approval: stateOf(each),
      review: reviews.get(each),
      entry: entries.get(each),
    })),
  };
}

/** Among several folders, one that holds no skill would otherwise pass without a word. */
function emptyFolders({ project: { targets, disk }, discovery, plan }: Run): string[] {
  if (targets.length < 2 || plan.reported.paths) return [];
  const places = new Set(discovery.locations.flatMap(({ path, aliases }) => [path, ...aliases]));
  const holders = new Set([...places].flatMap((place) => selfAndAncestors(place)));
  return sortedUnique(targets.map(({ path }) => path)).filter(
    (path) =>
      !holders.has(path) &&
      !selfAndAncestors(path).some((above) => places.has(above)) &&
      disk.kindOf(path) === 'folder',
  );
}

function skippedOf(run: Run, display: (path: string) => string): Skipped[] {
  const { tree } = run.project;
  const gitFailures = tree instanceof WorkTree ? [...tree.gitFailures] : [];
  const linted = [...run.skills, ...run.packages].filter(({ results }) => results).map(({ skill }) => skill.location);
  const unlinted = run.discovery.locations.filter((location) => !run.plan.reported.has(location)).length;
  return [
    ...run.failures.map((why) => ({ what: INCOMPLETE, why })),
    ...run.plan.reported.skipped,
    ...(unlinted > 0
      ? [{ what: plural(unlinted, 'skill'), why: run.project.isStaged ? 'not in this commit' : 'unchanged' }]
      : []),
    ...gitFailures.map(([root, why]) => ({
      what: `git's ignore rules, modes and line ends in ${display(root)}`,
      why: `${why}, so every file counts as it is on disk`,
    })),
    ...emptyFolders(run).map((path) => ({ what: display(path), why: 'no skill was found there' })),
    ...run.discovery.skipped.map(({ path, why }) => ({ what: display(path), why })),
    ...linted
      .filter(({ ignored }) => ignored.length > 0)
      .map(({ folder, ignored }) => ({
        what: listOf(
          ignored.map((path) => display(childOf(folder, path))),
          100,
        ),
        why: 'ignored by git, so neither checked nor hashed',
      })),
    ...linted
      .filter(({ isShallow }) => isShallow)
      .map(({ path }) => ({
        what: `what the scripts of the package in ${display(path)} load`,
        why: 'it is followed only with a lock, or for a rule outside file, frontmatter, description and body',
      })),
    ...run.skipped.map(({ what, file, why }) => ({ what: what ?? display(file ?? ''), why })),
    ...run.skippedByShellCheck,
  ];
}
