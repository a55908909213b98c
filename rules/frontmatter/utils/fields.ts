import { HOST_FIELDS, STANDARD_FIELDS } from '../../../src/rule-api.ts';

/** Whether the specification or some host gives the field a meaning. */
export const isKnownField = (key: string): boolean => STANDARD_FIELDS.includes(key) || HOST_FIELDS.has(key);
