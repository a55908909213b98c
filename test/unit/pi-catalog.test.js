// The parts of the Pi extension that need no Pi. test/conformance/checks/pi-*.mjs run the whole in the real one.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { addApprovals, setHidden, setRoot } from '../../src/approval/user-library/edits.ts';
import { updateLibrary } from '../../src/approval/user-library/file.ts';
import { reviewSubject } from '../../src/delivery/review-subject.ts';
import { Catalog } from '../../src/pi/catalog.ts';
import { canFilter } from '../../src/pi/host.ts';
import { treeOf } from '../../src/pi/manager/overview.ts';
import { addToStore, deleteFromStore, listToImport, readSkillText, saveInStore } from '../../src/pi/manager/store.ts';
import { leavesOf } from '../../src/pi/manager/tree.ts';
import { folder, read, SCRIPT, skillText, snapshot, write } from '../support/helpers.js';

async function approved(files, skills) {
  const root = folder(files);
  // The time of a file's last change moves in steps, and a test's first edit must not fall in the step that made it.
  await new Promise((resolve) => setTimeout(resolve, 15));
  const catalog = new Catalog(path.join(folder(), 'library.json'));
  const update = (edit) => updateLibrary(edit, catalog.file);
  for (const skill of skills) {
    const reviews = await reviewSubject({ path: path.join(root, skill) }, { shellcheck: 'off' });
    update((library) =>
      addApprovals(
        library,
        reviews.map(({ approval }) => approval),
      ),
    );
  }
  update((library) => setRoot(library, root));
  return { root, catalog, update, names: () => [...catalog.exposed([]).keys()] };
}

describe('the list of exposed skills', () => {
  const FILES = {
    'a/SKILL.md': skillText('a'),
    'a/scripts/a.sh': SCRIPT,
    'b.md': skillText('b'),
    'c/SKILL.md': skillText('c'),
  };

  test.each([
    ['a script is edited', { 'a/scripts/a.sh': `${SCRIPT}#` }, ['b']],
    ['a file is added', { 'a/scripts/new/b.sh': SCRIPT }, ['b']],
    ['the skill is deleted', { a: null }, ['b']],
    ['a lone file is edited', { 'b.md': skillText('b', 'Other.') }, ['a']],
  ])('follows the disk when %s, and when that is undone', async (_, change, left) => {
    const { root, names } = await approved(FILES, ['a', 'b.md']);
    expect(names()).toEqual(['a', 'b']);
    write(root, change);
    expect(names()).toEqual(left);
    write(write(root, { 'a/scripts/new': null }), FILES);
    expect(names()).toEqual(['a', 'b']);
  });

  test('follows what another program writes to the library, and its damage', async () => {
    const { root, catalog, update, names } = await approved(FILES, ['a', 'b.md']);
    expect(names()).toEqual(['a', 'b']);
    update((library) => setHidden(library, `${root}/a`, true));
    expect(names()).toEqual(['b']);
    update((library) => setRoot(library, root, false));
    expect(names()).toEqual([]);
    fs.writeFileSync(catalog.file, '{');
    expect(names).toThrow(/library\.json/);
  });

  test("drops a package's skills when its extension changes", async () => {
    const files = {
      'kit/package.json': '{ "name": "kit", "pi": { "extensions": ["./x.js"], "skills": ["./skills"] } }',
      'kit/x.js': 'export default () => {};\n',
      'kit/skills/a/SKILL.md': skillText('a'),
    };
    const { root, names } = await approved(files, ['kit/skills/a']);
    expect(names()).toEqual(['a']);
    write(root, { 'kit/x.js': 'export default () => 1;\n' });
    expect(names()).toEqual([]);
  });

  test('leaves out a skill too large to deliver', async () => {
    const { root, catalog } = await approved({ 'a/SKILL.md': skillText('a', 'word\n'.repeat(300_000)) }, []);
    expect(catalog.verify(`${root}/a/SKILL.md`).skill.reason).toBe('cannot be used: it is over 1 MiB');
  });
});

test('on a Pi too old to filter, the skills that it found are live and locked', async () => {
  expect(['0.74.2', '0.85.1', '0.86.1', '0.100.0', '1.11.0'].filter((VERSION) => !canFilter({ VERSION }))).toEqual([
    '0.74.2',
    '0.85.1',
  ]);
  const { catalog } = await approved({ 'a/SKILL.md': skillText('a') }, ['a']);
  const cwd = folder({ '.pi/skills/b/SKILL.md': skillText('b') });
  const tree = treeOf({ catalog, cwd, native: [`${cwd}/.pi/skills/b/SKILL.md`], canFilter: false });
  const leaves = tree.flatMap(leavesOf);
  expect(leaves).toContainEqual(expect.objectContaining({ label: 'a', mark: 'on' }));
  expect(leaves).toContainEqual(
    expect.objectContaining({ label: 'b', mark: 'locked', note: 'unapproved, live and locked' }),
  );
});

describe('the store', () => {
  test('takes a folder whole, with its modes and without what tools left in it', () => {
    const from = folder({ 'run.sh': { executable: SCRIPT }, 'node_modules/x.js': '', '.git/HEAD': '' });
    const store = path.join(folder(), 'skills');
    expect(addToStore(store, skillText('a'), listToImport(from))).toBe(`${store}/a/SKILL.md`);
    expect(fs.readdirSync(`${store}/a`)).toEqual(['SKILL.md', 'run.sh']);
    expect(fs.statSync(`${store}/a/run.sh`).mode & 0o100).toBe(0o100);
  });

  test.each([
    [skillText('a', 'Other.'), /already has a skill named/],
    [skillText('../out'), /needs a name/],
    ['No frontmatter.', /needs a name/],
    ['---\nname: b\n---\n', /needs a description/],
  ])('refuses %j, and changes nothing', (text, message) => {
    const home = folder({ 'skills/a/SKILL.md': skillText('a') });
    const before = snapshot(home);
    expect(() => addToStore(`${home}/skills`, text)).toThrow(message);
    expect(snapshot(home)).toEqual(before);
  });

  test('refuses to import a link, or text that saving would damage', () => {
    const from = folder({ 'a.md': Buffer.from('caf\xe9', 'latin1'), key: { link: 'a.md' } });
    expect(() => listToImport(from)).toThrow(/key.* is a link/);
    expect(() => readSkillText(`${from}/a.md`)).toThrow(/not UTF-8/);
  });

  test('changes nothing through a link that leads out of it', () => {
    const home = folder({ 'team/a/SKILL.md': skillText('a'), 'skills/team': { link: '../team' } });
    const store = `${home}/skills`;
    for (const target of [`${store}/team/a`, `${home}/team/a`, store])
      expect(() => deleteFromStore(store, target)).toThrow(/read-only/);
    expect(() => saveInStore(store, `${store}/team/a/SKILL.md`, '')).toThrow(/read-only/);
    deleteFromStore(store, `${store}/team`);
    expect([fs.readdirSync(store), read(home, 'team/a/SKILL.md')]).toEqual([[], skillText('a')]);
  });
});
