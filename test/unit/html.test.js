import fs from 'node:fs';
import { expect, test } from 'vitest';
import { folder, read, skillText, write } from '../support/helpers.js';
import { approve, BROKEN_LINK, driftedLibrary, html } from '../support/html-report.js';
import { cli } from '../support/source.js';

test('the file has the same bytes for the same library in another place', async () => {
  const [here, there] = [await driftedLibrary(), folder()];
  fs.cpSync(here, there, { recursive: true });
  const [one, other] = [await html(here), await html(there)];
  expect(one.status).toBe(1);
  expect(one.stdout).toMatch(/^<!doctype html>/);
  expect(one.stdout).toBe(other.stdout);
});

test('it masks a secret wherever a skill puts it', async () => {
  const secret = ['ghp', 'Zk3Vq8Lm2Xw7Rb5Tn9Yc4Hd6Jf1Gs0PaUe8W'].join('_');
  const cwd = folder({ 'skills/fern/SKILL.md': skillText('fern') });
  await approve(cwd, '--note', 'NOTE');
  write(cwd, { 'skill-lint.lock.json': read(cwd, 'skill-lint.lock.json').replace('NOTE', `Use ${secret}`) });
  const text = skillText('fern', `Status: !\`login ${secret}\``, `allowed-tools: Bash(login ${secret})\n`);
  const { stdout } = await html(write(cwd, { 'skills/fern/SKILL.md': text.replace('piles', secret) }));
  for (const shown of ['Bash(login ', '+Status: !`login ', ': Use ']) expect(stdout).toContain(shown);
  expect(stdout).not.toContain(secret.slice(-20));
});

test('it says which findings --fix mends', async () => {
  const cwd = folder({
    'skills/fern/SKILL.md': `\uFEFF${skillText('fern', BROKEN_LINK)}`,
  });
  const [{ severity }, ...others] = JSON.parse((await cli(cwd, ['--format', 'json'])).stdout).findings.filter(
    ({ fix }) => fix,
  );
  expect(others).toEqual([]);
  expect((await html(cwd)).stdout).toContain(`--fix mends 1 ${severity}.`);
});

test('it says why a run failed when every skill passes', async () => {
  const cwd = folder({ 'skills/oak/SKILL.md': skillText('oak', 'Count the rings. '.repeat(1500)) });
  expect((await html(cwd)).stdout).toContain('<h1>Passed: The skill passes</h1>');
  expect((await html(cwd, '--max-warnings', '0')).stdout).toMatch(/<h1>Failed: .*\n.*--max-warnings allows 0\./);
  write(cwd, { 'skill-lint.config.json': '{ "approval": "required" }' });
  expect((await html(cwd)).stdout).toMatch(/<h1>Failed: .*\n.*1 error is outside any skill\./);
});
