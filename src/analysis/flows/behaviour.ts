import type { Code } from '../../syntax/code-tree.ts';
import { javascriptOf } from '../../syntax/javascript.ts';
import type { Shell } from '../../syntax/shell.ts';
import { memoize } from '../../util/memo.ts';
import type { NamedFact } from '../script-facts/types.ts';
import type { Behaviour } from './effects.ts';
import { javascriptSteps } from './languages/javascript.ts';
import { pythonSteps } from './languages/python.ts';
import { shellSteps } from './languages/shell.ts';
import type { TracedLanguage } from './machine.ts';
import type { Step } from './steps.ts';
import { Tracer } from './tracer.ts';

/** A script, a fence, a code span or a hook. */
export interface Piece {
  language: TracedLanguage;
  steps: Step;
  size: number;
}

export const shellPiece = (shell: Shell): Piece => ({
  language: 'shell',
  steps: shellSteps(shell),
  size: shell.source.length,
});

const LARGE_SCRIPT = 512 * 1024;

export function codePiece(code: Code): Piece {
  const size = code.text.length;
  if (code.language === 'python') return { language: 'python', steps: pythonSteps(code), size };
  const steps = javascriptSteps(code);
  // The steps stand for the tree from here on, and a bundle's would not fit beside them.
  if (size > LARGE_SCRIPT) javascriptOf(code).release();
  return { language: 'javascript', steps, size };
}

/** Traces pieces as one session: what an earlier one sets or saves, a later one may use. */
export function behaviourOfPieces(pieces: readonly Piece[], source: Pick<Code, 'refuse'>): Behaviour {
  const tracer = new Tracer((why) => source.refuse?.(why));
  for (const { language, steps, size } of pieces) tracer.trace(language, steps, size);
  return tracer.effects.behaviour;
}

/** Whether a script has a tree to follow. JavaScript has none if the parser could not get past an error. */
export const isTraced = (script: Code): boolean =>
  script.language === 'javascript'
    ? javascriptOf(script).hasNodes
    : script.language === 'python' || script.language === 'shell';

/** What a script in shell, Python or JavaScript does. */
export const behaviourOf = memoize((script: Code & { readonly shell?: Shell }): Behaviour => {
  const { language } = script;
  if (language === 'python' || language === 'javascript') return behaviourOfPieces([codePiece(script)], script);
  return behaviourOfPieces(language === 'shell' && script.shell ? [shellPiece(script.shell)] : [], script);
});

/** The hosts that code contacts. If it makes a request that could not be followed, any address that it keeps may be the one. */
export const hostsOf = ({ hosts, heldHosts, contactsUnknownHost }: Behaviour): NamedFact[] =>
  contactsUnknownHost ? [...new Set([...hosts, ...heldHosts])] : hosts;
