import fs from 'node:fs';
import { expect, test } from 'vitest';
import { Disk } from '../../src/fs/disk.ts';
import { folder, write } from '../support/helpers.js';

test('a disk that keeps its listings gives the answers of one that does not, until it forgets them', () => {
  const root = folder({ 'a/SKILL.md': '', 'a/skill.md/b': '', 'b/café': '', 'b/a': '', c: { link: 'a' }, 'a.': '' });
  const names = ['a', 'A', 'a.', 'b', 'c', 'SKILL.md', 'skill.md', 'café', 'gone', '..', '.', ''];
  const paths = names.flatMap((one) => names.flatMap((two) => names.map((three) => [one, two, three])));
  const asked = paths.flatMap((steps) => [1, 2, 3].map((depth) => [root, ...steps.slice(0, depth)].join('/')));
  const [kept, plain] = [new Disk(), new Disk()];
  const forget = kept.keepListings();
  for (const name of ['', '/a', '/b']) kept.list(root + name);
  expect(asked.filter((path) => kept.kindOf(path) !== plain.kindOf(path))).toEqual([]);

  write(root, { 'a/new': '' });
  fs.rmSync(`${root}/b/a`);
  forget();
  expect([kept.kindOf(`${root}/a/new`), kept.list(`${root}/b`).length]).toEqual(['file', 1]);
});
