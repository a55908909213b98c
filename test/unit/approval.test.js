import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIBRARY, LOCK, locked } from '../support/approval.js';
import {
  commit,
  folder,
  git,
  places,
  read,
  repo,
  SCRIPT,
  skillText,
  snapshot,
  validatorFor,
  write,
} from '../support/helpers.js';
import { api, cli, report } from '../support/source.js';

const approve = (root, ...args) => cli(root, ['approve', ...args, '--yes', '--shellcheck', 'off']);
const gate = async (root, args = []) => places(await report(root, ['--only', 'approval', ...args]));

async function approvedRepo(files = LIBRARY) {
  const root = repo(files);
  if ('skills/a/forced.log' in files) git(root, 'add', '--force', 'skills/a/forced.log');
  expect((await approve(root, '--all')).status).toBe(0);
  return commit(root);
}

describe('approve and revoke', () => {
  test('shows what it records, and says to commit the lock the first time', async () => {
    const root = repo({
      ...LIBRARY,
      'skills/a/scripts/a.sh': { executable: `${SCRIPT}curl "https://api.ferns.dev/$FERN_KEY"\n` },
    });
    const { stdout, stderr } = await approve(root, 'a');
    expect(stdout).toMatch(/Sorts as[\s\S]*scripts\/a.sh .* executable[\s\S]*api.ferns.dev[\s\S]*FERN_KEY/);
    expect(stderr).toContain('Commit the lock');
    expect(validatorFor('lock')(JSON.parse(read(root, LOCK)))).toBe(true);
    expect(locked(root)).toEqual(['skills/a']);
    expect(await gate(root)).toEqual(['approval/unapproved skills/group/b/SKILL.md:1']);
  });

  test.each([[[]], [['--all']], [['--yes']], [['nobody', '--yes']]])(
    '%j without a terminal is exit 2',
    async (args) => {
      const root = repo(LIBRARY);
      expect((await cli(root, ['approve', ...args])).status).toBe(2);
      expect(fs.existsSync(`${root}/${LOCK}`)).toBe(false);
    },
  );

  test('refuses a skill with errors, and approves the rest', async () => {
    const root = repo({ ...LIBRARY, 'skills/c/SKILL.md': skillText('c', '[x](gone.md)') });
    expect(await approve(root, '--all')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Cannot approve skills/c'),
    });
    expect(locked(root)).toEqual(['skills/a', 'skills/group/b']);
  });

  test('leaves every other entry untouched', async () => {
    const root = await approvedRepo();
    const before = JSON.parse(read(root, LOCK)).skills;
    write(root, { 'skills/a/new.txt': 'x', 'skills/group/b/new.txt': 'x' });
    await approve(`${root}/skills`, 'group');
    expect(JSON.parse(read(root, LOCK)).skills[0]).toEqual(before[0]);
    expect(await gate(root)).toEqual(['approval/changed skills/a/new.txt:1']);
  });

  test('a move is void until approved, and a removal until revoked', async () => {
    const root = await approvedRepo();
    git(root, 'mv', 'skills/group/b', 'skills/b');
    write(root, { 'skills/a': null });
    expect(await gate(root)).toEqual([`approval/removed ${LOCK}:12`, 'approval/moved skills/b/SKILL.md:1']);
    expect(await gate(root, ['skills/b'])).toEqual(['approval/unapproved skills/b/SKILL.md:1']);
    await approve(root, 'b');
    expect((await cli(root, ['revoke', 'a'])).status).toBe(0);
    expect([await gate(root), locked(root)]).toEqual([[], ['skills/b']]);
    expect((await cli(root, ['revoke', 'a'])).status).toBe(2);
  });

  test('two branches that approve different skills merge cleanly', async () => {
    const root = await approvedRepo();
    for (const [branch, skill] of [
      ['one', 'skills/a'],
      ['two', 'skills/group/b'],
    ]) {
      git(root, 'checkout', '-b', branch, 'main');
      write(root, {
        [`${skill}/SKILL.md`]: skillText(skill.at(-1), 'Changed.', 'allowed-tools: Read\n'),
        [`${skill}/new.txt`]: 'x',
      });
      await approve(root, skill);
      commit(root);
    }
    git(root, 'merge', 'one', '-m', 'Merge');
    expect(await gate(root)).toEqual([]);
  });
});

