import {
  audienceAt,
  commandPagesOf,
  groupBy,
  instructionPagesOf,
  memoize,
  type Skill,
  type SourceFile,
  type Span,
  stanceToward,
} from '../../../src/rule-api.ts';

export { isBuilt, isTest } from '../../../src/rule-api.ts';

const TEMPLATE =
  /(?:^|\/)(?:assets|templates?|examples?|samples?|boilerplate|scaffold|starter|references?|rules)\/|[._-]template\b|\.(?:[jt]sx|d\.ts)$/;

/** Code that is there to be read, or copied into the user's project. */
export const isTemplate = ({ path }: SourceFile): boolean => TEMPLATE.test(path);

export const shellScripts = memoize((skill: Skill) => skill.scripts.filter(({ language }) => language === 'shell'));

/** The shell scripts that parsed without an error. */
export const parsedShellScripts = memoize((skill: Skill) =>
  shellScripts(skill).filter(({ shell }) => shell.errors.length === 0 && shell.nodes.length > 0),
);

export const isPlainSh = (program: string | undefined): boolean => /^(?:da|a)?sh$/.test(program ?? '');

export const declaresSh = ({ shebang }: SourceFile): boolean => isPlainSh(shebang?.interpreter);

/** Windows chooses the interpreter by the extension, and has no executable bit. */
export const isForWindows = ({ path }: SourceFile): boolean => /\.(?:bat|cmd|psm?1)$/i.test(path);

export const isSourcing = (program: string | undefined): boolean => program === 'source' || program === '.';

/** The pages that speak to the agent. A package's are its own commands and agents. */
export const instructionPages = memoize((skill: Skill): SourceFile[] =>
  skill.isPackage ? commandPagesOf(skill) : instructionPagesOf(skill),
);

/** Whether a page speaks against what stands at a span, or addresses it to those who work on the skill. */
export const isNotForAgent = (file: SourceFile, span: Span): boolean =>
  file.language === 'markdown' && (stanceToward(file, span) === 'against' || audienceAt(file, span) === 'maintainer');

/** A word such as `<org>`, which the reader is to replace. */
export const PLACEHOLDER = /<[\w-]{1,40}>/;

/** The first of the items that start on each line. */
export function firstOnEachLine<Item extends { span: Span }>({ lines }: SourceFile, items: readonly Item[]): Item[] {
  return [...groupBy(items, ({ span }) => lines.lineAt(span.start)).values()].map(([first]) => first as Item);
}
