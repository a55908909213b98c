import type { Contents } from '../approval/entry.ts';
import type { Capabilities } from '../approval/types.ts';
import type { SkillFacts } from '../skills/facts.ts';
import type { Placement } from '../skills/placement.ts';
import type { CapabilityPlace } from './result.ts';
import type { RuleResults } from './run-rules.ts';
import type { ShellCheckResults } from './shellcheck/check-scripts.ts';

/** All that is kept of a skill. Its files are read once, for the rules and the hashes alike, and then let go. */
export interface SkillResult {
  placement: Placement;
  facts: SkillFacts;
  /** Absent for a skill that is only there to be compared with. It lacks what ShellCheck finds. */
  results?: RuleResults;
  hasShellScript?: boolean;
  /** What ShellCheck found in an earlier run. */
  shellcheck?: ShellCheckResults;
  contents?: Contents;
  capabilities?: Capabilities;
  /** The first line that brings each of those. Its `file` is absolute. */
  places?: CapabilityPlace[];
  /** What the rules saw outside the skill. */
  probes?: [path: string, kind: string][];
  /** What it leads to outside itself, if it is in a package. */
  reaches?: string[];
  cacheKey?: string;
  /** What reading its entry file gave, which the cache then need not ask again. */
  entryAnswer?: string;
  wasCached?: boolean;
}
