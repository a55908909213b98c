// The level of a finding about a file that is not there. It is a note, unless there is evidence that the path was meant
// for a file of the library and that the agent needs it.
import {
  audienceAt,
  extensionOf,
  fileIndexOf,
  groupBy,
  isCopiedPage,
  isInSkillFolder,
  isProjectFile,
  isSearchedFor,
  memoize,
  nameOf,
  type Owner,
  posix,
  type Reference,
  referencesOf,
  type Severity,
  type Skill,
  spanOf,
  type Usage,
  writesSkills,
} from '../../../src/rule-api.ts';
import { atMost } from './severity.ts';
import { skillHolding } from './siblings.ts';

interface Absence {
  skill: Skill;
  reference: Reference;
  usage: Usage;
  owner: Owner;
  isEntry: boolean;
  /** The skill has the folder that the file would be in. */
  hasFolder: boolean;
  /** The skill has a file of that name in another folder, so the path is a slip or the file was moved. */
  hasNamesake: boolean;
}

/** A page that names more files than this in other folders that the skill lacks is about some other tree of files. */
const FEW_STRANGERS = 2;
const MOST_COMPARED = 50;
/** Data outside the folders that a skill ships it in is made at run time. */
const STATE = /^(?!(?:references?|assets|templates|resources)\/).{1,400}\.(?:jsonl?|csv|txt)$/;

const topOf = (path: string): string => path.split('/', 1)[0] as string;

const unresolvedIn = memoize((skill: Skill) => groupBy(referencesOf(skill).unresolved, ({ page }) => page));

/** The distinct files that a page names and the skill lacks, counted by their top folder. */
const strangersOf = memoize((unresolved: Reference[]) => {
  const files = unresolved.filter(
    ({ mention, expected }) => mention.path.includes('/') && extensionOf(expected) !== '',
  );
  const paths = new Set(files.map(({ expected }) => expected));
  return { total: paths.size, byTop: groupBy([...paths], topOf) };
});

/** Whether the page's other paths give no reason to think that this one starts anywhere but in the skill. */
function isAboutOwnFiles({ skill, reference, owner, isEntry }: Absence): boolean {
  const { total, byTop } = strangersOf(unresolvedIn(skill).get(reference.page) ?? []);
  const top = topOf(owner.path);
  // SKILL.md names a few of the user's files as it goes, and so does a command.
  const allowed = isEntry || top === 'scripts' ? FEW_STRANGERS : 0;
  return total - (byTop.get(top)?.length ?? 0) <= allowed;
}

/** Whether the path stands in a table of files in several folders that the skill lacks, which is about another tree. */
function listsStrangers({ skill, reference: { page, mention }, owner }: Absence): boolean {
  const table = page.markdown.nodesAt(mention.start).find(({ type }) => type === 'table');
  if (!table) return false;
  const { start, end } = spanOf(table);
  const rows = unresolvedIn(skill)
    .get(page)
    ?.filter((each) => start <= each.mention.start && each.mention.start < end);
  const tops = [...strangersOf(rows ?? []).byTop.keys()];
  return tops.filter((top) => top !== topOf(owner.path) && !fileIndexOf(skill).has(top)).length >= FEW_STRANGERS;
}

const entersProject = memoize(({ text }: Reference['page']): boolean =>
  ['git clone ', './configure', '\nmake ', '\ncmake '].some((command) => text.includes(command)),
);

/** A page that links to files which the agent is to write likely links to others in the project too. */
const linksToOutputs = memoize((unresolved: Reference[]): boolean =>
  unresolved.some(({ mention, usage }) => mention.isTarget && usage()?.role === 'write'),
);

const referencesByName = memoize((skill: Skill) =>
  groupBy(referencesOf(skill).all, ({ page, mention }) => `${page.path}\n${nameOf(mention.path)}`),
);

/** Whether the page gives the path whole elsewhere and that leads to a file, or has a loose file in some folder too. */
function isShorthand({ skill, reference: { page, mention, expected } }: Absence): boolean {
  const namesakes = referencesByName(skill).get(`${page.path}\n${nameOf(mention.path)}`) ?? [];
  return namesakes
    .slice(0, MOST_COMPARED)
    .some(
      (other) =>
        (other.mention.path.endsWith(`/${mention.path}`) && skill.probe(other.expected) === 'file') ||
        (!expected.includes('/') && other.target === undefined && other.expected.endsWith(`/${expected}`)),
    );
}

