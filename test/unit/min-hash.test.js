import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withCandidates } from '../../rules/library/utils/min-hash.ts';

const setOf = (topic, size = 10) => new Set(Array.from({ length: size }, (_, at) => `${topic} ${at}`));

/** For each set, the indexes of its candidates. */
const candidatesAmong = (sets) =>
  [...withCandidates([...sets.keys()], (index) => sets[index])].map(([, candidates]) => [...candidates]);

test('among many sets, the candidates of each are the last three that equal it, and none that shares no word', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(30), { minLength: 25, maxLength: 200, size: 'max' }), (topics) => {
      const equalBefore = (index) => [...topics.keys()].filter((at) => at < index && topics[at] === topics[index]);
      expect(candidatesAmong(topics.map((topic) => setOf(topic)))).toEqual(
        topics.map((_, index) => equalBefore(index).slice(-3)),
      );
    }),
    { numRuns: 50, seed: 1 },
  );
});

test('a set that differs by one word in ten is a candidate, however far back it is', () => {
  const topics = [...Array(200).keys()];
  const sets = [...topics.map((topic) => setOf(topic)), ...topics.map((topic) => setOf(topic, 9))];
  expect(candidatesAmong(sets).slice(topics.length)).toEqual(topics.map((topic) => [topic]));
});
