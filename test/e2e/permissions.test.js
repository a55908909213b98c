import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, cli } from '../support/bundle.js';
import { folder, read, repo, skillText } from '../support/helpers.js';

const TWO = { 'skills/fern/SKILL.md': skillText('fern'), 'skills/moss/SKILL.md': skillText('moss') };

function approved(files = TWO) {
  const root = repo(files);
  expect(cli(root, ['approve', '--all', '--yes']).status).toBe(0);
  return root;
}

test.runIf(process.platform === 'linux')('a folder that cannot be made below /proc hangs nothing', () => {
  const root = approved();
  const options = { killSignal: 'SIGKILL' };
  expect(cli(root, [], { ...options, env: { SKILL_LINT_CACHE_DIR: '/proc/none/cache' } }).status).toBe(0);
  expect(cli(root, ['manifest', '--out', '/proc/none/m.json'], options).status).toBe(2);
  expect(cli(root, ['export', '/proc/none/out'], options).status).toBe(2);
});

describe.skipIf(process.platform === 'win32')('without permission', () => {
  /** Root may do anything, so it hands the folder and a copy of the program to a user who may not. */
  function runWith(root, modes, args) {
    const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
    const program = folder({ 'package.json': '{ "type": "module" }' });
    fs.cpSync(path.dirname(CLI), path.join(program, 'dist'), { recursive: true });
    if (user.uid) spawnSync('chown', ['-R', `${user.uid}`, root, program]);
    for (const [name, mode] of Object.entries(modes)) fs.chmodSync(path.join(root, name), mode);
    const run = spawnSync(process.execPath, [path.join(program, 'dist/cli.js'), ...args], {
      cwd: root,
      encoding: 'utf8',
      ...user,
    });
    for (const name of Object.keys(modes)) fs.chmodSync(path.join(root, name), 0o755);
    return run;
  }

  test('--fix names the file that it cannot write, and fixes the rest', () => {
    const root = folder(Object.fromEntries(Object.entries(TWO).map(([name, text]) => [name, `\uFEFF${text}`])));
    const { status, stderr } = runWith(root, { 'skills/fern': 0o555 }, ['--fix']);
    expect([status, read(root, 'skills/moss/SKILL.md')]).toEqual([2, skillText('moss')]);
    expect(stderr).toContain('Cannot write skills/fern/SKILL.md: permission denied.');
  });

  test.each([[[]], [['skills/fern']]])('%j below a closed folder says why nothing was checked', (args) => {
    const { status, stderr } = runWith(folder(TWO), { skills: 0 }, args);
    expect([status, stderr]).toEqual([2, expect.stringContaining('permission denied')]);
  });

  test('export fills an empty folder in a read-only one', () => {
    const root = folder(TWO);
    cli(root, ['approve', '--all', '--yes']);
    fs.mkdirSync(path.join(root, 'srv/out'), { recursive: true });
    expect(runWith(root, { srv: 0o555 }, ['export', 'srv/out']).status).toBe(0);
    expect(cli(root, ['verify', 'srv/out']).status).toBe(0);
  });
});
