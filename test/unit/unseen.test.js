import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commit, folder, git, has, places, repo, SCRIPT, skillText, write } from '../support/helpers.js';
import { api, cli, mapInTurn, report } from '../support/source.js';

const LOCK = 'skill-lint.lock.json';
const CONFIG = 'skill-lint.config.json';
const skillsAt = (...paths) =>
  Object.fromEntries(paths.map((path) => [`${path}/SKILL.md`, skillText(path.split('/').at(-1))]));
const lint = (root, ...args) => cli(root, ['--shellcheck', 'off', ...args]);
const failure = (text) => ({ status: 2, stderr: expect.stringContaining(text) });

async function approved(root) {
  expect((await cli(root, ['approve', '--all', '--yes', '--shellcheck', 'off'])).status).toBe(0);
  return commit(root);
}

function cloneOf(origin, env = {}) {
  const clone = folder();
  git(clone, 'clone', ...Object.entries(env).flatMap(([key, value]) => ['-c', `${key}=${value}`]), origin, '.');
  return clone;
}

function withSubmodule(path, inner, files = {}) {
  const root = repo({ ...skillsAt('skills/a'), ...files });
  git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', repo(inner), path);
  return commit(root);
}

describe('a submodule that was not fetched', () => {
  test.each([
    ['skills/vendor', {}],
    ['skills/a/lib', {}],
    ['.claude', {}],
    ['app/.agents/skills/b', { [CONFIG]: '{"roots":["skills"]}' }],
    ['library/team', { [CONFIG]: '{"roots":["skills","library"]}' }],
    ['team', { [CONFIG]: '{"roots":["skills","team/b"]}' }],
    ['extra', { '.claude-plugin/plugin.json': '{"name":"p","skills":["./extra"]}' }],
  ])('fails in %s, on disk and as staged', async (path, files) => {
    const clone = cloneOf(withSubmodule(path, skillsAt('b'), files));
    const named = failure(`${path} is a submodule that was not fetched`);
    expect(await lint(clone)).toMatchObject(named);
    git(write(clone, { 'skills/a/SKILL.md': skillText('a', 'Mist it.') }), 'add', 'skills/a/SKILL.md');
    expect(await lint(clone, '--staged')).toMatchObject(named);
  });

  test('is not taken for a plugin that lacks the skills and the script that it lists', async () => {
    const plugin = {
      skills: ['./extra', './extra/b', './gone'],
      hooks: { Stop: [{ hooks: [{ type: 'command', command: 'sh "${CLAUDE_PLUGIN_ROOT}/extra/go.sh"' }] }] },
    };
    const manifest = { '.claude-plugin/plugin.json': JSON.stringify({ name: 'p', ...plugin }) };
    const clone = cloneOf(withSubmodule('extra', { ...skillsAt('b'), 'go.sh': 'date\n' }, manifest));
    const { status, stdout } = await lint(clone, '--format', 'json');
    expect(status).toBe(2);
    expect(JSON.parse(stdout).findings.map(({ message }) => message)).toEqual([
      expect.stringContaining('"./gone" does not exist'),
    ]);
  });

  test('fails where the lock has a skill, which is not called removed', async () => {
    const clone = cloneOf(await approved(withSubmodule('vendor', skillsAt('b'))));
    const run = await lint(clone);
    expect(run).toMatchObject(failure('vendor is a submodule'));
    expect(run.stdout).not.toContain('approval/');
    expect(await cli(clone, ['approve', '--all', '--yes'])).toMatchObject(failure('vendor is a submodule'));
    expect(await cli(clone, ['verify'])).toMatchObject({ status: 1, stdout: expect.stringContaining('not fetched') });
    expect((await lint(clone, 'skills/a')).status).toBe(0);
    git(clone, '-c', 'protocol.file.allow=always', 'submodule', 'update', '--init');
    expect((await lint(clone)).status).toBe(0);
  });

  test('is found inside one that was fetched', async () => {
    const root = repo(skillsAt('skills/c'));
    git(
      root,
      '-c',
      'protocol.file.allow=always',
      'submodule',
      'add',
      withSubmodule('skills/deep', skillsAt('b')),
      'team',
    );
    for (const args of [[], ['--staged']])
      expect(await lint(root, ...args)).toMatchObject(failure('team/skills/deep is a'));
  });

  test('is only listed elsewhere', async () => {
    const { status, skipped } = await report(cloneOf(withSubmodule('third/zip', { 'zip.c': '\n' })));
    expect([status, skipped]).toEqual([0, [{ what: 'third/zip', why: 'it is a submodule that was not fetched' }]]);
  });
});

