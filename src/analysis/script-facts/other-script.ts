import { scannerFor } from './scanner/index.ts';
import type { Extractor } from './types.ts';

const ENVIRONMENT_READ = /(?:\bENV(?:\[|\.fetch\(|\{)["']?|\bgetenv\(["']|\$env:)(\w{1,200})/g;

/** Ruby, Perl, PowerShell and the other languages of which only a little is understood. */
export const otherScript: Extractor = scannerFor(ENVIRONMENT_READ);
