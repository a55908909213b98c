import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { LIBRARY, LOCK, locked } from '../support/approval.js';
import { CLI, cli, report } from '../support/bundle.js';
import { folder, has, places, read, repo, skillText, until, write } from '../support/helpers.js';

const approve = (root, ...args) => cli(root, ['approve', ...args, '--yes', '--shellcheck', 'off']);
const gate = (root, args = []) => places(report(root, ['--only', 'approval', ...args]));

const start = (root, ...args) =>
  spawn(process.execPath, [CLI, 'approve', ...args, '--yes'], { cwd: root, stdio: 'ignore' });
const ended = (child) => new Promise((resolve) => child.on('exit', resolve));
const names = Array.from({ length: 6 }, (_, n) => `s${n}`);
const many = Object.fromEntries(names.map((name) => [`skills/${name}/SKILL.md`, skillText(name)]));

test('runs at once lose no approval', async () => {
  const root = folder(many);
  await Promise.all(names.map((name) => ended(start(root, name))));
  expect(locked(root)).toHaveLength(names.length);
});

test('a kill during the write leaves the old lock whole', async () => {
  const root = folder(many);
  approve(root, 's0');
  const before = read(root, LOCK);
  const killer = folder({
    'kill.cjs':
      "const fs = require('fs'); const write = fs.writeFileSync; fs.writeFileSync = (file, data, options) => { write(file, data.slice(0, 40), options); process.kill(process.pid, 'SIGKILL'); };",
  });
  expect(
    cli(root, ['approve', '--all', '--yes'], { env: { NODE_OPTIONS: `--require ${killer}/kill.cjs` } }).status,
  ).toBe(null);
  expect(read(root, LOCK)).toBe(before);
  // The next run would otherwise wait until the killed one's mark is a few seconds old.
  fs.utimesSync(`${root}/${LOCK}.busy`, 1, 1);
  expect(approve(root, '--all').status).toBe(0);
});

test.runIf(has('tmux'))('on a terminal, records the ticked skills as they were shown', async () => {
  const root = repo(LIBRARY);
  const socket = `${folder()}/tmux`;
  const tmux = (...args) => execFileSync('tmux', ['-S', socket, '-f', '/dev/null', ...args], { encoding: 'utf8' });
  const screen = () => tmux('capture-pane', '-p');
  tmux(
    'new-session',
    '-d',
    '-x',
    '120',
    '-y',
    '60',
    '-c',
    root,
    `"${process.execPath}" "${CLI}" approve --shellcheck off; sleep 120`,
  );
  try {
    await until(() => /Tick the skills[\s\S]*skills\/group\//.test(screen()));
    write(root, { 'skills/a/.hidden': 'swapped\n' });
    tmux('send-keys', 'Down', 'Space', 'Enter');
    await until(() => screen().includes('Approved 1 skill'));
  } finally {
    tmux('kill-server');
  }
  expect(gate(root)).toEqual(['approval/changed skills/a/.hidden:1', 'approval/unapproved skills/group/b/SKILL.md:1']);
});

test('export leaves nothing when a file changes between the check and the copy', () => {
  const root = repo(LIBRARY);
  approve(root, '--all');
  const hook = folder({
    'swap.cjs':
      "const fs = require('fs'); const mkdir = fs.mkdirSync; fs.mkdirSync = (...args) => { fs.writeFileSync('skills/a/.hidden', 'y\\n'); return mkdir(...args); };",
  });
  const parent = folder();
  const { status, stderr } = cli(root, ['export', `${parent}/out`, '--shellcheck', 'off'], {
    env: { NODE_OPTIONS: `--require ${hook}/swap.cjs` },
  });
  expect([status, fs.readdirSync(parent)]).toEqual([2, []]);
  expect(stderr).toContain('changed while it was being copied');
});
