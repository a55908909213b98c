// What a skill, its pages and its repository show about a file that is not there. `absence.ts` weighs it.
import {
  extensionOf,
  fileIndexOf,
  foundAbove,
  groupBy,
  intendedBlocksOf,
  introductionAt,
  isInSkillFolder,
  isProjectFile,
  isProjectFolder,
  lineAfter,
  lineBefore,
  memoize,
  nameOf,
  type Owner,
  posix,
  type Reference,
  referencesOf,
  relative,
  type Skill,
  type SourceFile,
  sectionAt,
  type Usage,
} from '../../../src/rule-api.ts';

export interface Absence {
  skill: Skill;
  reference: Reference;
  usage: Usage;
  owner: Owner;
  path: string;
  isEntry: boolean;
  isPage: boolean;
  /** The skill has the folder that the file would be in. */
  hasFolder: boolean;
  /** The skill has a file of nearly that name, so the path is a slip or the file was moved. */
  hasNamesake: boolean;
}

/** The folders in which skills keep their files, most often with no folders below. */
const USUAL_FOLDERS = ['references', 'reference', 'scripts', 'assets', 'templates', 'resources', 'examples'];
/** How the headings over a list of a skill's files end. */
const INVENTORIES = ['references', 'resources', 'scripts', 'assets', 'templates'];
/** Before those, these words still leave the files the skill's. */
const OWN_KINDS = 'additional and available bundled helper included reference skill supporting utility'.split(' ');
/** The word as a marker, and not as what a sentence is about. */
const PLANNED = /(?:^|[^\w\s`"']\s?)TODO\b|\bTODO:/;
const MOST_COMPARED = 50;
export const topOf = (path: string): string => path.split('/', 1)[0] as string;

const lineOf = ({ page, mention }: Reference): number => page.lines.lineAt(mention.start);

export const unresolvedIn = memoize((skill: Skill) => {
  const { unresolved, unresolvedInReadme } = referencesOf(skill);
  return groupBy([...unresolved, ...unresolvedInReadme], ({ page }) => page);
});

const distinctFilesOf = memoize((unresolved: Reference[]): Reference[] => {
  const files = unresolved.filter(({ mention, expected }) => mention.path.includes('/') && extensionOf(expected));
  return [...groupBy(files, ({ expected }) => expected).values()]
    .slice(0, MOST_COMPARED)
    .map(([first]) => first as Reference);
});

/** The other files that the page names and the skill lacks. Those on the line of a command are its input or output. */
export function othersAbsent({ skill, reference, usage }: Absence): string[] {
  return distinctFilesOf(unresolvedIn(skill).get(reference.page) ?? [])
    .filter((other) => other.expected !== reference.expected)
    .filter((other) => usage.place !== 'program' || lineOf(other) !== lineOf(reference))
    .map(({ expected }) => expected);
}

export const isAlone = (absence: Absence): boolean => othersAbsent(absence).length === 0;

/** How many of those lie in other folders. Each is a reason to think that the page's paths start somewhere else. */
export const strangersOf = (absence: Absence): number =>
  othersAbsent(absence).filter((other) => topOf(other) !== topOf(absence.path)).length;

export const isFlat = (path: string): boolean => path.split('/').length === 2;

const looksBundled = (path: string): boolean =>
  isInSkillFolder(path) || (isFlat(path) && USUAL_FOLDERS.includes(topOf(path)));

/** How many of the strangers lie where no skill keeps files. The rest only show that more of the skill is lost. */
export const foreignersOf = (absence: Absence): number =>
  othersAbsent(absence).filter((other) => topOf(other) !== topOf(absence.path) && !looksBundled(other)).length;

const sectionOf = ({ page, mention }: Reference) => sectionAt(page, mention.start);

const namedBySection = memoize((skill: Skill) =>
  groupBy(
    referencesOf(skill).all.filter(({ page, mention }) => page === skill.entry && mention.path.includes('/')),
    sectionOf,
  ),
);

const fellowsInSection = ({ skill, reference }: Absence): Reference[] =>
  (namedBySection(skill).get(sectionOf(reference)) ?? []).slice(0, MOST_COMPARED);

/** The other files of the path's section that are or look like the skill's, unless most files there do not. */
function ownInSection(absence: Absence): Reference[] | undefined {
  const others = fellowsInSection(absence).filter(({ expected }) => expected !== absence.path && extensionOf(expected));
  const own = others.filter(({ target, expected }) => target !== undefined || looksBundled(expected));
  return 2 * own.length < others.length ? undefined : own;
}

function isOfSomeKind(title: string): boolean {
  const kind = title.split(' ').at(-2) ?? '';
  return kind.toUpperCase() !== kind && !OWN_KINDS.includes(kind);
}

/** Whether the path is in the part of SKILL.md that lists the skill's files, by its heading or by the rest of the list. */
export function isInInventory(absence: Absence): boolean {
  const { skill, reference, usage, owner, path, isEntry, hasFolder } = absence;
  if (!isEntry || owner.elsewhere || !(usage.evidence === 'entry' || usage.isOrdered)) return false;
  if (!looksBundled(path) && !(hasFolder && path.includes('/') && !isProjectFolder(topOf(path)))) return false;
  const own = ownInSection(absence);
  if (!own) return false;
  const title = sectionOf(reference).title.toLowerCase();
  const surelyOwn = own.filter(({ expected }) => skill.file(expected) || isInSkillFolder(expected));
  // Projects have "static assets" and "build scripts" too.
  const isProjects = !hasFolder && surelyOwn.length === 0 && isOfSomeKind(title);
  if (!isProjects && INVENTORIES.some((word) => title.endsWith(word))) return true;
  return usage.evidence === 'entry' && surelyOwn.some((other) => other.usage()?.evidence === 'entry');
}

/** Whether the section gives the skill's own files from a variable, and so means the project's by a bare path. */
export const isSetAgainstOwn = (absence: Absence): boolean =>
  absence.usage.place === 'program' &&
  fellowsInSection(absence).some(
    (other) =>
      other.address.kind === 'skill-root' &&
      topOf(other.target ?? '') === topOf(absence.path) &&
      Math.abs(lineOf(other) - lineOf(absence.reference)) <= 2,
  );

const foldersNamedInEntry = memoize((skill: Skill) => {
  const named = referencesOf(skill).all.filter(({ page, target = '' }) => page === skill.entry && skill.file(target));
  return groupBy([...new Set(named.map(({ target }) => target as string))], (path) => posix.dirname(path));
});

/** Whether SKILL.md names bundled files in the same folder, and so means the skill's folder by that name. */
export function isAmongFellows(absence: Absence): boolean {
  const { skill, path } = absence;
  if (!path.includes('/') || isProjectFolder(topOf(path))) return false;
  const { length } = foldersNamedInEntry(skill).get(posix.dirname(path)) ?? [];
  return length > 1 || (length === 1 && ownInSection(absence) !== undefined);
}

export const hasDistinctName = (path: string): boolean => nameOf(path).includes('-') || nameOf(path).includes('_');

const linesOf = memoize(({ text }: SourceFile) => new Set(text.split('\n').map((line) => line.trim())));

const linesWithPaths = memoize((page: SourceFile) =>
  [...linesOf(page)].filter((line) => line.includes('/')).slice(0, 10 * MOST_COMPARED),
);

/** Whether another skill has the file, and some line of the page names that skill together with such a folder. */
export function isSaidToBeElsewhere({ reference, owner: { elsewhere }, path }: Absence): boolean {
  const holder = elsewhere?.endsWith(`/${path}`) ? nameOf(elsewhere.slice(0, -path.length - 1)) : '..';
  const namesHolder = (line: string): boolean => [`${holder}\``, `${holder} skill`].some((name) => line.includes(name));
  return (
    holder !== '..' &&
    linesWithPaths(reference.page).some((line) => namesHolder(line) && line.includes(`\`${topOf(path)}/`))
  );
}

