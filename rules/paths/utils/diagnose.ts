import {
  audienceAt,
  claimOf,
  extensionOf,
  fileIndexOf,
  getOrCompute,
  groupBy,
  hasAlternative,
  instructionPagesOf,
  isBackgroundPage,
  isInSkillFolder,
  isPlaceholder,
  isProjectFile,
  LIMITS,
  memoize,
  type Owner,
  ownerOf,
  posix,
  type Reference,
  referencesOf,
  type Severity,
  type Skill,
  type Usage,
} from '../../../src/rule-api.ts';
import { severityOfAbsence } from './absence.ts';

/** Why a reference names nothing in the skill. Each gets one diagnosis, so that one cause gives one finding. */
export interface Diagnosis {
  reference: Reference;
  usage: Usage;
  fault: 'wrong-case' | 'ignored' | 'outside' | 'in-repository' | 'missing';
  /** The real spelling, or where the file is or should be, from the skill's folder. */
  path: string;
  /** How grave the evidence lets the finding be. */
  severity: Severity;
  owner?: Owner;
}

/** A page that GitHub finds from the repository's address, a site, or a field of some record as in `issue.url`. */
const NO_FILE =
  /^(?:\.\.\/){1,8}(?:issues|pulls?|wiki|releases|discussions|commit|compare)(?:\/[^./]{0,80})?$|^[\w-]{1,80}\.(?:com|org|net|io|dev|ai|url|link|href|permalink)\b/;

/** The usage of a path that the agent needs: it is to read or run the file, and is not told that it may be absent. */
export function neededUsageOf(reference: Reference): Usage | undefined {
  const usage = reference.usage();
  const isNeeded = (usage?.role === 'read' || usage?.role === 'run') && !usage.mayBeAbsent;
  return isNeeded ? usage : undefined;
}

/** Whether the path is given to the agent. One who installs or maintains a skill, or reads its README, has the whole repository. */
export const isForAgent = ({ page, mention }: Reference): boolean =>
  !isBackgroundPage(page.path) && audienceAt(page, mention) === 'agent';

/** Whether the path's folder is a word in capitals that its page also uses alone, as in "SCRIPTS = the folder". */
function isDefinedAsVariable(skill: Skill, { page, mention }: Reference): boolean {
  const [, word] = /^([A-Z_]{2,40})\//.exec(mention.path) ?? [];
  return word !== undefined && !mention.isTarget && !fileIndexOf(skill).has(word) && wordsInCapitals(page).has(word);
}

const wordsInCapitals = memoize(({ text }: Reference['page']) => new Set(text.match(/\b[A-Z_]{2,40}\b(?!\/)/g)));

const isNamedRightly = memoize((skill: Skill) => {
  const known = new Map<string, boolean>();
  return (path: string): boolean =>
    getOrCompute(known, path, () => instructionPagesOf(skill).some(({ text }) => text.includes(posix.basename(path))));
});

function diagnoseCase(skill: Skill, reference: Reference): Diagnosis | undefined {
  const { mention, candidates } = reference;
  const fileIndex = fileIndexOf(skill);
  const isBare = !mention.path.includes('/') && !mention.isTarget;
  // A bare name such as Node.js is a product.
  if (isBare && mention.path.endsWith('.js')) return undefined;
  if (!mention.isTarget && isProjectFile(mention.path.replace('./', '')) && !mention.path.includes('/', 2))
    return undefined;
  const namesakes = isBare ? fileIndex.named(mention.path) : [];
  const inReferences = namesakes.some((each) => posix.basename(each) === mention.path)
    ? undefined
    : namesakes.find(isInSkillFolder);
  const path = candidates.map((each) => fileIndex.recased(each)).find(Boolean) ?? inReferences;
  const usage = path === undefined ? undefined : reference.usage();
  if (path === undefined || !usage || usage.place === 'sample' || usage.place === 'code') return undefined;
  const isOthers = usage.role === 'write' || (usage.saidOwner ?? 'skill') !== 'skill';
  if (usage.place !== 'link' && isOthers && (isBare || !skill.file(path))) return undefined;
  // An author who spells the file rightly elsewhere means something else by this, such as the project's DESIGN.md.
  if (isBare && isNamedRightly(skill)(path)) return { reference, usage, fault: 'wrong-case', path, severity: 'note' };
  // A bare name may be that of a file in the project, of which the skill holds a model.
  const isSure = !isBare || (usage.isOrdered && path !== inReferences);
  return { reference, usage, fault: 'wrong-case', path, severity: isSure ? 'error' : 'warning' };
}

/** The places outside the skill that a reference could mean. A link means only the one that it leads to from its page. */
const escapesOf = ({ candidates, mention }: Reference): string[] =>
  candidates.slice(0, mention.isTarget ? 1 : 2).filter((each) => each.startsWith('../'));

function diagnoseEscape(skill: Skill, reference: Reference): Diagnosis | undefined {
  const { mention, address } = reference;
  const kinds = mention.isTarget ? ['file', 'folder', 'link', 'beyond'] : ['file', 'link'];
  const path = escapesOf(reference).find((each) => kinds.includes(skill.probe(each)));
  const usage = path === undefined || address.kind === 'package' ? undefined : neededUsageOf(reference);
  if (path === undefined || !usage || usage.place === 'code') return undefined;
  if (!mention.isTarget && usage.saidOwner === 'project') return undefined;
  return { reference, usage, fault: 'outside', path, severity: 'warning' };
}

