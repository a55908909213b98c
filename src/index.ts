export { RULES as rules } from '../rules/index.ts';
export { lint } from './api/lint.ts';
export { type ExampleRun, runExample, testRule } from './api/test-rule.ts';
export { diffManifests } from './approval/compare.ts';
export { type ApprovedSkills, DriftError, type ListedSkill, type OpenOptions, openManifest } from './approval/open.ts';
export type * from './approval/types.ts';
export { type Drift, type VerifyOptions, type VerifyResult, verify } from './approval/verify.ts';
export type { ConfigFile } from './config/types.ts';
export { IncompleteLintError } from './engine/lint-result.ts';
export type { LintOptions } from './engine/options.ts';
export type * from './engine/result.ts';
export { HOSTS, type Host, type Verdict } from './hosts/names.ts';
export type {
  Example,
  Library,
  LibraryContext,
  Report,
  Rule,
  RuleContext,
  Skill,
  SourceFile,
  Span,
} from './rule.ts';
export { defineRule } from './rule.ts';
export { spanOf } from './syntax/markdown.ts';
export { SkillLintError } from './util/errors.ts';
