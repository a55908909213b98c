import { imports, loads } from './python/imports.ts';
import { commandLines } from './python/options.ts';
import { pathsOutsideSkill } from './python/paths.ts';
import { prompts } from './python/prompts.ts';
import { scannerFor } from './scanner/index.ts';
import type { Extractor } from './types.ts';

const ENVIRONMENT_READ =
  /\b(?:environ(?:\.(?:get|pop|setdefault)\(|\[)|getenv\()\s{0,40}["'](\w{1,200})["'](?!\] {0,9}=[^=])/g;

export const python: Extractor = {
  ...scannerFor(ENVIRONMENT_READ),
  imports,
  loads,
  pathsOutsideSkill,
  prompts,
  commandLines,
};
