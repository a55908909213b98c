// Each language's tree is translated into these steps, so that one analysis serves them all.
import type { Span } from '../../util/span.ts';

export interface Parameter {
  name: string;
  fallback?: Step;
  /** It takes all the arguments that are left. */
  isRest?: boolean;
}

export interface FunctionStep {
  type: 'function';
  parameters: Parameter[];
  body: Step;
  /** A shell function has no variables of its own, and its result is what it prints. */
  isShell?: boolean;
}

export interface Redirection {
  /** `input` is text, as in a here-document. The others have a path, or `&` and a descriptor's number. */
  kind: 'read' | 'write' | 'input' | 'open';
  target: Step;
  descriptor?: number;
}

/** A field without a key is spread from another record. */
export type Field = [key: Step | undefined, value: Step];

export type Step =
  | { type: 'text'; text: string; span: Span }
  | { type: 'variable'; name: string; span: Span; isShell?: boolean }
  | { type: 'module'; name: string; isStandard: boolean }
  | { type: 'member'; object: Step; key: Step; span: Span }
  /**
   * `join` concatenates, `either` gives one of its parts and `mix` gives something made from them all. `sequence` gives
   * what its parts print, and `branch` is a sequence that may not run.
   */
  | { type: 'join' | 'either' | 'mix' | 'list' | 'compare' | 'sequence' | 'branch' | 'pipeline'; parts: Step[] }
  /** `spread` stands for all the items of a list. */
  | { type: 'spread' | 'return'; value: Step }
  /** One item of a list: any of them, unless `at` says which. */
  | { type: 'item'; value: Step; at?: number }
  | { type: 'record'; fields: Field[] }
  | { type: 'assign'; target: Step; value: Step; isDeclaration?: boolean; isExported?: boolean }
  | { type: 'call'; callee: Step; args: Step[]; named: Field[]; span: Span }
  | { type: 'command'; words: Step[]; spans: Span[]; span: Span }
  | { type: 'redirect'; body: Step; redirections: Redirection[]; span: Span }
  | { type: 'class'; members: [name: string, value: Step][] }
  | FunctionStep;

export type StepOf<Type extends Step['type']> = Step & { type: Type };

/** A string with this in its source is written so that it cannot be read. */
export const HEX_TEXT = /(?:\\x[\da-f]{2}){6}/i;

const NOWHERE: Span = { start: 0, end: 0 };
export const UNKNOWN: Step = { type: 'mix', parts: [] };

export const text = (value: string, span = NOWHERE): Step => ({ type: 'text', text: value, span });
export const variable = (name: string, span = NOWHERE): Step => ({ type: 'variable', name, span });
export const member = (object: Step, key: string, span = NOWHERE): Step => ({
  type: 'member',
  object,
  key: text(key),
  span,
});
export const assign = (target: Step, value: Step, isDeclaration = false): Step => ({
  type: 'assign',
  target,
  value,
  isDeclaration,
});
export const sequence = (parts: Step[]): Step => ({ type: 'sequence', parts });
export const branch = (parts: Step[]): Step => ({ type: 'branch', parts });
