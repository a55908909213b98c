import type { LibraryContents } from './analysis/library.ts';
import type { LockStatus } from './approval/lock-status.ts';
import type { BaselineEntry, Severity, Waiver } from './config/types.ts';
import type { Host } from './hosts/names.ts';
import type { LibrarySkill } from './skills/facts.ts';
import type { Skill } from './skills/skill.ts';
import type { SourceFile } from './skills/source-file.ts';
import type { Directive } from './syntax/directives.ts';
import type { SchemaError } from './syntax/schema-errors.ts';
import type { Span } from './util/span.ts';

export type { LibrarySkill, SchemaError, Severity, Skill, SourceFile, Span };

export interface Report {
  /** The skill's entry file, by default. */
  file?: SourceFile;
  /** The first line, by default. */
  span?: Span;
  /** What was found, and what follows from it. */
  message: string;
  /** What to do about it. */
  help: string;
  /** Where this finding is more or less grave than the rule's others. */
  severity?: Severity;
  /** Only where the text is sure to mean afterwards what its author meant, from wherever it is run. */
  fix?: Fix;
  /** Any other change. It is named in `help`, and never applied unasked. */
  suggestion?: Fix;
  /**
   * The ids of the causes that this finding explains. The rules that this one supersedes keep quiet about them. For a cause
   * in `skill.loading`, the engine also names the hosts affected, and makes it an error if a named host drops the skill.
   */
  cause?: string | readonly string[];
  /** The cause on which a superseding rule's finding replaces this one, if that is not this finding's own. */
  supersededOn?: string;
  hosts?: Host[];
  /** What tells this fault from the rule's others at the same span, or with none. The baseline hashes it, so never reword it. */
  subject?: string;
  /** The things that one finding lists. The baseline counts each, and goes by nothing else. */
  members?: readonly string[];
  /** A rule's reports in one skill with the same group are shown as one finding, the first. The baseline counts each. */
  group?: string;
  /** Three or more of a rule's errors, or warnings, with one convention, in any skills, are shown as one. Each still counts. */
  convention?: string;
}

/** The part of a report that offers a change: as a fix where it is sure to keep meaning, and else as a suggestion. */
export const offer = (change: Fix | undefined, keepsMeaning: boolean): Pick<Report, 'fix' | 'suggestion'> =>
  keepsMeaning ? { fix: change } : { suggestion: change };

interface BaseContext<Options> {
  options: Options;
  /** Records something that this rule could not check. */
  skip(what: string, why: string): void;
  /** Notes will be shown. Without it, work that could only yield a note can be left undone. */
  wantsNotes: boolean;
}

export interface ShellCheckRunner {
  readonly isOff: boolean;
  /**
   * ShellCheck's comments on a script. If it cannot give them, this throws where it is required, and else gives none.
   * `isWorthAsking` may be slow, so it is called only when no answer is at hand.
   */
  check(absolute: string, source: string, isWorthAsking: () => boolean): Promise<ShellCheckComment[]>;
}

export interface RuleContext<Options = unknown> extends BaseContext<Options> {
  report(report: Report): void;
  /** Validates frontmatter against the config's `schema`, if there is one. */
  teamSchema: ((data: unknown) => SchemaError[]) | undefined;
  shellcheck: ShellCheckRunner;
}

export interface Library extends LibraryContents {
  /** How the skills stand with the lock. Absent where approval is not in use. */
  lockStatus: LockStatus | undefined;
  /** Every suppression comment. Known only to late rules. `file` is from the skill's folder. */
  directives: readonly {
    skill: LibrarySkill;
    file: string;
    directive: Directive;
    unknown: string[];
    unused: string[];
  }[];
  /** The baseline's entries, for what was linted, that excuse more than was found. Known only to late rules. */
  staleBaseline: { file: SourceFile; entries: BaselineEntry[] } | undefined;
  /** The config's waivers, for what was linted, that match no finding. Known only to late rules. */
  unusedWaivers?: { waiver: Waiver; config: SourceFile }[];
  ruleIds: readonly string[];
}

export interface LibraryReport extends Omit<Report, 'cause' | 'group'> {
  /** The skill at fault. Its entry file is then the default `file`. */
  skill?: LibrarySkill;
  /** Other skills involved, so that a run over only those that changed still shows the finding. */
  related?: readonly LibrarySkill[];
}

export interface LibraryContext<Options = unknown> extends BaseContext<Options> {
  report(report: LibraryReport): void;
}

/** A skill in `skills/fern-care`, which is a test of its rule and a part of its page. */
export interface Example {
  title: string;
  /** Replace the parts of a sound SKILL.md: the lines between the dashes, and what follows them. */
  frontmatter?: string;
  body?: string;
  /** Other files, by path from the skill's folder, or from the repository's root with a leading slash. Null removes SKILL.md. */
  files?: Record<string, string | Uint8Array | null | undefined>;
  executable?: string[];
  symlinks?: Record<string, string>;
  /** The content of skill-lint.config.json. */
  config?: Record<string, unknown>;
  /** Approves the skill as these fields describe it, before the example itself is laid over it. */
  approved?: Omit<Example, 'title' | 'approved'>;
}

export interface Rule<Options = unknown> {
  /** `group/name`, where the name says what is wrong. */
  id: string;
  /** What it finds, in a line. */
  summary: string;
  /** Why that matters, and what is deliberately left alone. Markdown. */
  why: string;
  severity: Severity;
  fixable?: boolean;
  /** A JSON Schema for each option, with its `description` and `default`. */
  options?: { [Key in keyof Options]: { description: string; default: Options[Key] } & Record<string, unknown> };
  /** The rules whose findings this one's replace, where both have the same `cause` in one skill and this rule is on. */
  supersedes?: readonly string[];
  /** Runs after the others, to see which limits they met or which suppressions they left unused. */
  late?: boolean;
  /** `check` is also given what each plugin or Pi package runs beside its skills, in the shape of a skill. */
  checksPackages?: boolean;
  /** Every bad example must trigger the rule, and no good one. A function keeps costly ones out of start-up. */
  examples: Examples | (() => Examples);
  /** Judges one skill. The result may be cached, so it must depend on nothing but the skill and the context. */
  check?(skill: Skill, context: RuleContext<Options>): void | Promise<void>;
  /** Judges all skills together. */
  checkLibrary?(library: Library, context: LibraryContext<Options>): void;
}

export interface Examples {
  bad: Example[];
  good: Example[];
}

export function defineRule<Options = unknown>(rule: Rule<Options>): Rule<Options> {
  return rule;
}

export function examplesOf({ examples }: Rule): Examples {
  return typeof examples === 'function' ? examples() : examples;
}

export interface TextEdit extends Span {
  text: string;
}

/** A change to the finding's own file. */
export interface Fix {
  title: string;
  edits?: TextEdit[];
  makeExecutable?: boolean;
}

/** Lines and columns start at 1, and columns count code points. */
export interface ShellCheckComment {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  level: string;
  code: number;
  message: string;
}
