import type { Code, TextKind } from '../../syntax/code-tree.ts';
import type { Shell } from '../../syntax/shell.ts';
import type { Span } from '../../util/span.ts';

/** A script file, or a piece of code from a page or a hook. Only a file has a `path`, which is from the skill's folder. */
export interface Script extends Code {
  readonly path?: string;
}

export interface ShellScript extends Script {
  readonly shell: Shell;
}

/** Something that a script names, and where it does so. */
export interface NamedFact {
  name: string;
  span: Span;
}

/** Its `name` is the top-level module, or the npm package. */
export interface Import extends NamedFact {
  /** The script runs without it, because the import is guarded or is only for types. */
  readonly isOptional: boolean;
  /** The specifier itself tells the runtime what to fetch, as `npm:chalk` does. */
  selfDeclared?: boolean;
}

/** One import of any module: the standard library's, the skill's own, or a package. */
export interface Load {
  /** As written, such as `os.path`, `.crops` or `./lib/crops.mjs`. */
  specifier: string;
  /** The names that Python's `from` takes. */
  members: readonly string[];
  span: Span;
  form: 'import' | 'require';
  /** The script runs without it, because the import is guarded or is only for types. */
  isOptional: boolean;
  /** It stands under a condition. */
  isConditional: boolean;
  /** It runs whenever the script starts. */
  isAtStart: boolean;
}

export interface Prompt extends Span {
  /** It is reached only when one of these options or subcommands is given. */
  onlyWith?: readonly string[];
  /** No branch stands on the way to it. */
  isCertain: boolean;
}

/** A parser of arguments that rejects any option but these. */
export interface CommandLine {
  options: readonly string[];
  /** It also takes the start of a long option. */
  takesPrefixes: boolean;
}

/** What a script does, in the same terms for every language. */
export interface ScriptFacts {
  /** The modules that it imports by name from outside the standard library. */
  readonly imports: readonly Import[];
  /** The programs that it runs. */
  readonly commands: readonly NamedFact[];
  /** The network hosts that it contacts. */
  readonly networkHosts: readonly NamedFact[];
  /** The environment variables that it reads. */
  readonly environmentReads: readonly NamedFact[];
  /** The paths that it builds from its own location and that end outside the skill, unless it has a fallback. */
  readonly pathsOutsideSkill: readonly OutsidePath[];
  /** The places where it waits for someone to type, unless it asks only for a value that it was not given. */
  readonly prompts: readonly Prompt[];
  /** Everything that it imports. */
  readonly loads: readonly Load[];
  /** What ties JavaScript to a module system: its first `import` or `export`, named `import`, and each name of CommonJS. */
  readonly moduleForms: readonly NamedFact[];
  /** Its parsers of arguments, where all that they accept is known. */
  readonly commandLines: readonly CommandLine[];
  /** Whether an offset is in code, in a string or in a comment. */
  kindAt(offset: number): TextKind;
}

export type FactKind = Exclude<keyof ScriptFacts, 'kindAt'>;

/** Finds the facts in one language, with one function for each kind. A kind that is left out has no facts. */
export type Extractor<Source extends Script = Script> = {
  [Kind in FactKind]?: (script: Source) => ScriptFacts[Kind];
} & { kindAt(script: Source, offset: number): TextKind };

/** A path that leaves the skill. */
export interface OutsidePath extends Span {
  /** How many folders above the skill's own it climbs. */
  levels: number;
}
