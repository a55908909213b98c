// The languages that have no parser are scanned with patterns. Their extractors share these steps.
import { kindAt, matchesInCode } from '../../../syntax/lexical.ts';
import { nameOf } from '../../../util/paths.ts';
import { spanOfMatch } from '../../../util/span.ts';
import type { Extractor, NamedFact, Script } from '../types.ts';
import { hostsIn } from '../urls.ts';

const SPAWNS =
  /(?:\b(?:subprocess\.\w{1,20}|os\.(?:system|popen)|Popen|child_process\.\w{1,20}|(?:exec|execFile|spawn)Sync|execFile|spawn|execa)|(?<![.\w])exec)\(\s{0,40}(?:\[\s{0,40})?f?["'`]([\w./+-]{1,200})(?=["'` ])/g;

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

/** Builds an extractor from the patterns that differ between languages. */
export const scannerFor = (environmentRead: RegExp): Extractor => ({
  commands,
  networkHosts,
  environmentReads: (script) => scanEnvironmentReads(script, environmentRead),
  kindAt,
});
