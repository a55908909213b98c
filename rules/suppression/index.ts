import type { Rule } from '../../src/rule-api.ts';
import staleBaseline from './stale-baseline.ts';
import unknown from './unknown.ts';
import unused from './unused.ts';
import unusedWaiver from './unused-waiver.ts';

export default [unknown, unused, unusedWaiver, staleBaseline] as Rule[];
