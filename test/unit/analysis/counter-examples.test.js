import { expect, test } from 'vitest';
import { speaksAgainst } from '../../../src/analysis/counter-examples.ts';

test.each([
  ['Never run ', '.', true],
  ['The command ', ' is dangerous.', true],
  ["Don't forget to run ", '.', false],
  ['Never use sudo. Run ', '.', false],
])('%j, a command, then %j', (before, after, expected) => {
  expect(speaksAgainst(before, after)).toBe(expected);
});
