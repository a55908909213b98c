import { pythonOf } from '../../syntax/python.ts';
import { imports, loads } from './python/imports.ts';
import { commandLines } from './python/options.ts';
import { pathsOutsideSkill } from './python/paths.ts';
import { prompts } from './python/prompts.ts';
import { traced } from './traced.ts';
import type { Extractor } from './types.ts';

export const python: Extractor = {
  ...traced,
  kindAt: (script, offset) => pythonOf(script).kindAt(offset),
  imports,
  loads,
  pathsOutsideSkill,
  prompts,
  commandLines,
};
