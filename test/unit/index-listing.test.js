import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IndexListing } from '../../src/fs/index-listing.ts';
import { folder, initGit } from '../support/helpers.js';

const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';

/** What git lists for an index of these records, each of which is a mode, a stage and a path. */
function listingOf(records) {
  const cwd = initGit(folder());
  const input = Buffer.concat(
    records.flatMap(([mode, stage, path]) =>
      [`${mode} ${EMPTY_BLOB} ${stage}\t`, path, '\0'].map((each) => Buffer.from(each)),
    ),
  );
  execFileSync('git', ['update-index', '-z', '--index-info'], { cwd, input });
  return new IndexListing(execFileSync('git', ['ls-files', '-z', '--stage'], { cwd }));
}

test('a path is found if and only if it is a tracked file or a folder above one', () => {
  // These sort on either side of the slash, and differently as UTF-8 and as UTF-16.
  const name = fc.constantFrom('a', 'a-', 'a.b', 'a0', 'a\tb', 'é', 'ｚ', '🌿');
  const folders = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
  const files = fc.tuple(folders, name).map((parts) => `${parts.join('/')}.md`);
  const tracked = [...new Set(fc.sample(files, { numRuns: 60, seed: 1 }))];
  const listing = listingOf(tracked.map((path) => ['100644', 0, path]));
  const isTracked = (path) => tracked.some((each) => each === path || each.startsWith(`${path}/`));
  fc.assert(
    fc.property(fc.oneof(folders, files, fc.constantFrom(...tracked)), (path) => listing.has(path) === isTracked(path)),
    { numRuns: 2_000, seed: 1 },
  );
});

test('the answers are the same in the order of a walk, where each follows from the last', () => {
  const listing = listingOf(['a-b', 'a/b', 'a/bc', 'a/c/d', 'é'].map((path) => ['100644', 0, path]));
  const asked = ['a-', 'a-b', 'a', 'a/b', 'a/b/', 'a/bc', 'a/c', 'a/c/d', 'a/c/e', 'é', 'éa', 'z'];
  expect(asked.filter((path) => listing.has(path))).toEqual(['a-b', 'a', 'a/b', 'a/bc', 'a/c', 'a/c/d', 'é']);
});

test('an empty index holds only the root', () => {
  expect(['.', 'a'].map((path) => listingOf([]).has(path))).toEqual([true, false]);
});

test('a name that is not UTF-8 is found as Node spells it', () => {
  const listing = listingOf([['100644', 0, Buffer.from('caf\xE9/SKILL.md', 'latin1')]]);
  expect(['caf\uFFFD', 'th\uFFFD'].map((path) => listing.has(path))).toEqual([true, false]);
});

test('the modes are those of what is no plain file, and in a conflict the last one counts', () => {
  const listing = listingOf([
    ['100644', 0, 'page'],
    ['100755', 0, 'script'],
    ['120000', 0, 'lién'],
    ['100755', 2, 'made-plain'],
    ['100644', 3, 'made-plain'],
  ]);
  expect(Object.fromEntries(listing.specialModes())).toEqual({ script: '100755', lién: '120000' });
});
