import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keywordsOf } from '../../scripts/keywords.mjs';
import { Clue, searched } from '../../src/util/clues.ts';

const clueOf = (pattern) => new Clue(pattern, keywordsOf(String(pattern)));
const wordsOf = (pattern) => keywordsOf(String(pattern)).map(([word]) => word);

test('the keywords of a pattern are the rarest strings that every match needs', () => {
  expect(wordsOf(/\b(?:curl|wget) [^|]{1,80}\| ?sh/)).toEqual(['curl ', 'wget ']);
  expect(wordsOf(/Q[xz]\d?ZZ{2}|(?<=kiwi.{0,9})a/)).toEqual(expect.arrayContaining(['qxzzz', 'qz7zzz', 'kiwi']));
  expect(wordsOf(/(?<!quixotic )fern(?:jazz)?/)).toEqual(['fern']);
});

test.each([/fern|a.b/, /fern+/, /(fern)\1/])('%s cannot be a clue, and stops the bundler', (pattern) => {
  expect(() => keywordsOf(String(pattern))).toThrow('A clue must be bounded');
});

test('a clue gives the start of each match, in any letter case that its pattern allows', () => {
  const text = `Fern ${'x'.repeat(500)} ferns, — FERN\tpot`;
  expect(clueOf(/\bfern\b/gi).offsetsIn(searched(text))).toEqual([0, text.indexOf('FERN')]);
  expect(clueOf(/fern\spot/).isIn(searched(text))).toBe(false);
});

test('a clue that is made after a text was searched is still found in it', () => {
  const source = searched('moss and lichen');
  expect(clueOf(/moss/).isIn(source)).toBe(true);
  expect(clueOf(/lichen/).isIn(source)).toBe(true);
});

test('a clue finds just what its pattern finds', () => {
  const words = ['qzx', 'Qj', 'k-7', 'zzkq', ' ', '\n', 'é', '—', '7', 'j'];
  const atom = fc.constantFrom(
    ...words.map((word) => word.replace('\n', '\\n')),
    '\\s',
    '\\d',
    '[qz]',
    '[^q]',
    '.',
    '\\b',
  );
  const row = (part) => fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));
  const choice = (part) => fc.array(row(part), { minLength: 1, maxLength: 2 }).map((rows) => rows.join('|'));
  const brackets = ['(?:@)', '(@)', '(?:@)?', '(?:@){2}', '(?:@){1,9}', '(?=@)', '(?<=@)', '(?!@)', '(?<!@)'];
  const group = fc.tuple(fc.constantFrom(...brackets), choice(atom)).map(([form, inner]) => form.replace('@', inner));
  const pattern = fc
    .tuple(choice(fc.oneof(atom, group)), fc.constantFrom('g', 'gi'))
    .map(([source, flags]) => new RegExp(source, flags));
  const text = fc.array(fc.constantFrom(...words, 'QZX', 'xxxxxxxxx'), { minLength: 9, maxLength: 60, size: 'max' });
  let matched = 0;
  const holds = (regex, texts) => {
    let clue;
    try {
      clue = clueOf(regex);
    } catch {
      return;
    }
    for (const each of texts.map((parts) => parts.join(''))) {
      const starts = Array.from(each.matchAll(regex), ({ index }) => index);
      matched += Math.sign(starts.length);
      expect(clue.offsetsIn(searched(each))).toEqual(starts);
    }
  };
  fc.assert(fc.property(pattern, fc.array(text, { minLength: 10 }), holds), { seed: 1, numRuns: 600 });
  expect(matched).toBeGreaterThan(200);
});
