import { groupOf } from '../../config/policy.ts';
import { firstOfEach } from '../../engine/capability-places.ts';
import type { CheckedSkill } from '../../engine/check-skills.ts';
import { IncompleteLintError } from '../../engine/errors.ts';
import { resultOf } from '../../engine/lint-result.ts';
import type { LintOptions } from '../../engine/options.ts';
import { type Run, runPipeline } from '../../engine/pipeline.ts';
import { type Plan, planReview } from '../../engine/plan.ts';
import { loadProject, type Project } from '../../engine/project.ts';
import type { CapabilityPlace, LintResult, PackageReport } from '../../engine/result.ts';
import { selectRules } from '../../engine/rule-set.ts';
import { Disk } from '../../fs/disk.ts';
import { SkillLintError } from '../../util/errors.ts';
import { absolute, childOf, relative } from '../../util/paths.ts';
import { quote } from '../../util/wording.ts';
import { speltOut } from '../patch.ts';
import type { Source } from './source.ts';

/** Only the source's own `.git` is git's. An installer would copy a folder of that name that lies deeper, in a skill. */
class OneRepository extends Disk {
  readonly #top: string;

  constructor(top: string) {
    super();
    this.#top = top;
  }

  override isGitRoot(folder: string): boolean {
    return (folder === this.#top || this.kindOf(childOf(folder, '.git')) === 'file') && super.isGitRoot(folder);
  }
}

/** The default policy, on the source's files alone. It is loaded for the top of the disk, where no project is. */
function projectOf({ tree, top, base }: Source, options: LintOptions): Project {
  const project = loadProject({ ...options, cwd: absolute('/'), paths: ['.'], config: false, baseline: false });
  const targets = [{ path: top, boundary: top }];
  return { ...project, cwd: base, root: top, repository: undefined, disk: new OneRepository(top), tree, targets };
}

function planOf(project: Project, options: LintOptions): Plan {
  const skip = [...(options.skip ?? []), 'suppression'];
  const plan = planReview(project, { ...options, skip, notes: true, cache: false, shellcheckWrapper: false });
  return { ...plan, allowEmpty: true, wantsPlaces: true, shellcheck: { ...plan.shellcheck, ignoresDirectives: true } };
}

/** With no config or baseline, all that was waived was waived by the source's own comments. */
function unsilenced(run: Run, wantsNotes: boolean): Run {
  const findings = [...run.findings, ...run.waived.map(({ finding }) => finding)].filter(
    ({ rule, severity }) => wantsNotes || severity !== 'note' || groupOf(rule) === 'security',
  );
  return { ...run, findings, waived: [] };
}

/** The first line that brings each capability of a skill, or of one that is nested in it. */
function placesOf(family: readonly CheckedSkill[], report: PackageReport, base: string): CapabilityPlace[] {
  const all = family.flatMap(({ places = [] }) => places);
  return firstOfEach(all, report.entry?.capabilities ?? {}).map((place) => ({
    ...place,
    file: relative(base, place.file),
    text: speltOut(place.text),
  }));
}

function described(result: LintResult, run: Run, { kind, location, commit, base, top, tree }: Source): LintResult {
  const byPath = (units: Run['skills']): Map<string, CheckedSkill> =>
    new Map(units.map((unit) => [unit.skill.location.path, unit]));
  const [skills, packages] = [byPath(run.skills), byPath(run.packages)];
  const withPlaces = <Report extends PackageReport>(report: Report, among: typeof skills): Report => {
    const unit = among.get(absolute(base, report.path));
    const family = unit ? [unit, ...unit.skill.location.inner.flatMap((path) => skills.get(path) ?? [])] : [];
    return { ...report, capabilitiesAt: placesOf(family, report, base) };
  };
  const history = childOf(top, '.git');
  const isPassedOver = skills.has(top) && tree.kindOf(history) === 'folder' && run.project.disk.isGitRoot(top);
  const why = "it is the repository's own, so leave it out when you copy the skill";
  return {
    ...result,
    skipped: [...result.skipped, ...(isPassedOver ? [{ what: relative(base, history), why }] : [])],
    source: { kind, location, commit },
    skills: result.skills.map((each) => withPlaces(each, skills)),
    packages: result.packages.map((each) => withPlaces(each, packages)),
  };
}

/** Lints someone else's skills, believing nothing that they say of themselves, and adds what each can do. */
export async function inspect(source: Source, options: LintOptions): Promise<LintResult> {
  const project = projectOf(source, options);
  const { wantsNotes } = selectRules(project.rules, project.policy, options);
  const run = unsilenced(await runPipeline(project, planOf(project, options)), wantsNotes);
  const hasFaults = run.failures.length > 0 || run.findings.some(({ severity }) => severity === 'error');
  if (run.skills.length + run.packages.length === 0 && !hasFaults) {
    throw new SkillLintError(
      `No skill was found in ${quote(source.location, 200)}, so nothing was checked.`,
      'A skill is a folder that holds a SKILL.md.',
    );
  }
  try {
    return described(resultOf(run), run, source);
  } catch (error) {
    if (!(error instanceof IncompleteLintError)) throw error;
    throw new IncompleteLintError(run.failures, described(error.result, run, source));
  }
}