/** Parsing is slow, and most paths are the user's, so one that nothing claims is examined only if its line hints at it. */
function isSuspect(skill: Skill, reference: Reference): boolean {
  const { page, mention, expected: path } = reference;
  if (escapesOf(reference).some((each) => !['none', 'beyond'].includes(skill.probe(each)))) return false;
  const nearby = (): string => page.text.slice(Math.max(0, mention.start - 40), mention.end + 40);
  const isFile = extensionOf(path) !== '';
  if (!mention.isTarget && fileIndexOf(skill).hasNumbered(path)) return false;
  if (!claimOf(skill, reference) && !(isFile && /bundled|this skill|skill['’]s|skills\/|this file/i.test(nearby())))
    return false;
  // The agent finds a file that is named by the end of its path.
  const namesakes = mention.isTarget ? [] : fileIndexOf(skill).named(posix.basename(path));
  return !namesakes.some((file) => file.endsWith(`/${path}`) && (reference.address.kind === 'relative' || !isFile));
}

function diagnoseAbsence(skill: Skill, reference: Reference): Diagnosis | undefined {
  const usage = isSuspect(skill, reference) ? neededUsageOf(reference) : undefined;
  if (!usage || usage.place === 'code') return undefined;
  const owner = ownerOf(skill, reference, usage);
  if (owner.isFound || owner.kind === 'project' || owner.kind === 'tool') return undefined;
  if (usage.place !== 'link' && hasAlternative(skill, reference)) return undefined;
  const severity = severityOfAbsence(skill, reference, usage, owner);
  const isAbove = owner.holdsAbove;
  if (!severity || (isAbove && !isForAgent(reference))) return undefined;
  return { reference, usage, fault: isAbove ? 'in-repository' : 'missing', path: owner.path, severity, owner };
}

function diagnose(skill: Skill, reference: Reference): Diagnosis | undefined {
  const { address, candidates, mention } = reference;
  if (address.kind === 'install' || isPlaceholder(address.rest ?? mention.path) || NO_FILE.test(mention.path))
    return undefined;
  if (isDefinedAsVariable(skill, reference)) return undefined;
  const ignored =
    skill.location.ignored.length > 0 ? candidates.find((path) => fileIndexOf(skill).isIgnored(path)) : undefined;
  if (ignored === undefined)
    return diagnoseCase(skill, reference) ?? diagnoseEscape(skill, reference) ?? diagnoseAbsence(skill, reference);
  const usage = neededUsageOf(reference);
  return usage && { reference, usage, fault: 'ignored', path: ignored, severity: 'error' };
}

/**
 * A file that one step makes is not missing for the step that reads it. Wording is weak evidence of that, so it counts
 * only on its own page, or where it is the first that the agent hears of the file. Nor is a file missing
 * whose page allows for its absence, or has the agent make a file of its name.
 */
function withoutMade(skill: Skill, diagnoses: Diagnosis[]): Diagnosis[] {
  const mentions = groupBy(referencesOf(skill).unresolved, ({ expected }) => expected);
  const makersOf = memoize((same: Reference[]) => {
    const makers = same.filter((each) => each.usage()?.role === 'write' && each.usage()?.evidence !== 'named');
    const holdsEverywhere = makers.some((each) => each === same[0] || each.usage()?.evidence === 'structure');
    const tests = same.filter((each) => each.usage()?.mayBeAbsent && each.usage()?.place === 'span');
    return { holdsEverywhere, pages: new Set([...makers, ...tests].map(({ page }) => page)) };
  });
  return diagnoses.filter(({ reference, usage, fault }) => {
    const isLinkToPage = usage.place === 'link' && isInSkillFolder(reference.expected);
    if (isLinkToPage || fault === 'wrong-case' || fault === 'outside') return true;
    const { holdsEverywhere, pages } = makersOf(mentions.get(reference.expected) ?? []);
    const byName = usage.place === 'span' ? mentions.get(posix.basename(reference.expected)) : undefined;
    return !holdsEverywhere && !pages.has(reference.page) && !(byName && makersOf(byName).pages.has(reference.page));
  });
}

/**
 * A README's reader has the whole repository and is shown samples. So only a link that leads nowhere is a fault there, or
 * a command that runs a script from a folder that the skill has. Neither breaks the skill.
 */
function diagnoseInReadme(skill: Skill, reference: Reference): Diagnosis[] {
  const { mention, expected } = reference;
  if (!mention.isTarget && !(expected.startsWith('scripts/') && fileIndexOf(skill).has('scripts'))) return [];
  const found = diagnose(skill, reference);
  if (!found || found.severity === 'note' || !['missing', 'wrong-case'].includes(found.fault)) return [];
  return ['link', 'program'].includes(found.usage.place) ? [{ ...found, severity: 'warning' }] : [];
}

export const diagnosesOf = memoize((skill: Skill): Diagnosis[] => {
  const { unresolved, unresolvedInReadme } = referencesOf(skill);
  const diagnoses: Diagnosis[] = [];
  for (const [index, reference] of unresolved.entries()) {
    const diagnosis = diagnose(skill, reference);
    // The number is capped because each costs lookups on disk. No page that is meant to be read comes near the cap.
    if (!diagnosis || diagnoses.push(diagnosis) <= 10 * LIMITS.findingsPerRuleAndFile) continue;
    for (const page of new Set(unresolved.slice(index + 1).map((each) => each.page)))
      page.refuse('the skill has too many broken paths to follow them all');
    break;
  }
  const inReadme = unresolvedInReadme.slice(0, 10 * LIMITS.findingsPerRuleAndFile);
  diagnoses.push(...inReadme.flatMap((reference) => diagnoseInReadme(skill, reference)));
  return diagnoses.length === 0 ? diagnoses : withoutMade(skill, diagnoses);
});
