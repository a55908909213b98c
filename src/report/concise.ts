import type { Finding } from '../engine/result.ts';
import { forLog } from '../util/escape.ts';
import type { Formatter } from './format.ts';

export const conciseLine = ({ file, line, column, severity, rule, message }: Finding): string =>
  forLog(`${file}:${line}:${column}: ${severity}[${rule}]: ${message}`);

/** One finding a line and nothing else, as compilers write them. */
export const formatConcise: Formatter = ({ findings }, { quiet }) =>
  findings
    .filter(({ severity }) => !quiet || severity === 'error')
    .map((finding) => `${conciseLine(finding)}\n`)
    .join('');
