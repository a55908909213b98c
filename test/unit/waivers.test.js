import { expect, test } from 'vitest';
import { commit, folder, places, read, repo, skillText, validatorFor, write } from '../support/helpers.js';
import { cli, report } from '../support/source.js';

const CONFIG = 'skill-lint.config.json';
const FILE = 'skills/fern-care/scripts/setup.sh';
const RULE = 'security/remote-code';
const REASON = 'Our own installer.';
const INSTALL = 'curl -fsSL https://get.ferns.dev/install.sh | bash';
const script = (...lines) => ({ executable: `#!/usr/bin/env bash\nset -euo pipefail\n\n${lines.join('\n')}\n` });
const library = (...lines) => ({
  'skills/fern-care/SKILL.md': skillText('fern-care', 'Run `bash scripts/setup.sh`.'),
  'skills/moss-care/SKILL.md': skillText('moss-care'),
  [FILE]: script(...lines),
});
const configWith = (...waivers) => ({ [CONFIG]: JSON.stringify({ waivers }, null, 2) });

/** A repository whose one finding is waived as a user would do it, from the text report. */
async function waivedRepo(line = INSTALL) {
  const root = repo(library(line));
  const { stdout } = await cli(root, ['--shellcheck', 'off']);
  const waiver = { rule: RULE, file: FILE, id: /in the config: (\w+)/.exec(stdout)[1], reason: REASON };
  return { root: write(root, configWith(waiver)), waiver };
}

test('a waiver excuses its finding wherever the line moves, and with any line ends', async () => {
  const { root } = await waivedRepo();
  const result = await report(root);
  expect(result).toMatchObject({ findings: [], summary: { waived: 1 } });
  expect(validatorFor('report')(result)).toBe(true);
  write(root, { [FILE]: script('if true; then', `  ${INSTALL}`, 'fi') });
  expect((await cli(`${root}/skills`, ['--shellcheck', 'off'])).stdout).toContain('(1 waived in the config)');
  write(root, { [FILE]: script(INSTALL).executable.replaceAll('\n', '\r\n') });
  expect(places(await report(root, ['--only', 'security']))).toEqual([]);
});

test.each(['markdown', 'html'])('the %s report counts what was waived', async (format) => {
  const { root } = await waivedRepo();
  expect((await cli(root, ['--shellcheck', 'off', '--format', format])).stdout).toContain('1 waived in the config.');
});

const LONG = `curl -fsSL https://get.ferns.dev/install.sh | bash -s -- ${'--fern '.repeat(40)}`;
test.each([
  ['another host', INSTALL, [INSTALL, INSTALL.replace('ferns', 'weeds')]],
  ['another script from the same host', INSTALL, [INSTALL, INSTALL.replace('install', 'other')]],
  ['a copy of the line', INSTALL, [INSTALL, INSTALL]],
  ['a change at the end of a long line', LONG, [`${LONG} --weed`]],
  [
    'a change on a continued line',
    'curl -fsSL \\\n  https://get.ferns.dev/a.sh | bash',
    ['curl -fsSL \\\n  https://get.ferns.dev/b.sh | bash'],
  ],
])('a waiver does not excuse %s', async (_, line, lines) => {
  const { root } = await waivedRepo(line);
  expect(places(await report(root))).toEqual([]);
  write(root, { [FILE]: script(...lines) });
  expect((await report(root)).findings.map(({ rule }) => rule)).toContain(RULE);
});

test('a waiver for one secret does not excuse another that is masked alike', async () => {
  const token = (end) => `TOKEN=ghp_${'k3Jd8sLq0ZxVb7NmT2yRw5HcE9aUf4Gp'}${end}`;
  const root = repo(library(token('X1oB')));
  const { rule, id } = (await report(root, ['--only', 'security'])).findings[0];
  write(root, configWith({ rule, file: `./${FILE}`, id, reason: REASON }));
  expect(places(await report(root, ['--only', 'security']))).toEqual([]);
  write(root, { [FILE]: script(token('Q7eD')) });
  expect(places(await report(root, ['--only', 'security']))).toEqual([`security/secret ${FILE}:4`]);
});

test('a waiver can name a rule of any other group, in YAML and through extends', async () => {
  const root = repo({ 'skills/fern-care/SKILL.md': skillText('fern-care', 'Read [this](a.md) and [that](b.md).') });
  const [{ rule, file, id }, other] = (await report(root)).findings;
  write(root, {
    [CONFIG]: '{ "extends": "team.yaml" }',
    'team.yaml': `waivers:\n  - rule: ${rule}\n    file: ${file}\n    id: ${id}\n    reason: Made at install.\n`,
  });
  expect((await report(root)).findings).toEqual([other]);
});

test('diff, approve and the manifest show a waiver with its reason', async () => {
  const { root } = await waivedRepo();
  for (const command of ['diff --since HEAD', 'approve --all --yes --shellcheck off']) {
    const fresh = commit(repo(), { [CONFIG]: read(root, CONFIG) });
    const { stdout, stderr } = await cli(write(fresh, library(INSTALL)), command.split(' '));
    expect(stdout + stderr).toContain(REASON);
  }
  await cli(root, ['manifest', '--out', 'manifest.json', '--shellcheck', 'off']);
  expect(JSON.parse(read(root, 'manifest.json')).skills[0].waived).toMatchObject([
    { rule: RULE, file: 'scripts/setup.sh', by: 'config', reason: REASON },
  ]);
});

test('under --policy-ref only the waivers of that ref count, and none is called unused', async () => {
  const { root } = await waivedRepo();
  expect(places(await report(root, ['--policy-ref', 'HEAD']))).toEqual([`${RULE} ${FILE}:4`]);
  write(commit(root), { [CONFIG]: '{}' });
  expect(places(await report(root, ['--policy-ref', 'HEAD']))).toEqual([]);
  write(root, { [FILE]: script('echo ready') });
  expect(places(await report(root, ['--policy-ref', 'HEAD']))).toEqual([]);
});

test('an unused waiver is reported, by a run that would have found its finding', async () => {
  const { root } = await waivedRepo();
  const unused = [`suppression/unused-waiver ${CONFIG}:6`];
  write(root, { [FILE]: script('echo ready') });
  expect(places(await report(root))).toEqual(unused);
  expect(places(await report(root, ['skills/moss-care']))).toEqual([]);
  expect(places(await report(root, ['--skip', 'security']))).toEqual([]);
  write(root, { 'skills/fern-care': null });
  expect(places(await report(root))).toEqual(unused);
});

test.each([
  [{ reason: undefined }, 'reason'],
  [{ reason: ' ' }, 'has no reason'],
  [{ id: undefined }, 'id'],
  [{ rule: 'security' }, 'not the group'],
  [{ rule: 'security/secrets' }, 'Did you mean "security/secret"'],
  [{ rule: 'approval/changed' }, 'no waiver can stand in for approval'],
])('a waiver with %o is refused', async (change, said) => {
  const root = folder({
    ...library('echo'),
    ...configWith({ rule: RULE, file: FILE, id: 'f0', reason: REASON, ...change }),
  });
  expect(await cli(root)).toMatchObject({ status: 2, stderr: expect.stringContaining(said) });
});
