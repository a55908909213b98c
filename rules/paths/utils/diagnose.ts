import {
  fenceLinesOf,
  isMarkdownFence,
  LIMITS,
  type MentionContext,
  memoize,
  posix,
  type Skill,
  type SourceFile,
} from '../../../src/rule-api.ts';
import { isPlaceholder } from './address.ts';
import { fileIndexOf } from './file-index.ts';
import { type Reference, referencesOf } from './references.ts';

/** Why a reference names nothing in the skill. Each gets one diagnosis, so that one cause gives one finding. */
export interface Diagnosis {
  reference: Reference;
  fault: 'wrong-case' | 'ignored' | 'outside' | 'in-repository' | 'missing';
  /** From the skill's folder: the real spelling, or where the file is or should be. */
  path: string;
  /** False where it could still be a file of the user's project. */
  certain: boolean;
}

/**
 * The first pattern names folders that only a skill has. The second names those that a project may have too, and the
 * third those that are mostly a project's.
 */
const SKILL_FOLDERS = /^references?$/;
const SHARED_FOLDERS = /^(?:scripts|assets|templates|resources)$/;
const PROJECT_FOLDERS =
  /^(?:src|lib|app|docs?|tests?|config|data|dist|build|public|out|outputs?|packages|agents|hooks|commands|skills|evals|\..*)$/;
const PROJECT_FILES = /^(?:skill|readme|agents|claude|gemini|changelog|license|contributing|package|index|config)\./i;
/** Pages that by custom lie beside SKILL.md. */
const SKILL_FILES = /^(?:reference|examples|forms)\.md$/i;
/** A link's target that is a site, or a field of some record as in `issue.url`. */
const NO_FILE = /^[\w-]+\.(?:com|org|net|io|dev|ai|url|link|href|permalink)\b/;
/** GitHub resolves these against the repository's own address. */
const FORGE_PAGE = /^(?:\.\.\/){1,8}(?:issues|pulls?|wiki|releases|discussions|commit|compare)(?:\/[^./]{0,80})?$/;
const ENTERS_CLONE = /git clone [^\n&]{1,200}(?:\n|&&)\s{0,8}cd /;
const HAS_EXTENSION = /[^/.]\.[A-Za-z][A-Za-z\d]{0,7}$/;
/** A skill about writing skills is full of paths in skills that do not exist yet. */
const WRITES_SKILLS =
  /\b(?:creat|writ|build|author|develop|scaffold)\w* (?:\w+ ){0,4}skills?\b|skill[- ](?:creat|build|author|writ|develop)/i;

const writesSkills = memoize(({ name, description }: Skill): boolean => WRITES_SKILLS.test(`${name} ${description}`));

const isAsked = ({ output, hypothetical, project }: MentionContext): boolean => !output && !hypothetical && !project;

/** From here on, a page's commands run in a checkout of some other project. */
const cloneEnteredAt = memoize((page: SourceFile): number => ENTERS_CLONE.exec(page.text)?.index ?? Infinity);

/** How surely the text alone makes a path one of the skill's own. */
function claimOf(skill: Skill, { mention, address, candidates }: Reference): 'sure' | 'likely' | 'if-told' | 'none' {
  const path = candidates.at(-1) as string;
  // A dot folder that the skill does not have is a tool's, in the user's project.
  if (/^\.\w/.test(path) && !fileIndexOf(skill).has(path.split('/')[0] as string)) return 'none';
  if (mention.isTarget)
    return /\.[A-Za-z\d]{1,8}$|^\.{1,2}\/|\/$/.test(mention.path) && !NO_FILE.test(path) ? 'sure' : 'none';
  const isFile = HAS_EXTENSION.test(path);
  if (address.kind !== 'relative')
    return isFile && (address.kind === 'skill-root' || path.includes('/')) ? 'sure' : 'none';
  const fileIndex = fileIndexOf(skill);
  const [top = '', below] = path.split('/', 2);
  if (
    SKILL_FILES.test(path) ||
    (below === undefined && /^\.\/[^/]+\.md$/.test(mention.path) && !PROJECT_FILES.test(top))
  )
    return 'likely';
  if (below === undefined) return isFile && !PROJECT_FILES.test(top) ? 'if-told' : 'none';
  if (!isFile)
    return top === 'scripts' &&
      !mention.path.endsWith('/') &&
      fileIndex.has(top) &&
      !fileIndex.files.some((file) => file.startsWith(path))
      ? 'if-told'
      : 'none';
  if (SKILL_FOLDERS.test(top)) return 'sure';
  if (SHARED_FOLDERS.test(top)) return fileIndex.has(top) ? 'sure' : 'likely';
  return fileIndex.has(top) && !PROJECT_FOLDERS.test(top) ? 'sure' : 'if-told';
}

