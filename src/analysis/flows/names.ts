// The tables of programs, options and calls give names as plain text, with white space between them.

export const namesIn = (list = ''): string[] => list.match(/\S+/g) ?? [];

export type NameTest = (name: string) => boolean;

/** Tests for the names of a list. `like` is for a family that cannot be listed, such as each version of Python. */
export function oneOf(list: string, like?: RegExp): NameTest {
  const names = new Set(namesIn(list));
  return (name) => names.has(name) || (like?.test(name) ?? false);
}

/** A table in which each name of a row leads to that row's value. */
export const byName = <Row>(rows: [names: string, row: Row][]): ReadonlyMap<string, Row> =>
  new Map(rows.flatMap(([names, row]) => namesIn(names).map((name) => [name, row])));

export const startsWithAny = (text: string, ...starts: string[]): boolean =>
  starts.some((start) => text.startsWith(start));

export const isNumber: NameTest = (text) => /^\d+$/.test(text);
