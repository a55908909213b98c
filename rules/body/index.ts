import type { Rule } from '../../src/rule-api.ts';
import empty from './empty.ts';
import stepNumber from './step-number.ts';
import strayTag from './stray-tag.ts';
import tooLong from './too-long.ts';
import unclosedFence from './unclosed-fence.ts';

export default [empty, tooLong, unclosedFence, stepNumber, strayTag] as Rule[];