/** The blocks in which a path starts from the skill's folder by a variable or a placeholder. */
const rootedBlocksOf = memoize(
  (skill: Skill) =>
    new Set(
      referencesOf(skill)
        .all.filter(({ address }) => address.kind === 'skill-root')
        .map(blockOf),
    ),
);

const blockOf = ({ page, mention }: Reference) => page.markdown.nodesAt(mention.start).at(-1);

/** A link that leaves the skill. An install or a build may put a shared folder or another skill beside this one. */
function levelOfOutwardLink({ skill, reference, isEntry, owner: { path } }: Absence): Severity {
  // A reference page that points at a folder elsewhere cites its source, such as a clone that git ignores.
  if (!isEntry && reference.mention.path.endsWith('/')) return 'note';
  if (isProjectFile(nameOf(path)) && nameOf(path) !== 'SKILL.md') return writesSkills(skill) ? 'note' : 'warning';
  // Nothing adds a page to a skill that is there already.
  return path.endsWith('.md') && skillHolding(skill, path) ? 'error' : 'warning';
}

function levelOfLink(absence: Absence): Severity {
  const { skill, reference, owner, isEntry, hasFolder, hasNamesake } = absence;
  const { page, mention } = reference;
  const { path } = owner;
  const isPage = path.endsWith('.md');
  if (owner.elsewhere !== undefined) return 'warning';
  if (!isInSkillFolder(path) && linksToOutputs(unresolvedIn(skill).get(page) ?? [])) return 'note';
  if (path.startsWith('../')) return levelOfOutwardLink(absence);
  if (writesSkills(skill) && !hasFolder) return isEntry ? 'warning' : 'note';
  const isInOwnFolder = hasFolder && path.includes('/');
  if (isEntry) return isInOwnFolder || (isPage && !isProjectFile(nameOf(path))) ? 'error' : 'warning';
  if (hasNamesake || mention.path.startsWith('../')) return 'warning';
  // Other pages hold samples of documents, which link to the files that would stand beside them.
  const isSamplePage = ['example', 'sample'].some((word) => page.path.toLowerCase().includes(word));
  const isSample = isSamplePage || isProjectFile(mention.path);
  return !isSample && (isPage || hasFolder) ? 'warning' : 'note';
}

/** The path starts at the skill's folder or its plugin's, by a variable or by name. */
function levelOfRootedPath(absence: Absence): Severity {
  const { skill, reference, usage, owner, isEntry, hasFolder, hasNamesake } = absence;
  const { page, mention, address } = reference;
  // A page that sets the variable itself may set it to a folder below the skill's.
  const variable = topOf(mention.path).replace(/[${}]/g, '');
  const isNearby = owner.elsewhere !== undefined || hasNamesake;
  if (isNearby && page.text.includes(`${variable}=`)) return 'note';
  if (writesSkills(skill) && owner.kind === 'package') return 'note';
  // A command with a blank to fill in may be only a sketch. One with a variable is run as it stands.
  const isRunAsWritten = !variable.startsWith('<') && owner.elsewhere === undefined && !writesSkills(skill);
  if (usage.place === 'program') return isRunAsWritten ? 'error' : 'warning';
  // A path from the top of the repository often tells where a file is made, or where it once was.
  if (address.kind === 'repository') return isEntry && hasNamesake ? 'warning' : 'note';
  const isUsed = usage.evidence !== 'named' || usage.place === 'span' || (usage.place === 'argument' && hasFolder);
  return isUsed ? 'warning' : 'note';
}

/** A path under `references/`, or one that its sentence calls the skill's own. */
function levelOfClaimedPath(absence: Absence): Severity {
  const { skill, reference, usage, owner, isEntry, hasFolder, hasNamesake } = absence;
  const { place, evidence, saidOwner } = usage;
  const isNeeded = place === 'program' || (place === 'span' && evidence === 'order');
  if (isNeeded && hasNamesake) return isEntry ? 'error' : 'warning';
  // In a skill's other pages, most such paths are quoted from somewhere else.
  if (!isEntry) return isNeeded && isAboutOwnFiles(absence) ? 'warning' : 'note';
  // After "`notes/reference/`", the page says "`reference/a.md`" for short.
  if (!hasFolder && reference.page.text.includes(`/${topOf(owner.path)}/\``)) return 'note';
  // A project's own skill may be about that project's skills and their pages.
  const mayBeProjects = skill.placement.hostFolder !== undefined && saidOwner !== 'skill';
  if (mayBeProjects && (!isNeeded || usage.isDescribed)) return 'note';
  const isSure = saidOwner === 'skill' || (owner.path.endsWith('.md') && !writesSkills(skill));
  // A folder goes with its last file.
  const isOwn = hasFolder || (usage.isOrdered && isAboutOwnFiles(absence));
  if (isNeeded && isSure && isOwn && !owner.elsewhere) return 'error';
  return evidence !== 'named' || (place !== 'prose' && isAboutOwnFiles(absence)) ? 'warning' : 'note';
}

