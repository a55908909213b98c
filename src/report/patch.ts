import { forLog } from '../util/escape.ts';
import type { Colors } from './style.ts';

/** The lines of a unified diff, safe to print, in git's colours. */
export function paintPatch(patch: string, colors: Colors): string[] {
  const paints = { '+': colors.green, '-': colors.red, '@': colors.cyan } as Record<string, Colors['green']>;
  return patch
    .slice(0, -1)
    .split('\n')
    .map((line, index) => ((index < 2 ? colors.bold : paints[line.charAt(0)]) ?? String)(forLog(line)));
}