describe('the gate', () => {
  test('any change to a byte, name, mode or place of any file is drift', async () => {
    const root = await approvedRepo();
    const files = Object.keys(LIBRARY).filter((name) => name.startsWith('skills/a/'));
    const changes = {
      flip: (file, n) =>
        fs.writeFileSync(
          file,
          fs.readFileSync(file).map((byte, at, all) => (at === n % all.length ? byte ^ 1 : byte)),
        ),
      append: (file) => fs.appendFileSync(file, '\n'),
      crlf: (file) => fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replaceAll('\n', '\r\n')),
      mode: (file) => fs.chmodSync(file, fs.statSync(file).mode ^ 0o111),
      rename: (file, n) => fs.renameSync(file, `${file}${n}`),
      move: (file) => fs.renameSync(file, `${root}/skills/a/scripts/moved`),
      remove: (file) => fs.rmSync(file),
      add: (file, n) => fs.writeFileSync(`${file}.${n}`, ''),
      link: (file) => [fs.renameSync(file, `${root}/copy`), fs.symlinkSync(`${root}/copy`, file)],
    };
    const property = fc.asyncProperty(
      fc.constantFrom(...files),
      fc.constantFrom(...Object.keys(changes)),
      fc.nat(999),
      async (file, change, n) => {
        changes[change](`${root}/${file}`, n);
        const { findings, manifest } = await api.lint({
          cwd: root,
          only: ['approval'],
          manifest: true,
          shellcheck: 'off',
        });
        const { passed } = api.verify({ cwd: root });
        git(root, 'clean', '-fdx');
        git(root, 'reset', '--hard');
        expect([findings.length > 0, passed, manifest.skills.map(({ name }) => name)]).toEqual([true, false, ['b']]);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 60 });
    expect(api.verify({ cwd: root }).passed).toBe(true);
  });

  test('a clone with autocrlf passes the lint, and verify names the line endings', async () => {
    const clone = folder();
    git(clone, 'clone', '-c', 'core.autocrlf=true', await approvedRepo(), '.');
    expect(places(await report(clone))).toEqual([]);
    expect(await cli(clone, ['verify'])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('a.sh differs only in its line endings'),
    });
    const out = `${folder()}/out`;
    expect([(await cli(clone, ['export', out])).status, (await cli(clone, ['verify', out])).status]).toEqual([0, 0]);
  });

  test.each([
    ['cut short', (text) => text.slice(0, 200), 'not valid JSON'],
    ['empty', () => '', 'empty'],
    ['in conflict', (text) => `<<<<<<< HEAD\n${text}`, 'merge conflict'],
    ['of a later version', (text) => text.replace('"version": 1', '"version": 3'), 'version 3'],
    ['edited', (text) => text.replace('"executable": true', '"executable": false'), 'digest'],
    ['escaping', (text) => text.replace('"skills/a"', '"../a"'), 'not plain and relative'],
  ])('a lock that is %s is exit 2, and is never overwritten', async (_what, damage, message) => {
    const root = await approvedRepo();
    const text = damage(read(root, LOCK));
    write(root, { [LOCK]: text });
    for (const args of [[], ['approve', '--all', '--yes'], ['revoke', 'a'], ['verify'], ['diff'], ['export', 'out']]) {
      expect(await cli(root, args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    }
    expect(read(root, LOCK)).toBe(text);
  });

  test('with approval required and no lock, the manifest is empty', async () => {
    const root = repo({ ...LIBRARY, 'skill-lint.config.json': '{ "approval": "required" }' });
    expect(JSON.parse((await cli(root, ['manifest'])).stdout).skills).toEqual([]);
  });
});

describe('diff', () => {
  test('leads with what a skill can now do, in each format', async () => {
    const root = await approvedRepo();
    expect((await cli(root, ['diff'])).status).toBe(0);
    await cli(root, ['manifest', '--out', 'old.json']);
    write(root, {
      'skills/a/SKILL.md': skillText('a', 'Run `scripts/a.sh`.', 'allowed-tools: Bash\n').replace('Sorts', 'Ships'),
      'skills/a/scripts/a.sh': { executable: `${SCRIPT}curl "https://api.ferns.dev/$AWS_PROFILE"\n` },
    });
    const { changes } = JSON.parse((await cli(root, ['diff', '--format', 'json'])).stdout);
    expect(changes.map(({ headline }) => headline)).toEqual([
      'now contacts api.ferns.dev, reads `AWS_PROFILE`, gains `Bash`, runs `curl`; description changed; scripts/a.sh and SKILL.md changed',
    ]);
    expect(await cli(root, ['diff'])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/now contacts[\s\S]*- Sorts[\s\S]*\+ Ships/),
    });
    expect((await cli(root, ['diff', '--format', 'markdown'])).stdout).toContain('AWS_PROFILE');
    await cli(root, ['manifest', '--no-config', '--out', 'new.json']);
    for (const files of [['old.json'], ['old.json', 'new.json']]) {
      expect(JSON.parse((await cli(root, ['diff', ...files, '--format', 'json'])).stdout).changes).toMatchObject(
        changes.map(({ headline, gained, description }) => ({ headline, gained, description })),
      );
    }
  });
});

