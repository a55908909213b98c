import { once } from '../../../util/memo.ts';
import { childOf, isWithin, parentOf } from '../../../util/paths.ts';
import { type Expression, expressionAround } from './expression.ts';
import { fencesOf, isInComment, lineAfter, lineBefore, matchAt, type Passage } from './passage.ts';

/* Finds the paths that start from an anchor: a host's variable, the file's own place, or a variable made from either. */

export interface Variable {
  name: string;
  path: string;
  /** It belongs to a function, so no other file can use it. */
  isLocal?: boolean;
}

interface Anchored {
  paths: string[];
  variables: Variable[];
  /** The folders that the text changes to, from which its relative paths may start. */
  workFolders: string[];
}

/** Stands for all that a folder holds, its README too. */
export const EVERYTHING = '*';

/** Codex gives its hooks `PLUGIN_ROOT`. */
const HOST_VARIABLE =
  /(?:process\.env\.|(?<=\$\{?))PLUGIN_ROOT\b|(?:process\.env\.)?CLAUDE_(?:PLUGIN_ROOT|SKILL_DIR)|(?:process\.env|os\.environ|ENV)\[["'](?:CLAUDE_)?(?:PLUGIN_ROOT|SKILL_DIR)["']\]|os\.(?:environ\.get|getenv)\(\s{0,80}["'](?:CLAUDE_)?(?:PLUGIN_ROOT|SKILL_DIR)["'](?:, ?["'][^"'\n]{0,80}["'])?\s{0,80}\)|\{baseDir\}/g;
const HOST_VARIABLE_CLUE = /PLUGIN_ROOT|SKILL_DIR|\{baseDir/;
const OWN_LOCATION =
  /0\b(?<=\$\{?0)|BASH_SOURCE|__(?:file|FILE|dir)__|__(?:file|dir)name|import\.meta\.(?:url|path|filename|dirname|dir)\b|(?:sys\.argv\[0\]|process\.argv\[1\])(?<=(?:dirname|resolve|[Pp]ath)\([\w.]{8,12}\[\d\])|PSScriptRoot|%~dp0/g;
/** The module or object that a name is taken from. */
const OWNER = /(?<=((?:\w{1,80}\.){1,3}))/y;
const IS_ASSIGNED = / {0,9}=(?![=~])/y;
const NAMES_FOLDER = /dir|Root|dp0/;

/** An assignment up to its value, or up to one of its alternatives. */
const ASSIGNMENT =
  /(?:^|[;&] )\s{0,200}((?:(?:export|const|let|var|local|readonly|declare|-\w{1,9}) ){0,4})\$?((?:self\.|this\.)?\w{1,80})(?:: ?[\w.]{1,80})? {0,40}=(?!=)\s{0,40}(?:.{0,300} (?:\|\||\?\?|or|else) )?["']?$/;
const END_OF_VALUE = /[ \t]{0,80}(?:$|[;\r\n#`]|\/\/|\|\||&&|\?\?|or |if )/y;
const FUNCTION = /\b(?:def|function) (\w{1,80})\(/g;
const CLIMBER = /\b(\w{1,80}) ?= ?["']?(?:\.\.(?!\.)|os\.(?:path\.)?pardir)/g;
const CHANGES_FOLDER = /(?<=(?:\b(?:cd|pushd|chdir|cwd)|--directory|--prefix| -C)[\s(=:"'-]{1,12})/y;

const SHELL_TEST = /(?:\[|\btest|&&|\|\|) (?:! )?-[nzd] ["']?$/;
const CODE_TEST = /(?:\b(?:if|elif|not) \(?|!)$/;
const PARAMETER = /\b(?:def|function) \w+\((?:[^()]*, )?$/;
const IMPORT_LIST = /^\s*(?:from \S+ )?import |^\s*(?:const|let|var) \{[^}]*$/;
/** In a sentence, the root is used where it is the argument of a command or the value of a setting. */
const ARGUMENT = /(?:\b(?:cd|pushd|ls|find) |(?:^| )--?[\w-]+ |[=:]|(?:^|\s)`[\w.-]+ (?:[^`]* )?|\w ")["']?$/;

const MOST_VARIABLES = 200;
const MOST_EXPRESSIONS = 20_000;

class Tracer implements Anchored {
  readonly paths: string[] = [];
  readonly variables: Variable[] = [];
  readonly workFolders: string[] = [];
  readonly #passage: Passage;
  readonly #isCode: boolean;
  readonly #traced = new Set<string>();
  /** The variables that the expression at hand was made from. */
  readonly #chain: Variable[] = [];
  #expressionsLeft = MOST_EXPRESSIONS;
  readonly #isFenced = once(() => fencesOf(this.#passage.text));
  readonly #climbers = once(() => new Set(Array.from(this.#passage.text.matchAll(CLIMBER), ([, name]) => name)));

  constructor(passage: Passage) {
    this.#passage = passage;
    this.#isCode = passage.dialect !== 'page' && passage.dialect !== 'shell';
  }

  /** Follows each match of a pattern, and says whether there was one. */
  trace(pattern: RegExp, pathOf: (written: string) => string | undefined): boolean {
    const passage = this.#passage;
    let isUsed = false;
    for (const { 0: written, index: start } of passage.text.matchAll(pattern)) {
      if (this.#expressionsLeft-- <= 0) return this.#giveUp();
      const path = pathOf(written);
      const end = start + written.length;
      if (
        path === undefined ||
        isInComment(passage, start) ||
        (this.#isCode && matchAt(IS_ASSIGNED, passage.text, end))
      )
        continue;
      if (passage.dialect === 'page' && written.startsWith('CLAUDE') && !/\$\{?$/.test(lineBefore(passage.text, start)))
        continue;
      isUsed = true;
      const name = { start: start - (matchAt(OWNER, passage.text, start)?.[1]?.length ?? 0), end, path };
      const expression = expressionAround(passage, name, (word) => this.#climbers().has(word));
      if (expression.path !== path || !this.#isOnlyNamed(expression)) this.#record(expression);
    }
    return isUsed;
  }

  /** Follows the uses of a variable, and says whether there was one. Another module's is used with that module's name. */
  traceVariable({ name, path }: Variable, isImported = false): boolean {
    if (this.#traced.has(`${name} ${path}`)) return true;
    if (this.#traced.size >= MOST_VARIABLES) return this.#giveUp();
    this.#traced.add(`${name} ${path}`);
    const word = name.replace(/[.()]/g, '\\$&');
    // The name comes first in the pattern, which lets the search skip to it.
    const use = this.#isCode
      ? `${word}(?<![\\w'"/${isImported ? '' : '.'}-]${word}|(?:def|function) ${word})(?!\\w|: ?[\\w.]{1,40} {0,9}=[^=])`
      : `${word}(?<=(?:\\$\\{?|export )${word})(?![\\w=])`;
    this.#chain.push({ name, path });
    const isUsed = this.trace(new RegExp(use, 'g'), () => path);
    this.#chain.pop();
    return isUsed;
  }

  #giveUp(): true {
    this.paths.push(this.#passage.packageRoot);
    return true;
  }

  #record(expression: Expression): void {
    const { text } = this.#passage;
    const { start, end, path, certainty } = expression;
    if (certainty === 'lost') return void this.#giveUp();
    if (matchAt(CHANGES_FOLDER, text, start)) this.workFolders.push(path);
    if (certainty === 'glob') this.paths.push(childOf(path, EVERYTHING));
    if (certainty !== 'exact') return void this.paths.push(path);

    const line = lineBefore(text, start);
    // A formatter may put the value on the line after its name.
    const statement = line.trim() === '' ? lineBefore(text, Math.max(0, start - line.length - 1)) : line;
    const [, keywords = '', assigned] = ASSIGNMENT.exec(statement) ?? [];
    const name = assigned ?? (/\breturn $/.test(line) ? this.#functionAround(start) : undefined);
    if (name === undefined) return void this.paths.push(path);
    // A variable that is made from itself is a loop, which may climb any way up.
    const earlier = this.#chain.find((each) => each.name === name && each.path !== path);
    if (earlier) return void (isWithin(earlier.path, path) ? this.paths.push(path) : this.#giveUp());
    this.variables.push({ name, path, isLocal: this.#isCode && /^\s/.test(statement) && /[a-z]\w{0,80}$/.test(name) });
    const isUsed = this.traceVariable({ name, path });
    // A value that this file exports, or never uses, is there for some other program.
    const staysHere =
      isUsed && assigned && (this.#isCode || !/export|-x/.test(keywords)) && matchAt(END_OF_VALUE, text, end);
    if (!staysHere) this.paths.push(path);
  }

  #functionAround(offset: number): string | undefined {
    const name = [...this.#passage.text.slice(Math.max(0, offset - 1_000), offset).matchAll(FUNCTION)].at(-1)?.[1];
    return name && `${name}()`;
  }

  /** Whether an anchor with nothing added to it is just spoken of, imported, or tested for a value. */
  #isOnlyNamed({ start, end, path, certainty }: Expression): boolean {
    const { text, dialect, packageRoot, skillFolder } = this.#passage;
    const [before, after] = [lineBefore(text, start), lineAfter(text, end)];
    // A script that escapes the `$` is writing about the variable.
    if (dialect !== 'page' && text[start - 1] === '\\' && certainty !== 'below') return true;
    if (this.#isCode) {
      if (certainty !== 'exact') return false;
      if (PARAMETER.test(before)) return true;
      return IMPORT_LIST.test(before)
        ? !/^(?: as |:)/.test(after)
        : CODE_TEST.test(before) && /^ ?(?:[:)]|and |&&|is )/.test(after);
    }
    if (SHELL_TEST.test(before) && certainty === 'exact') return true;
    if (dialect !== 'page' || (path !== packageRoot && path !== skillFolder)) return false;
    if (certainty !== 'exact' && text[end - 1] === '/') return false;
    return this.#isFenced()(start) ? /^\s*(?:#|\/\/)/.test(before) : !ARGUMENT.test(before);
  }
}

/** `inherited` are the variables that the text may get from other files. */
export function anchoredPaths(passage: Passage, inherited: readonly Variable[]): Anchored {
  const { path, dialect, packageRoot, skillFolder } = passage;
  const tracer = new Tracer(passage);
  if (HOST_VARIABLE_CLUE.test(passage.text))
    tracer.trace(HOST_VARIABLE, (written) => (written.includes('PLUGIN_ROOT') ? packageRoot : skillFolder));
  if (dialect !== 'page') tracer.trace(OWN_LOCATION, (written) => (NAMES_FOLDER.test(written) ? parentOf(path) : path));
  for (const variable of inherited) tracer.traceVariable(variable, true);
  return tracer;
}
