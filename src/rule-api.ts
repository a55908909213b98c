// All that a rule may import, whether it is built in or a plugin's. It is published as `skill-lint/rule-api`.
// biome-ignore-all assist/source/organizeImports: The exports are grouped by subject, as in docs/custom-rules.md.

// Defining a rule, and what it is given.
export { defineRule, offer } from './rule.ts';
export type {
  Example,
  Examples,
  Fix,
  Library,
  LibraryContext,
  LibraryReport,
  LibrarySkill,
  Report,
  Rule,
  RuleContext,
  Severity,
  ShellCheckComment,
  Skill,
  SourceFile,
  Span,
} from './rule.ts';
export { wholeTextOf } from './skills/source-file.ts';
export { reasonOf, SkillLintError } from './util/errors.ts';

// What scripts and hooks do.
export { scriptFactsOf } from './analysis/script-facts/index.ts';
export type { Import, Load, NamedFact } from './analysis/script-facts/types.ts';
export { externalImportsOf } from './analysis/external-imports.ts';
export { isBuilt, isFaultySample, isTest } from './analysis/file-roles.ts';
export { enteredIn, hasPlainName, isOnlyCovered, namesIn } from './analysis/covered-files.ts';
export { flowsOf } from './analysis/flows/index.ts';
export { hooksOf, shellOfHook, commandPagesOf } from './analysis/hooks.ts';
export { capabilityUses, toolsGranted } from './analysis/capabilities.ts';
export type { Capabilities } from './approval/types.ts';
export { Clue, type Searched, searched } from './util/clues.ts';
export { findSecrets, redact } from './util/secrets.ts';
export { speaksAgainst, stanceToward } from './analysis/counter-examples.ts';

// The paths that a text mentions.
export { findMentions, type Mention } from './analysis/mentions/find.ts';
export { instructionPagesOf, type Reference, referencesOf } from './analysis/mentions/references.ts';
export { type CodeMention, codeMentionsOf, isOpenedByScript } from './analysis/mentions/in-scripts.ts';
export { isCopiedPage, isMirroredPage } from './analysis/mentions/copied-page.ts';
export { machineOf, partsOfHome } from './analysis/mentions/home.ts';
export { deliveringRootsOf } from './analysis/delivering-roots.ts';
export { holdsInClone, installationOf, installScriptOf, placesIn, prescribedPlaceOf } from './analysis/readme.ts';
export { headingsOver, introductionAt, sectionAt } from './analysis/mentions/outline.ts';
export { usageOf } from './analysis/mentions/usage.ts';
export type { Usage } from './analysis/mentions/types.ts';
export {
  claimOf,
  followsName,
  foundAbove,
  isCustomaryPage,
  isProjectFile,
  isProjectFolder,
  type Owner,
  ownerOf,
  writesSkills,
} from './analysis/mentions/owner.ts';
export { audienceAt, isBackgroundPage, isInWorkedExample, isTemplatePage } from './analysis/mentions/audience.ts';
export { hasAlternative, isSearchedFor, isToBeAdapted } from './analysis/mentions/alternatives.ts';
export {
  installedSiblingOf,
  isHomePath,
  isInSkillFolder,
  isPlaceholder,
  isStockUser,
} from './analysis/mentions/address.ts';
export { fileIndexOf, within } from './analysis/mentions/file-index.ts';

// Frontmatter and schemas.
export { violationsOf } from './analysis/schema-violations.ts';
export { explainViolations, type SchemaViolation } from './syntax/schema-errors.ts';
export {
  type Explanation,
  explainQuirk,
  fieldName,
  hidesFields,
  isIndentedField,
} from './syntax/frontmatter-messages.ts';
export { isFault, type Quirk } from './syntax/frontmatter-quirks.ts';
export { readFields } from './syntax/frontmatter-yaml.ts';

// Markdown, shell and JSON syntax.
export { type NodeOf, spanOf, textOf } from './syntax/markdown.ts';
export { type FenceLine, fenceLinesOf, intendedBlocksOf, isMarkdownFence } from './syntax/fences.ts';
export { bodyTokensOf } from './syntax/tokens.ts';
export { isShellFence, shellOf } from './syntax/embedded-shell.ts';
export type { Shell, ShellCommand, ShellNode } from './syntax/shell.ts';
export { variableOf } from './syntax/shell-variables.ts';
export { pythonModules, shellBuiltins } from './analysis/script-facts/standard-library.ts';
export type { SyntaxNode } from 'unbash';
export { jsonErrorIn, locateInJson } from './syntax/json.ts';
export { type JsonFault, jsonFaultsIn } from './syntax/json.ts';
export { offsetsOfBlock } from './syntax/embedded-code.ts';
export { syntaxErrorIn } from './syntax/code-faults.ts';
export { dottedNameOf, fieldOf, keywordOf, positionalsOf, pythonOf, stringOf } from './syntax/python.ts';
export type { PythonNode, PythonTree } from './syntax/python.ts';
export { type JavaScriptNode, type JavaScriptTree, javascriptOf, memberNameOf } from './syntax/javascript.ts';
export { isGuarded } from './analysis/script-facts/python/imports.ts';

