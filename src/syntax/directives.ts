import type { Lines, Span } from '../util/span.ts';

/** A `skill-lint-disable-next-line RULE, RULE -- reason` comment. */
export interface Directive {
  span: Span;
  /** The line that it covers. */
  line: number;
  rules: string[];
  reason: string;
  /** It stands in a code block, so it may only be an example of the syntax. */
  quoted: boolean;
}

/** The end of the directive's name, which starts with a rarer letter and so is quicker to seek. */
export const DIRECTIVE_MARK = 'kill-lint-disable';
const DIRECTIVE = /^[ \t>]{0,80}(?:<!--|#|\/\/|\/\*)[ \t]{0,8}skill-lint-disable([\w-]{0,40})(.{0,1000})/;

export function findDirectives(
  file: { text: string; lines: Lines },
  isQuoted: (offset: number) => boolean,
): Directive[] {
  const directives: Directive[] = [];
  const { text } = file;
  for (let at = text.indexOf(DIRECTIVE_MARK); at >= 0 && directives.length < 1_000; ) {
    const { lines } = file;
    let line = lines.lineAt(at);
    const span = lines.span(line);
    const [, form, rest] = DIRECTIVE.exec(text.slice(span.start, span.end)) ?? [];
    if (rest !== undefined) {
      const [names = '', ...reason] = (rest.split(/-->|\*\//)[0] as string).split(/\s--(?:\s|$)/);
      const passedOver = ({ start, end }: Span): boolean =>
        !text.slice(start, end).trim() || DIRECTIVE.test(text.slice(start, end));
      const last = Math.min(lines.starts.length, line + 20);
      do line++;
      while (line < last && passedOver(lines.span(line)));
      const rules = form === '-next-line' ? names.split(/[\s,]+/).filter(Boolean) : [];
      directives.push({ span, line, rules, reason: reason.join(' -- ').trim(), quoted: isQuoted(at) });
    }
    at = text.indexOf(DIRECTIVE_MARK, span.end);
  }
  return directives;
}
