/** Controls, line and paragraph separators, bidirectional marks, zero-width and tag characters, and lone surrogates. */
const UNPRINTABLE =
  /[\0-\x08\x0A-\x1F\x7F-\x9F\xAD\u061C\u180E\u200B\u200E\u200F\u2028-\u202E\u2060-\u206F\uFEFF\uFFF9-\uFFFB\uFFFE\uFFFF\uD800-\uDFFF\u{E0000}-\u{E01EF}]/gu;
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r' };

export const codePointEscape = (character: string): string =>
  `\\u{${character.codePointAt(0)?.toString(16).toUpperCase()}}`;

/** Shows every character that would act instead of print. The result is one line. Every format starts from this. */
export function visible(text: string): string {
  return text.replace(UNPRINTABLE, (character) => SHORT_ESCAPES[character] ?? codePointEscape(character));
}

/** For a line of a terminal or log. CI runners obey `::` at the start of a line, and `##[` or `##vso[` anywhere. */
export function forLog(text: string): string {
  return visible(text)
    .replace(/##(?=\w{0,20}\[)/g, '#\\#')
    .replace(/::(?=[a-z][\w-]{0,30}(?:::| \w{1,20}=))/gi, ':\\:')
    .replace(/^(\s{0,200}):(?=:)/, '$1\\:');
}

/** As one word of a POSIX shell's command. */
export const forShell = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

/** For Markdown, in a paragraph or a table cell. GitHub also links `@name`, `#1` and bare addresses. */
export function forMarkdown(text: string): string {
  return visible(text)
    .replace(/[\\`*_[\]|~$!]|^[-+=]|(?<=^\d{1,9})[.)]/g, '\\$&')
    .replace(/[&<>@#]|:(?=\/\/|:)|(?<=\bwww)\./gi, (character) => `&#${character.charCodeAt(0)};`);
}

/** JSON that is also safe to print: what `forLog` would defuse is written as an escape, which parses to the same text. */
export function forJson(value: unknown, indent = 2): string {
  const escapeUnits = (text: string): string =>
    text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `${JSON.stringify(value, null, indent).replace(/[\x7F-\x9F\u061C\u200B\u200E\u200F\u2028-\u202E\u2060-\u206F\uFEFF]|\uDB40[\uDC00-\uDDEF]|#(?=#\w{0,20}\[)/g, escapeUnits)}\n`;
}

const ITEMS_PER_CHUNK = 50;

/** What `forJson` gives for a record with long lists, in pieces, so that the whole text is never in memory. */
export function* jsonInChunks(record: object): Iterable<string> {
  let lead = '{\n';
  for (const [key, value] of Object.entries(record).filter(([, each]) => each !== undefined)) {
    const member = (part: unknown): string => forJson({ [key]: part }).slice('{\n'.length, -'\n}\n'.length);
    if (!Array.isArray(value) || value.length === 0) yield lead + member(value);
    else {
      for (let at = 0; at < value.length; at += ITEMS_PER_CHUNK) {
        const text = member(value.slice(at, at + ITEMS_PER_CHUNK)).slice(0, -'\n  ]'.length);
        yield at === 0 ? lead + text : `,${text.slice(text.indexOf('\n'))}`;
      }
      yield '\n  ]';
    }
    lead = ',\n';
  }
  yield lead === ',\n' ? '\n}\n' : '{}\n';
}
