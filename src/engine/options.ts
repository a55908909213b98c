import type { Preset } from '../config/types.ts';
import type { Host } from '../hosts/names.ts';
import type { Rule } from '../rule.ts';

export interface LintOptions {
  /** Repositories, libraries, skills, or files in skills. Default: the config's `roots`, else the working directory. */
  paths?: readonly string[];
  /** Lint this as the content of the one file that `paths` names, which need not exist. */
  text?: string | Uint8Array;
  cwd?: string;
  /** A config file, or false to use no config, lock or baseline. Default: the nearest. */
  config?: string | false;
  hosts?: readonly Host[];
  preset?: Preset;
  /** Rule ids or groups. They narrow the findings, never what a manifest is checked for. */
  only?: readonly string[];
  skip?: readonly string[];
  /** Include notes. */
  notes?: boolean;
  maxWarnings?: number;
  /** `auto` (the default), `required`, `off`, or the program's path. */
  shellcheck?: string;
  /** Whether ShellCheck may come from its npm wrapper. Default: true. */
  shellcheckWrapper?: boolean;
  /** Lint only the skills that differ from the merge base with this ref, or with the default branch. */
  changed?: string | boolean;
  /** Lint only the skills that the next commit touches, as they are staged. */
  staged?: boolean;
  /** Take the config, the files that it names and the baseline from this git ref. */
  policyRef?: string;
  /** A baseline file, or false for none. Default: skill-lint.baseline.json in the project root. */
  baseline?: string | false;
  /** Build the approved manifest. */
  manifest?: boolean;
  /** Give each skill its `entry`, and the result its `changes`. */
  details?: boolean;
  /** Files that the caller is about to write, which are then no part of any skill. */
  outputs?: readonly string[];
  /** Finding no skill is a pass. */
  allowEmpty?: boolean;
  /** Default: true. */
  cache?: boolean;
  /** More rules, beside the built-in ones. */
  rules?: readonly Rule[];
  /** Set to false to parse every Markdown file whole. The findings are the same. */
  prefilter?: boolean;
  onProgress?(done: number, total: number): void;
}
