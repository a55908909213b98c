import { importAt, scannerFor } from './scanner/index.ts';
import { pathsOutsideSkill } from './scanner/paths.ts';
import { nodeModules } from './standard-library.ts';
import type { Extractor, Import, Script } from './types.ts';

const IMPORT = /\b(?:from|import|(?:require|import)\()\s{0,40}(["'])([@a-z][^"'\s]{0,214})\1/g;
const NPM_PACKAGE = /^(npm:|jsr:)?((?:@[\w.-]+\/)?[\w.-]+)(?:$|[/@])/;
const ENVIRONMENT_READ =
  /\b(?:process|Bun|Deno|meta)\.env(?:(?:\.get\(|\??\.?\[)["'`](\w{1,200})["'`]|\??\.(\w{1,200})\b(?!\())(?!\]? {0,9}=[^=])|\{([\w\s,:='"-]{1,400})\} {0,9}= {0,9}process\.env\b(?![.[])/g;
const PROMPT = /\((?<=\b((?:rl|readline|readlineSync)\.question|inquirer\.prompt)\()/g;

function imports(script: Script): Import[] {
  return [...script.text.matchAll(IMPORT)].flatMap((match) => {
    const specifier = match[2] as string;
    const [, registry, name] = NPM_PACKAGE.exec(specifier) ?? [];
    if (!name || nodeModules().has(name) || script.text[match.index - 1] === '.') return [];
    const end = match.index + match[0].length - 1;
    const span = { start: end - specifier.length, end };
    return importAt(script, match.index, { name, span, selfDeclared: registry !== undefined });
  });
}

export const javascript: Extractor = { ...scannerFor(ENVIRONMENT_READ, PROMPT), imports, pathsOutsideSkill };
