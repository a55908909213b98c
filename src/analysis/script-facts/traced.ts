import { behaviourOf, hostsOf } from '../flows/behaviour.ts';
import type { Extractor } from './types.ts';

/** The facts that come from following values through a script, in any language that has a parser. */
export const traced: Omit<Extractor, 'kindAt'> = {
  commands: (script) => behaviourOf(script).commands,
  networkHosts: (script) => hostsOf(behaviourOf(script)),
  environmentReads: (script) => behaviourOf(script).variables,
};
