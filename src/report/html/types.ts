import type { Capabilities, FileChange, ManifestFile, SkillChange, WaivedError } from '../../approval/types.ts';
import type { Severity } from '../../config/types.ts';
import type { Finding, LintResult, RuleInfo, SkillReport } from '../../engine/result.ts';
import type { Host } from '../../hosts/names.ts';
import type { Gains } from '../gains.ts';

export type Counts = Record<Severity, number>;

export interface PageFinding extends Omit<Finding, 'fix' | 'endLine' | 'endColumn'> {
  /** What `--fix` would do. */
  fix?: string;
}

export interface WordChange {
  text: string;
  change?: 'added' | 'removed';
}

export interface PageFileChange extends FileChange {
  /** It has a patch, for which the page had no room. */
  leftOut?: true;
}

export interface PageChange
  extends Pick<SkillChange, 'name' | 'path' | 'package' | 'change' | 'headline' | 'lost' | 'newlyWaived'> {
  gains: Gains[];
  security: NonNullable<SkillChange['security']>;
  files: PageFileChange[];
  /** What the lock claims of the last approval, in words. */
  review?: string;
  description?: WordChange[];
}

export interface SkillContents {
  digest: string;
  files: Omit<ManifestFile, 'sha256'>[];
  capabilities: Partial<Capabilities>;
  waived: WaivedError[];
}

export interface PageSkill
  extends Pick<
    SkillReport,
    | 'name'
    | 'path'
    | 'description'
    | 'commandOnly'
    | 'hosts'
    | 'judgedFor'
    | 'aliases'
    | 'approval'
    | 'tokens'
    | 'causes'
  > {
  /** Includes the findings that `--quiet` leaves out. */
  counts: Counts;
  /** What the lock claims of its latest approval, in words. */
  review?: string;
  contents?: SkillContents;
  /** Its place in `changes`. */
  change?: number;
}

/** How much of a host's room for listing skills the library takes. */
export interface ListingUse {
  host: Host;
  /** How many it lists. */
  skills: number;
  used: number;
  budget: number;
  unit: string;
  /** What the host does past its budget, after its name. */
  consequence: string;
}

export interface Answer {
  passed: boolean;
  headline: string;
  /** The counts, and whatever else decided the run. */
  detail: string;
}

/** All that the page is given. */
export interface PageData extends Pick<LintResult, 'skipped' | 'used'> {
  version: string;
  answer: Answer;
  skills: PageSkill[];
  findings: PageFinding[];
  rules: Pick<RuleInfo, 'id' | 'summary' | 'why'>[];
  changes: PageChange[];
  listings: ListingUse[];
  /** The window that the listings' budgets assume, in tokens. */
  contextWindow: number;
}
