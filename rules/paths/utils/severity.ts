import type { Severity } from '../../../src/rule-api.ts';

const ORDER: Severity[] = ['note', 'warning', 'error'];

export const rankOf = (level: Severity): number => ORDER.indexOf(level);

export const atMost = (level: Severity, cap: Severity): Severity => (rankOf(level) > rankOf(cap) ? cap : level);
