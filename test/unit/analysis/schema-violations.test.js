import { expect, test } from 'vitest';
import { violationsOf } from '../../../src/analysis/schema-violations.ts';

test('each field at fault gets one sentence, and sound data none', () => {
  expect(violationsOf('frontmatter', { name: 'fern-care', description: 'Waters ferns.' })).toEqual([]);
  expect(violationsOf('frontmatter', { name: 'fern-care', description: ['a'] })).toMatchObject([
    { keyword: 'type', path: ['description'], part: 'value', message: expect.stringContaining('but is a list') },
  ]);
});
