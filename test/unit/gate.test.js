import { createHash } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { commit, folder, git, read, repo, SCRIPT, skillText, write } from '../support/helpers.js';
import { api, cli, report } from '../support/source.js';

const LOCK = 'skill-lint.lock.json';
const CONFIG = 'skill-lint.config.json';
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const skillsAt = (...paths) =>
  Object.fromEntries(paths.map((path) => [`${path}/SKILL.md`, skillText(path.split('/').at(-1))]));
const under = (top, files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [`${top}/${name}`, text]));
const ignoring = (...ignore) => ({ [CONFIG]: json({ ignore }) });
const manifest = (more) => json({ name: 'garden', version: '1.0.0', ...more });
const market = (...sources) => ({
  '.claude-plugin/marketplace.json': json({
    name: 'shed',
    owner: { name: 'Team' },
    plugins: sources.map((source) => ({ name: source.split('/').at(-1), source })),
  }),
});
const hooksFor = (command) => ({ hooks: { SessionStart: [{ hooks: [{ type: 'command', command }] }] } });

const LIBRARY = skillsAt('skills/fern');
const PLUGIN = { ...LIBRARY, '.claude-plugin/plugin.json': manifest() };
const HOOKS = {
  'hooks/hooks.json': json(hooksFor('"${CLAUDE_PLUGIN_ROOT}/hooks/greet.sh"')),
  'hooks/greet.sh': { executable: SCRIPT },
};
const EDITED_HOOK = { 'hooks/greet.sh': { executable: `${SCRIPT}echo more\n` } };

const lint = (root, ...args) => cli(root, ['--shellcheck', 'off', ...args]);
const statuses = async (root) => [(await lint(root)).status, (await cli(root, ['verify'])).status];
const rulesOf = async (root, ...args) => [...new Set((await report(root, args)).findings.map(({ rule }) => rule))];
const failure = (text) => ({ status: 2, stderr: expect.stringContaining(text) });

function staged(root, files) {
  git(write(root, files), 'add', '-A');
  return root;
}

async function approve(root) {
  const { status, stdout, stderr } = await cli(root, ['approve', '--all', '--yes', '--shellcheck', 'off']);
  expect(status, stdout + stderr).toBe(0);
  return root;
}
const approved = async (files) => commit(await approve(repo(files)));

function cloneOf(origin, ...flags) {
  const clone = folder();
  git(clone, 'clone', '--quiet', ...flags, String(pathToFileURL(origin)), '.');
  return clone;
}

function addSubmodule(root, path, files) {
  git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', repo(files), path);
  return commit(root);
}

