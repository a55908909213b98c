import type { Finding, LintResult } from '../engine/result.ts';
import { forLog } from '../util/escape.ts';
import { platformFindings } from './findings.ts';
import type { FormatOptions, Formatter } from './format.ts';
import { colorsFor } from './style.ts';
import { summaryOf } from './text.ts';

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' } as const;

/** The runner decodes line breaks, so they can stay, and a file with one in its name is still found. */
const defuse = (text: string): string => text.replace(/[^\r\n]+/g, forLog);
const forData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const forProperty = (text: string): string => defuse(text).replace(/[%\r\n:,]/g, encodeURIComponent);

function annotationOf({ severity, rule, file, line, endLine, column, endColumn, message, help }: Finding): string {
  const columns = line === endLine ? { col: column, endColumn } : {};
  const properties = Object.entries({ file, line, endLine, ...columns, title: rule }).map(
    ([name, value]) => `${name}=${forProperty(String(value))}`,
  );
  const text = [message, help].filter(Boolean).map(forLog).join('\n');
  return `::${COMMANDS[severity]} ${properties.join(',')}::${forData(text)}\n`;
}

/** Workflow commands, one a finding. GitHub shows ten of each severity, and leaves the rest in the log. */
export function annotationsOf(result: LintResult, options: FormatOptions): string {
  return platformFindings(result, options).map(annotationOf).join('');
}

export const formatGithub: Formatter = (result, options) =>
  `${annotationsOf(result, options)}${summaryOf(result, options, colorsFor(false)).join('\n')}\n`;