// How hosts find, load and list skills.
export { HOSTS, type Host } from './hosts/names.ts';
export { HOST_FIELDS, hidesFromCodex, misspeltFields, STANDARD_FIELDS, takesArguments } from './hosts/fields.ts';
export { causeOfField, causeOfQuirk, causesOfQuirk } from './hosts/conditions.ts';
export { type Cause, effectsOf } from './hosts/verdicts.ts';
export { UPLOAD_LIMITS } from './hosts/archive-limits.ts';
export { hostFolderOf } from './hosts/folders.ts';
export { type SearchingHost, searches, searchOf, shadowsOf } from './hosts/roots.ts';
export { budgetUse, DEFAULT_CONTEXT_WINDOW, hasListing, listingCost, listingOf } from './hosts/listing.ts';

// Packages, and where a library keeps its skills.
export {
  claimsOf,
  hasBuiltSkills,
  isDeprecated,
  isInAuxiliaryFolder,
  isKnown,
  isPassedOver,
  locateInManifest,
  manifestsOf,
  packingOf,
  projectRootOf,
  skillPathsOf,
  wasSearched,
} from './analysis/package-manifests.ts';
export { entryFaultsOf, isGenerated } from './analysis/package-entries.ts';
export type { Bundle, Claim, PackageFile } from './skills/packages/packages.ts';
export type { JsonPath } from './skills/packages/bundle.ts';
export { componentFaultsOf, pathsListedIn } from './analysis/package-components.ts';
export {
  type Declaration,
  pagesOf,
  pluginsOf,
  STANDARD_HOOKS,
  type SettingsFile,
  settingsFilesOf,
} from './analysis/plugins.ts';
export { type ManifestViolation, manifestViolationsOf, strayKeysOf } from './analysis/manifest-schemas.ts';
export { frontmatterCommandsOf, type HookCommand, pluginCommandsOf } from './analysis/hook-commands.ts';
export { type FalseLink, falseLinksOf, linkTextOf } from './analysis/false-links.ts';
export { misplacedFilesOf } from './analysis/misplaced-files.ts';
export { callablesOf, type HandOver, handOversOf } from './analysis/hand-overs.ts';
export { isAuxiliaryPath, isNamedLikeTemplate } from './skills/folder-names.ts';
export { OTHER_PLUGIN_MANIFESTS, otherManifestsIn } from './skills/packages/other-hosts.ts';
export { absentPathsOf, otherManifestsOf } from './analysis/other-plugins.ts';
export { CLAUDE_VARIABLES, misspeltVariable } from './hosts/variables.ts';
export { MAY_NEVER_BE_PACKED, type Omission, type Packing } from './skills/packages/npm.ts';
export { isHidden, SUPPLIED_BY_PI } from './skills/packages/pi.ts';

// Approval, suppressions and Git LFS.
export { describeFileChange } from './approval/compare.ts';
export { groupOf, isUnsilenceable, refusesComments, suggestRule } from './config/policy.ts';
export { isLegacy } from './config/fingerprints.ts';
export { FETCH_LFS, isReadOrRun } from './fs/lfs.ts';

// Helpers for messages, text, paths and caching.
export { closest, didYouMean, formatNumber, listOf, plural, quote } from './util/wording.ts';
export { floorIndex, lineAfter, lineBefore, spanOfMatch } from './util/span.ts';
export { childOf, extensionOf, isWithin, nameOf, parentOf, posix, relative, selfAndAncestors } from './util/paths.ts';
export { getOrCompute, groupBy, memoize, once } from './util/memo.ts';
export { parseObject } from './skills/packages/packages.ts';
export { isObject } from './skills/packages/bundle.ts';
export { formatBytes, LIMITS } from './util/limits.ts';
export { matchesWildcard } from './util/wildcard.ts';
export { withDeadline } from './util/deadline.ts';

// These build files for the examples of rules that judge several skills or a package.

export const jsonFile = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;

export const pluginFiles = (more?: object): Record<string, string> => ({
  '/.claude-plugin/plugin.json': jsonFile({ name: 'garden', ...more }),
});

export const skillFile = (
  name: string,
  description = 'Plans when to prune roses. Use when the user asks about cutting back a rose bush.',
): string => `---\nname: ${name}\ndescription: ${description}\n---\n\nAsk which variety it is.\n`;
