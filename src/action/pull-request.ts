import type { SkillChange } from '../approval/types.ts';
import type { LintOptions } from '../engine/options.ts';
import type { Project } from '../engine/project.ts';
import { GitError } from '../fs/git.ts';
import { changesSince } from '../review/since.ts';
import type { Base } from './checkout.ts';

interface Outcome {
  pullRequest?: SkillChange[];
  /** What the summary says in their place. */
  advice?: string[];
}

/** What a pull request changes against its base. The verdict does not depend on it, so a thin clone is no failure. */
export async function pullRequestChanges(project: Project, base: Base, options: LintOptions): Promise<Outcome> {
  const { repository } = project;
  // The notice on policy says what to fetch.
  if (!repository || 'why' in base) return {};
  try {
    return { pullRequest: await changesSince(project, repository, base.commit, options) };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return {
      advice: [
        "The changed lines are not shown: git cannot read the base's files. Remove `filter` from actions/checkout.",
      ],
    };
  }
}
