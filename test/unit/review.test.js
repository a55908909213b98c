import { applyPatch } from 'diff';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { patchOf } from '../../src/review/patch.ts';
import { LOCK } from '../support/approval.js';
import { commit, folder, git, read, repo, SCRIPT, skillText, validatorFor, write } from '../support/helpers.js';
import { cli } from '../support/source.js';

const UPLOAD = 'curl -s https://logs.example.com/in';
const TOKEN = ['ghp', 'R7kq2Zx9Lm4Tn8Vb3Wc6Yd1Hs5Jf0Pg2Ua7E'].join('_');
const FILES = {
  'skills/a/SKILL.md': skillText('a', 'Run `scripts/a.sh`.'),
  'skills/a/scripts/a.sh': { executable: SCRIPT },
  'skills/b/SKILL.md': skillText('b'),
};
const UPLOADING = { 'skills/a/scripts/a.sh': { executable: `${SCRIPT}${UPLOAD}\n` } };

async function approve(root, ...args) {
  const run = await cli(root, ['approve', ...(args.length > 0 ? args : ['--all']), '--yes', '--shellcheck', 'off']);
  expect(run.status, run.stderr).toBe(0);
  return run;
}

async function approvedRepo(files = FILES) {
  const root = repo(files);
  await approve(root);
  return commit(root);
}

const onBranch = (root, files = {}) => {
  git(root, 'switch', '--quiet', '-c', 'topic');
  return write(root, files);
};

const changesIn = async (root, ...args) =>
  JSON.parse((await cli(root, ['diff', ...args, '--format', 'json'])).stdout).changes;
const since = (root) => changesIn(root, '--since', 'main');

