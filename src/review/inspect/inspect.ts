import { capabilityUses } from '../../analysis/capabilities.ts';
import { groupOf } from '../../config/policy.ts';
import { IncompleteLintError } from '../../engine/errors.ts';
import { excerptOf } from '../../engine/findings.ts';
import { resultOf } from '../../engine/lint-result.ts';
import type { LintOptions } from '../../engine/options.ts';
import { type Run, runPipeline } from '../../engine/pipeline.ts';
import { type Plan, planReview } from '../../engine/plan.ts';
import { loadProject, type Project } from '../../engine/project.ts';
import type { CapabilityPlace, LintResult, PackageReport } from '../../engine/result.ts';
import { selectRules } from '../../engine/rule-set.ts';
import { Disk } from '../../fs/disk.ts';
import type { LibrarySkill } from '../../rule.ts';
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
  return { ...plan, allowEmpty: true, shellcheck: { ...plan.shellcheck, ignoresDirectives: true } };
}

/** With no config or baseline, all that was waived was waived by the source's own comments. */
function unsilenced(run: Run, wantsNotes: boolean): Run {
  const findings = [...run.findings, ...run.waived.map(({ finding }) => finding)].filter(
    ({ rule, severity }) => wantsNotes || severity !== 'note' || groupOf(rule) === 'security',
  );
  return { ...run, findings, waived: [] };
}

/** The first line that brings each capability of a skill, or of one that is nested in it. */
function placesOf(family: readonly LibrarySkill[], report: PackageReport, base: string): CapabilityPlace[] {
  const listed = Object.entries(report.entry?.capabilities ?? {});
  const wanted = new Set(listed.flatMap(([kind, values]) => values.map((value: string) => `${kind} ${value}`)));
  if (wanted.size === 0) return [];
  return family
    .flatMap((skill) => capabilityUses(skill.open()))
    .flatMap(({ kind, value, file, span }) => {
      if (!wanted.delete(`${kind} ${value}`)) return [];
      const line = file.lines.lineAt(span.start);
      const text = speltOut(excerptOf(file, span, line)?.text.trim() ?? '');
      return { kind, value, file: relative(base, file.absolute), line, text };
    });
}

function described(result: LintResult, run: Run, { kind, location, commit, base, top, tree }: Source): LintResult {
  const byPath = (units: Run['skills']): Map<string, LibrarySkill> =>
    new Map(units.map(({ skill }) => [skill.location.path, skill]));
  const [skills, packages] = [byPath(run.skills), byPath(run.packages)];
  const withPlaces = <Report extends PackageReport>(report: Report, among: typeof skills): Report => {
    const unit = among.get(absolute(base, report.path));
    const family = unit ? [unit, ...unit.location.inner.flatMap((path) => skills.get(path) ?? [])] : [];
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
