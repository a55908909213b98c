export { RULES as rules } from '../rules/index.ts';
export type { ConfigFile } from './config/types.ts';
export { IncompleteLintError, lint } from './engine/lint.ts';
export type { LintOptions } from './engine/options.ts';
export type * from './engine/result.ts';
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
} from './engine/rule.ts';
export { defineRule } from './engine/rule.ts';
export { type ExampleRun, runExample, testRule } from './engine/test-rule.ts';
export { SkillLintError } from './errors.ts';
export { HOSTS, type Host, type Verdict } from './hosts/names.ts';
export { diffManifests } from './manifest/compare.ts';
export { type ApprovedSkills, DriftError, type ListedSkill, type OpenOptions, openManifest } from './manifest/open.ts';
export type * from './manifest/types.ts';
export { type Drift, type VerifyOptions, type VerifyResult, verify } from './manifest/verify.ts';
export { spanOf } from './parse/markdown.ts';
