import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, cli } from '../support/bundle.js';
import { folder, repo, skillText, until, write } from '../support/helpers.js';

const SOUND = { 'fern-care/SKILL.md': skillText('fern-care') };

test('a folder, an exported archive and a git URL are inspected, and no file is left behind', () => {
  const [root, out, home, cache] = [repo(SOUND), folder(), folder(), folder()];
  cli(root, ['approve', '--all', '--yes']);
  cli(root, ['export', out, '--as', 'zip']);
  for (const source of [root, `${out}/fern-care.zip`, `file://${root}`]) {
    const run = cli(home, ['inspect', source], { env: { TMPDIR: home, HOME: home, SKILL_LINT_CACHE_DIR: cache } });
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining('fern-care') });
  }
  expect([fs.readdirSync(home), fs.readdirSync(cache)]).toEqual([[], []]);
});

test('Ctrl-C during the fetch ends git and leaves nothing', async () => {
  const [scratch, own] = [folder(), folder()];
  write(own, {
    slow: { executable: `#!/bin/sh\ntouch ${own}/started\nexec sleep 100\n` },
    config: `[uploadpack]\npackObjectsHook = ${own}/slow\n`,
  });
  const env = { ...process.env, TMPDIR: scratch, GIT_CONFIG_GLOBAL: `${own}/config` };
  const child = spawn(process.execPath, [CLI, 'inspect', `file://${repo(SOUND)}`], { env });
  await until(() => fs.existsSync(`${own}/started`));
  expect(fs.readdirSync(scratch)).toHaveLength(1);
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  expect(fs.readdirSync(scratch)).toEqual([]);
});
