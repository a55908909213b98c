import { nameOf, type Skill, type SourceFile } from '../../../src/rule-api.ts';

const TEST_PATH =
  /(?:^|\/)(?:(?:tests?|__tests__|testdata|fixtures?|evals?)\/|test_[^/]{1,200}$)|[._](?:test|spec)\.\w{1,4}$/;

/** Whether a file belongs to the skill's tests. One that the skill names is read by the model, wherever it lies. */
export const isTestData = (skill: Skill, file: SourceFile): boolean =>
  TEST_PATH.test(file.path) &&
  // Every page in these folders of a package is a command or an agent.
  !(skill.isPackage && /(?:^|\/)(?:commands|agents|prompts)\//.test(file.path)) &&
  !skill.entry.text.includes(nameOf(file.path));
