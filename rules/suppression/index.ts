import type { Rule } from '../../src/engine/rule.ts';

export default [] as Rule[];
