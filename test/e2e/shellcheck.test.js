import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder, ROOT, read } from '../support/helpers.js';
import { CLEAN, library, standIn } from '../support/shellcheck.js';

test('the npm package beside our own is the last resort, and gets no token', () => {
  const wrapper = standIn(CLEAN);
  const install = folder({ 'node_modules/shellcheck/bin/shellcheck.js': read(wrapper.bin, 'shellcheck') });
  fs.cpSync(path.join(ROOT, 'dist'), path.join(install, 'node_modules/skill-lint/dist'), { recursive: true });
  const args = [
    path.join(install, 'node_modules/skill-lint/dist/cli.js'),
    '--only',
    'scripts',
    '--shellcheck',
    'required',
  ];
  const env = { PATH: folder(), GITHUB_TOKEN: 'x' };
  expect(spawnSync(process.execPath, args, { cwd: library(), env }).status).toBe(0);
  expect(wrapper.calls().map((call) => call.env.GITHUB_TOKEN)).toEqual([undefined]);
});
