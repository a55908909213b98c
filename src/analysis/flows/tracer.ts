import { getOrCompute } from '../../util/memo.ts';
import type { Span } from '../../util/span.ts';
import { isUrl } from './addresses.ts';
import { callLibrary } from './calls/index.ts';
import { partOf } from './calls/members.ts';
import { Effects } from './effects.ts';
import { stepsOfText } from './languages/index.ts';
import type { Machine, TracedLanguage } from './machine.ts';
import { ENVIRONMENT, isGrantingKey } from './places.ts';
import { runCommand } from './programs/index.ts';
import type { Field, FunctionStep, Step, StepOf } from './steps.ts';
import {
  absorb,
  altered,
  either,
  HOLE,
  hasHole,
  hole,
  isForeignHole,
  join,
  list,
  literal,
  MOST_ITEMS,
  marksOf,
  marksOfPart,
  mix,
  textOf,
  unknown,
  type Value,
  withSymbol,
} from './values.ts';

interface Scope {
  variables: Map<string, { value: Value; branch: number }>;
  parent?: Scope;
  returned: Value[];
}

/** Every function is traced this often. After that, only a call with other arguments is traced. */
const FREE_CALLS = 3;
const DEEPEST_CALL = 12;
const DEEPEST_NESTED_CODE = 3;
/** The steps for each character of code after which only calls that carry a mark are traced, and after which none is. */
const THRIFTY_FROM = 4;
const MOST_STEPS = 40;

/**
 * Follows values through code without running it. It takes every branch and goes round each loop once, and it traces a
 * local function at each call. Pieces of code that are given to one tracer share their variables and files.
 */
export class Tracer implements Machine {
  readonly effects: Effects = new Effects((code, runner, span) => this.interpret('shell', code, runner, span));
  readonly #refuse: (why: string) => void;
  readonly #globals = new Map<TracedLanguage, Scope>();
  readonly #uncalled = new Set<() => void>();
  #scope: Scope = { variables: new Map(), returned: [] };
  #input: Value | undefined;
  #branch = 0;
  #branches = 0;
  #calls = 0;
  #nesting = 0;
  #steps = 0;
  #size = 2_000;

  constructor(refuse: (why: string) => void) {
    this.#refuse = refuse;
  }

  trace(language: TracedLanguage, steps: Step, size: number): void {
    this.#size += size;
    this.#scope = getOrCompute(this.#globals, language, () => ({ variables: new Map(), returned: [] }));
    try {
      this.#evaluate(steps);
      // Another file may call a function that this one does not. The last are tried first, since they call the others.
      while (this.#uncalled.size > 0)
        for (const call of [...this.#uncalled].reverse()) if (this.#uncalled.has(call)) call();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#uncalled.clear();
      this.#refuse('its code is too tangled to follow');
    }
  }

  readonly set = (name: string, value: Value): void => this.#bind(name, value, true);

  readonly interpret = (language: TracedLanguage, code: Value, runner: string, span: Span): Value => {
    const isForeign = (text: string): boolean =>
      isForeignHole(text.replace(/^(?:\s|\uE000[^!\uE001]{1,200}\uE001){0,9}/, ''));
    if (code.texts.some(isForeign)) this.effects.run(code, runner, span);
    const known = code.texts.filter((text) => !isForeign(text) && /\w/.test(text.replace(HOLE, '')));
    if (this.#nesting >= DEEPEST_NESTED_CODE) return unknown();
    const outer = this.#scope;
    this.#nesting++;
    const printed = known.map((text) => {
      this.#scope = {
        variables: new Map(),
        returned: [],
        parent: language === 'shell' ? this.#globals.get('shell') : undefined,
      };
      // Each hole becomes a variable, which carries the marks of the text into the code.
      const source = text.replace(HOLE, (gap, at: number) => {
        this.#bind(
          `hole_${at}`,
          literal(
            gap,
            code.marks.filter(({ kind }) => kind !== 'address'),
          ),
          true,
        );
        return language === 'shell' ? `\${hole_${at}}` : `hole_${at}`;
      });
      this.#steps += source.length;
      return this.#evaluate(stepsOfText(language, source, span)) ?? unknown();
    });
    this.#nesting--;
    this.#scope = outer;
    return either(printed);
  };

  #holderOf(name: string): Scope | undefined {
    let scope: Scope | undefined = this.#scope;
    while (scope && !scope.variables.has(name)) scope = scope.parent;
    return scope;
  }

  #lookUp(name: string): Value | undefined {
    for (let scope: Scope | undefined = this.#scope; scope; scope = scope.parent) {
      const variable = scope.variables.get(name);
      if (variable) return variable.value;
    }
    return undefined;
  }

