import { kindAt } from '../../syntax/lexical.ts';
import { commands, networkHosts, scanEnvironmentReads } from './scanner/index.ts';
import type { Extractor } from './types.ts';

const ENVIRONMENT_READ = /(?:\bENV(?:\[|\.fetch\(|\{)["']?|\bgetenv\(["']|\$env:)(\w{1,200})/g;

/** Ruby, Perl, PowerShell and the other languages of which only a little is understood. */
export const otherScript: Extractor = {
  commands,
  networkHosts,
  environmentReads: (script) => scanEnvironmentReads(script, ENVIRONMENT_READ),
  kindAt,
};
