import fc from 'fast-check';
import { expect, test } from 'vitest';
import { syntaxErrorIn } from '../../../src/syntax/code-faults.ts';
import { javascriptOf } from '../../../src/syntax/javascript.ts';
import { pythonOf } from '../../../src/syntax/python.ts';
import { LIMITS } from '../../../src/util/limits.ts';

const PARSERS = [
  ['python', pythonOf],
  ['javascript', javascriptOf],
];
const PIECES = ['a', 'é🌿', ' = ', '(', ')', '[', ']', '"', '`', '# c', '// c', '\n', '\r\n', '  ', 'if a:', ', '];

test.each(PARSERS)('any text read as %s gives nodes that lie in their parents', (language, treeOf) => {
  const holds = (pieces) => {
    const code = { language, text: pieces.join('') };
    for (const { start, end, parent } of treeOf(code).nodes) {
      expect(start).toBeGreaterThanOrEqual(parent?.start ?? 0);
      expect(end).toBeLessThanOrEqual(parent?.end ?? code.text.length);
    }
    expect(syntaxErrorIn(code)?.start ?? 0).toBeLessThanOrEqual(code.text.length);
  };
  fc.assert(fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 20 }), holds), { seed: 1, numRuns: 200 });
});

test.each(PARSERS)('%s past a limit is refused, and the next script is still parsed', (language, treeOf) => {
  const depth = LIMITS.codeNesting + 1;
  for (const text of [`${'['.repeat(depth)}${']'.repeat(depth)}`, ' '.repeat(LIMITS.codeBytes + 1)]) {
    const refusals = [];
    expect(treeOf({ language, text, refuse: (why) => refusals.push(why) }).nodes).toEqual([]);
    expect(refusals).toHaveLength(1);
  }
  expect(treeOf({ language, text: 'water(1)' }).nodes.length).toBeGreaterThan(3);
});

test.each([
  ['python', '\uFEFF#!/usr/bin/env python3\r\nif 1:\r\n    x = 1 + \\\r\n  2\r\nelse:\r\n    x = 2\r\n'],
  ['javascript', '\uFEFF#!/usr/bin/env node\r\nconst x = 1;\r\n'],
])('%s with a byte order mark and CRLF is sound', (language, text) => {
  expect(syntaxErrorIn({ language, text })).toBeUndefined();
});

test('copies of a script share a tree, but not across dialects, and each keeps its own place', () => {
  const text = 'const litres: number = 2;';
  const copy = (path, shift = 0) => ({ language: 'javascript', text, path, toFileOffset: (at) => at + shift });
  const [, second, third] = ['a.ts', 'b.ts', 'c.ts'].map((path, at) => javascriptOf(copy(path, at)));
  expect(third.root).toBe(second.root);
  expect(third.spanOf(third.root).start).toBe(2);
  expect(syntaxErrorIn(copy('d.ts'))).toBeUndefined();
  expect(syntaxErrorIn(copy('d.js'))).toBeDefined();
});