test('a sparse checkout is named, and is not read as skills or files that were removed', async () => {
  const root = await approved(
    repo({ ...skillsAt('skills/a', 'skills/b'), 'skills/a/assets/x.csv': 'x\n', 'app/main.c': '\n' }),
  );
  git(root, 'sparse-checkout', 'set', 'skills');
  expect(await report(root)).toMatchObject({ status: 0, skipped: [{ what: '1 file' }] });
  git(root, 'sparse-checkout', 'set', 'skills/a');
  const run = await lint(root);
  expect(run).toMatchObject(failure('skills/b/SKILL.md is left out by the sparse checkout'));
  expect(run.stdout).not.toContain('approval/');
  expect((await cli(root, ['verify'])).stdout).toContain('sparse checkout');
  expect(await lint(root, 'skills/b')).toMatchObject(failure('sparse checkout'));
  expect((await lint(root, 'skills/a')).status).toBe(0);
  expect((await lint(root, '--staged')).status).toBe(0);
  git(root, 'sparse-checkout', 'set', '--no-cone', '/*', '!assets');
  expect(await lint(root)).toMatchObject(failure('skills/a/assets/x.csv is left out'));
  git(root, 'sparse-checkout', 'set', '--no-cone', '/skills');
  expect(await lint(root)).toMatchObject(failure(`${LOCK} is left out`));
});