/** The same path from a folder above the skill, such as the top of its package. */
function foundAbove(skill: Skill, path: string): string | undefined {
  for (let above = `../${path}`; ; above = `../${above}`) {
    const kind = skill.probe(above);
    if (kind !== 'none') return kind === 'beyond' ? undefined : above;
    if (above.length > path.length + 3 * LIMITS.folderDepth) return undefined;
  }
}

function diagnoseCase(skill: Skill, reference: Reference): Diagnosis | undefined {
  const { mention, candidates } = reference;
  const fileIndex = fileIndexOf(skill);
  const isBare = !mention.path.includes('/') && !mention.isTarget;
  if (isBare && (PROJECT_FILES.test(mention.path) || /^[A-Z][a-z\d]*\.js$/.test(mention.path))) return undefined;
  const namesakes = isBare ? fileIndex.named(mention.path) : [];
  const inReferences = namesakes.some((each) => posix.basename(each) === mention.path)
    ? undefined
    : namesakes.find((each) => /^references?\//.test(each));
  const path = candidates.map((each) => fileIndex.recased(each)).find(Boolean) ?? inReferences;
  const context = path === undefined ? undefined : reference.context();
  if (path === undefined || !context || context.place === 'sample' || context.place === 'label') return undefined;
  if (context.place !== 'link' && (context.output || context.project) && (isBare || !skill.file(path)))
    return undefined;
  return { reference, fault: 'wrong-case', path, certain: true };
}

function diagnoseEscape(skill: Skill, reference: Reference): Diagnosis | undefined {
  const path = reference.candidates.find(
    (each) => each.startsWith('../') && /file|folder|link/.test(skill.probe(each)),
  );
  const { isTarget } = reference.mention;
  if (FORGE_PAGE.test(reference.mention.path)) return undefined;
  if (!isTarget && (path === undefined || skill.probe(path) === 'folder')) return undefined;
  const context = reference.context();
  if (!context || context.place === 'sample' || context.place === 'label' || (!isTarget && !isAsked(context)))
    return undefined;
  const [first = ''] = reference.candidates;
  if (path === undefined && (context.hypothetical || isInOtherSkill(skill, reference, first))) return undefined;
  return {
    reference,
    fault: path !== undefined || skill.probe(first) === 'beyond' ? 'outside' : 'missing',
    path: path ?? first,
    certain: true,
  };
}

/**
 * A sample of Markdown that holds a fence ends early for a parser, so links that were meant to be in it are parsed as
 * real ones.
 */
function isInOtherSkill(skill: Skill, { mention, page }: Reference, path: string): boolean {
  if (!writesSkills(skill)) return false;
  return (
    !mention.isTarget || (!fileIndexOf(skill).has(posix.dirname(path)) && fenceLinesOf(page).some(isMarkdownFence))
  );
}

function diagnoseAbsence(skill: Skill, reference: Reference): Diagnosis | undefined {
  const { mention, candidates, page } = reference;
  const claim = claimOf(skill, reference);
  const path = (mention.isTarget ? candidates[0] : candidates.at(-1)) as string;
  if (claim === 'none' || isInOtherSkill(skill, reference, path)) return undefined;
  // Parsing is slow, and most bare names are the user's files, so a name is examined only if its line hints that it is
  // the skill's.
  const nearby = page.text.slice(Math.max(0, mention.start - 70), mention.end + 50);
  if (
    claim === 'if-told' &&
    !path.startsWith('scripts/') &&
    !/bundled|this skill|skill(?:'s|’s| folder| directory)|this file/i.test(nearby)
  )
    return undefined;
  if (
    !mention.isTarget &&
    fileIndexOf(skill)
      .named(posix.basename(path))
      .some((file) => file.endsWith(`/${path}`))
  )
    return undefined;

  const context = reference.context();
  if (!context || context.place === 'sample' || context.place === 'label') return undefined;
  const { place, read, bundled } = context;
  const isInSkillFolder = SKILL_FOLDERS.test(path.split('/')[0] as string);
  const isRelative = reference.address.kind === 'relative';
  const isMeant =
    place === 'link'
      ? read || !context.hypothetical
      : isAsked({ ...context, project: context.project && isRelative }) || (isInSkillFolder && context.plainlyRead);
  if (!isMeant) return undefined;
  if (place === 'program' && isRelative && !bundled && mention.start > cloneEnteredAt(page)) return undefined;
  const isTold = place === 'program' || (read && place !== 'argument');
  if (
    claim === 'if-told' &&
    !(path.startsWith('scripts/') ? place === 'program' : bundled && isTold && place !== 'prose')
  )
    return undefined;
  if (
    place === 'argument' &&
    !isInSkillFolder &&
    isRelative &&
    !(claim === 'sure' && /^(?:assets|templates)\//.test(path))
  )
    return undefined;

  if (claim === 'likely' && !isTold && !bundled) return undefined;

  const above = isRelative ? foundAbove(skill, candidates.at(-1) as string) : undefined;
  // A skill in a host's folder serves its own repository, whose files it may name from the top.
  if (above !== undefined)
    return skill.placement.hostFolder
      ? undefined
      : { reference, fault: 'in-repository', path: above, certain: place === 'link' };
  return { reference, fault: 'missing', path, certain: claim === 'sure' || bundled };
}

function diagnose(skill: Skill, reference: Reference): Diagnosis | undefined {
  const { address, candidates, mention } = reference;
  if (address.kind === 'install' || isPlaceholder(address.rest ?? mention.path)) return undefined;
  const ignored =
    skill.location.ignored.length > 0 ? candidates.find((path) => fileIndexOf(skill).isIgnored(path)) : undefined;
  if (ignored !== undefined) return { reference, fault: 'ignored', path: ignored, certain: true };
  if (candidates[0]?.startsWith('../')) return diagnoseEscape(skill, reference);
  const escapes = candidates[1]?.startsWith('../') && !mention.isTarget;
  return (
    diagnoseCase(skill, reference) ??
    (escapes ? diagnoseEscape(skill, reference) : undefined) ??
    diagnoseAbsence(skill, escapes ? { ...reference, candidates: candidates.slice(0, 1) } : reference)
  );
}

export const diagnosesOf = memoize((skill: Skill): Diagnosis[] => {
  const { unresolved } = referencesOf(skill);
  const diagnoses: Diagnosis[] = [];
  for (const [index, reference] of unresolved.entries()) {
    const diagnosis = diagnose(skill, reference);
    // The number is capped because each costs lookups on disk. No page that is meant to be read comes near the cap.
    if (!diagnosis || diagnoses.push(diagnosis) <= 10 * LIMITS.findingsPerRuleAndFile) continue;
    for (const page of new Set(unresolved.slice(index + 1).map((each) => each.page)))
      page.refuse('the skill has too many broken paths to follow them all');
    break;
  }
  if (diagnoses.length === 0) return diagnoses;
  // A file that one step makes is not missing for the step that reads it.
  const suspects = new Set(
    diagnoses
      .filter(({ fault }) => fault === 'missing' || fault === 'ignored')
      .map(({ reference }) => reference.mention.path),
  );
  const made = new Set(
    unresolved
      .filter((each) => suspects.has(each.mention.path) && !each.mention.isTarget && each.context()?.output)
      .map(({ mention }) => mention.path),
  );
  return diagnoses.filter(({ reference }) => !made.has(reference.mention.path));
});
