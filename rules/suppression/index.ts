import type { Rule } from '../../src/rule-api.ts';
import staleBaseline from './stale-baseline.ts';
import unknown from './unknown.ts';
import unused from './unused.ts';

export default [unknown, unused, staleBaseline] as Rule[];
