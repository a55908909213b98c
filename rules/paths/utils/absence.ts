// The level of a finding about a file that is not there. It is a note, unless there is evidence that the path was meant
// for a file of the library and that the agent needs it. It is an error only if nothing else could explain the absence.
import {
  audienceAt,
  extensionOf,
  fileIndexOf,
  followsName,
  isBackgroundPage,
  isCustomaryPage,
  isInSkillFolder,
  isMirroredPage,
  isProjectFile,
  isSearchedFor,
  isTemplatePage,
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
  fetchesProject,
  followsSample,
  foreignersOf,
  hasDistinctName,
  isAlone,
  isAmongFellows,
  isAssembled,
  isCitedByLabel,
  isCopiedOut,
  isFlat,
  isInInventory,
  isInProjectsFolder,
  isKeptPrivate,
  isPlanned,
  isSaidToBeElsewhere,
  isSampleLink,
  isSetAgainstOwn,
  isSetToAnotherFolder,
  isShorthand,
  linksToOutputs,
  othersAbsent,
  strangersOf,
  topOf,
  unresolvedIn,
} from './absence-evidence.ts';
import { skillHolding } from './siblings.ts';

/** SKILL.md names this many of the user's files as it goes. A page with more is about some other tree of files. */
const FEW_STRANGERS = 2;
/** If this many more files of a folder are absent, the skill may be only a part, which a build lays over the rest. */
const WHOLE_FOLDER = 3;
/** Data outside the folders that a skill ships it in is made at run time. */
const STATE = /^(?!(?:references?|assets|templates|resources)\/).{1,400}\.(?:jsonl?|csv|txt|db|sqlite3?|log)$/;

/** Whoever makes a link means it to open, unless it is part of a sample document. */
function isDeadLink(absence: Absence): boolean {
  const { skill, reference, owner, path, isEntry, isPage, hasFolder, hasNamesake } = absence;
  const { page, mention } = reference;
  if (owner.elsewhere !== undefined || hasNamesake) return true;
  const mayBeOutput = isPage && !isInSkillFolder(path) && nameOf(path) !== 'SKILL.md';
  if (mayBeOutput && linksToOutputs(unresolvedIn(skill).get(page) ?? [])) return false;
  if (isCitedByLabel(absence)) return false;
  if (isEntry) return true;
  // Only a site adds the extension to a link, so the page is a copy from one.
  if (extensionOf(path) === '' && !mention.path.endsWith('/') && !path.startsWith('../')) return false;
  // Other pages cite sources and show pictures that were never shipped, and some are samples from end to end.
  const isSamplePage =
    ['example', 'sample'].some((word) => page.path.toLowerCase().includes(word)) ||
    (writesSkills(skill) && strangersOf(absence) > FEW_STRANGERS);
  if (!climbsOut(reference))
    return !isProjectFile(mention.path) && !isSamplePage && (hasFolder || (isPage && !writesSkills(skill)));
  // A README is read in the repository, so a link out of the skill should open there.
  if (isBackgroundPage(page.path)) return true;
  return !isInProjectsFolder(absence) && (hasFolder || isPage || ['assets', 'scripts'].includes(topOf(path)));
}

/** The path starts at the skill's folder or its plugin's, by a variable or by name. */
function isDeadRootedPath(absence: Absence): boolean {
  const { skill, reference, usage, owner, isEntry, hasFolder, hasNamesake } = absence;
  const { mention, address } = reference;
  if ((writesSkills(skill) && owner.kind === 'package') || isSetToAnotherFolder(absence)) return false;
  // Other pages are shared between skills or show another skill's commands, so there no other path may point away.
  const fitsPage = hasFolder ? strangersOf(absence) === 0 : usage.place === 'program' && isAlone(absence);
  const mayBeOwn = owner.kind === 'package' || (!owner.elsewhere && fitsPage);
  // Where SKILL.md gives the very same path, the page is not speaking of another skill.
  if (!isEntry) return usage.evidence !== 'named' && (mayBeOwn || skill.entry.text.includes(mention.written));
  // A path from the top of the repository often tells where a file is made, or where it once was.
  if (address.kind === 'repository') return usage.place === 'program' || hasNamesake;
  return usage.evidence !== 'named' || usage.place === 'span' || (usage.place === 'argument' && hasFolder);
}

const isNeeded = ({ place, isOrdered, isDescribed }: Usage): boolean =>
  place === 'program' || (isOrdered === true && !isDescribed);

/** In a skill's other pages, most loose paths are quoted from somewhere else. That shows in the paths round them. */
function isDeadInOtherPage(absence: Absence): boolean {
  const { reference, usage, owner, isPage, hasFolder } = absence;
  if (owner.elsewhere || !reference.mention.path.includes('/') || !(hasFolder || climbsOut(reference))) return false;
  if (usage.place === 'program' && !isPage) return true;
  const isClaimed = owner.certainty === 'sure';
  const isListed = usage.evidence === 'entry' && usage.place === 'span' && isClaimed && isPage;
  return (isListed || (isNeeded(usage) && (isPage || isClaimed))) && strangersOf(absence) === 0;
}

