import type { SourceFile } from '../../skills/source-file.ts';
import { lineBefore } from '../../util/span.ts';
import { behaviourOf, behaviourOfPieces, isTraced } from './behaviour.ts';
import type { Flow } from './effects.ts';
import { isOnlyShown, logicalLine, piecesOf } from './pieces.ts';
import { flowsInPowerShell } from './powershell.ts';

const POWERSHELL = /\biex\b|invoke-expression|::create|powershell|pwsh/gi;

/** PowerShell may stand in any file. In Python and JavaScript it would be a string, which may only be printed. */
function powerShellIn({ text, language }: SourceFile): Flow[] {
  const flows: Flow[] = [];
  let done = language === 'python' || language === 'javascript' ? text.length : 0;
  for (const { index } of text.matchAll(POWERSHELL)) {
    if (index < done) continue;
    const { start, end } = logicalLine(text, index);
    flows.push(...flowsInPowerShell(text.slice(start, end), start));
    done = end;
  }
  return flows.filter(({ span }) => !isOnlyShown(lineBefore(text, span.start)));
}

export function flowsInFile(file: SourceFile): Flow[] {
  const { flows } = isTraced(file) ? behaviourOf(file) : behaviourOfPieces(piecesOf(file), file);
  return [...flows, ...powerShellIn(file)];
}
