import type { BaselineEntry } from './types.ts';

/** Marks a fingerprint that leaves out the message. */
export const FINGERPRINT_PREFIX = '2:';

/** Version 0.1.0 hashed a finding's message, and counted a finding once however many places it stood for. */
export const isLegacy = ({ fingerprint }: BaselineEntry): boolean => !fingerprint.startsWith(FINGERPRINT_PREFIX);