/** In SKILL.md, a path is the skill's if its folder is. Otherwise the page must show that it is no project's. */
function isDeadInEntry(absence: Absence): boolean {
  const { skill, reference, usage, owner, path, isPage, hasFolder } = absence;
  const { place, evidence, saidOwner } = usage;
  const isClaimed = owner.certainty === 'sure';
  // A project's own skill names that project's files.
  const mayBeProjects = skill.placement.hostFolder !== undefined && saidOwner !== 'skill';
  if (mayBeProjects && !(isClaimed ? isNeeded(usage) || (hasFolder && evidence === 'entry') : hasFolder)) return false;
  if (isClaimed) return evidence !== 'named' || place === 'span';
  if (isSetAgainstOwn(absence)) return false;
  // A project that the page has the agent fetch has scripts of its own.
  if (!hasFolder && topOf(path) === 'scripts' && fetchesProject(reference.page)) return false;
  if (isPage && !path.includes('/') && isNeeded(usage) && isCustomaryPage(path)) return true;
  if (hasFolder && isPage && isNeeded(usage) && reference.mention.path.includes('/')) return true;
  if (isInInventory(absence)) return true;
  // Of a command's arguments, only the source of a copy is sure to be read.
  if (place === 'prose' || (place === 'argument' && !(hasFolder && evidence === 'order'))) return false;
  if (evidence === 'named') return !owner.elsewhere && isAmongFellows(absence);
  if (hasFolder) return usage.role === 'run' || isAmongFellows(absence) || strangersOf(absence) < FEW_STRANGERS;
  if (owner.elsewhere || !(isNeeded(usage) || owner.certainty === 'likely')) return false;
  // It is projects that sort their scripts into folders.
  if ((topOf(path) === 'scripts' && !isFlat(path)) || fetchesProject(reference.page)) return false;
  if (isPage) return strangersOf(absence) <= FEW_STRANGERS;
  return usage.role === 'run' ? strangersOf(absence) < FEW_STRANGERS : foreignersOf(absence) === 0;
}

/** The path has no fixed start, so it could be another skill's, a tool's or the project's. */
function isDeadLoosePath(absence: Absence): boolean {
  const { skill, reference, usage, owner, path, isEntry, hasNamesake } = absence;
  const isRun = usage.place === 'program';
  if (isSearchedFor(reference) || STATE.test(path) || (!isRun && isShorthand(absence))) return false;
  if (owner.kind === 'sibling') return isEntry && usage.place !== 'prose';
  if (isSaidToBeElsewhere(absence) || isCopiedOut(absence)) return false;
  if (writesSkills(skill) && !(isEntry && (isRun || isAlone(absence)))) return false;
  // The file was moved within the skill. A name of one word could be anyone's.
  const isOwnName = owner.certainty === 'sure' || (isNeeded(usage) && hasDistinctName(path));
  if (hasNamesake && (isRun || (isOwnName && (isNeeded(usage) || usage.place === 'span')))) return true;
  return (isEntry ? isDeadInEntry : isDeadInOtherPage)(absence);
}

/** Whether a likely fault is a sure one: SKILL.md needs the file, and nothing suggests that it comes from elsewhere. */
function isSure(absence: Absence): boolean {
  const { skill, reference, usage, owner, path, isEntry, isPage, hasFolder, hasNamesake } = absence;
  const { place, evidence, saidOwner } = usage;
  if (!isEntry || owner.elsewhere !== undefined || isAssembled(skill, path)) return false;
  // A skill among templates or examples may name files that its copies are to add.
  if (isTemplatePage(`${skill.pathInRepository}/`)) return false;
  // An install may put a shared folder or another skill beside this one, but adds no page to a skill that is there.
  if (path.startsWith('../') && owner.kind !== 'package')
    return place === 'link' && isPage && skillHolding(skill, path) !== undefined;
  if (writesSkills(skill) && !(hasFolder && place === 'link')) return false;
  if (!hasFolder && othersAbsent(absence).length - strangersOf(absence) >= WHOLE_FOLDER) return false;
  if (place === 'link') {
    const isInOwnFolder = path.includes('/') && (hasFolder || isInSkillFolder(path));
    const mayBeProjects = isProjectFile(nameOf(path)) || isInProjectsFolder(absence) || followsSample(reference);
    return isInOwnFolder || (isPage && !mayBeProjects);
  }
  // A command with a variable is run as it stands. One with a blank may be a sketch, or the source of a build.
  if (reference.address.kind !== 'relative') return place === 'program' && reference.mention.path[0] === '$';
  const isOpened = place === 'program' || (place === 'span' && evidence === 'order');
  if (!isOpened || owner.certainty !== 'sure' || !(isPage || hasNamesake || saidOwner === 'skill')) return false;
  if (saidOwner !== 'skill' && !hasNamesake && followsName(skill, reference)) return false;
  // A folder goes with its last file.
  return hasFolder || hasNamesake || (usage.isOrdered === true && strangersOf(absence) <= FEW_STRANGERS);
}

/** Whether there is too little behind a path even for a note. */
function isIdle(absence: Absence): boolean {
  const { skill, usage, owner, path, hasFolder } = absence;
  const { place, evidence } = usage;
  if (evidence === 'structure') return false;
  // Most arguments are the user's input, and a script's name with no extension counts only where it is run.
  if (place === 'argument' && owner.certainty !== 'sure' && !(evidence === 'order' && hasFolder)) return true;
  if (extensionOf(path) === '') return true;
  if (writesSkills(skill)) return !(usage.isOrdered && hasFolder && owner.certainty !== 'possible');
  return owner.certainty === 'possible' && evidence !== 'order' && !isInInventory(absence);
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
  if (isMirroredPage(skill, page) || isPlanned(reference)) return 'note';
  if (isSampleLink(absence)) return 'note';
  if (owner.holdsAbove) return 'warning';
  const isLink = usage.place === 'link';
  if (!(isLink ? isDeadLink : address.kind === 'relative' ? isDeadLoosePath : isDeadRootedPath)(absence)) return 'note';
  if (isKeptPrivate(absence)) return 'note';
  if (audienceAt(page, mention) !== 'maintainer') return isSure(absence) ? 'error' : 'warning';
  // Those who maintain a skill have its repository, and a reference page may have been built from another place in it.
  return isLink && (absence.isEntry || !path.startsWith('../')) ? 'warning' : 'note';
}
