import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseFrontmatter } from '../../src/syntax/frontmatter.ts';
import { combinations } from '../conformance/combinations.mjs';

const fenced = (yaml) => `---\n${yaml}\n---\n\nBody.\n`;
const kindsOf = (text) => parseFrontmatter(text).quirks.map(({ kind }) => kind);
const slice = (text, { start, end }) => text.slice(start, end);
const texts = (seed, count) => combinations(seed, count).map((item) => item.files['SKILL.md']);

const MARKS = [...'\n\r\t :-[]{},"\'\\#!|>%\0\uFEFF', ': ', '- ', '? ', '---', '...', '&a ', '*a', '😀', '__proto__'];
const damaged = fc
  .tuple(fc.constantFrom(...texts(1, 300)), fc.array(fc.tuple(fc.nat(150), fc.nat(3), fc.constantFrom(...MARKS))))
  .map(([text, edits]) => edits.reduce((all, [at, cut, mark]) => all.slice(0, at) + mark + all.slice(at + cut), text));

describe('on any text', () => {
  test('every span lies in the text, and the data can be written as JSON', () => {
    const property = fc.property(damaged, (text) => {
      const { data, quirks, yaml, bodyStart, locate } = parseFrontmatter(text);
      const fields = Object.keys(data).flatMap((key) => [locate([key]), locate([key, 0], 'key')]);
      for (const { start, end } of [yaml, ...fields, ...quirks.flatMap(({ span, value }) => [span, value ?? span])]) {
        expect(0 <= start && start <= end && end <= text.length).toBe(true);
      }
      expect(bodyStart).toBeLessThanOrEqual(text.length);
      expect(JSON.stringify(data)).toMatch(/^\{/);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  test('what is called valid reads the same in the YAML library', () => {
    const property = fc.property(damaged, (text) => {
      const { state, data, yaml } = parseFrontmatter(text);
      const written = slice(text, yaml).replace(/\r\n?/g, '\n');
      fc.pre(state === 'valid');
      const theirs = parse(written, { logLevel: 'error' }) ?? {};
      for (const key of ['name', 'description']) {
        if (typeof theirs[key] === 'string') expect(data[key]).toBe(theirs[key]);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
  });

  test('CRLF changes nothing but offsets', () => {
    const outline = (text) => {
      const { state, data, quirks, bodyStart } = parseFrontmatter(text);
      const lineOf = (offset) => text.slice(0, offset).split('\n').length;
      return [
        state,
        state === 'valid' ? data : Object.keys(data),
        lineOf(bodyStart),
        quirks.map(({ kind, span }) => [kind, lineOf(span.start)]),
      ];
    };
    for (const text of texts(3, 1000).filter((item) => !item.includes('\r'))) {
      expect(outline(text.replaceAll('\n', '\r\n')), text).toEqual(outline(text));
    }
  });
});

describe('faulty frontmatter still gives its fields', () => {
  test.each([
    ['invalid', fenced('description: Reads: PDFs\nargument-hint: [a] [b]\nname: pdf')],
    ['invalid', fenced('description: "Reads: PDFs"\nmetadata:\n\ta: b\nstray text\nname: pdf')],
    ['misplaced', `<!-- banner -->\n${fenced('name: pdf\ndescription: "Reads: PDFs"')}`],
    ['unclosed', '---\nname: pdf\ndescription: "Reads: PDFs"\n\n# Title\n\nBody.\n'],
    ['valid', `\uFEFF${fenced('name: pdf\ndescription: "Reads: PDFs"')}`.replaceAll('\n', '\r')],
  ])('%s: %j', (expected, text) => {
    const { state, data, locate } = parseFrontmatter(text);
    expect([state, data.name, data.description]).toEqual([expected, 'pdf', 'Reads: PDFs']);
    expect(slice(text, locate(['name']))).toBe('pdf');
  });

  test('an example further down is not frontmatter', () => {
    expect(parseFrontmatter(`# Title\n\n\`\`\`yaml\n${fenced('name: pdf')}\`\`\`\n`).state).toBe('none');
  });
});

describe('hostile frontmatter', () => {
  const bomb = Array.from({ length: 12 }, (_, level) => `k${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`);

  test.each([
    ['an alias bomb', ['k0: &a0 x', ...bomb].join('\n')],
    ['unclosed brackets', `a: ${'['.repeat(60_000)}`],
    ['unclosed braces, which once aborted V8', '{'.repeat(64_000)],
    ['nested lists', `a:\n  ${'- '.repeat(30_000)}x`],
    ['nesting that only shows once a fault is masked', `a: "b\nc: ${'['.repeat(5000)}`],
    ['100 levels', `a: ${'['.repeat(100)}${']'.repeat(100)}`],
    ['thousands of repeated keys', 'a: b\n'.repeat(12_000)],
    ['a 5 MB line', `a: ${'b'.repeat(5_000_000)}`],
  ])('%s is refused', (_, yaml) => {
    expect(kindsOf(fenced(yaml))).toContain('too-complex');
    expect(parseFrontmatter(fenced(yaml)).state).toBe('invalid');
  });

  test('a circular alias gives no circular data', () => {
    expect(JSON.stringify(parseFrontmatter(fenced('a: &a [*a]')).data)).toBe('{"a":["*a"]}');
  });

  test('__proto__ is a field like any other', () => {
    const { data } = parseFrontmatter(fenced('__proto__: {name: a}\nmetadata: {__proto__: {internal: true}}'));
    expect(Object.keys(data)).toEqual(['__proto__', 'metadata']);
    expect([data.name, data.metadata.internal, data.constructor]).toEqual([undefined, undefined, undefined]);
  });

  test.each(['- a\n- b', 'just text', '42'])('%j is not a map', (yaml) => {
    expect(kindsOf(fenced(yaml))).toEqual(['not-a-map']);
  });
});