/** Whether the page itself sets the variable that a path starts from, to another skill or to a folder in this one. */
export function isSetToAnotherFolder({ skill, reference: { page, mention }, owner, hasNamesake }: Absence): boolean {
  const setting = `${topOf(mention.path).replace(/[${}]/g, '')}=`;
  const at = page.text.lastIndexOf(setting, mention.start);
  if (at < 0) return false;
  const value = lineAfter(page.text, at);
  return (
    hasNamesake || owner.elsewhere !== undefined || (value.includes('skills/') && !value.includes(skill.folderName))
  );
}

/** Whether the path's line, or the line that opens its list, gives the file as yet to be made. */
export const isPlanned = ({ page, mention }: Reference): boolean =>
  PLANNED.test(lineBefore(page.text, mention.start)) ||
  [' Future ', ' Planned '].some((word) => introductionAt(page, mention.start).includes(word));

/** A page that links to files which the agent is to write likely links to others in the project too. */
export const linksToOutputs = memoize((unresolved: Reference[]): boolean =>
  unresolved.some(({ mention, usage }) => mention.isTarget && usage()?.role === 'write'),
);

const referencesByName = memoize((skill: Skill) =>
  groupBy(referencesOf(skill).all, ({ page, mention }) => `${page.path}\n${nameOf(mention.path)}`),
);

