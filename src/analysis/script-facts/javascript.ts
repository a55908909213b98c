import { javascriptOf } from '../../syntax/javascript.ts';
import { imports, loads, moduleForms } from './javascript/imports.ts';
import { commandLines } from './javascript/options.ts';
import { pathsOutsideSkill } from './javascript/paths.ts';
import { prompts } from './javascript/prompts.ts';
import { traced } from './traced.ts';
import type { Extractor } from './types.ts';

export const javascript: Extractor = {
  ...traced,
  kindAt: (script, offset) => javascriptOf(script).kindAt(offset),
  imports,
  loads,
  moduleForms,
  pathsOutsideSkill,
  prompts,
  commandLines,
};