/** A path such as `scripts/build.sh`, which could as well be the project's or a tool's. */
function levelOfCommonPath(absence: Absence): Severity {
  const { skill, reference, usage, owner, isEntry, hasFolder } = absence;
  const { place, evidence, role } = usage;
  const { path } = owner;
  if (evidence === 'named' || (evidence === 'entry' && listsStrangers(absence))) return 'note';
  const isOwnPage = hasFolder && owner.certainty === 'likely' && path.endsWith('.md');
  if (isOwnPage && usage.isOrdered && (isEntry || isAboutOwnFiles(absence))) return 'warning';
  if (place === 'prose') return 'note';
  // A block that says where the skill's scripts are means the project's by a bare path.
  if (place === 'program' && rootedBlocksOf(skill).has(blockOf(reference))) return 'note';
  if (!isEntry) {
    const isOwn = (hasFolder && place === 'program') || reference.mention.path.startsWith('../');
    return evidence !== 'entry' && isOwn && isAboutOwnFiles(absence) ? 'warning' : 'note';
  }
  if (owner.elsewhere || (hasFolder && (role === 'run' || evidence === 'entry'))) return 'warning';
  // A project's own skill runs the project's scripts, as does one that clones or builds a project. And it is projects that sort
  // their scripts into folders.
  const isSorted = topOf(path) === 'scripts' && path.split('/').length > 2;
  const isProjects = skill.placement.hostFolder !== undefined || isSorted || entersProject(reference.page);
  // A skill about skills is full of made-up paths, which say nothing of a command that it runs.
  const isOwn = isAboutOwnFiles(absence) || (place === 'program' && writesSkills(skill));
  return (hasFolder || !isProjects) && isOwn ? 'warning' : 'note';
}

/** The path has no fixed start. */
function levelOfLoosePath(absence: Absence): Severity {
  const { skill, reference, usage, owner, isEntry } = absence;
  const { path } = owner;
  if (isSearchedFor(reference)) return 'note';
  // The agent knows another skill by its name, whatever the path.
  if (owner.holdsAbove) return nameOf(path) === 'SKILL.md' || usage.place === 'prose' ? 'note' : 'warning';
  if (STATE.test(path) || (usage.place !== 'program' && isShorthand(absence))) return 'note';
  // Pages other than SKILL.md name a neighbour's files loosely, and in a skill about skills they make paths up.
  if (!isEntry && (owner.kind === 'sibling' || writesSkills(skill))) return 'note';
  if (owner.kind === 'sibling') return usage.place === 'prose' ? 'note' : 'warning';
  return owner.certainty === 'sure' ? levelOfClaimedPath(absence) : levelOfCommonPath(absence);
}

/** Whether there is too little behind a path even for a note. */
function isIdle({ skill, usage, owner: { certainty, path }, hasFolder }: Absence): boolean {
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
  const fileIndex = fileIndexOf(skill);
  const absence: Absence = {
    skill,
    reference,
    usage,
    owner,
    isEntry: page === skill.entry,
    hasFolder: fileIndex.has(posix.dirname(owner.path)),
    hasNamesake: !isProjectFile(nameOf(owner.path)) && fileIndex.named(nameOf(owner.path)).length > 0,
  };
  if (isIdle(absence)) return undefined;
  if (isCopiedPage(skill, page)) return 'note';
  const isLink = usage.place === 'link';
  const level = (isLink ? levelOfLink : address.kind === 'relative' ? levelOfLoosePath : levelOfRootedPath)(absence);
  // Those who maintain a skill have its repository, and a reference page may have been built from another place in it.
  const isOwnLink = isLink && (absence.isEntry || !owner.path.startsWith('../'));
  return audienceAt(page, mention) === 'maintainer' ? atMost(level, isOwnLink ? 'warning' : 'note') : level;
}
