import { type Replacement, withOverlay } from '../fs/overlay.ts';
import type { Rule } from '../rule.ts';
import { isWithin, nameOf, selfAndAncestors } from '../util/paths.ts';
import type { CheckedSkill } from './check-skills.ts';
import { type Reusable, type Run, runPipeline } from './pipeline.ts';
import type { Plan } from './plan.ts';
import type { Project } from './project.ts';
import type { Selection } from './selection.ts';

/** An `edit` changes a file's content. Anything else, such as a new file or a new mode, is a `layout` change. */
export type ChangeKind = 'edit' | 'layout';

interface SessionRun {
  run: Run;
  /** The skills that were checked again. Undefined when all were. */
  rechecked: CheckedSkill[] | undefined;
}

const GOVERNING =
  /^(?:\.gitignore|\.gitattributes|\.ignore|\.fdignore|package\.json|plugin\.json|marketplace\.json|skill-lint\..*)$/;

/** Whether a file decides what is found, or how every skill is judged. */
export const governs = (project: Project, path: string): boolean =>
  GOVERNING.test(nameOf(path)) || project.configFiles.includes(path);

const isEditInSkill = (last: Run, [path, kind]: [string, ChangeKind]): boolean =>
  kind === 'edit' &&
  !governs(last.project, path) &&
  last.skills.some(({ skill: { location } }) => location.form === 'folder' && isWithin(location.path, path));

/** Whether a rule needs the other skills. The late ones only tell of what the rest left unused. */
export const looksAcrossSkills = (rule: Rule): boolean => rule.checkLibrary !== undefined && !rule.late;

function reusableAfter(last: Run, changes: ReadonlyMap<string, ChangeKind>): Reusable | undefined {
  const paths = [...changes.keys()];
  if (paths.some((path) => governs(last.project, path))) return undefined;
  const touched = new Set(paths.flatMap((path) => selfAndAncestors(path)));
  const isIntact = ({ skill: { location }, probed }: CheckedSkill): boolean =>
    !touched.has(location.path) &&
    !paths.some((path) => isWithin(path, location.path) || probed.some((each) => isWithin(path, each)));
  return {
    skills: new Map(last.skills.filter(isIntact).map((checked) => [checked.skill.location.path, checked])),
    discovery: [...changes].every((change) => isEditInSkill(last, change)) ? last.discovery : undefined,
  };
}

/** Holds a project between runs, and checks again only the skills that a change can affect. Paths are absolute. */
export class Session {
  readonly #load: () => Project;
  readonly #planFor: (project: Project) => Plan;
  readonly #unsaved = new Map<string, Replacement>();
  #changes = new Map<string, ChangeKind>();
  /** Undefined once the disk has changed, since git must then be asked again. */
  #project: Project | undefined;
  #last: Run | undefined;

  /** `first` is a run of the same project to go on from. */
  constructor(load: () => Project, planFor: (project: Project) => Plan, first?: Run) {
    this.#load = load;
    this.#planFor = planFor;
    this.#project = first?.project;
    this.#last = first;
  }

  /** Notes that a path has changed on disk. */
  invalidate(path: string, kind: ChangeKind): void {
    this.#project = undefined;
    if (this.#changes.get(path) !== 'layout') this.#changes.set(path, kind);
  }

  /** Lints this content in place of the file's. Without it, the file on disk counts again. */
  setUnsaved(path: string, content: Replacement | undefined): void {
    if (content) this.#unsaved.set(path, content);
    else this.#unsaved.delete(path);
    if (!this.#changes.has(path)) this.#changes.set(path, 'edit');
  }

  /** One call must end before the next begins. After one that throws, the next checks every skill. */
  async lint(): Promise<SessionRun> {
    const earlier = this.#last && reusableAfter(this.#last, this.#changes);
    this.#changes = new Map();
    this.#last = undefined;
    const project = this.#projectAsEdited();
    const run = await runPipeline(project, this.#planFor(project), earlier);
    this.#last = run;
    return {
      run,
      rechecked: earlier && run.skills.filter((each) => each !== earlier.skills?.get(each.skill.location.path)),
    };
  }

  /**
   * Checks only the skills that were edited since the last `lint`, under the rules that need no other skill, so its cost
   * does not depend on the library. Undefined when more has changed than that. The next `lint` still takes in the edits.
   */
  async lintEdited(): Promise<Run | undefined> {
    const [last, changes] = [this.#last, [...this.#changes]];
    if (!last || !this.#project || !changes.every((change) => isEditInSkill(last, change))) return undefined;
    const paths = changes.map(([path]) => path);
    const touched = new Set(paths.flatMap((path) => selfAndAncestors(path)));
    const touches = (path: string): boolean => touched.has(path);
    const edited: Selection = {
      paths,
      touches,
      has: ({ path }) => touches(path),
      needsOthers: () => false,
      skipped: [],
    };
    const rules = { ...last.plan.rules, run: last.plan.rules.run.filter((rule) => !looksAcrossSkills(rule)) };
    const alone = { ...this.#projectAsEdited(), lock: undefined, otherLocks: [], locks: [] };
    const plan = { ...last.plan, rules, checked: edited, reported: edited };
    return runPipeline(alone, plan, { skills: new Map(), discovery: last.discovery });
  }

  #projectAsEdited(): Project {
    this.#project ??= this.#load();
    const saved = this.#project;
    return this.#unsaved.size > 0 ? { ...saved, tree: withOverlay(saved.tree, new Map(this.#unsaved)) } : saved;
  }
}
