import { type Code, kindAt } from '../syntax/lexical.ts';
import { memoize } from '../util/memo.ts';
import type { Span } from '../util/span.ts';
import { nodeModules, pythonModules } from './standard-modules.ts';

export interface Import {
  /** The top-level module, or the npm package. */
  name: string;
  /** As written, with any submodule. */
  specifier: string;
  span: Span;
  /** Where the statement's keyword stands. */
  at: number;
  /** The specifier itself tells the runtime what to fetch, as `npm:chalk` does. */
  selfDeclared?: boolean;
}

const PYTHON_IMPORT =
  /from(?<=(?:^|[;:])[ \t]{0,80}from)[ \t]{1,9}([A-Za-z][\w.]{0,200})[ \t]{1,9}import\b|import(?<=(?:^|[;:])[ \t]{0,80}import)[ \t]([\w., \t]{1,400})/gm;
const PYTHON_ITEM = /(?<=(?:^|,)[ \t]{0,9})[A-Za-z][\w.]*/g;
const JS_IMPORT = /\b(?:from|import|(?:require|import)\()\s{0,40}(["'])([@a-z][^"'\s]{0,214})\1/g;
const NPM_PACKAGE = /^(npm:|jsr:)?((?:@[\w.-]+\/)?[\w.-]+)(?:$|[/@])/;

function pythonImports(text: string): Import[] {
  const imports: Import[] = [];
  for (const match of text.matchAll(PYTHON_IMPORT)) {
    const [statement, from, list = ''] = match;
    const offset = match.index + (from ? statement.indexOf(from, 4) : 'import '.length);
    for (const { 0: specifier, index } of (from ?? list).matchAll(PYTHON_ITEM)) {
      const name = specifier.split('.', 1)[0] as string;
      const span = { start: offset + index, end: offset + index + specifier.length };
      if (!pythonModules().has(name)) imports.push({ name, specifier, span, at: match.index });
    }
  }
  return imports;
}

function javascriptImports(text: string): Import[] {
  const imports: Import[] = [];
  for (const match of text.matchAll(JS_IMPORT)) {
    const specifier = match[2] as string;
    const [, registry, name] = NPM_PACKAGE.exec(specifier) ?? [];
    if (!name || nodeModules().has(name) || text[match.index - 1] === '.') continue;
    const end = match.index + match[0].length - 1;
    const span = { start: end - specifier.length, end };
    imports.push({ name, specifier, span, at: match.index, selfDeclared: registry !== undefined });
  }
  return imports;
}

/** What looks like an import from outside the standard library. It may yet stand in a string or a comment. */
export const importCandidates = memoize(({ text, language }: Code): Import[] => {
  if (language === 'python') return pythonImports(text);
  return language === 'javascript' ? javascriptImports(text) : [];
});

export const isRealImport = (code: Code, { at }: Import): boolean => kindAt(code, at) === 'code';
