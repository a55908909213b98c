import type { Rule } from '../../src/rule-api.ts';
import markup from './markup.ts';
import noTrigger from './no-trigger.ts';
import placeholder from './placeholder.ts';
import vague from './vague.ts';

export default [placeholder, vague, noTrigger, markup] as Rule[];
