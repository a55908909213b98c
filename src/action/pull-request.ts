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

const notShown = (why: string): Outcome => ({
  advice: [`What this pull request changes is not shown, because ${why}.`],
});

/** What a pull request changes against its base. The verdict does not depend on it, so a thin clone is no failure. */
export async function pullRequestChanges(project: Project, base: Base, options: LintOptions): Promise<Outcome> {
  const { repository } = project;
  if (!repository || 'why' in base)
    return notShown('the checkout lacks its base. Give actions/checkout `fetch-depth: 2`');
  try {
    return { pullRequest: await changesSince(project, repository, base.commit, options) };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return notShown("git cannot read the base's files. Remove `filter` from actions/checkout");
  }
}
