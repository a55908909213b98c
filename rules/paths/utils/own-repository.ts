import type { Skill } from '../../../src/rule-api.ts';

const OWN_REPOSITORY = /\bthis (?:repo|repository|marketplace|monorepo)\b|\b(?:marketplace|plugin)\.json\b/i;

/** Whether a skill says that it works on "this repository" or on its manifests, so that it is run in a checkout. */
export const maintainsItsRepository = ({ entry, frontmatter }: Skill): boolean =>
  OWN_REPOSITORY.test(entry.text.slice(0, frontmatter.bodyStart));
