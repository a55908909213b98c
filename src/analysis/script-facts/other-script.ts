import { nameOf } from '../../util/paths.ts';
import { spanOfMatch } from '../../util/span.ts';
import type { Extractor, NamedFact, Script } from './types.ts';
import { kindAt } from './unparsed.ts';
import { hostsIn } from './urls.ts';

const SPAWN = /(?<![.\w])(?:system|exec|spawn|shell_exec)\(\s{0,40}["']([\w./+-]{1,200})(?=["' ])/g;
const ENVIRONMENT_READ =
  /(?:\bENV(?:\[|\.fetch\(|\{)["']?|\bgetenv\(["']|\$env:)([A-Za-z_]\w{0,200})(?!\w|["']?[\]}]? {0,9}=[^=])/g;

const named = (script: Script, pattern: RegExp): NamedFact[] =>
  [...script.text.matchAll(pattern)].map((match) => ({ name: nameOf(match[1] as string), span: spanOfMatch(match) }));

const outsideComments = (script: Script, facts: NamedFact[]): NamedFact[] =>
  facts.filter(({ name, span }) => name && kindAt(script, span.start) !== 'comment');

/** Ruby, Perl, PowerShell and the other languages that have no parser here. Every address in their code counts. */
export const otherScript: Extractor = {
  commands: (script) => outsideComments(script, named(script, SPAWN)),
  networkHosts: (script) => outsideComments(script, hostsIn(script.text)),
  environmentReads: (script) => outsideComments(script, named(script, ENVIRONMENT_READ)),
  kindAt,
};
