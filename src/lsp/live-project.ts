import { describeError } from '../cli/terminal.ts';
import type { RawFinding } from '../engine/findings.ts';
import { shownFindings } from '../engine/lint-result.ts';
import type { LintOptions } from '../engine/options.ts';
import type { Run } from '../engine/pipeline.ts';
import { planLint } from '../engine/plan.ts';
import { loadProject } from '../engine/project.ts';
import { type ChangeKind, looksAcrossSkills, Session } from '../engine/session.ts';
import type { Skill } from '../skills/skill.ts';
import { isWithin } from '../util/paths.ts';

/** How long typing must pause before the skills are compared with each other again. */
const PAUSE_MS = 200;
/** How long a program may take between emptying a file and writing it anew. */
const SAVE_MS = 500;

/** Why some work could not be done, if it could not. */
async function failureOf(work: () => Promise<void>): Promise<string | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    const { message, help = '' } = describeError(error);
    return `${message} ${help}`.trim();
  }
}

/** A project that is linted again whenever it changes: the edited skill at once, and the whole of it after a pause. */
export class LiveProject {
  /** The latest run over the whole project. */
  whole: Run | undefined;
  /** Why the latest run could not be done, or not all of it. */
  failures: string[] = [];
  /** A later run over only the edited skills. */
  #edited: Run | undefined;
  #queue = Promise.resolve();
  #isDue = false;
  #timer: NodeJS.Timeout | undefined;
  readonly #root: string;
  readonly #session: Session;
  readonly #onResult: () => void;

  constructor(options: LintOptions & { cwd: string }, onResult: () => void) {
    this.#root = options.cwd;
    this.#onResult = onResult;
    this.#session = new Session(
      () => loadProject(options),
      (project) => planLint(project, { ...options, allowEmpty: true }),
    );
  }

  /** Without bytes, the file on disk counts again. */
  edit(path: string, bytes: Buffer | undefined): void {
    this.#session.setUnsaved(path, bytes);
    this.#schedule();
  }

  invalidate(path: string, kind: ChangeKind): void {
    this.#session.invalidate(path, kind);
    this.#schedule();
  }

  /** Resolves once the findings take in every edit so far. */
  settled(): Promise<void> {
    return this.#queue;
  }

  /** The skill or package that answers for a file, as it was last linted. */
  skillOf(file: string): Skill | undefined {
    const holders = [this.#edited, this.whole].flatMap((run) =>
      run ? [...run.skills, ...run.packages].filter(({ skill }) => isWithin(skill.location.path, file)) : [],
    );
    const innermostFirst = holders.sort((a, b) => b.skill.location.path.length - a.skill.location.path.length);
    return innermostFirst
      .map(({ skill }) => skill.open())
      .find(({ files }) => files.some((each) => each.absolute === file));
  }

  findingsIn(file: string): RawFinding[] {
    const [whole, edited] = [this.whole, this.#edited];
    const here = (run: Run | undefined): RawFinding[] =>
      run
        ? shownFindings(
            run,
            run.findings.filter((finding) => finding.file === file),
          )
        : [];
    if (!whole || !edited?.skills.some(({ skill }) => isWithin(skill.location.path, file))) return here(whole);
    const across = new Set(whole.plan.rules.run.filter(looksAcrossSkills).map(({ id }) => id));
    return [...here(edited), ...here(whole).filter(({ rule }) => across.has(rule))];
  }

  /** Changes that come while a run is under way make one further run between them. */
  #schedule(): void {
    clearTimeout(this.#timer);
    if (this.#isDue) return;
    this.#isDue = true;
    this.#enqueue(async () => {
      this.#isDue = false;
      const edited = await this.#session.lintEdited();
      if (!edited) return this.#lintWhole();
      this.#edited = edited;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#enqueue(() => this.#lintWhole()), PAUSE_MS);
    });
  }

  async #lintWhole(): Promise<void> {
    const { run } = await this.#session.lint();
    [this.whole, this.#edited, this.failures] = [run, undefined, run.failures];
  }

  #enqueue(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(async () => {
      let failure = await failureOf(work);
      // A config or a lock may have been read while it was being saved, so a new failure must last to be shown.
      let earlier = this.failures[0];
      while (failure !== undefined && failure !== earlier) {
        await new Promise((resolve) => setTimeout(resolve, SAVE_MS));
        if (this.#isDue) return;
        this.#session.invalidate(this.#root, 'layout');
        [earlier, failure] = [failure, await failureOf(() => this.#lintWhole())];
      }
      if (failure !== undefined) [this.whole, this.#edited, this.failures] = [undefined, undefined, [failure]];
      // A result for text that has changed again would be drawn in the wrong place.
      if (!this.#isDue) this.#onResult();
    });
  }
}
