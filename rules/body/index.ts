import type { Rule } from '../../src/engine/rule.ts';
import empty from './empty.ts';

export default [empty] as Rule[];
