import fs from 'node:fs';
import { reasonOf, SkillLintError } from '../util/errors.ts';

/** The parts that we use of the event that started a GitHub workflow. */
interface WorkflowEvent {
  merge_group?: { base_sha?: string; base_ref?: string };
  pull_request?: { head?: { sha?: string } };
}

/** The runner writes the event to a file outside the checkout. */
export function workflowEvent(): WorkflowEvent {
  const file = process.env.GITHUB_EVENT_PATH;
  try {
    return file ? Object(JSON.parse(fs.readFileSync(file, 'utf8'))) : {};
  } catch (error) {
    throw new SkillLintError(`Cannot read the workflow's event, which GITHUB_EVENT_PATH names: ${reasonOf(error)}.`);
  }
}

/** The refs that stand for the base of a pull request or of a merge queue's group, best first. */
export function baseRefsOfEvent(): string[] {
  const { GITHUB_BASE_REF, GITHUB_EVENT_NAME } = process.env;
  if (GITHUB_EVENT_NAME !== 'merge_group') return GITHUB_BASE_REF ? [`origin/${GITHUB_BASE_REF}`] : [];
  const { base_sha, base_ref } = workflowEvent().merge_group ?? {};
  return [base_sha, base_ref?.replace(/^refs\/heads\//, 'origin/')].filter((ref) => ref !== undefined);
}
