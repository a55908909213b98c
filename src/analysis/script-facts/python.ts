import { importAt, scannerFor } from './scanner/index.ts';
import { pathsOutsideSkill } from './scanner/paths.ts';
import { pythonModules } from './standard-library.ts';
import type { Extractor, Import, Script } from './types.ts';

const IMPORT =
  /from(?<=(?:^|[;:])[ \t]{0,80}from)[ \t]{1,9}([A-Za-z][\w.]{0,200})[ \t]{1,9}import\b|import(?<=(?:^|[;:])[ \t]{0,80}import)[ \t]([\w., \t]{1,400})/gm;
const IMPORTED_MODULE = /(?<=(?:^|,)[ \t]{0,9})[A-Za-z][\w.]*/g;
const ENVIRONMENT_READ =
  /\b(?:environ(?:\.(?:get|pop|setdefault)\(|\[)|getenv\()\s{0,40}["'](\w{1,200})["'](?!\] {0,9}=[^=])/g;
const PROMPT =
  /\((?<=\b((?:raw_)?input|getpass|(?:click|typer)\.(?:confirm|prompt)|(?:Prompt|Confirm)\.ask)\()(?<!(?:\.|def )input\()(?!(?<=input\()\))/g;

function imports(script: Script): Import[] {
  return [...script.text.matchAll(IMPORT)].flatMap((match) => {
    const [statement, from, list = ''] = match;
    const offset = match.index + (from ? statement.indexOf(from, 4) : 'import '.length);
    return [...(from ?? list).matchAll(IMPORTED_MODULE)].flatMap(({ 0: specifier, index }) => {
      const name = specifier.split('.', 1)[0] as string;
      const span = { start: offset + index, end: offset + index + specifier.length };
      return pythonModules().has(name) ? [] : importAt(script, match.index, { name, span });
    });
  });
}

export const python: Extractor = { ...scannerFor(ENVIRONMENT_READ, PROMPT), imports, pathsOutsideSkill };
