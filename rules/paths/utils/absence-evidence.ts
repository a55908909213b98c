// What a skill, its pages and its repository show about a file that is not there. `absence.ts` weighs it.
import {
  extensionOf,
  fileIndexOf,
  foundAbove,
  groupBy,
  isInSkillFolder,
  isProjectFile,
  isProjectFolder,
  memoize,
  nameOf,
  type Owner,
  posix,
  type Reference,
  referencesOf,
  relative,
  type Skill,
  type SourceFile,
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

/** This many bundled files from one folder show that SKILL.md means the skill's folder by that name. */
const SEVERAL = 2;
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

const resolvedByLine = memoize((skill: Skill) =>
  groupBy(
    referencesOf(skill).all.filter(({ target }) => target !== undefined),
    (reference) => `${lineOf(reference)} ${reference.page.path}`,
  ),
);

/** The bundled files of the same folder that the lines above and below name. */
export const neighboursOf = ({ skill, reference, path }: Absence): Reference[] =>
  [-2, -1, 1, 2]
    .flatMap((step) => resolvedByLine(skill).get(`${lineOf(reference) + step} ${reference.page.path}`) ?? [])
    .filter(({ target = '' }) => topOf(target) === topOf(path));

const bundledInEntry = memoize((skill: Skill) => {
  const named = referencesOf(skill).all.filter(({ page, target = '' }) => page === skill.entry && skill.file(target));
  return groupBy([...new Set(named.map(({ target }) => target as string))], topOf);
});

/** Whether SKILL.md lists the path, or sends the agent to it, as it does with several files that the same folder has. */
export function isAmongFellows({ skill, usage, path, hasFolder }: Absence): boolean {
  const isGiven = usage.evidence === 'entry' || (usage.isOrdered === true && !usage.isDescribed);
  const fellows = bundledInEntry(skill).get(topOf(path)) ?? [];
  return isGiven && hasFolder && fellows.length >= SEVERAL && !isProjectFolder(topOf(path));
}

/** Whether a page names the one beside it by the folder that both were moved from. A name of one word could be anyone's. */
export function wasMovedWithPage({ skill, reference: { page }, path, isPage }: Absence): boolean {
  const name = nameOf(path);
  const isDistinct = name.includes('-') || name.includes('_');
  const beside = skill.file(`${posix.dirname(page.path)}/${name}`);
  return isPage && isDistinct && beside !== undefined && beside !== page;
}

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
  const looksBundled = isPage || hasFolder || (isEntry && topOf(path) === 'scripts');
  return !looksBundled || isProjectFile(posix.normalize(reference.mention.path)) || isInProjectsFolder(absence);
}

const firstSampleIn = memoize(({ text }: Reference['page']) => `${text}\`\`\`markdown`.indexOf('```markdown'));

export const followsSample = ({ page, mention }: Reference): boolean => firstSampleIn(page) < mention.start;

/** Whether a .gitignore names this very file, which each user then keeps for themselves. */
export function isKeptPrivate({ skill, path }: Absence): boolean {
  const { folder, boundary } = skill.location;
  const lists = [skill.file('.gitignore'), skill.fileOutside(relative(folder, `${boundary}/.gitignore`))];
  const names = [path, `${skill.pathInRepository}/${path}`];
  return lists.some((list) => list && names.some((name) => linesOf(list).has(name) || linesOf(list).has(`/${name}`)));
}

const linesOf = memoize(({ text }: SourceFile) => new Set(text.split('\n').map((line) => line.trim())));
