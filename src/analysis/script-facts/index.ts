import type { Shell } from '../../syntax/shell.ts';
import type { Language } from '../../util/language.ts';
import { memoize } from '../../util/memo.ts';
import { javascript } from './javascript.ts';
import { otherScript } from './other-script.ts';
import { python } from './python.ts';
import { shell } from './shell/index.ts';
import type { Extractor, FactKind, Script, ScriptFacts, ShellScript } from './types.ts';

const EXTRACTORS: Partial<Record<Language, Extractor<ShellScript>>> = {
  shell,
  python,
  javascript,
  'other-script': otherScript,
};

/** Extracts each kind of fact when it is first read, so that a run pays only for the kinds that it uses. */
class LazyFacts implements ScriptFacts {
  readonly #script: ShellScript;
  readonly #known: Partial<ScriptFacts> = {};

  constructor(script: Script) {
    this.#script = script as ShellScript;
  }

  #get<Kind extends FactKind>(kind: Kind): ScriptFacts[Kind] {
    this.#known[kind] ??= (EXTRACTORS[this.#script.language]?.[kind]?.(this.#script) ?? []) as ScriptFacts[Kind];
    return this.#known[kind] as ScriptFacts[Kind];
  }

  get imports() {
    return this.#get('imports');
  }

  get commands() {
    return this.#get('commands');
  }

  get networkHosts() {
    return this.#get('networkHosts');
  }

  get environmentReads() {
    return this.#get('environmentReads');
  }

  get pathsOutsideSkill() {
    return this.#get('pathsOutsideSkill');
  }

  get prompts() {
    return this.#get('prompts');
  }

  get loads() {
    return this.#get('loads');
  }

  get moduleForms() {
    return this.#get('moduleForms');
  }

  get commandLines() {
    return this.#get('commandLines');
  }

  kindAt(offset: number) {
    return EXTRACTORS[this.#script.language]?.kindAt(this.#script, offset) ?? 'code';
  }
}

/** The facts of a script file, or of the parsed shell code of a fence, a code span or a hook. */
export const scriptFactsOf: (script: Script | Shell) => ScriptFacts = memoize((source: Script | Shell): ScriptFacts => {
  if ('language' in source) return new LazyFacts(source);
  const script: ShellScript = { language: 'shell', text: source.source, shell: source };
  return new LazyFacts(script);
});
