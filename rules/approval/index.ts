import type { Rule } from '../../src/rule-api.ts';
import changed from './changed.ts';
import moved from './moved.ts';
import noLock from './no-lock.ts';
import removed from './removed.ts';
import unapproved from './unapproved.ts';

export default [unapproved, changed, moved, removed, noLock] as Rule[];