describe('verify', () => {
  const driftOf = (cwd, options) =>
    api.verify({ cwd, ...options }).drift.map(({ kind, skill, file }) => `${kind} ${file ?? skill}`);

  test('trusts no ignore file, no .git in a skill, and no config', async () => {
    const root = await approvedRepo();
    write(root, { 'skills/a/run.log': 'x', 'skills/group/b/.git/payload': 'x', 'skill-lint.config.json': 'not JSON' });
    expect(driftOf(root)).toEqual(['added skills/a/run.log', 'added skills/group/b/.git/payload']);
    expect(driftOf(root, { dir: 'skills/group' })).toEqual(['added skills/group/b/.git/payload']);
  });

  test("seeks unapproved skills in the recorded roots, and in every host's folder", async () => {
    const root = await approvedRepo({
      ...LIBRARY,
      'skill-lint.config.json': '{ "roots": ["skills"], "ignore": ["drafts", "f"] }',
    });
    write(
      root,
      Object.fromEntries(
        ['skills/c', 'skills/drafts/d', 'other/e', '.claude/skills/f'].map((path) => [`${path}/SKILL.md`, 'x']),
      ),
    );
    expect(driftOf(root)).toEqual(['unapproved .claude/skills/f', 'unapproved skills/c']);
  });

  test('--by-name checks copies wherever they are', async () => {
    const root = await approvedRepo();
    const installed = folder();
    fs.cpSync(`${root}/skills/group/b`, `${installed}/renamed`, { recursive: true });
    expect(await cli(root, ['verify', installed, '--by-name'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('not installed: a'),
    });
    write(installed, { 'renamed/x': 'x', 'c/SKILL.md': skillText('c') });
    expect(driftOf(root, { dir: installed, byName: true })).toEqual(['unapproved c', 'added renamed/x']);
  });
});

describe('export and the API', () => {
  test('copies the approved skills and nothing else, with modes and groups', async () => {
    const root = await approvedRepo();
    const approved = snapshot(`${root}/skills`);
    write(root, { 'skills/c/SKILL.md': skillText('c'), 'skills/a/run.log': 'x' });
    const out = folder();
    expect(await cli(root, ['export', out])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Left out skills/c'),
    });
    expect([fs.readdirSync(out).sort(), snapshot(`${out}/skills`)]).toEqual([[LOCK, 'skills'], approved]);
    expect((await cli(folder(), ['verify', out])).status).toBe(0);
    expect(await cli(root, ['export', out])).toMatchObject({ status: 2, stderr: expect.stringContaining('not empty') });
  });

  test('leaves out a skill that drifted, and needs a lock', async () => {
    const root = write(await approvedRepo(), { 'skills/a/.hidden': 'y' });
    expect((await cli(root, ['export', 'out'])).status).toBe(1);
    expect(fs.readdirSync(`${root}/out/skills`)).toEqual(['group']);
    expect((await cli(repo(LIBRARY), ['export', 'out'])).status).toBe(2);
  });

  test('a read returns only approved bytes', async () => {
    const root = await approvedRepo();
    const skills = api.openManifest(`${root}/${LOCK}`);
    expect(skills.list().map(({ name }) => name)).toEqual(['a', 'b']);
    expect([skills.readText('b'), skills.readText('skills/a', 'scripts/a.sh')]).toEqual([skillText('b'), SCRIPT]);
    expect(() => skills.readFile('a', '../group/b/SKILL.md')).toThrow('not a path inside');
    expect(() => api.openManifest(`${root}/${LOCK}`, { maxBytes: 10 }).readFile('a')).toThrow('over the limit');
    fs.renameSync(`${root}/skills/a/scripts`, `${root}/elsewhere`);
    write(root, { 'skills/a/.hidden': 'y\n', 'skills/a/new': 'x', 'skills/a/scripts': { link: '../../elsewhere' } });
    for (const file of ['.hidden', 'new', 'scripts/a.sh'])
      expect(() => skills.readFile('a', file)).toThrow(api.DriftError);
  });
});
