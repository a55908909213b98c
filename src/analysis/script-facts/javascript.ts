import { imports, loads, moduleForms } from './javascript/imports.ts';
import { commandLines } from './javascript/options.ts';
import { pathsOutsideSkill } from './javascript/paths.ts';
import { prompts } from './javascript/prompts.ts';
import { scannerFor } from './scanner/index.ts';
import type { Extractor } from './types.ts';

const ENVIRONMENT_READ =
  /\b(?:process|Bun|Deno|meta)\.env(?:(?:\.get\(|\??\.?\[)["'`](\w{1,200})["'`]|\??\.(\w{1,200})\b(?!\())(?!\]? {0,9}=[^=])|\{([\w\s,:='"-]{1,400})\} {0,9}= {0,9}process\.env\b(?![.[])/g;

export const javascript: Extractor = {
  ...scannerFor(ENVIRONMENT_READ),
  imports,
  loads,
  moduleForms,
  pathsOutsideSkill,
  prompts,
  commandLines,
};
