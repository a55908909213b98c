import type { Capabilities } from './types.ts';

/** Each kind with its label in a table and its verb in a sentence, in the order that a reviewer should hear of them. */
export const CAPABILITY_KINDS: [kind: keyof Capabilities, label: string, verb: string][] = [
  ['onLoad', 'Runs on load', 'runs on load'],
  ['credentials', 'Secrets read', 'reads credentials from'],
  ['persistence', 'Lasting writes', 'writes to'],
  ['hosts', 'Network hosts', 'contacts'],
  ['variables', 'Variables read', 'reads'],
  ['tools', 'Tools granted', 'gains'],
  ['commands', 'Commands', 'runs'],
  ['imports', 'Imports', 'imports'],
];
