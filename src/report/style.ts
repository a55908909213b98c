import picocolors from 'picocolors';
import type { Severity } from '../config/types.ts';

export type Colors = ReturnType<typeof picocolors.createColors>;

export const colorsFor = (enabled: boolean): Colors => picocolors.createColors(enabled);

export function paintSeverity(colors: Colors, severity: Severity, text: string): string {
  return colors[severity === 'error' ? 'red' : severity === 'warning' ? 'yellow' : 'cyan'](text);
}

/** The columns that text takes in a terminal. */
export function widthOf(text: string): number {
  if (!/[^ -~]/.test(text)) return text.length;
  const { eastAsianWidth } = require('get-east-asian-width') as typeof import('get-east-asian-width');
  let width = 0;
  for (const character of text.replace(/\u200D.|\u200C|\p{Mn}/gu, ''))
    width += eastAsianWidth(character.codePointAt(0) as number);
  return width;
}
