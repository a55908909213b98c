import { instructionPagesOf, memoize, nameOf, type Skill, type SourceFile } from '../../../src/rule-api.ts';

const TEST_PATH =
  /(?:^|\/)(?:(?:tests?|__tests__|testdata|fixtures?|evals?|benchmarks?)(?:\/|\.json$)|test_[^/]{1,200}$)|[._](?:test|spec)\.\w{1,4}$/;

/** A name with other characters than these could not be told in a page, so it counts as named. */
const unnamedFilesOf = memoize((skill: Skill): Set<SourceFile> => {
  const pages = skill.isPackage ? [skill.entry] : instructionPagesOf(skill);
  const named = new Set(pages.flatMap(({ text }) => text.match(/\w[\w-]{0,200}(?:\.[\w-]{1,40}){0,5}/g) ?? []));
  // Every page in these folders of a package is a command or an agent.
  const isLoaded = (path: string): boolean => skill.isPackage && /(?:^|\/)(?:commands|agents|prompts)\//.test(path);
  return new Set(
    skill.ownFiles.filter(
      ({ path }) => !isLoaded(path) && !named.has(nameOf(path)) && /^\w[\w.-]*$/.test(nameOf(path)),
    ),
  );
});

/** Whether a file belongs to the skill's tests. One that the instructions name is read by the model, wherever it lies. */
export const isTestData = (skill: Skill, file: SourceFile): boolean =>
  TEST_PATH.test(file.path) && unnamedFilesOf(skill).has(file);
