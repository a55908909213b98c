import type { LintResult } from '../engine/result.ts';

export interface FormatOptions {
  color: boolean;
  /** Show errors only. */
  quiet: boolean;
  maxWarnings: number | undefined;
  /** Text shows the findings of these skills only, and still sums up all. */
  focus?: ReadonlySet<string>;
  /** Text shows counts by rule in place of the findings, and JSON adds them. */
  statistics?: boolean;
  /** A result's path as it is from the repository's root, which is what CI platforms want. */
  fromRepository(path: string): string;
}

/** A pure function from a result to the whole text of a report. */
export type Formatter = (result: LintResult, options: FormatOptions) => string;
