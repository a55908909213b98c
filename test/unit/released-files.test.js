// Version 0.1.0 wrote the lock and the manifest in fixtures/0.1.0, and accepts both configs. Never write them again.
import { describe, expect, test } from 'vitest';
import { LOCK } from '../support/approval.js';
import { folder, places, ROOT, read, repo, snapshot, validatorFor, write } from '../support/helpers.js';
import { PLUGIN, SKILLS, SURROUNDINGS } from '../support/released.js';
import { api, cli, report } from '../support/source.js';

const fixture = (name) => read(ROOT, `test/fixtures/0.1.0/${name}`);
const OLD = JSON.parse(fixture('lock.json'));
const NAMES = ['loose', 'bundled', 'nested', 'plain', 'vendor', 'waived'];
const NO_HOOKS = { 'plugins/kit/hooks': null };

const project = (changes = {}, extension = 'json') =>
  write(
    repo({
      ...SKILLS,
      ...SURROUNDINGS,
      ...PLUGIN,
      [`skill-lint.config.${extension}`]: fixture(`config.${extension}`),
      [LOCK]: fixture('lock.json'),
      'manifest.json': fixture('manifest.json'),
    }),
    changes,
  );
const statusOf = async (root, ...args) => (await cli(root, args)).status;
const approve = (root, what) => statusOf(root, 'approve', what, '--yes', '--shellcheck', 'off');
const lockIn = (root) => JSON.parse(read(root, LOCK));
const changesIn = async (root, ...args) =>
  JSON.parse((await cli(root, ['diff', ...args, '--format', 'json'])).stdout).changes;

describe.each(['json', 'yaml'])('the %s config', (extension) => {
  test('passes the library that it passed, with every skill approved', async () => {
    const { status, findings, skills, used } = await report(project(NO_HOOKS, extension));
    expect([status, findings, used]).toEqual([0, [], { config: `skill-lint.config.${extension}`, lock: LOCK }]);
    expect(skills).toMatchObject(NAMES.map((name) => ({ name, approval: 'approved', judgedFor: ['pi'] })));
  });

  test('still enforces its rules, preset, schema and base', async () => {
    const text = SKILLS['skills/plain/SKILL.md'].replace('license: MIT\n', '') + '\nWater it.\n'.repeat(20);
    const script = { executable: '#!/bin/bash\nsudo make\nmake install\n' };
    const root = project({ 'skills/plain/SKILL.md': text, 'skills/plain/scripts/fetch.sh': script }, extension);
    const errors = (await report(root)).findings.filter(({ severity }) => severity === 'error');
    expect(errors.map(({ rule }) => rule)).toEqual(
      expect.arrayContaining(['body/too-long', 'scripts/strict-mode', 'frontmatter/team-schema', 'policy/commands']),
    );
  });
});

describe.each([LOCK, 'manifest.json'])('%s', (file) => {
  const EDIT = { 'skills/garden/nested/new.txt': 'New.\n' };

  test('verifies and has no diff, until a skill changes', async () => {
    const root = project(NO_HOOKS);
    expect([await statusOf(root, 'verify', '--manifest', file), await changesIn(root, file)]).toEqual([0, []]);
    write(root, EDIT);
    expect(await statusOf(root, 'verify', '--manifest', file)).toBe(1);
    expect(await changesIn(root, file)).toMatchObject([{ name: 'nested', files: [{ path: 'new.txt' }] }]);
  });

  test('serves every skill through openManifest, and only the approved bytes', () => {
    const root = project(NO_HOOKS);
    const approved = api.openManifest(`${root}/${file}`);
    expect(approved.list()).toMatchObject(OLD.skills.map(({ name, description }) => ({ name, description })));
    expect(approved.readText('loose')).toBe(SKILLS['.pi/skills/loose.md']);
    expect(approved.readText('nested')).toBe(SKILLS['skills/garden/nested/SKILL.md']);
    write(root, { 'skills/plain/scripts/fetch.sh': 'changed' });
    expect(() => approved.readFile('plain', 'scripts/fetch.sh')).toThrow(api.DriftError);
  });
});

test('the manifest of the same library has the same entries', async () => {
  const { stdout } = await cli(project(NO_HOOKS), ['manifest', '--shellcheck', 'off']);
  const { version, skills } = JSON.parse(fixture('manifest.json'));
  expect(JSON.parse(stdout)).toMatchObject({ version, skills });
});

test('approving one skill keeps every other entry, and the format', async () => {
  const root = project({ ...NO_HOOKS, 'skills/plain/new.txt': 'New.\n' });
  const others = (lock) => ({ ...lock, skills: lock.skills.filter(({ name }) => name !== 'plain') });
  expect([await approve(root, 'plain'), await statusOf(root, 'verify')]).toEqual([0, 0]);
  expect(others(lockIn(root))).toEqual(others(OLD));
});

test.each(NAMES)('revoking %s keeps every other entry', async (revoked) => {
  const root = project();
  expect(await statusOf(root, 'revoke', revoked)).toBe(0);
  expect(lockIn(root)).toEqual({ ...OLD, skills: OLD.skills.filter(({ name }) => name !== revoked) });
});

test('export copies every skill', async () => {
  const [root, out] = [project(NO_HOOKS), folder()];
  expect([await statusOf(root, 'export', out), await statusOf(out, 'verify')]).toEqual([0, 0]);
  const original = snapshot(root);
  expect(snapshot(out)).toMatchObject(Object.fromEntries(Object.keys(SKILLS).map((name) => [name, original[name]])));
  expect(lockIn(out).skills.map(({ digest }) => digest)).toEqual(OLD.skills.map(({ digest }) => digest));
});

describe('a plugin with hooks', () => {
  test('is all that fails, and the finding names the upgrade step', async () => {
    const root = project();
    const result = await report(root);
    expect(places(result)).toEqual(['approval/unapproved plugins/kit/.claude-plugin/plugin.json:1']);
    expect(result.findings).toMatchObject([{ package: 'plugins/kit', help: expect.stringContaining('approve') }]);
    expect(result.packages).toEqual([{ name: 'kit', path: 'plugins/kit', approval: 'unapproved' }]);
    expect(validatorFor('report')(result)).toBe(true);
    expect(await changesIn(root)).toMatchObject([{ path: 'plugins/kit' }]);
    expect([await statusOf(root, 'verify'), await statusOf(root, 'export', folder())]).toEqual([1, 1]);
    expect(read(root, LOCK)).toBe(fixture('lock.json'));
  });

  test('passes after one approve, which keeps every old entry', async () => {
    const [root, out] = [project(), folder()];
    expect(await approve(root, '--all')).toBe(0);
    expect(lockIn(root)).toEqual({ ...OLD, version: 2, packages: [expect.objectContaining({ path: 'plugins/kit' })] });
    for (const args of [['--shellcheck', 'off'], ['verify'], ['diff'], ['export', out], ['verify', out]]) {
      expect([args, await statusOf(root, ...args)]).toEqual([args, 0]);
    }
    expect(read(out, 'plugins/kit/hooks/hooks.json')).toBe(PLUGIN['plugins/kit/hooks/hooks.json']);
  });
});
