import { groupBy, lineBefore, memoize, type Skill, type SourceFile, type Span } from '../../../src/rule-api.ts';

const TEST = /(?:^|\/)(?:tests?|__tests__|evals?|fixtures)\/|(?:^|\/)(?:test[_-]|conftest\.)|[._](?:test|spec)\.\w+$/;
const TEMPLATE = /(?:^|\/)(?:assets|templates?|examples?|samples?|boilerplate|references?|rules)\/|\.(?:[jt]sx|d\.ts)$/;

/** Whether a file is a test. The author runs those in the repository, and no agent does. */
export const isTest = ({ path }: SourceFile): boolean => TEST.test(path);

/** Code that is there to be read, or copied into the user's project. */
export const isTemplate = ({ path }: SourceFile): boolean => TEMPLATE.test(path);

export const shellScripts = memoize((skill: Skill) => skill.scripts.filter(({ language }) => language === 'shell'));

/** The shell scripts that parsed without an error. */
export const parsedShellScripts = memoize((skill: Skill) =>
  shellScripts(skill).filter(({ shell }) => shell.errors.length === 0 && shell.nodes.length > 0),
);

export const declaresSh = ({ shebang }: SourceFile): boolean => /^(?:da|a)?sh$/.test(shebang?.interpreter ?? '');

/** The pages that hold instructions for the agent, as opposed to those for people. */
export const instructionPages = memoize((skill: Skill) =>
  skill.texts.filter(
    (file) =>
      file === skill.entry ||
      (file.language === 'markdown' && !/(?:README|CHANGELOG|CONTRIBUTING)\.md$/i.test(file.path)),
  ),
);

/** Whether the sentence that leads up to an offset warns against what follows. */
export function isWarnedAgainst(text: string, offset: number): boolean {
  const sentence = lineBefore(text, offset)
    .split(/[.;!?] |[,:] (?=then |run |use |execute )/)
    .at(-1) as string;
  return /\b(?:not|never|avoid|instead of|rather than|wrong|bad)\b|n['’]t\b|❌/i.test(sentence);
}

/** Whether a file is a template with placeholders, which need not parse until they are filled in. */
export const isUnfilledTemplate = (file: SourceFile): boolean =>
  isTemplate(file) && /\{[{%]|<[\w-]{1,40}>/.test(file.text);

/** The first of the items that start on each line. */
export function firstOnEachLine<Item extends { span: Span }>({ lines }: SourceFile, items: readonly Item[]): Item[] {
  return [...groupBy(items, ({ span }) => lines.lineAt(span.start)).values()].map(([first]) => first as Item);
}