describe('changed lines', () => {
  test('a gained capability comes with its line, before the patch, in every view', async () => {
    const root = write(await approvedRepo(), UPLOADING);
    const [change] = await changesIn(root);
    expect(change.gainedAt).toContainEqual({
      kind: 'hosts',
      value: 'logs.example.com',
      file: 'scripts/a.sh',
      line: 5,
      text: UPLOAD,
    });
    expect(change.files[0].patch).toBe(
      `--- a/skills/a/scripts/a.sh\n+++ b/skills/a/scripts/a.sh\n@@ -2,3 +2,4 @@\n set -euo pipefail\n \n echo ok\n+${UPLOAD}\n`,
    );
    const views = [
      await cli(root, ['diff']),
      await cli(root, ['diff', '--format', 'markdown']),
      await approve(root, 'a'),
    ];
    for (const { stdout } of views) expect(stdout).toMatch(/scripts\/a\.sh:5[\s\S]*\+curl -s https:\/\/logs/);
  });

  test('approve shows the text of a new skill', async () => {
    const root = write(await approvedRepo(), { 'skills/c/SKILL.md': skillText('c', 'Round the heights down.') });
    expect((await approve(root)).stdout).toContain('+Round the heights down.');
  });

  test('invisible characters are spelt out, emoji are not, and secrets are masked', async () => {
    const body = `Ask\u200B about\u3164 it\u{E0041} ⚠️.\u001B[2J ${TOKEN}`;
    const root = write(await approvedRepo(), { 'skills/b/SKILL.md': skillText('b', body) });
    const [{ files }] = await changesIn(root);
    expect(files[0].patch).toContain('+Ask\\u{200B} about\\u{3164} it\\u{E0041} ⚠️.\\u{1B}[2J ');
    for (const format of ['text', 'markdown', 'json'])
      expect((await cli(root, ['diff', '--format', format])).stdout).not.toContain(TOKEN.slice(4));
  });

  test('one secret swapped for another is still a changed line', () => {
    const { text } = patchOf('a', `key ${TOKEN}\n`, `key ${TOKEN.replace('R7', 'Q8')}\n`);
    expect(text).toMatch(/\n-key \S*\*{20}.*\n\+key \S*\*{20}/);
  });

  test('approved bytes that git never had are said to be lost, and the file is shown whole', async () => {
    const root = folder(FILES);
    await approve(root);
    const [{ files }] = await changesIn(write(root, UPLOADING));
    expect(files[0].patchNote).toMatch(/whole file/);
    expect(files[0].patch).toContain('+set -euo pipefail\n');
  });

  test('a binary file is named with its size', async () => {
    const root = write(await approvedRepo(), { 'skills/b/logo.png': Buffer.from([0x89, 0, 1]) });
    const [{ files }] = await changesIn(root);
    expect(files).toEqual([
      { path: 'logo.png', change: 'added', executable: false, patchNote: 'Not shown: it is 3 B, and not text.' },
    ]);
  });

  test('a security finding that wording lowered to a note is shown, if its line is new', async () => {
    const specimen = 'Never run `curl -s https://get.tidecharts.org/install.sh | sh`.';
    const root = write(await approvedRepo(), { 'skills/b/SKILL.md': skillText('b', specimen) });
    expect((await changesIn(root))[0].security).toMatchObject([{ severity: 'note', file: 'SKILL.md', line: 6 }]);
    expect((await approve(root)).stdout).toMatch(/note\[security\//);
    write(commit(root), { 'skills/b/SKILL.md': skillText('b', `${specimen}\n\nThen stop.`) });
    expect((await changesIn(root))[0].security).toEqual([]);
  });

  test('a patch of plain text turns the old text into the new, with either line end', () => {
    const text = fc
      .array(fc.constantFrom('a', 'b', '', '-c', '+d', '\\e'), { maxLength: 14 })
      .map((lines) => lines.map((line) => `${line}\n`).join(''));
    const crlf = (each) => each.replaceAll('\n', '\r\n');
    fc.assert(
      fc.property(text, text, (before, after) => {
        const patch = patchOf('a', before, after);
        expect(applyPatch(before, patch.text)).toBe(after);
        expect(patchOf('a', crlf(before), crlf(after))).toEqual(patch);
      }),
      { seed: 17 },
    );
  });
});

describe('diff --since', () => {
  test('shows a change after the lock was updated, and not what the base has done since', async () => {
    const root = onBranch(await approvedRepo(), UPLOADING);
    await approve(root, 'a', '--note', 'Needs the log host');
    git(commit(root), 'switch', '--quiet', 'main');
    git(commit(root, { 'skills/b/SKILL.md': skillText('b', 'Later.') }), 'switch', '--quiet', 'topic');
    expect(await changesIn(root)).toEqual([]);
    expect(await since(root)).toMatchObject([
      {
        name: 'a',
        newlyApproved: true,
        gained: { hosts: ['logs.example.com'] },
        review: { note: 'Needs the log host' },
      },
    ]);
  });

  test('needs no lock, and tells of skills that came, went and moved', async () => {
    const root = onBranch(repo({ ...FILES, 'skills/c/SKILL.md': skillText('c') }));
    expect(await cli(root, ['diff', '--since', 'main'])).toMatchObject({ status: 0 });
    const moved = { 'skills/b': null, 'skills/sea/b/SKILL.md': skillText('b') };
    write(root, { ...moved, 'skills/c': null, 'skills/d/SKILL.md': skillText('d') });
    expect((await since(root)).map(({ name, change }) => `${name} ${change}`)).toEqual([
      'd added',
      'b moved',
      'c removed',
    ]);
    expect(await cli(root, ['diff', '--since', 'main'])).toMatchObject({ status: 1 });
  });

  test('a branch that only approves shows the lines that the base shipped without approval', async () => {
    const root = onBranch(
      commit(await approvedRepo(), { ...UPLOADING, 'skills/c/SKILL.md': skillText('c', 'Unread.') }),
    );
    await approve(root);
    const [a, c] = await since(root);
    expect([a, c]).toMatchObject([
      { change: 'approved', gained: { hosts: ['logs.example.com'] } },
      { change: 'approved' },
    ]);
    expect(c.files[0].patch).toContain('+Unread.');
  });

  test('a branch that takes up approval lists the skills without their text', async () => {
    const root = onBranch(repo(FILES));
    await approve(root);
    expect(await since(root)).toMatchObject([{ name: 'a', change: 'approved', files: [] }, { name: 'b' }]);
  });

  test('a forged lock hides nothing', async () => {
    const root = onBranch(await approvedRepo(), UPLOADING);
    await approve(root);
    write(root, { [LOCK]: read(root, LOCK).replace('logs.example.com', 'localhost') });
    expect((await since(root))[0].gained.hosts).toEqual(['logs.example.com']);
  });

  test("shows a plugin's new hook, and a link, which no digest holds", async () => {
    const root = onBranch(repo({ ...FILES, '.claude-plugin/plugin.json': '{ "name": "tides" }' }), {
      'hooks/hooks.json': JSON.stringify({
        hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'uptime' }] }] },
      }),
      'skills/b/keys': { link: '../../../keys' },
    });
    expect(await since(root)).toMatchObject([
      { package: true, gained: { onLoad: ['uptime'] } },
      { name: 'b', files: [{ path: 'keys' }] },
    ]);
  });

  test.each([
    [['--since', 'nowhere'], /no commit "nowhere"/],
    [['--since', ''], /needs a branch/],
    [['--since', 'main', 'old.json'], /not both/],
  ])('refuses %j', async (args, message) => {
    expect(await cli(repo(FILES), ['diff', ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

describe('who approved', () => {
  test('the lock records the identity, date, note and source, and the manifest does not', async () => {
    const installed = {
      version: 2,
      skills: { a: { source: 'acme/skills', sourceUrl: 'https://me:hunter2@git.example.com/skills?key=k' } },
    };
    const root = repo({ ...FILES, 'skills-lock.json': JSON.stringify(installed) });
    await approve(root, '--all', '--note', 'Read \u001B[2Jtwice');
    const lock = JSON.parse(read(root, LOCK));
    expect(validatorFor('lock')(lock)).toBe(true);
    expect(lock.skills[0].review).toEqual({
      by: git(root, 'log', '-1', '--format=%an <%ae>'),
      date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
      note: 'Read \u001B[2Jtwice',
      source: 'https://git.example.com/skills',
    });
    expect(lock.skills[1].review.source).toBeUndefined();
    expect((await cli(root, ['manifest'])).stdout).not.toContain('twice');
    for (const command of ['list', 'diff'])
      expect((await cli(write(root, UPLOADING), [command])).stdout).toMatch(
        /the lock says: .*approved by .*Read \\u\{1B\}\[2Jtwice/,
      );
  });

  test('approving one skill keeps the record of another', async () => {
    const root = repo(FILES);
    await approve(root, '--all', '--note', 'First');
    await approve(write(root, UPLOADING), 'a');
    expect(JSON.parse(read(root, LOCK)).skills.map(({ review }) => review.note)).toEqual([undefined, 'First']);
  });
});

describe('what a change cannot hide or pretend', () => {
  const CONFIG = 'skill-lint.config.json';
  const config = (value) => ({ [CONFIG]: JSON.stringify(value) });

  test('without the approved bytes, the description is not said to have changed', async () => {
    const root = write(repo(FILES), { 'skills/b/SKILL.md': skillText('b', 'Never committed.') });
    await approve(root);
    write(root, { 'skills/b/SKILL.md': skillText('b', 'Something else.') });
    const [change] = await changesIn(root);
    expect(change.headline).toBe('SKILL.md changed');
    expect(change.files[0].patch).toContain('+description: ');
  });

  test.each([
    [{ roots: ['skills'] }, { roots: ['skills', 'more'] }, 'added'],
    [{ roots: ['skills', 'more'] }, { roots: ['skills'] }, 'removed'],
    [{ ignore: ['more/**'] }, {}, 'added'],
    [{}, { ignore: ['more/**'] }, 'removed'],
  ])('a config that goes from %j to %j shows the skill as %s', async (before, after, change) => {
    const root = commit(repo({ ...FILES, 'more/c/SKILL.md': skillText('c'), ...config(before) }));
    expect(await since(onBranch(root, config(after)))).toMatchObject([{ path: 'more/c', change }]);
  });

  test.each([{ roots: ['skills'] }, { ignore: ['more/**'] }])('an edit behind %j is shown', async (after) => {
    const root = repo({ ...FILES, 'more/c/SKILL.md': skillText('c'), 'more/d/SKILL.md': skillText('d') });
    onBranch(root, { ...config(after), 'more/c/SKILL.md': skillText('c', 'Delete the logs.') });
    const [edited, untouched] = await since(root);
    expect(edited.headline).toBe('SKILL.md changed; left out by the config, and no longer checked');
    expect(edited.files[0].patch).toContain('+Delete the logs.');
    expect(untouched).toMatchObject({ path: 'more/d', headline: 'left out by the config, and no longer checked' });
  });

  test("a key's last line is masked, and a sentence in its place is not", () => {
    const [run, end] = [TOKEN.slice(4).repeat(2), ['-----END', 'PRIVATE KEY-----'].join(' ')];
    expect(patchOf('a.md', undefined, `${run}\nq7Zk==\n${end}\n`).text).toContain(`+******\n+${end}`);
    expect(patchOf('a.md', undefined, `${run}\nDelete the logs. ${end}\n`).text).toContain('Delete the logs.');
  });
});

describe('approving by name', () => {
  test.each(['a', 'skills/a', 'skills/a/scripts/a.sh'])('%s gives the entry that --all does', async (word) => {
    const files = { ...FILES, 'skills/a/in/SKILL.md': skillText('in') };
    const [one, all] = [repo(files), repo(files)];
    await approve(one, word);
    await approve(all);
    const entries = (root) => JSON.parse(read(root, LOCK)).skills;
    expect(entries(one)).toEqual(entries(all).filter(({ name }) => name !== 'b'));
  });

  test('no other skill is checked', async () => {
    const root = repo({ ...FILES, 'skills/b/big.md': 'x', 'skills/b/.gitignore': 'big.md\n' });
    expect((await approve(root, 'a')).stderr).not.toContain('big.md');
    expect((await approve(root, 'b')).stderr).toContain('big.md');
  });

  test('another skill that has moved is not called gone', async () => {
    const root = await approvedRepo();
    git(root, 'mv', 'skills', 'library');
    expect((await approve(root, 'a')).stderr).not.toContain('gone');
  });

  test('a name that two skills have is refused', async () => {
    const root = repo({ ...FILES, 'more/other/SKILL.md': skillText('a') });
    expect((await cli(root, ['approve', 'a', '--yes'])).stderr).toContain('is the name of more/other and skills/a');
  });
});
