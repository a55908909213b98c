import { expect, test } from 'vitest';
import { LOCK } from '../support/approval.js';
import { commit, folder, git, read, repo, SCRIPT, skillText, snapshot, write } from '../support/helpers.js';
import { api, cli } from '../support/source.js';

const QUICK = ['--shellcheck', 'off'];
const BATCH = 'skills/fern/water.bat';
const crlf = (text) => text.replaceAll('\n', '\r\n');
const FILES = {
  '.gitattributes': '* text=auto eol=lf\n*.bat text eol=crlf\n*.dat eol=crlf\nraw.bat -text\n',
  'skills/fern/SKILL.md': skillText('fern'),
  [BATCH]: '@echo off\necho water\n',
  'skills/fern/raw.bat': 'echo raw\n',
  'skills/fern/table.dat': 'a\0b\nc\n',
};

const passes = async (cwd, ...args) => expect(await cli(cwd, args)).toMatchObject({ status: 0 });

async function approvedClone(files = FILES) {
  const origin = repo(files);
  await passes(origin, 'approve', '--all', '--yes', ...QUICK);
  const clone = folder();
  git(clone, 'clone', commit(origin), '.');
  return { origin, clone };
}

test("the author's tree, a clone, their exports and an installed copy all agree", async () => {
  const { origin, clone } = await approvedClone();
  expect([read(origin, BATCH), read(clone, BATCH)]).toEqual([FILES[BATCH], crlf(FILES[BATCH])]);
  const exports = [];
  for (const root of [origin, clone]) {
    const out = folder();
    await passes(root, ...QUICK);
    await passes(root, 'verify');
    await passes(root, 'export', out, ...QUICK);
    await passes(out, 'verify');
    expect(snapshot(`${out}/skills`)).toEqual(snapshot(`${clone}/skills`));
    expect(api.openManifest(`${out}/${LOCK}`).readText('fern', 'water.bat')).toBe(crlf(FILES[BATCH]));
    exports.push(snapshot(out));
  }
  expect(exports[0]).toEqual(exports[1]);
  const installed = folder();
  await passes(clone, 'install', '--to', installed, ...QUICK);
  expect(read(installed, 'fern/water.bat')).toBe(crlf(FILES[BATCH]));
  await passes(clone, 'verify', installed, '--by-name');
  const again = await cli(clone, ['install', '--to', installed, ...QUICK]);
  expect(again).toMatchObject({ status: 0, stdout: expect.stringContaining('Nothing to change') });
});

test('a lock without the mark verifies beside the attributes, and other changes are still drift', async () => {
  const { clone } = await approvedClone();
  const unmarked = JSON.parse(read(clone, LOCK), (key, value) => (key === 'crlf' ? undefined : value));
  await passes(write(clone, { [LOCK]: JSON.stringify(unmarked) }), 'verify');
  write(clone, {
    [BATCH]: crlf('@echo off\necho flood\n'),
    'skills/fern/raw.bat': crlf('echo raw\n'),
    'skills/fern/table.dat': crlf('a\0b\nc\n'),
  });
  expect(api.verify({ cwd: clone }).drift.map(({ kind }) => kind)).toEqual(['line-endings', 'line-endings', 'changed']);
});

test('no attribute excuses CRLF in a shell script', async () => {
  const { clone } = await approvedClone({ ...FILES, 'skills/fern/water': { executable: SCRIPT } });
  write(clone, { '.gitattributes': '* eol=crlf\n', 'skills/fern/water': crlf(SCRIPT) });
  expect(api.verify({ cwd: clone }).drift).toMatchObject([{ file: 'skills/fern/water', kind: 'line-endings' }]);
});
