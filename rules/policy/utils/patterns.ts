import {
  LIMITS,
  memoize,
  quote,
  reasonOf,
  SkillLintError,
  type Span,
  spanOfMatch,
  withDeadline,
} from '../../../src/rule-api.ts';

/** A regular expression from the config. Once it has failed it fails at once, so a library waits for it only once. */
export class Pattern {
  readonly written: string;
  readonly #expression: RegExp;
  #failure: SkillLintError | undefined;

  constructor(written: string) {
    this.written = written;
    const [, source = written, flags = ''] = /^\/(.+)\/([isu]{0,3})$/s.exec(written) ?? [];
    try {
      this.#expression = new RegExp(source, `gm${flags}`);
    } catch (error) {
      const reason = reasonOf(error).split(': ').at(-1);
      throw new SkillLintError(
        `policy/text: ${quote(written)} is not a regular expression (${reason}).`,
        'Put a backslash before each of ()[]{}.*+?^$| that is meant as itself.',
      );
    }
  }

  /** The first `most` matches in each text. */
  search(texts: readonly string[], most: number): Span[][] {
    if (this.#failure) throw this.#failure;
    const matchesIn = (text: string): Span[] => {
      const spans: Span[] = [];
      for (const match of text.matchAll(this.#expression)) if (spans.push(spanOfMatch(match)) === most) break;
      return spans;
    };
    try {
      const finished = withDeadline(LIMITS.patternSeconds, () => texts.map(matchesIn));
      if (finished) return finished.value;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
    this.#failure = new SkillLintError(
      `policy/text: ${quote(this.written)} was stopped, because it did not finish with one skill in ${LIMITS.patternSeconds} seconds.`,
      'Remove any repeat within a repeat, such as (a+)+, and give the others a bound, such as {0,200}.',
    );
    throw this.#failure;
  }
}

export const compile = memoize((written: readonly string[]) => written.map((each) => new Pattern(each)));
