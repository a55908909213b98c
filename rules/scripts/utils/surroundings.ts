import { installationOf, memoize, relative, type Skill, type SourceFile } from '../../../src/rule-api.ts';

const foldersAbove = memoize((skill: Skill): string[] => {
  const folders: string[] = [];
  for (let up = '../'; skill.probe(up) !== 'beyond' && up.length < 60; up += '../') folders.push(up);
  return folders;
});

/** The files of one name in the folders above the skill, nearest first. */
export const filesAbove = (skill: Skill, name: string): SourceFile[] =>
  foldersAbove(skill).flatMap((folder) => skill.fileOutside(folder + name) ?? []);

/** The files of one name from a script's folder up to the skill's. A package's own files are only those that it is seen to run. */
export function filesOver(skill: Skill, { path }: SourceFile, name: string): SourceFile[] {
  const folders = path.split('/').slice(0, -1);
  return [...folders.map((_, at) => folders.slice(0, folders.length - at)), []].flatMap(
    (parts) => skill.fileOutside([...parts, name].join('/')) ?? [],
  );
}

/** A page with many lists of requirements has one for each skill, and so does not speak for all. */
export const isCatalogue = memoize(
  ({ text }: SourceFile) => (text.match(/^[#* ]{1,7}Requirements/gim)?.length ?? 0) > 3,
);

/** The READMEs of the skill, and of the plugins or packages that deliver it. */
export const readmesOf = memoize((skill: Skill): SourceFile[] => {
  const { folder } = skill.location;
  const roots = new Set([folder, ...skill.placement.packageRoots]);
  return [...roots]
    .flatMap((root) => skill.fileOutside(relative(folder, `${root}/README.md`)) ?? [])
    .filter((file) => !isCatalogue(file));
});

/** The READMEs that tell a user how to install the skill: those, and the repository's. */
export const frontPagesOf = memoize((skill: Skill): SourceFile[] => [
  ...readmesOf(skill),
  ...filesAbove(skill, 'README.md'),
]);

const saysAny = (skill: Skill, phrases: readonly string[]): boolean =>
  frontPagesOf(skill).some(({ text }) => phrases.some((phrase) => text.includes(phrase)));

/** Whether a README offers a way to install the skill's folder with nothing round it. */
export function isOfferedAlone(skill: Skill): boolean {
  const { usesInstaller, offersSingleSkills, isForSandbox } = installationOf(skill);
  // claude.ai takes one skill in each upload.
  return usesInstaller || offersSingleSkills || isForSandbox;
}

/** Whether a README has the whole repository cloned into a host's folder. */
export const isClonedInPlace = (skill: Skill): boolean =>
  frontPagesOf(skill).some(({ text }) =>
    text.split('\n').some((line) => line.includes('git clone ') && line.includes(' ~/.')),
  );

/** Whether the skill has a README, and none offers to install it by a link. The `skills` installer makes links. */
export const isNeverLinked = (skill: Skill): boolean =>
  !installationOf(skill).usesInstaller &&
  !saysAny(skill, ['ln -s', 'ymlink', 'ymbolic link']) &&
  frontPagesOf(skill).length > 0;

/** The skill's own READMEs, and the pages in which a repository lays down what all of its scripts may count on. */
export const guidesOf = memoize((skill: Skill): SourceFile[] => [
  ...readmesOf(skill),
  ...['README.md', 'AGENTS.md', 'CLAUDE.md'].flatMap((name) => filesAbove(skill, name)),
]);