  /** In a branch that may not run, a variable may also keep its old value. */
  #bind(name: string, value: Value, isDeclaration = false): void {
    const { variables } = (!isDeclaration && this.#holderOf(name)) || this.#scope;
    const old = variables.get(name);
    const isKept = old && this.#branch > old.branch && old.value !== value;
    variables.set(
      name,
      isKept ? { value: either([old.value, value]), branch: old.branch } : { value, branch: this.#branch },
    );
  }

  #value(step: Step): Value {
    return this.#evaluate(step) ?? unknown();
  }

  #values(steps: readonly Step[]): Value[] {
    const values: Value[] = [];
    for (const step of steps) {
      const value = this.#value(step);
      if (step.type === 'spread') values.push(...itemsOf(value));
      else values.push(value);
    }
    return values;
  }

  #fields(fields: readonly Field[]): { known: Map<string, Value>; all: Value[] } {
    const known = new Map<string, Value>();
    const all = fields.map(([keyStep, step]) => {
      const [key, value] = [keyStep && this.#value(keyStep), this.#value(step)];
      if (!key) for (const [name, each] of [...(value.fields ?? [])].slice(0, MOST_ITEMS)) known.set(name, each);
      else known.set(textOf(key), value);
      return mix([key, value, this.#grantUnder(textOf(key), value, keyStep)]);
    });
    return { known, all };
  }

  #grantUnder(key: string, value: Value, step: Step | undefined): Value | undefined {
    const isEmpty = value.items?.length === 0 || value.symbol === 'false';
    return !isEmpty && step?.type === 'text' && isGrantingKey(key)
      ? unknown([{ kind: 'grant', name: key, span: step.span }])
      : undefined;
  }

  /** A step that gives or prints nothing has no value. */
  #evaluate(step: Step): Value | undefined {
    if (++this.#steps > this.#size * MOST_STEPS) throw new RangeError();
    const { effects } = this;
    switch (step.type) {
      case 'text':
        return effects.text(step.text, step.span);
      case 'variable':
        return (
          this.#lookUp(step.name) ??
          (step.isShell ? effects.variable(step.name, step.span) : withSymbol(literal(hole(step.name)), step.name))
        );
      case 'module':
        return withSymbol(unknown(), step.name, !step.isStandard);
      case 'member':
        return partOf(effects, this.#value(step.object), this.#value(step.key), step.span);
      case 'join':
        return join(step.parts.map((part) => this.#value(part)));
      case 'either':
        return either(this.#values(step.parts));
      case 'mix':
        return mix(this.#values(step.parts));
      case 'list':
        return list(this.#values(step.parts));
      case 'compare':
        return effects.compare(this.#values(step.parts));
      case 'sequence':
        return this.#sequence(step.parts);
      case 'branch': {
        const outer = this.#branch;
        this.#branch = ++this.#branches;
        const printed = this.#sequence(step.parts);
        this.#branch = outer;
        return printed;
      }
      case 'pipeline':
        return this.#pipeline(step.parts);
      case 'spread':
        return this.#value(step.value);
      case 'item': {
        const value = this.#value(step.value);
        return value.items?.[step.at ?? -1] ?? (value.items?.length ? either(value.items) : mix([value]));
      }
      case 'return':
        this.#scope.returned.push(this.#value(step.value));
        return undefined;
      case 'record': {
        const { known, all } = this.#fields(step.fields);
        return altered(mix(all), { fields: known });
      }
      case 'assign':
        return this.#assign(step);
      case 'call':
        return this.#call(step);
      case 'command':
        return this.#command(step);
      case 'redirect':
        return this.#redirect(step);
      case 'class':
        return this.#class(step);
      case 'function':
        return this.#function(step);
    }
  }

  #sequence(steps: readonly Step[]): Value | undefined {
    const printed = steps.map((step) => this.#evaluate(step)).filter((value) => value !== undefined);
    return printed.length > 0 ? join(printed.slice(-MOST_ITEMS), '\n') : undefined;
  }

  #assign({ target, value: given, isDeclaration, isExported }: StepOf<'assign'>): undefined {
    const value = this.#value(given);
    const isConstant = this.#calls === 0 && (given.type === 'list' || given.type === 'record');
    if (target.type !== 'mix' && (isConstant || value.texts.some(isUrl))) this.effects.hold(value);
    if (target.type === 'variable') {
      this.#bind(target.name, value, isDeclaration);
      if (isExported) this.effects.handOver(value, target.span);
    } else if (target.type === 'member') {
      const [object, key] = [this.#value(target.object), this.#value(target.key)];
      const [name, old] = [textOf(key), object.fields?.get(textOf(key))];
      if (object.isForeign || object.marks.some(({ secret }) => secret === ENVIRONMENT))
        this.effects.handOver(value, target.span);
      object.fields ??= new Map();
      object.choices = undefined;
      // A record that is filled from the environment is a store like it, and one entry of it is not the whole.
      if (!key.marks.some(({ secret }) => secret === ENVIRONMENT))
        object.fields.set(name, old && this.#branch > 0 ? either([old, value]) : value);
      // All the objects of a class are one value, which would soon hold every mark.
      if (object.symbol !== 'self') absorb(object, marksOf([key, value, this.#grantUnder(name, value, target.key)]));
    }
    return undefined;
  }

  #call({ callee, args, named, span }: StepOf<'call'>): Value {
    const isMethod = callee.type === 'member';
    const receiver = isMethod ? this.#value(callee.object) : undefined;
    const method = isMethod ? textOf(this.#value(callee.key)) : '';
    const target = receiver ? receiver.fields?.get(method) : this.#value(callee);
    const [values, fields] = [this.#values(args), named.length > 0 ? this.#fields(named).known : new Map()];
    if (target?.call) return target.call(values, fields);
    const symbol = target?.symbol ?? `${receiver?.symbol ?? ''}.${method}`;
    const { isForeign } = target ?? receiver ?? {};
    return callLibrary(this, { symbol, receiver, args: values, named: fields, isForeign, span });
  }

  #command({ words: steps, spans, span }: StepOf<'command'>): Value | undefined {
    const words = this.#values(steps);
    if (textOf(words[0]) === 'shift')
      this.#bindWords(this.#lookUp('@')?.items?.slice(Number(textOf(words[1])) || 1) ?? []);
    const own = this.#lookUp(`${textOf(words[0])}()`);
    if (own?.call) return own.call(words.slice(1), new Map());
    const placed = words.length === steps.length ? spans : spans.slice(0, 1);
    return runCommand(this, { words, spans: placed, input: this.#input, span });
  }

  #withInput(input: Value | undefined, step: Step): Value | undefined {
    const outer = this.#input;
    this.#input = input;
    const printed = this.#evaluate(step);
    this.#input = outer;
    return printed;
  }

  #pipeline(stages: readonly Step[]): Value | undefined {
    let printed = this.#input;
    for (const stage of stages) printed = this.#withInput(printed, stage) ?? unknown();
    return printed;
  }

  #redirect({ body, redirections, span }: StepOf<'redirect'>): Value | undefined {
    const { effects } = this;
    let input = this.#input;
    const outputs: Value[] = [];
    for (const { kind, descriptor, target } of redirections) {
      const value = this.#value(target);
      if (descriptor !== undefined && descriptor > 2)
        effects.keep(`&${descriptor}`, kind === 'input' ? value : effects.read(value, span));
      else if (kind === 'input') input = value;
      else if (kind !== 'write') input = effects.read(value, span);
      if ((kind === 'write' || kind === 'open') && (descriptor ?? 1) === 1) outputs.push(value);
    }
    const printed = this.#withInput(input, body);
    for (const file of outputs) effects.write(file, printed ?? unknown(), span);
    return outputs.length > 0 ? undefined : printed;
  }

  #class({ members }: StepOf<'class'>): Value {
    const fields = new Map<string, Value>();
    const self: Value = altered(unknown(), { symbol: 'self', fields });
    const outer = this.#scope;
    this.#scope = { variables: new Map(), parent: outer, returned: [] };
    for (const name of ['self', 'cls', 'this']) this.#bind(name, self, true);
    for (const [name, step] of members) {
      fields.set(name, this.#value(step));
      this.effects.hold(fields.get(name) as Value);
    }
    this.#scope = outer;
    const construct = (fields.get('__init__') ?? fields.get('constructor'))?.call;
    let isBuilt = false;
    self.call = (args, named) => {
      isBuilt = true;
      construct?.(args, named);
      return self;
    };
    // Methods use what the constructor sets, so it goes before those that nothing calls.
    const build = (): void => void (this.#uncalled.delete(build) && !isBuilt && self.call?.([], new Map()));
    this.#uncalled.add(build);
    return self;
  }

  #function(step: FunctionStep): Value {
    const home = this.#scope;
    const results = new Map<string, Value>();
    let [calls, isRunning] = [0, false];
    const callUnasked = (): void => void (this.#uncalled.delete(callUnasked) && call([], new Map()));
    const call = (args: Value[], named: Map<string, Value>): Value => {
      const given = [...args, ...named.values(), ...(step.isShell && this.#input ? [this.#input] : [])];
      if (isRunning || this.#calls >= DEEPEST_CALL) return unknown(marksOfPart(marksOf(given)));
      this.#uncalled.delete(callUnasked);
      const isThrifty = this.#steps > this.#size * THRIFTY_FROM;
      const signature = given.map((value) => signatureOf(value, isThrifty)).join('\n');
      const known = results.get(signature);
      if (known && (++calls >= FREE_CALLS || isThrifty)) return known;
      const outer = this.#scope;
      this.#scope = { variables: new Map(), parent: step.isShell ? outer : home, returned: [] };
      isRunning = true;
      this.#calls++;
      this.#bindArguments(step, args, named);
      const printed = this.#evaluate(step.body);
      const result = step.isShell ? (printed ?? unknown()) : either(this.#scope.returned);
      // A shell function's variables outlive it, but for its arguments.
      const set = step.isShell ? [...this.#scope.variables].filter(([name]) => /^[A-Za-z_]/.test(name)) : [];
      this.#calls--;
      isRunning = false;
      this.#scope = outer;
      for (const [name, { value }] of set) this.#bind(name, value);
      results.set(signature, result);
      return result;
    };
    this.#uncalled.add(callUnasked);
    return altered(unknown(), { call });
  }

  /** Sets a shell's `$1`, `$2` and `$@`. */
  #bindWords(words: Value[]): void {
    const set = (name: string, value: Value): unknown =>
      this.#scope.variables.set(name, { value, branch: this.#branch });
    for (let at = 0; at < 9; at++) set(String(at + 1), words[at] ?? unknown());
    for (const name of '@*') set(name, words.length > 0 ? { ...join(words, ' '), items: words } : unknown());
  }

  #bindArguments({ parameters, isShell }: FunctionStep, args: Value[], named: Map<string, Value>): void {
    if (isShell) this.#bindWords(args);
    for (const [at, { name, fallback, isRest }] of parameters.entries()) {
      const rest = isRest && (args.length > at ? list(args.slice(at)) : { ...mix([...named.values()]), fields: named });
      const unset = (): Value => withSymbol(unknown(), fallback || name.startsWith('#') ? undefined : name);
      const byDefault = fallback && this.#value(fallback);
      if (byDefault) this.effects.hold(byDefault);
      this.#bind(
        name,
        rest || (args[at] ?? named.get(name) ?? (byDefault ? either([byDefault, unset()]) : unset())),
        true,
      );
    }
  }
}

/** What spreading a value gives: its items, or the words of its text. */
function itemsOf(value: Value): Value[] {
  if (value.items) return value.items;
  const words = value.texts.length === 1 ? textOf(value).trim().split(/\s+/, MOST_ITEMS) : [];
  return words.length > 1 ? words.map((word) => literal(word, value.marks)) : [value];
}

/** What tells one argument from another. To save work, its text can be left out. */
function signatureOf({ texts, marks, items }: Value, isThrifty: boolean): string {
  const shown = isThrifty
    ? []
    : [...texts, textOf(items?.[0])].map((text) => (hasHole(text) ? text.replace(HOLE, '') : text).slice(0, 80));
  return [...shown, ...marks.map(({ kind, name, isChecked }) => `${kind}${name}${isChecked}`)].join(' ');
}
