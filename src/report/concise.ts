import { conciseLine } from '../engine/result.ts';
import { withCrowdsTogether } from './crowds.ts';
import { listedFindings } from './findings.ts';
import type { Formatter } from './format.ts';

/** One finding a line and nothing else. */
export const formatConcise: Formatter = (result, options) =>
  withCrowdsTogether(listedFindings(result, options))
    .map((finding) => `${conciseLine(finding)}\n`)
    .join('');
