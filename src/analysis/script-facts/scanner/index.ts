// The languages that have no parser are scanned with patterns. Their extractors share these steps.
import { kindAt, matchesInCode } from '../../../syntax/lexical.ts';
import { LIMITS } from '../../../util/limits.ts';
import { nameOf } from '../../../util/paths.ts';
import { lineBefore, type Span, spanOfMatch } from '../../../util/span.ts';
import type { Extractor, Import, NamedFact, Script } from '../types.ts';
import { hostsIn } from '../urls.ts';
import { blockHeaders } from './blocks.ts';

const SPAWNS =
  /(?:\b(?:subprocess\.\w{1,20}|os\.(?:system|popen)|Popen|child_process\.\w{1,20}|(?:exec|execFile|spawn)Sync|execFile|spawn|execa)|(?<![.\w])exec)\(\s{0,40}(?:\[\s{0,40})?f?["'`]([\w./+-]{1,200})(?=["'` ])/g;
const IS_FALLBACK =
  /^(?:el)?if \(?(?:not |!)(?!.{0,80}(?:exists|confirm|input))|is None|\b(?:or|else|\|\||\?\?)$|^else\b/;
const GUARDS_IMPORT = /^(?:try\b|except\b|if (?:\w+\.)?TYPE_CHECKING|with .{0,20}suppress)/;

const commands = (script: Script): NamedFact[] =>
  matchesInCode(script, SPAWNS)
    .map((match) => ({ name: nameOf(match[1] as string), span: spanOfMatch(match) }))
    .filter(({ name }) => name);

const networkHosts = (script: Script): NamedFact[] =>
  hostsIn(script.text).filter(({ span }) => kindAt(script, span.start) !== 'comment');

/** One of the pattern's first three groups holds a variable's name, or a list of names. */
function scanEnvironmentReads(script: Script, pattern: RegExp): NamedFact[] {
  return [...script.text.matchAll(pattern)].flatMap((match) => {
    // Strings count, because Python's f-strings hold code.
    if (kindAt(script, match.index) === 'comment') return [];
    const items = (match[1] ?? match[2] ?? match[3] ?? '').split(',');
    return items
      .flatMap((item) => /^[A-Za-z_]\w*/.exec(item.trim()) ?? [])
      .map((name) => ({ name, span: spanOfMatch(match) }));
  });
}

/** The pattern stops at a call's bracket and looks back for its name, because brackets are rarer than letters. */
function scanPrompts(script: Script, pattern: RegExp): Span[] {
  const isFallback = (offset: number): boolean =>
    blockHeaders(script.text, offset)
      .slice(0, 2)
      .some((header) => IS_FALLBACK.test(header));
  return matchesInCode(script, pattern)
    .slice(0, 2 * LIMITS.findingsPerRuleAndFile)
    .map(({ index, 1: name = '' }) => ({ start: index - name.length, end: index + 1 }))
    .filter(({ start }) => !isFallback(start));
}

/** The import whose keyword stands at an offset, or none if that is in a string or a comment. */
export function importAt(script: Script, offset: number, fact: Omit<Import, 'isOptional'>): Import[] {
  if (kindAt(script, offset) !== 'code') return [];
  const { text } = script;
  return [
    {
      ...fact,
      get isOptional() {
        const isForTypes = /^(?:import|export) type /.test(lineBefore(text, offset));
        return isForTypes || blockHeaders(text, offset).some((header) => GUARDS_IMPORT.test(header));
      },
    },
  ];
}

/** Builds an extractor from the patterns that differ between languages. */
export const scannerFor = (environmentRead: RegExp, prompt?: RegExp): Extractor => ({
  commands,
  networkHosts,
  environmentReads: (script) => scanEnvironmentReads(script, environmentRead),
  prompts: (script) => (prompt ? scanPrompts(script, prompt) : []),
  kindAt,
});
