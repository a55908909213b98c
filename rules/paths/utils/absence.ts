// The level of a finding about a file that is not there. It is a note, unless there is evidence that the path was meant
// for a file of the library and that the agent needs it. It is an error only if nothing else could explain the absence.
import {
  audienceAt,
  extensionOf,
  fileIndexOf,
  isBackgroundPage,
  isInSkillFolder,
  isMirroredPage,
  isProjectFile,
  isSearchedFor,
  lineBefore,
  nameOf,
  type Owner,
  posix,
  type Reference,
  type Severity,
  type Skill,
  type Usage,
  writesSkills,
} from '../../../src/rule-api.ts';
import {
  type Absence,
  climbsOut,
  followsSample,
  isAlone,
  isAmongFellows,
  isAssembled,
  isInProjectsFolder,
  isKeptPrivate,
  isSampleLink,
  isShorthand,
  linksToOutputs,
  neighboursOf,
  othersAbsent,
  strangersOf,
  topOf,
  unresolvedIn,
  wasMovedWithPage,
} from './absence-evidence.ts';
import { skillHolding } from './siblings.ts';

/** SKILL.md names this many of the user's files as it goes. A page with more is about some other tree of files. */
const FEW_STRANGERS = 2;
/** If this many more files of a folder are absent, the skill may be only a part, which a build lays over the rest. */
const WHOLE_FOLDER = 3;
/** Data outside the folders that a skill ships it in is made at run time. */
const STATE = /^(?!(?:references?|assets|templates|resources)\/).{1,400}\.(?:jsonl?|csv|txt|db|sqlite3?|log)$/;
/** The word as a marker, and not as what a sentence is about. */
const PLANNED = /(?:^|[^\w\s`"']\s?)TODO\b|\bTODO:/;

/** Whoever makes a link means it to open, unless it is part of a sample document. */
function isDeadLink(absence: Absence): boolean {
  const { skill, reference, owner, path, isEntry, isPage, hasFolder, hasNamesake } = absence;
  const { page, mention } = reference;
  if (owner.elsewhere !== undefined || hasNamesake) return true;
  if (!isInSkillFolder(path) && linksToOutputs(unresolvedIn(skill).get(page) ?? [])) return false;
  const climbs = climbsOut(reference);
  if (isEntry) return true;
  // Other pages cite sources and show pictures that were never shipped, and some are samples from end to end.
  const isSamplePage =
    ['example', 'sample'].some((word) => page.path.toLowerCase().includes(word)) ||
    (writesSkills(skill) && strangersOf(absence) > FEW_STRANGERS);
  // A README is read in the repository, so a link out of the skill should open there.
  if (climbs && isBackgroundPage(page.path)) return true;
  if (climbs)
    return !isInProjectsFolder(absence) && (hasFolder || isPage || ['assets', 'scripts'].includes(topOf(path)));
  return !isProjectFile(mention.path) && !isSamplePage && (hasFolder || (isPage && !writesSkills(skill)));
}

/** The path starts at the skill's folder or its plugin's, by a variable or by name. */
function isDeadRootedPath(absence: Absence): boolean {
  const { skill, reference, usage, owner, isEntry, hasFolder, hasNamesake } = absence;
  const { page, mention, address } = reference;
  if (writesSkills(skill) && owner.kind === 'package') return false;
  // Other pages are shared between skills or show another skill's commands, so there no other path may point away.
  const fitsPage = hasFolder ? strangersOf(absence) === 0 : usage.place === 'program' && isAlone(absence);
  const mayBeOwn = owner.kind === 'package' || (!owner.elsewhere && fitsPage);
  // Where SKILL.md gives the very same path, the page is not speaking of another skill.
  if (!isEntry) return usage.evidence !== 'named' && (mayBeOwn || skill.entry.text.includes(mention.written));
  // A page that sets the variable itself may set it to a folder below the skill's.
  const variable = topOf(mention.path).replace(/[${}]/g, '');
  if ((owner.elsewhere || hasNamesake) && page.text.includes(`${variable}=`)) return false;
  // A path from the top of the repository often tells where a file is made, or where it once was.
  if (address.kind === 'repository') return usage.place === 'program' || hasNamesake;
  return usage.evidence !== 'named' || usage.place === 'span' || (usage.place === 'argument' && hasFolder);
}

/** The path has no fixed start, so it could be another skill's, a tool's or the project's. */
function isDeadLoosePath(absence: Absence): boolean {
  const { skill, reference, usage, owner, path, isEntry, isPage, hasFolder, hasNamesake } = absence;
  const { place, evidence, isOrdered, isDescribed, saidOwner } = usage;
  const isClaimed = owner.certainty === 'sure';
  const isRun = place === 'program';
  const isNeeded = isRun || (isOrdered === true && !isDescribed);
  if (isSearchedFor(reference) || STATE.test(path) || (!isRun && isShorthand(absence))) return false;
  if (owner.kind === 'sibling') return isEntry && place !== 'prose';
  if (writesSkills(skill) && !(isEntry && (isRun || isAlone(absence)))) return false;
  if (hasNamesake && (isRun || (isClaimed && (isNeeded || place === 'span')))) return true;
  // In a skill's other pages, most such paths are quoted from somewhere else. That shows in the paths round them.
  if (!isEntry) {
    if (isNeeded && wasMovedWithPage(absence)) return true;
    const isListed = evidence === 'entry' && place === 'span' && isClaimed && isPage;
    if (!(isNeeded || isListed) || owner.elsewhere || !(hasFolder || reference.mention.path.startsWith('../')))
      return false;
    return (isRun || isPage || isClaimed) && strangersOf(absence) === 0;
  }
  // A project's own skill names that project's files.
  const mayBeProjects = skill.placement.hostFolder !== undefined && saidOwner !== 'skill';
  if (mayBeProjects && !(isClaimed ? isNeeded || (hasFolder && evidence === 'entry') : hasFolder)) return false;
  if (evidence === 'named') return isClaimed && place === 'span' && strangersOf(absence) === 0;
  if (isClaimed || (hasFolder && isPage && isNeeded)) return true;
  if (!isRun && isAmongFellows(absence)) return true;
  if (place === 'prose') return false;
  // A block that says where the skill's scripts are means the project's by a bare path.
  const neighbours = neighboursOf(absence);
  if (isRun && neighbours.some(({ address }) => address.kind === 'skill-root')) return false;
  if (hasFolder) return usage.role === 'run' || neighbours.length > 0 || strangersOf(absence) < FEW_STRANGERS;
  // It is projects that are cloned and that sort their scripts into folders. A script that is only named may be anyone's.
  const isStray = topOf(path) === 'scripts' && (!(usage.role === 'run' || isNeeded) || path.split('/').length > 2);
  if (isStray || owner.elsewhere || reference.page.text.includes('git clone ')) return false;
  if (isPage) return strangersOf(absence) <= FEW_STRANGERS;
  if (usage.role === 'run' && strangersOf(absence) < FEW_STRANGERS) return true;
  // Files that are absent from a skill's other usual folders do not point to another tree.
  return othersAbsent(absence).every((other) => [topOf(path), 'references', 'assets'].includes(topOf(other)));
}

/** Whether a likely fault is a sure one: the skill needs the file, and nothing suggests that it comes from elsewhere. */
function isSure(absence: Absence): boolean {
  const { skill, reference, usage, owner, path, isEntry, isPage, hasFolder, hasNamesake } = absence;
  const { place, evidence, saidOwner } = usage;
  if (owner.elsewhere !== undefined || isAssembled(skill, path)) return false;
  // Other pages may be samples or copies. One that lacks no file in any other folder and links to its fellows is neither.
  if (!isEntry) {
    const isLinkToFellow = place === 'link' && isPage && hasFolder && !path.startsWith('../');
    const mayBeSample = isProjectFile(nameOf(path)) || writesSkills(skill) || followsSample(reference);
    return isLinkToFellow && !mayBeSample && isAlone(absence);
  }
  // An install may put a shared folder or another skill beside this one, but adds no page to a skill that is there.
  if (path.startsWith('../') && owner.kind !== 'package')
    return place === 'link' && isPage && skillHolding(skill, path) !== undefined;
  if (writesSkills(skill) && !(hasFolder && place === 'link')) return false;
  if (!hasFolder && othersAbsent(absence).length - strangersOf(absence) >= WHOLE_FOLDER) return false;
  if (place === 'link') {
    const isInOwnFolder = path.includes('/') && (hasFolder || isInSkillFolder(path));
    return isInOwnFolder || (isPage && !isProjectFile(nameOf(path)) && !followsSample(reference));
  }
  // A command with a variable is run as it stands. One with a blank may be a sketch, or the source of a build.
  if (reference.address.kind !== 'relative') return place === 'program' && reference.mention.path[0] === '$';
  const isNeeded = place === 'program' || (place === 'span' && evidence === 'order');
  if (!isNeeded || owner.certainty !== 'sure' || !(isPage || hasNamesake || saidOwner === 'skill')) return false;
  // A folder goes with its last file.
  return hasFolder || hasNamesake || (usage.isOrdered === true && strangersOf(absence) <= FEW_STRANGERS);
}

/** Whether there is too little behind a path even for a note. */
function isIdle({ skill, usage, owner: { certainty }, path, hasFolder }: Absence): boolean {
  const { place, evidence } = usage;
  if (evidence === 'structure') return false;
  // Most arguments are the user's input, and a script's name with no extension counts only where it is run.
  if (place === 'argument' && certainty !== 'sure' && !(evidence === 'order' && hasFolder)) return true;
  if (extensionOf(path) === '' || (certainty === 'possible' && evidence !== 'order')) return true;
  return writesSkills(skill) && !(usage.isOrdered && hasFolder && certainty !== 'possible');
}

export function severityOfAbsence(
  skill: Skill,
  reference: Reference,
  usage: Usage,
  owner: Owner,
): Severity | undefined {
  const { page, mention, address } = reference;
  const { path } = owner;
  const fileIndex = fileIndexOf(skill);
  const absence: Absence = {
    skill,
    reference,
    usage,
    owner,
    path,
    isEntry: page === skill.entry,
    isPage: path.endsWith('.md'),
    hasFolder: fileIndex.has(posix.dirname(path)),
    hasNamesake: !isProjectFile(nameOf(path)) && fileIndex.hasNearName(nameOf(path)),
  };
  if (isIdle(absence)) return undefined;
  if (isMirroredPage(skill, page) || PLANNED.test(lineBefore(page.text, mention.start))) return 'note';
  if (isSampleLink(absence)) return 'note';
  if (owner.holdsAbove) return 'warning';
  const isLink = usage.place === 'link';
  if (!(isLink ? isDeadLink : address.kind === 'relative' ? isDeadLoosePath : isDeadRootedPath)(absence)) return 'note';
  if (isKeptPrivate(absence)) return 'note';
  if (audienceAt(page, mention) !== 'maintainer') return isSure(absence) ? 'error' : 'warning';
  // Those who maintain a skill have its repository, and a reference page may have been built from another place in it.
  return isLink && (absence.isEntry || !path.startsWith('../')) ? 'warning' : 'note';
}
