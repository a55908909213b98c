import { LIMITS } from '../util/limits.ts';

/** unbash scans a substitution's text once for each level around it. With fewer steps than this, it is always quick. */
const SAFE_STEPS = 2_000_000;
const DEEPEST_SCANNED = 256;

/**
 * Estimates the cost of parsing. `safe` code is always quick. `doubtful` code is quick unless quotes disguise its
 * depth.
 */
export function parseCostOf(source: string): 'safe' | 'doubtful' | 'too-deep' {
  if (source.length * DEEPEST_SCANNED < SAFE_STEPS) return 'safe';
  let [depth, openers] = [0, 0];
  for (const [mark] of source.matchAll(/[$<>][({]|[)}]/g)) {
    depth = mark.length === 2 ? depth + 1 : Math.max(0, depth - 1);
    openers += mark.length - 1;
    if (depth > LIMITS.shellNesting) return 'too-deep';
  }
  return Math.min(openers, DEEPEST_SCANNED) * source.length < SAFE_STEPS ? 'safe' : 'doubtful';
}
