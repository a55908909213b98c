import type { Span } from '../../util/span.ts';
import type { Effects } from './effects.ts';
import type { Value } from './values.ts';

export type TracedLanguage = 'shell' | 'python' | 'javascript';

/** What the tables of programs and calls may ask of the tracer. */
export interface Machine {
  readonly effects: Effects;
  /** Traces text that the code hands to an interpreter, as in `bash -c`. All that it does is placed at `span`. */
  interpret(language: TracedLanguage, code: Value, runner: string, span: Span): Value;
  /** Sets a shell variable, as `read` does. */
  set(name: string, value: Value): void;
}
