import {
  enteredIn,
  groupBy,
  hasPlainName,
  instructionPagesOf,
  memoize,
  nameOf,
  namesIn,
  parentOf,
  type Skill,
  type SourceFile,
} from '../../../src/rule-api.ts';

const TEST_PATH =
  /(?:^|\/)(?:(?:tests?|__tests__|testdata|fixtures?|evals?|benchmarks?)(?:\/|\.json$)|test_[^/]{1,200}$)|[._](?:test|spec)\.\w{1,4}$/;
const EXAMPLE_PATH = /(?:^|\/)(?:examples?|samples?)\//;
/** The folder of a path whose last part is built at run time, as in `bin/tool-$ARCH`. */
const FOLDER_OF_BUILT_NAME = /(?<![\w.-])[\w.-]{1,100}(?=\/[\w.-]{0,100}[${%])/g;

const unnamedFilesOf = memoize((skill: Skill): Set<SourceFile> => {
  const pages = skill.isPackage ? [skill.entry] : instructionPagesOf(skill);
  const named = new Set(pages.flatMap(({ text }) => [...namesIn(text)]));
  // Every page in these folders of a package is a command or an agent.
  const isLoaded = (path: string): boolean => skill.isPackage && /(?:^|\/)(?:commands|agents|prompts)\//.test(path);
  return new Set(
    skill.ownFiles.filter((file) => !isLoaded(file.path) && !named.has(nameOf(file.path)) && hasPlainName(file)),
  );
});

/** Whether a file belongs to the skill's tests. One that the instructions name is read by the model, wherever it lies. */
export const isTestData = (skill: Skill, file: SourceFile): boolean =>
  TEST_PATH.test(file.path) && unnamedFilesOf(skill).has(file);

/** Only the folder counts, since a `scripts/test_connection.py` tries a real account. */
export const liesInTests = ({ path }: SourceFile): boolean => TEST_PATH.test(`${parentOf(path)}/`);

const DOCUMENTS = ['/doc/', '/docs/', '/reference/', '/references/'];

/** Whether a file is kept for reading, whatever its format. */
export const liesInDocuments = ({ path, isScript }: SourceFile): boolean =>
  !isScript && DOCUMENTS.some((folder) => `/${path}`.includes(folder));

const isAside = ({ path }: SourceFile): boolean => TEST_PATH.test(path) || EXAMPLE_PATH.test(path);

/**
 * The files among the tests and examples that the skill or package puts to work: those that its instructions, scripts or
 * hooks name, and those that these name in turn. A page that names a sample script or page only shows it.
 */
const usedFilesOf = memoize((skill: Skill): Set<SourceFile> => {
  const aside = skill.ownFiles.filter(isAside);
  const byName = groupBy(aside, ({ path }) => nameOf(path));
  const byFolder = groupBy(aside, ({ path }) => nameOf(parentOf(path)));
  // A package.json names the tests for its maintainers. What a host runs from it is entered.
  const working = skill.isPackage ? skill.texts.filter(({ path }) => nameOf(path) !== 'package.json') : skill.scripts;
  const used = new Set([
    ...(skill.isPackage ? [] : instructionPagesOf(skill).filter(({ path }) => !EXAMPLE_PATH.test(path))),
    ...working.filter((file) => !isAside(file)),
    ...aside.filter(({ path }) => enteredIn(skill).has(path)),
  ]);
  // A set's iterator also gives what is added on the way.
  for (const { text, language } of used) {
    const isShown = (file: SourceFile): boolean =>
      language === 'markdown' && EXAMPLE_PATH.test(file.path) && (file.isScript || file.language === 'markdown');
    const named = [
      ...[...namesIn(text)].flatMap((name) => byName.get(name) ?? []),
      ...[...new Set(text.match(FOLDER_OF_BUILT_NAME))].flatMap((folder) => byFolder.get(folder) ?? []),
    ];
    for (const file of named) if (!isShown(file)) used.add(file);
  }
  return used;
});

/** Whether only the skill's tests have a use for a file. */
export const isOnlyForTests = (skill: Skill, file: SourceFile): boolean =>
  isTestData(skill, file) && !usedFilesOf(skill).has(file);

/** Whether a file lies among the examples, and the skill does not put it to work. */
export const isOnlyAnExample = (skill: Skill, file: SourceFile): boolean =>
  EXAMPLE_PATH.test(file.path) && !usedFilesOf(skill).has(file);
