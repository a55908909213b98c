import { conciseLine } from '../engine/result.ts';
import type { Formatter } from './format.ts';

/** One finding a line and nothing else. */
export const formatConcise: Formatter = ({ findings }, { quiet }) =>
  findings
    .filter(({ severity }) => !quiet || severity === 'error')
    .map((finding) => `${conciseLine(finding)}\n`)
    .join('');
