import type { Severity } from '../config/types.ts';
import { WorkTree } from '../fs/work-tree.ts';
import { changesOf } from '../review/changes.ts';
import type { LibrarySkill } from '../rule.ts';
import { SkillLintError } from '../util/errors.ts';
import { childOf, relative, selfAndAncestors } from '../util/paths.ts';
import { listOf, plural, sortedUnique } from '../util/wording.ts';
import { compareFindings, type RawFinding } from './findings.ts';
import { type Run, run } from './lint.ts';
import { approvalCandidatesOf, manifestOf, objectionsOf } from './manifest.ts';
import type { LintOptions } from './options.ts';
import { type Finding, INCOMPLETE, type LintResult, type SkillReport, type Skipped } from './result.ts';

/** A rule crashed, or a tool that the policy needs failed. `result` has what the other rules found. */
export class IncompleteLintError extends SkillLintError {
  readonly result: LintResult;

  constructor(failures: readonly string[], result: LintResult) {
    super(
      failures.length > 1
        ? `${failures[0]} (and ${plural(failures.length - 1, 'more failure')})`
        : (failures[0] as string),
    );
    this.result = result;
  }
}

/** Lints skills. Throws a SkillLintError when the job cannot be done, so that nothing checked is never a pass. */
export async function lint(options: LintOptions = {}): Promise<LintResult> {
  return resultOf(await run(options));
}

/** The findings that the user asked to see, with absolute paths. */
export function shownFindings(done: Run, findings: readonly RawFinding[] = done.judge.findings): RawFinding[] {
  const rules = new Set(done.rules.shown.map(({ id }) => id));
  const selected = new Set(
    done.examined.filter(({ skill }) => done.selection.has(skill.location)).map(({ skill }) => skill.location.path),
  );
  const isSelected = ({ skill, package: root, related = [], file, rule }: RawFinding): boolean =>
    skill === undefined
      ? rule.startsWith('approval/') || root !== undefined || selected.size > 0 || done.selection.touches(file)
      : [skill, ...related].some((path) => selected.has(path));
  return findings.filter(
    (finding) => rules.has(finding.rule) && (done.wantsNotes || finding.severity !== 'note') && isSelected(finding),
  );
}

export function resultOf(done: Run): LintResult {
  const { project, options } = done;
  const display = (path: string): string => relative(project.cwd, path);
  const findings = shownFindings(done)
    .map(
      ({ related: _, others: __, causes: _causes, supersededOn: _on, ...finding }): Finding => ({
        ...finding,
        file: display(finding.file),
        skill: finding.skill && display(finding.skill),
        package: finding.package && display(finding.package),
      }),
    )
    .sort(compareFindings);
  const count = (severity: Severity): number => findings.filter((finding) => finding.severity === severity).length;
  const silenced = (by: string): number =>
    shownFindings(
      done,
      done.judge.silenced.filter((each) => each.by === by).map(({ finding }) => finding),
    ).length;
  const { skills, packages } = unitReports(done, display);
  const [errors, warnings] = [count('error'), count('warning')];
  const lockFile = done.lock ? project.lockFile : done.otherLocks[0]?.file;
  const result: LintResult = {
    version: 1,
    passed: errors === 0 && warnings <= (options.maxWarnings ?? Number.POSITIVE_INFINITY) && done.failures.length === 0,
    skills,
    packages,
    findings,
    skipped: skippedOf(done, display),
    summary: {
      skills: skills.length,
      errors,
      warnings,
      notes: count('note'),
      suppressed: silenced('comment'),
      baselined: silenced('baseline'),
    },
    used: {
      config: project.configFiles[0] && display(project.configFiles[0]),
      lock: lockFile && display(lockFile),
      baseline: done.baseline && display(done.baseline.file),
    },
    rules: done.rules.shown.map(({ id, summary, why, severity, fixable = false }) => ({
      id,
      summary,
      why,
      severity,
      fixable,
    })),
  };
  if (done.failures.length > 0) throw new IncompleteLintError(done.failures, result);
  if (options.details && done.lock) result.changes = changesOf(done);
  if (options.manifest) result.manifest = manifestOf(done);
  return result;
}

function unitReports(done: Run, display: (path: string) => string): Pick<LintResult, 'skills' | 'packages'> {
  const states = new Map(done.lockStatus?.skills.map(({ skill, state }) => [skill, state]));
  for (const { skill, state } of objectionsOf(done)) states.set(skill, state);
  const candidates = done.options.manifest || done.options.details ? approvalCandidatesOf(done) : [];
  const entries = new Map(candidates.map(({ examined, entry }) => [examined.skill, entry]));
  const stateOf = (skill: LibrarySkill): SkillReport['approval'] =>
    states.get(skill) ?? (done.lockStatus?.lockIsMissing ? 'unapproved' : undefined);
  const packages = done.examinedPackages.map(({ skill }) => skill);
  const unapproved = new Set(
    packages.filter((each) => stateOf(each) !== 'approved').map(({ location }) => location.path),
  );
  const skills = done.examined
    .filter(({ skill }) => done.selection.has(skill.location))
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
        entry: entries.get(skill),
      };
    });
  return {
    skills,
    packages: packages.map((each) => ({
      name: each.name,
      path: each.displayPath,
      approval: stateOf(each),
      entry: entries.get(each),
    })),
  };
}

/** Among several folders, one that holds no skill would otherwise pass without a word. */
function emptyFolders({ project: { targets, disk }, discovery, selection }: Run): string[] {
  if (targets.length < 2 || selection.paths) return [];
  const places = new Set(discovery.locations.flatMap(({ path, aliases }) => [path, ...aliases]));
  const holders = new Set([...places].flatMap((place) => selfAndAncestors(place)));
  return sortedUnique(targets.map(({ path }) => path)).filter(
    (path) =>
      !holders.has(path) &&
      !selfAndAncestors(path).some((above) => places.has(above)) &&
      disk.kindOf(path) === 'folder',
  );
}

function skippedOf(done: Run, display: (path: string) => string): Skipped[] {
  const { tree } = done.project;
  const gitFailures = tree instanceof WorkTree ? [...tree.gitFailures] : [];
  const linted = [...done.examined, ...done.examinedPackages]
    .filter(({ checked }) => checked)
    .map(({ skill }) => skill.location);
  const unlinted = done.discovery.locations.filter((location) => !done.selection.has(location)).length;
  return [
    ...done.failures.map((why) => ({ what: INCOMPLETE, why })),
    ...done.selection.skipped,
    ...(unlinted > 0
      ? [{ what: plural(unlinted, 'skill'), why: done.options.staged ? 'not in this commit' : 'unchanged' }]
      : []),
    ...gitFailures.map(([root, why]) => ({
      what: `git's ignore rules, modes and line ends in ${display(root)}`,
      why: `${why}, so every file counts as it is on disk`,
    })),
    ...emptyFolders(done).map((path) => ({ what: display(path), why: 'no skill was found there' })),
    ...done.discovery.skipped.map(({ path, why }) => ({ what: display(path), why })),
    ...linted
      .filter(({ ignored }) => ignored.length > 0)
      .map(({ folder, ignored }) => ({
        what: listOf(
          ignored.map((path) => display(childOf(folder, path))),
          100,
        ),
        why: 'ignored by git, so neither checked nor hashed',
      })),
    ...done.skipped.map(({ what, file, why }) => ({ what: what ?? display(file ?? ''), why })),
    ...done.shellcheck.skipped,
  ];
}
