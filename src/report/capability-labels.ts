import type { Capabilities } from '../approval/types.ts';

/** In the order that a reviewer should hear of them. */
export const CAPABILITY_LABELS: [keyof Capabilities, string][] = [
  ['onLoad', 'Runs on load'],
  ['hosts', 'Network hosts'],
  ['variables', 'Variables read'],
  ['tools', 'Tools granted'],
  ['commands', 'Commands'],
  ['imports', 'Imports'],
];