/** Whether the page gives the path, or its folder, at greater length elsewhere. */
export function isShorthand({ skill, reference: { page, mention, expected: path }, hasFolder }: Absence): boolean {
  if (!hasFolder && page.text.includes(`/${topOf(path)}/\``)) return true;
  return (referencesByName(skill).get(`${page.path}\n${nameOf(mention.path)}`) ?? [])
    .slice(0, MOST_COMPARED)
    .some(({ mention: { path: longer }, expected }) =>
      path.includes('/')
        ? longer.endsWith(`/${mention.path}`) && skill.probe(expected) === 'file'
        : expected.endsWith(`/${path}`),
    );
}

/** Whether the path is that of a copy in the project: the page puts a file there, or the skill has a template of the script. */
export function isCopiedOut({ skill, reference: { page, mention }, path }: Absence): boolean {
  const namesakes = topOf(path) === 'scripts' ? fileIndexOf(skill).named(nameOf(path)) : [];
  if (namesakes.some((file) => topOf(file) === 'templates')) return true;
  return (referencesByName(skill).get(`${page.path}\n${nameOf(mention.path)}`) ?? [])
    .slice(0, MOST_COMPARED)
    .some((other) => other.mention.path.endsWith(`/${path}`) && other.usage()?.role === 'write');
}

/** Whether a page cites some project's sources by links whose text has the file's whole path, or a line of it. */
const citesByLabel = memoize((unresolved: Reference[]): boolean =>
  unresolved.some(({ page, mention: { isTarget, path, start } }) => {
    const before = isTarget && !path.includes('/') && !path.endsWith('.md') ? lineBefore(page.text, start) : '';
    return [`/${path}`, `${path}:`].some((citation) => before.slice(before.lastIndexOf('[')).includes(citation));
  }),
);

export const isCitedByLabel = ({ skill, reference, isPage }: Absence): boolean =>
  !isPage && !reference.mention.path.includes('/') && citesByLabel(unresolvedIn(skill).get(reference.page) ?? []);

export const fetchesProject = memoize(({ text }: SourceFile): boolean =>
  ['git clone ', ' git+https:'].some((command) => text.includes(command)),
);

/** Whether the skill has no folder of references but one lies above it, from which a build or a server may fill it. */
export const isAssembled = (skill: Skill, path: string): boolean =>
  isInSkillFolder(path) && !fileIndexOf(skill).has(topOf(path)) && foundAbove(skill, topOf(path)) !== undefined;

export const climbsOut = ({ mention }: Reference): boolean => mention.path.startsWith('../');

export const isInProjectsFolder = ({ reference, path, hasFolder }: Absence): boolean =>
  !hasFolder && isProjectFolder(topOf(climbsOut(reference) ? path : posix.normalize(reference.mention.path)));

/** A sample links to the files of a project, and a fence inside it makes the rest of it look like the page's own text. */
export function isSampleLink(absence: Absence): boolean {
  const { reference, usage, path, isEntry, isPage, hasFolder, hasNamesake } = absence;
  if (usage.place !== 'link' || hasNamesake || climbsOut(reference) || !followsSample(reference)) return false;
  const mayBeOwn = isPage || hasFolder || (isEntry && topOf(path) === 'scripts');
  return !mayBeOwn || isProjectFile(posix.normalize(reference.mention.path)) || isInProjectsFolder(absence);
}

const firstSampleIn = memoize((page: SourceFile): number =>
  Math.min(
    `${page.text}\`\`\`markdown`.indexOf('```markdown'),
    intendedBlocksOf(page).find(({ sampleStart }) => sampleStart !== undefined)?.start ?? Infinity,
  ),
);

export const followsSample = ({ page, mention }: Reference): boolean => firstSampleIn(page) < mention.start;

/** Whether a .gitignore names this very file, which each user then keeps for themselves. */
export function isKeptPrivate({ skill, path }: Absence): boolean {
  const { folder, boundary } = skill.location;
  const lists = [skill.file('.gitignore'), skill.fileOutside(relative(folder, `${boundary}/.gitignore`))];
  const names = [path, `${skill.pathInRepository}/${path}`];
  return lists.some((list) => list && names.some((name) => linesOf(list).has(name) || linesOf(list).has(`/${name}`)));
}