describe.runIf(has('git-lfs'))('Git LFS', () => {
  const IMAGE = Buffer.from('\x89PNG\0\x01chart', 'latin1');
  const PAGE = '# Light\n\nNorth windows.\n';
  const pointerTo = (content) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${createHash('sha256').update(content).digest('hex')}\nsize ${content.length}\n`;

  async function lfsRepo(pattern, files) {
    const root = repo(skillsAt('skills/a'));
    git(root, 'lfs', 'install', '--local');
    git(root, 'lfs', 'track', pattern);
    return await approved(commit(root, files));
  }
  const withoutContent = (origin) => cloneOf(origin, { 'lfs.fetchexclude': '*' });

  test('an approval holds with and without an asset, which is never delivered as a pointer', async () => {
    const origin = await lfsRepo('my chart.png', { 'skills/a/assets/my chart.png': IMAGE });
    const clone = withoutContent(origin);
    expect(fs.readFileSync(`${clone}/skills/a/assets/my chart.png`, 'utf8')).toBe(pointerTo(IMAGE));
    const manifestIn = async (root) => (await cli(root, ['manifest', '--shellcheck', 'off'])).stdout;
    expect(await manifestIn(clone)).toBe(await manifestIn(origin));
    expect(await report(clone)).toMatchObject({ status: 0, skipped: [{ why: expect.stringContaining('LFS') }] });
    expect((await cli(clone, ['verify'])).status).toBe(0);
    const out = `${folder()}/out`;
    expect(await cli(clone, ['export', out])).toMatchObject(failure('LFS pointer'));
    expect(fs.existsSync(out)).toBe(false);
    expect(() => api.openManifest(`${clone}/${LOCK}`).readFile('a', 'assets/my chart.png')).toThrow(/LFS pointer/);

    write(clone, { 'skills/a/assets/my chart.png': pointerTo('other') });
    expect(places(await report(clone))).toEqual(['approval/changed skills/a/assets/my chart.png:1']);
    expect((await cli(clone, ['verify'])).status).toBe(1);
  });

  test('text is checked where its content is, also as staged, and is one error where it is not', async () => {
    const origin = await lfsRepo('*.md', {
      'skills/a/SKILL.md': skillText('a', 'Read `light.md`.'),
      'skills/a/light.md': PAGE,
    });
    const clone = withoutContent(origin);
    expect(places(await report(clone))).toEqual([
      'file/lfs-pointer skills/a/SKILL.md:1',
      'file/lfs-pointer skills/a/light.md:1',
    ]);
    expect((await cli(clone, ['verify'])).stdout).toContain('LFS pointer');
    expect((await cli(clone, ['--update-baseline'])).status).toBe(1);
    git(write(origin, { 'skills/a/SKILL.md': skillText('a', 'Read [this](gone.md).') }), 'add', '-A');
    expect(places(await report(origin, ['--staged', '--skip', 'approval']))).toEqual([
      'paths/missing skills/a/SKILL.md:6',
    ]);
  });

  test.each([
    ['a script', 'scripts/run.sh', SCRIPT, '* filter=lfs\n'],
    ['a file with no extension', 'NOTES', PAGE, 'NOTES filter=lfs\n'],
    ['an image that LFS does not track', 'x.png', IMAGE, '*.png filter=lfs\nskills/a/x.png -filter\n'],
  ])('a pointer does not pass for %s', async (_, name, content, attributes) => {
    const file = `skills/a/${name}`;
    const root = await approved(
      repo({ ...skillsAt('skills/a'), [file]: content === SCRIPT ? { executable: content } : content }),
    );
    write(root, { [file]: pointerTo(content), '.gitattributes': attributes });
    expect(places(await report(root))).toContain(`file/lfs-pointer ${file}:1`);
    expect((await cli(root, ['verify'])).status).toBe(1);
  });

  test('text after a pointer is hashed', async () => {
    const root = withoutContent(await lfsRepo('*.png', { 'skills/a/x.png': IMAGE }));
    write(root, { 'skills/a/x.png': `${pointerTo(IMAGE)}echo more\n` });
    expect([(await lint(root)).status, (await cli(root, ['verify'])).status]).toEqual([1, 1]);
  });
});

describe('what a host loads is gated', () => {
  const ROOTS = { [CONFIG]: '{"roots":["skills"]}' };
  const market = '{"name":"m","owner":{"name":"Team"},"plugins":[{"name":"p","source":"./plugins/p"}]}';

  test.each([
    ['skills/node_modules/b', {}],
    ['.agents/skills/node_modules/b', {}],
    ['.claude/skills/b', {}],
    ['apps/web/.claude/skills/b', {}],
    ['library/b', { '.claude/skills/b': { link: '../../library/b' } }],
    ['extra/b', { '.claude-plugin/plugin.json': '{"name":"p","skills":["./extra"]}' }],
    ['plugins/p/skills/b', { '.claude-plugin/marketplace.json': market }],
    ['extra/b', { 'package.json': '{"name":"p","pi":{"skills":["./skills","./*/b"]}}' }],
  ])('%s %j', async (path, files) => {
    const root = await approved(repo({ ...skillsAt('skills/a', 'test/fixtures/c'), ...ROOTS }));
    commit(root, { ...skillsAt(path), ...files });
    const unapproved = `approval/unapproved ${path}/SKILL.md:1`;
    expect(places(await report(root, ['--only', 'approval']))).toEqual([unapproved]);
    expect(places(await report(folder(), [root, '--only', 'approval']))).toEqual([
      expect.stringContaining(`${path}/SKILL.md`),
    ]);
    expect(api.verify({ cwd: root }).drift).toMatchObject([{ skill: path, kind: 'unapproved' }]);
    await cli(root, ['approve', '--all', '--yes']);
    expect(api.verify({ cwd: root })).toMatchObject({ passed: true, verified: expect.arrayContaining([path]) });
  });

  test('a SKILL.md at the top, whatever the roots', async () => {
    const root = commit(await approved(repo({ ...skillsAt('skills/a'), ...ROOTS })), { 'SKILL.md': skillText('b') });
    expect(places(await report(root, ['--only', 'approval']))).toEqual(['approval/unapproved SKILL.md:1']);
    expect(api.verify({ cwd: root }).drift).toMatchObject([{ skill: '.', kind: 'unapproved' }]);
  });

  test('in any other node_modules, only what git tracks', async () => {
    const root = write(
      repo(skillsAt('skills/a', 'node_modules/p/b')),
      skillsAt('node_modules/q/c', 'node_modules/p/d'),
    );
    expect((await report(root)).skills.map(({ path }) => path)).toEqual(['node_modules/p/b', 'skills/a']);
    await cli(root, ['approve', 'a', '--yes']);
    expect(api.verify({ cwd: root }).drift).toMatchObject([{ skill: 'node_modules/p/b', kind: 'unapproved' }]);
  });
});

describe('a lock is never passed over', () => {
  const EDIT = { 'skills/a/SKILL.md': skillText('a', 'Mist it.') };
  const rulesOf = (run) => run.findings.map(({ rule }) => rule);

  test('in repositories named from outside, whatever their configs say', async () => {
    const [one, two] = await mapInTurn(['a', 'b'], (name) => approved(repo(skillsAt('skills/a', `skills/${name}x`))));
    const outside = (...args) => report(folder(), [...args, '--only', 'approval']);
    expect((await outside(one, two)).status).toBe(0);
    write(two, { ...EDIT, [CONFIG]: '{"ignore":["skills/a"],"rules":{"approval":"off"}}', 'skills/bx': null });
    expect(rulesOf(await outside(one, two)).sort()).toEqual(['approval/changed', 'approval/removed']);
    expect(rulesOf(await outside(`${two}/skills/a`))).toEqual(['approval/changed']);
    expect(JSON.parse((await cli(folder(), ['manifest', two])).stdout).skills).toEqual([]);
    expect((await outside(two, '--no-config')).status).toBe(0);
    expect(rulesOf(await outside(write(one, { [LOCK]: null })))).toEqual(['approval/no-lock']);
  });

  test('behind a nearer config', async () => {
    const root = await approved(repo(skillsAt('team/skills/a', 'team/other/b')));
    write(`${root}/team`, { ...EDIT, [CONFIG]: '{"roots":["skills"]}' });
    expect(rulesOf(await report(`${root}/team`))).toEqual(['approval/removed', 'approval/changed']);
  });

  test.each(['team/x', 'team'])('behind a SKILL.md in %s', async (place) => {
    const root = repo({ ...skillsAt('team/x/skills/a'), [`team/x/${CONFIG}`]: '{}' });
    await approved(`${root}/team/x`);
    write(root, skillsAt(place));
    expect(await lint(`${root}/team/x`)).toMatchObject(failure(`${CONFIG} is not read, because a SKILL.md`));
  });

  test('and one further down is used, without its config', async () => {
    const root = repo({ ...skillsAt('team/skills/a'), [`team/${CONFIG}`]: '{}' });
    await approved(`${root}/team`);
    expect((await report(root)).skipped.map(({ what }) => what).sort()).toEqual([`team/${CONFIG}`]);
  });

  test('one that HEAD has must still be there, unless approval is off', async () => {
    const root = await approved(repo(skillsAt('skills/a')));
    git(root, 'mv', LOCK, 'old.json');
    for (const args of [[], ['--staged'], ['skills/a']])
      expect(places(await report(root, args))).toEqual([`approval/no-lock ${LOCK}:1`]);
    expect(rulesOf(await report(write(`${root}/skills`, { [CONFIG]: '{}' })))).toEqual(['approval/no-lock']);
    expect((await lint(root, '--no-config')).status).toBe(0);
    expect((await lint(write(root, { [CONFIG]: '{"approval":"off"}' }))).status).toBe(0);
  });

  test('under --policy-ref, only that ref can turn approval off', async () => {
    const root = await approved(repo(skillsAt('skills/a')));
    commit(root, { [CONFIG]: '{"approval":"off"}' });
    commit(root, { [LOCK]: null });
    expect(await lint(root, '--policy-ref', 'HEAD~2')).toMatchObject(failure(`has the lock ${LOCK}`));
    expect((await lint(root, '--policy-ref', 'HEAD~1')).status).toBe(0);
  });

  test('with no lock, nothing is called approved', async () => {
    const root = repo(skillsAt('skills/a'));
    for (const format of ['text', 'markdown']) {
      const { stdout, stderr } = await lint(root, '--manifest', `${folder()}/m.json`, '--format', format);
      expect(stderr).toContain('1 skill passed, 0 rejected');
      expect(stdout + stderr).not.toMatch(/approv/i);
    }
  });
});
