import type { Capabilities, ManifestFile, SkillChange, WaivedError } from '../../approval/types.ts';
import type { Severity } from '../../config/types.ts';
import type { Finding, LintResult, RuleInfo, SkillReport } from '../../engine/result.ts';
import type { Host } from '../../hosts/names.ts';

export type Counts = Record<Severity, number>;

export interface PageFinding extends Omit<Finding, 'fix' | 'endLine' | 'endColumn'> {
  /** What `--fix` would do. */
  fix?: string;
}

export interface WordChange {
  text: string;
  change?: 'added' | 'removed';
}

export interface PageChange extends Omit<SkillChange, 'description'> {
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
    'name' | 'path' | 'description' | 'commandOnly' | 'hosts' | 'judgedFor' | 'aliases' | 'approval' | 'tokens'
  > {
  /** Includes the findings that `--quiet` leaves out. */
  counts: Counts;
  contents?: SkillContents;
  /** Its place in `changes`. */
  change?: number;
}

/** How much of a host's room for listing skills the library takes. */
export interface ListingUse {
  host: Host;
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