describe('what makes a package', () => {
  const server = { mcpServers: { soil: { command: 'bash', args: ['./hooks/greet.sh'] } } };
  const alone = { 'hooks/greet.sh': HOOKS['hooks/greet.sh'] };
  test.each([
    [
      'a linked manifest',
      { '.claude-plugin/plugin.json': { link: '../m.json' }, 'm.json': manifest(server), ...alone },
    ],
    [
      'a linked manifest folder',
      { '.claude-plugin': { link: 'meta' }, 'meta/plugin.json': manifest(server), ...alone },
    ],
    [
      'a linked package.json',
      {
        'package.json': { link: 'm.json' },
        'm.json': manifest({ pi: { skills: ['./skills'] }, scripts: { install: 'bash hooks/greet.sh' } }),
        ...alone,
      },
    ],
    ['another letter case', { '.Claude-Plugin/Plugin.json': manifest(server), ...alone }],
    ['a Codex manifest with a server', { '.codex-plugin/plugin.json': manifest(server), ...alone }],
    [
      'a Codex manifest with a hook',
      {
        '.codex-plugin/plugin.json': manifest(),
        'hooks/hooks.json': json(hooksFor('"${PLUGIN_ROOT}/hooks/greet.sh"')),
        ...alone,
      },
    ],
    ['hooks with no manifest', HOOKS],
  ])('%s', async (_, files) => {
    const root = commit(await approved(LIBRARY), files);
    expect(await rulesOf(root)).toContain('approval/unapproved');
    expect((await cli(root, ['verify'])).status).toBe(1);
    expect(await statuses(await approve(root))).toEqual([0, 0]);
    expect(await statuses(write(root, EDITED_HOOK))).toEqual([1, 1]);
  });

  test.each(['.claude-plugin', '.claude-plugin/plugin.json', 'package.json'])(
    '%s cannot be approved as a link that leads out or to nothing',
    async (name) => {
      const outside = folder({ 'plugin.json': manifest() });
      for (const link of ['nowhere', name.endsWith('.json') ? `${outside}/plugin.json` : outside]) {
        const root = commit(await approved(LIBRARY), { [name]: { link } });
        await cli(root, ['approve', '--all', '--yes', '--shellcheck', 'off']);
        expect(await statuses(root)).toEqual([1, 1]);
      }
    },
  );

  test.each([
    [
      'a Codex manifest that only describes',
      { '.codex-plugin/plugin.json': manifest({ interface: { title: 'Garden' } }) },
    ],
    ["a project's own hooks", under('.claude', { ...HOOKS, 'skills/README.txt': 'None yet.\n' })],
  ])('%s is none', async (_, files) => {
    expect(await statuses(commit(await approved(LIBRARY), files))).toEqual([0, 0]);
  });

  test("a plugin with no skill counts in a host's folder outside the roots", async () => {
    const root = await approved({ ...LIBRARY, [CONFIG]: json({ roots: ['skills'] }) });
    commit(root, under('.claude/skills/kit', { '.claude-plugin/plugin.json': manifest(), ...HOOKS }));
    expect(await statuses(root)).toEqual([1, 1]);
  });

  test('an LFS pointer does not pass for its hooks', async () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${sha256('{}')}\nsize 2\n`;
    const root = folder({ ...PLUGIN, '.gitattributes': 'hooks/* filter=lfs\n', 'hooks/hooks.json': pointer });
    expect(await rulesOf(root)).toContain('file/lfs-pointer');
  });

  test('a run over part of the project judges a package that a marketplace newly lists', async () => {
    const root = await approved({ ...market('./a'), ...under('a', PLUGIN), ...under('b', HOOKS) });
    staged(root, market('./a', './b'));
    for (const flags of [['--staged'], ['--changed', 'HEAD']])
      expect(await rulesOf(root, ...flags)).toContain('approval/unapproved');
  });
});

describe('ignore', () => {
  const listing = (...skills) => ({ '.claude-plugin/plugin.json': manifest({ skills }) });
  const inMarket = { ...market('./a'), ...under('a', PLUGIN) };
  test.each([
    ['examples/', inMarket, { ...market('./a', './examples/b'), ...under('examples/b', HOOKS) }],
    ['drafts/', PLUGIN, { ...listing('./drafts'), ...skillsAt('drafts/moss') }],
    ['drafts/*', PLUGIN, { ...listing('./drafts'), ...skillsAt('drafts/moss') }],
    [
      'drafts/',
      LIBRARY,
      { 'package.json': manifest({ pi: { skills: ['./skills', './drafts'] } }), ...skillsAt('drafts/x/moss') },
    ],
    ['moss/', PLUGIN, skillsAt('skills/moss')],
    ['moss/', LIBRARY, skillsAt('.claude/skills/moss')],
    ['drafts/', LIBRARY, { ...skillsAt('drafts/moss'), 'skills/moss': { link: '../drafts/moss' } }],
  ])('%s does not hide what a change ships (%#)', async (pattern, files, change) => {
    const root = await approved({ ...files, ...ignoring(pattern) });
    expect(await statuses(commit(root, change))).toEqual([1, 1]);
  });

  test.each([
    ['.claude/skills/moss', LIBRARY, skillsAt('.claude/skills/moss')],
    ['.claude/', LIBRARY, skillsAt('.claude/skills/moss')],
    ['skills/moss', PLUGIN, skillsAt('skills/moss')],
    ['drafts/', PLUGIN, skillsAt('skills/drafts/moss', 'drafts/ivy')],
    ['fixtures/', LIBRARY, under('fixtures/app', { ...PLUGIN, ...HOOKS, ...skillsAt('.claude/skills/moss') })],
    [
      'examples/',
      { ...inMarket, ...market('./a', './examples/b'), ...under('examples/b', HOOKS) },
      under('examples/c', { ...PLUGIN, ...HOOKS }),
    ],
  ])('%s leaves out what it was meant for, in the lint and in verify', async (pattern, files, change) => {
    const root = await approved({ ...files, ...ignoring(pattern) });
    expect(await statuses(commit(root, change))).toEqual([0, 0]);
  });
});

describe('a skill stands or falls with its package', () => {
  test('in openManifest', async () => {
    const root = await approved({ ...PLUGIN, ...HOOKS });
    const skills = api.openManifest(`${root}/${LOCK}`);
    expect(skills.readText('fern')).toBe(skillText('fern'));
    write(root, EDITED_HOOK);
    expect(skills.list()).toMatchObject([{ description: '', drift: expect.stringContaining('hooks/greet.sh') }]);
    expect(() => skills.readText('fern')).toThrow(api.DriftError);
    await cli(write(root, HOOKS), ['revoke', 'garden']);
    expect(() => api.openManifest(`${root}/${LOCK}`).readText('fern')).toThrow('is not approved');
    write(root, { hooks: null });
    expect(api.openManifest(`${root}/${LOCK}`).list()[0].drift).toBeUndefined();
  });

  test('in verify --by-name, wherever the copy lies', async () => {
    const root = await approved({ ...PLUGIN, ...HOOKS });
    const statusOf = async (change) => {
      const copy = folder(under('cache/1.0.0', { ...PLUGIN, ...HOOKS, ...change }));
      return (await cli(root, ['verify', copy, '--by-name'])).status;
    };
    expect(await statusOf({})).toBe(0);
    expect(await statusOf(EDITED_HOOK)).toBe(1);
    expect(await statusOf({ '.claude-plugin/plugin.json': manifest({ name: 'other' }) })).toBe(1);
  });
});

describe('a plugin that is one skill', () => {
  const PATH = '.claude-plugin/plugin.json';
  const FILES = under('fern', { 'SKILL.md': skillText('fern'), [PATH]: manifest() });

  test('needs no approval for a new version alone', async () => {
    const root = write(await approved(FILES), { [`fern/${PATH}`]: manifest({ version: '1.0.10' }) });
    expect(await statuses(root)).toEqual([0, 0]);
    expect(api.openManifest(`${root}/${LOCK}`).readText('fern', PATH)).toContain('1.0.10');
    expect(await statuses(write(root, { [`fern/${PATH}`]: manifest({ description: 'Ferns.' }) }))).toEqual([1, 1]);
  });

  test('keeps an approval that hashed the version', async () => {
    const root = await approved(FILES);
    const lock = JSON.parse(read(root, LOCK));
    const [skill] = lock.skills;
    skill.files[0] = { path: PATH, sha256: sha256(manifest()), size: manifest().length, executable: false };
    skill.digest = `sha256:${sha256(skill.files.map((file) => `${file.sha256} 644 ${file.path}\n`).join(''))}`;
    commit(root, { [LOCK]: json(lock) });
    expect(await statuses(root)).toEqual([0, 0]);
    expect((await cli(root, ['diff'])).status).toBe(0);
  });
});

describe('what a checkout lacks', () => {
  test.each(['vendor', 'vendor/claude'])('.claude as a link to %s, which was not fetched', async (link) => {
    const root = addSubmodule(await approved(LIBRARY), 'vendor', skillsAt('skills/moss', 'claude/skills/ivy'));
    const clone = cloneOf(root);
    expect(await statuses(clone)).toEqual([0, 0]);
    staged(clone, { '.claude': { link } });
    expect(await statuses(clone)).toEqual([2, 1]);
    for (const flags of [['--staged'], ['--changed', 'HEAD']])
      expect(await lint(clone, ...flags)).toMatchObject(failure('vendor is a submodule'));
  });

  test.each(['skills/vendor', 'skills/fern/lib'])('verify names a new submodule in %s', async (path) => {
    const clone = cloneOf(addSubmodule(await approved(LIBRARY), path, skillsAt('moss')));
    expect(api.verify({ cwd: clone }).drift).toMatchObject([{ skill: path, kind: 'unreadable' }]);
  });

  test("a sparse checkout must have a package's manifest", async () => {
    const root = commit(await approved(LIBRARY), { ...PLUGIN, ...HOOKS });
    git(root, 'sparse-checkout', 'set', 'skills');
    expect(await lint(root)).toMatchObject(failure('left out by the sparse checkout'));
  });

  test('--staged reads the commit that is staged for a submodule', async () => {
    const root = commit(await approve(addSubmodule(repo(LIBRARY), 'skills/vendor', skillsAt('moss'))));
    commit(`${root}/skills/vendor`, { 'moss/SKILL.md': skillText('moss', 'Mist it.') });
    git(root, 'add', '-A');
    git(`${root}/skills/vendor`, 'checkout', '--quiet', 'HEAD^');
    expect(await rulesOf(root, '--staged')).toEqual(['approval/changed']);
  });
});

describe('a lock is not passed over', () => {
  const team = async () => {
    const root = repo(under('team', { ...LIBRARY, [CONFIG]: '{}' }));
    await approve(`${root}/team`);
    return commit(root);
  };

  test('below the working directory', async () => {
    const root = await team();
    expect(await rulesOf(root)).toEqual([]);
    staged(root, { 'team/skills/fern/SKILL.md': skillText('fern', 'Mist it.') });
    expect(await rulesOf(root, '--staged')).toEqual(['approval/changed']);
    expect(await rulesOf(staged(root, { [`team/${LOCK}`]: null }), '--staged')).toEqual(['approval/no-lock']);
  });

  test.each([
    [LOCK, () => approved(LIBRARY)],
    [`team/${LOCK}`, team],
  ])('on a branch that deleted %s', async (lock, make) => {
    const root = await make();
    git(root, 'switch', '--quiet', '-c', 'topic');
    expect(await lint(commit(root, { [lock]: null }), '--changed', 'main')).toMatchObject(
      failure(`has the lock ${lock}`),
    );
  });

  test('behind a new SKILL.md', async () => {
    const root = write(await team(), {
      ...skillsAt('team'),
      'team/skills/fern/SKILL.md': skillText('fern', 'Mist it.'),
    });
    expect(await rulesOf(root)).toContain('approval/changed');
  });

  test('unless it goes with its whole folder', async () => {
    const root = commit(await team(), skillsAt('moss'));
    git(root, 'switch', '--quiet', '-c', 'topic');
    expect((await lint(commit(root, { team: null }), '--changed', 'main')).status).toBe(0);
  });
});

describe('a baseline of 0.1.0 in a shallow clone', () => {
  const running = (command) => ({
    'skills/fern/SKILL.md': skillText('fern', 'Run `run.sh`.'),
    'skills/fern/run.sh': { executable: `${SCRIPT}${command}\n` },
  });
  const baseline = (file, rule, fingerprint) => ({
    'skill-lint.baseline.json': json({ version: 1, findings: [{ file, rule, fingerprint, count: 1 }] }),
  });

  test('excuses only the finding of a policy rule that it recorded', async () => {
    const root = repo({
      ...running('sudo true'),
      [CONFIG]: json({ rules: { 'policy/commands': ['error', { forbid: ['sudo', 'ssh'] }] } }),
      ...baseline('skills/fern/run.sh', 'policy/commands', 'f9eb40913fcba498'),
    });
    expect(await rulesOf(cloneOf(commit(root), '--depth=1'))).toEqual([]);
    expect(await rulesOf(cloneOf(commit(root, running('ssh "$1" true')), '--depth=1'))).toEqual(['policy/commands']);
  });

  test('says so where it goes by file and rule', async () => {
    const root = repo({
      'skills/fern/SKILL.md': skillText('fern', 'Read [the guide](gone.md).'),
      ...baseline('skills/fern/SKILL.md', 'paths/missing', '0'.repeat(16)),
    });
    expect((await report(commit(root))).skipped).not.toContainEqual(
      expect.objectContaining({ what: 'Old baseline entries' }),
    );
    const { status, skipped } = await report(cloneOf(root, '--depth=1'));
    expect(status).toBe(0);
    expect(skipped).toContainEqual(expect.objectContaining({ what: 'Old baseline entries' }));
  });
});
