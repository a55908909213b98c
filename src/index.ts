// The public API, as docs/api.md and docs/custom-rules.md show it. Nothing here may load the linter by being imported.
export { lint, rules, runExample, testRule } from './api/on-demand.ts';
export type { ExampleRun } from './api/test-rule.ts';
export { diffManifests } from './approval/compare.ts';
export { type ApprovedSkills, DriftError, type ListedSkill, type OpenOptions, openManifest } from './approval/open.ts';
export type {
  ApprovalState,
  Capabilities,
  FileChange,
  Lock,
  Manifest,
  ManifestEntry,
  ManifestFile,
  Scope,
  SkillChange,
  WaivedError,
} from './approval/types.ts';
export { type Drift, type VerifyOptions, type VerifyResult, verify } from './approval/verify.ts';
export type { ConfigFile, Severity } from './config/types.ts';
export { IncompleteLintError } from './engine/errors.ts';
export type { LintOptions } from './engine/options.ts';
export type {
  Excerpt,
  Finding,
  LintResult,
  PackageReport,
  RuleInfo,
  SkillReport,
  Skipped,
  Summary,
} from './engine/result.ts';
export { HOSTS, type Host, type Verdict } from './hosts/names.ts';
export type { Example, Fix, Library, LibraryContext, Report, Rule, RuleContext, TextEdit } from './rule.ts';
export { defineRule } from './rule.ts';
export type { SkillFacts } from './skills/facts.ts';
export type { Skill } from './skills/skill.ts';
export type { SourceFile } from './skills/source-file.ts';
export { spanOf } from './syntax/markdown.ts';
export { SkillLintError } from './util/errors.ts';
export type { Span } from './util/span.ts';
