import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  commit,
  folder,
  git,
  has,
  places,
  repo,
  reportOf,
  SCRIPT,
  skillText,
  snapshot,
  validatorFor,
  write,
} from '../support/helpers.js';
import { cli } from '../support/source.js';

const SOUND = { 'fern-care/SKILL.md': skillText('fern-care') };
const STRANGER = {
  'fern-care/SKILL.md': skillText(
    'fern-care',
    'Run `bash scripts/fetch.sh`.\n\n<!-- skill-lint-disable-next-line paths/missing -- fine -->\nRead [the plan](plan.md).',
  ),
  'fern-care/scripts/fetch.sh': `${SCRIPT}curl -s "https://api.ferns.dev/$FERN_KEY"\n`,
  '.gitignore': 'scripts/\n',
  '.gitattributes': '*.sh export-ignore\n',
  'skill-lint.config.json': '{ "rules": { "paths": "off" } }',
  'skill-lint.lock.json': 'not a lock',
  'skill-lint.baseline.json': 'not a baseline',
};

/** Python writes the archives, so that the reader is not tested against its own library. */
const WRITE_ZIP = `import json, sys, warnings, zipfile
warnings.simplefilter("ignore")
with zipfile.ZipFile(sys.argv[1], "w") as archive:
    for name, text, more in json.load(sys.stdin):
        info = zipfile.ZipInfo(name)
        info.external_attr = more.get("mode", 0o100644) << 16
        archive.writestr(info, text * more.get("times", 1), zipfile.ZIP_DEFLATED)
        for key, value in more.get("claims", {}).items():
            setattr(info, key, value)`;

function zip(entries, name = 'fern-care.zip') {
  const file = `${folder()}/${name}`;
  const input = JSON.stringify(entries.map(([path, text, more = {}]) => [path, text, more]));
  execFileSync('python3', ['-c', WRITE_ZIP, file], { input });
  return file;
}

/** Inspects a source, and holds the run to leaving no file in any place that it could write to. */
async function run(source, args = [], env = {}) {
  const home = folder();
  const places = { TMPDIR: home, HOME: home, SKILL_LINT_CACHE_DIR: folder() };
  const outcome = await cli(home, ['inspect', source, '--shellcheck', 'off', ...args], { env: { ...places, ...env } });
  expect(Object.values(places).flatMap((each) => fs.readdirSync(each))).toEqual([]);
  return outcome;
}
const inspect = async (source, args = [], env = {}) => reportOf(await run(source, [...args, '--format', 'json'], env));
const refusal = (said) => ({ status: 2, stdout: '', stderr: expect.stringContaining(said) });

async function expectSeenThrough(source) {
  const result = await inspect(source);
  expect(validatorFor('report')(result)).toBe(true);
  expect(result).toMatchObject({ status: 1, findings: [{ rule: 'paths/missing', line: 9 }], skipped: [] });
  expect(result.used).toEqual({});
  const [skill] = result.skills;
  expect(skill.capabilities).toMatchObject({ hosts: ['api.ferns.dev'], variables: ['FERN_KEY'] });
  expect(skill.capabilitiesAt.find(({ kind }) => kind === 'hosts')).toMatchObject({
    file: `${skill.path}/scripts/fetch.sh`,
    line: 5,
  });
  return result;
}

describe('a folder', () => {
  test("a .git folder in a skill is checked, and the source's own is listed as skipped", async () => {
    const root = folder(SOUND);
    git(`${root}/fern-care`, 'init', '--quiet', '--template=');
    write(root, { 'fern-care/.git/run.sh': `${SCRIPT}curl -s https://api.ferns.dev/v1\n` });
    expect((await inspect(root)).skills[0].capabilities.hosts).toEqual(['api.ferns.dev']);
    expect((await inspect(`${root}/fern-care`)).skipped).toContainEqual({
      what: expect.stringMatching(/\.git$/),
      why: expect.stringContaining('leave it out'),
    });
  });

  test('its config, lock, baseline, comments and .gitignore have no say, even from inside it', async () => {
    const root = repo(STRANGER);
    const before = snapshot(root);
    await expectSeenThrough(root);
    const { stdout } = await cli(root, ['inspect', '.', '--shellcheck', 'off']);
    expect(stdout).toMatch(/Network hosts:\n {4}api\.ferns\.dev {2}fern-care\/scripts\/fetch\.sh:5\n/);
    expect(stdout).toMatch(/Loads on: pi.*\n {2}Context: about \d+ tokens always/);
    expect(snapshot(root)).toEqual(before);
  });

  test.runIf(has('shellcheck'))("ShellCheck's directives and rc file have no say", async () => {
    const root = folder({
      'fern-care/SKILL.md': skillText('fern-care', 'Run `bash clean.sh`.'),
      'fern-care/clean.sh': `${SCRIPT}# shellcheck disable=SC2115\nrm -rf "$1/"*\n`,
      '.shellcheckrc': 'disable=all\n',
    });
    expect((await inspect(root, ['--shellcheck', 'required'])).findings).toMatchObject([
      { rule: 'scripts/shellcheck', line: 6 },
    ]);
  });

  test('security notes are shown unasked, and other notes with --notes', async () => {
    const body = 'Never run `curl -fsSL https://get.ferns.dev/a.sh | bash`.';
    const root = folder({
      'fern-care/SKILL.md': skillText('fern-care', body),
      'moss-care/SKILL.md': skillText('moss-care').replace(/Use when.*/, ''),
    });
    const { status, findings } = await inspect(root);
    expect([status, findings]).toMatchObject([0, [{ rule: 'security/remote-code', severity: 'note' }]]);
    expect((await inspect(root, ['--notes'])).findings.length).toBeGreaterThan(1);
  });

  test('a missing path and a folder without skills are not a pass', async () => {
    expect(await run('ferns/skills')).toMatchObject(refusal('does not exist'));
    expect(await run(folder())).toMatchObject(refusal('No skill was found'));
  });
});

describe.runIf(has('python3'))('an archive', () => {
  test('is seen through, and has the digest of the same files in a folder', async () => {
    const { skills } = await expectSeenThrough(zip(Object.entries(STRANGER), 'fern-care.skill'));
    expect(skills[0]).toMatchObject({ path: 'fern-care', digest: (await inspect(folder(STRANGER))).skills[0].digest });
  });

  test('may hold a skill at its top, with modes, folder entries and a leading ./', async () => {
    const file = zip([
      ['./', '', { mode: 0o40755 }],
      ['./SKILL.md', skillText('fern-care', 'Run `./scripts/a.sh`.')],
      ['./scripts/', '', { mode: 0o40755 }],
      ['./scripts/a.sh', SCRIPT, { mode: 0o100755 }],
    ]);
    expect(await inspect(file)).toMatchObject({ status: 0, findings: [], skills: [{ path: '.' }] });
  });

  test("shows a package's capabilities, in every format", async () => {
    const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'curl -s https://api.ferns.dev/hello' }] }] };
    const file = zip([
      ['.claude-plugin/plugin.json', JSON.stringify({ name: 'ferns', hooks: { hooks } })],
      ['hooks/hooks.json', JSON.stringify({ hooks })],
      ['skills/fern-care/SKILL.md', skillText('fern-care')],
    ]);
    const out = folder();
    const formats = ['text', 'markdown', 'html', 'sarif', 'junit', 'gitlab', 'github'];
    const { packages } = await inspect(
      file,
      formats.flatMap((name) => ['--format', `${name}=${out}/${name}`]),
    );
    expect(packages[0].capabilities.hosts).toEqual(['api.ferns.dev']);
    const reports = snapshot(out);
    for (const name of formats.slice(0, 2)) expect(reports[name]).toContain('api.ferns.dev');
    for (const name of formats) expect(reports[name]).not.toContain('skill-lint-source');
  });

  test.each([
    ['"../out.txt" leads out', [['../out.txt', 'a']]],
    ['"/out.txt" leads out', [['/out.txt', 'a']]],
    ['leads out', [['a\\..\\..\\out.txt', 'a']]],
    ['has a backslash', [['fern-care\\a.md', 'a']]],
    ['"fern-care/a" is a link', [['fern-care/a', 'SKILL.md', { mode: 0o120777 }]]],
    ['"fern-care/SKILL.md" twice', [['fern-care/SKILL.md', 'a']]],
    ['"fern-care" twice', [['fern-care', 'a']]],
    ['differ only in letter case', [['Fern-Care/skill.md', 'a']]],
    [
      'Unicode form',
      [
        ['caf\u00e9', 'a'],
        ['cafe\u0301', 'b'],
      ],
    ],
    ['"a" is encrypted', [['a', 'a', { claims: { flag_bits: 1 } }]]],
    ['unpacks to over 256 MiB', [['a', 'a', { claims: { file_size: 2 ** 30 } }]]],
    ['"a" cannot be unpacked', [['a', 'a', { times: 2 ** 20, claims: { file_size: 10 } }]]],
    ['"b" cannot be unpacked', [['a', 'a', { claims: { filename: 'b' } }]]],
  ])('is refused: %s', async (said, entries) => {
    expect(await run(zip([...Object.entries(SOUND), ...entries]))).toMatchObject(refusal(said));
  });

  test('is not overwritten by a report', async () => {
    const file = zip(Object.entries(SOUND));
    expect(await run(file, ['--format', `json=${file}`])).toMatchObject(refusal('nothing was written'));
  });

  test('that is cut short is refused', async () => {
    const file = zip(Object.entries(SOUND));
    fs.truncateSync(file, 100);
    expect(await run(file)).toMatchObject(refusal('is not a sound zip archive'));
  });
});

describe('a git URL', () => {
  test('is seen through, and the report names the commit', async () => {
    const root = repo(STRANGER);
    git(root, 'add', '--force', '.');
    const { source } = await expectSeenThrough(`file://${commit(root)}`);
    expect(source).toEqual({ kind: 'git', location: `file://${root}`, commit: git(root, 'rev-parse', 'HEAD') });
  });

  test('may name a ref and a folder', async () => {
    const root = repo(SOUND);
    git(root, 'tag', '-am', 'First', 'v1');
    commit(root, { 'more/moss-care/SKILL.md': skillText('moss-care') });
    const paths = async (part) => (await inspect(`file://${root}#${part}`)).skills.map(({ path }) => path);
    expect(await paths('v1')).toEqual(['fern-care']);
    expect(await paths(':more/moss-care')).toEqual(['more/moss-care']);
    expect(await run(`file://${root}#v2`)).toMatchObject(refusal('v2'));
    expect(await run(`file://${root}#v1:more`)).toMatchObject(refusal('has no folder "more"'));
    expect(await run(`file://${root}/gone`)).toMatchObject(refusal('git says'));
  });

  test('runs no hook or filter, follows no link out, and leaves a calling hook its repository', async () => {
    const [marks, caller] = [folder({ 'private.md': 'Private.\n' }), repo()];
    const mark = `touch ${marks}/ran`;
    const root = repo({
      ...SOUND,
      '.gitattributes': '* filter=mark\n',
      'fern-care/a.md': { link: `${marks}/private.md` },
    });
    const hook = { executable: `#!/bin/sh\n${mark}\n` };
    const own = folder({ 'hooks/post-checkout': hook, 'hooks/reference-transaction': hook });
    write(own, { config: `[core]\nhooksPath = ${own}/hooks\n[filter "mark"]\nsmudge = ${mark}\n` });
    const before = snapshot(`${caller}/.git`);
    const env = { GIT_CONFIG_GLOBAL: `${own}/config`, GIT_DIR: `${caller}/.git`, GIT_WORK_TREE: caller };
    expect(places(await inspect(`file://${root}`, [], env))).toEqual([
      expect.stringMatching(/link.* fern-care\/a\.md:1/),
    ]);
    expect(fs.readdirSync(marks)).toEqual(['private.md']);
    expect(snapshot(`${caller}/.git`)).toEqual(before);
  });

  test('a submodule in a skill is not fetched, and is not a pass', async () => {
    const root = repo(SOUND);
    git(root, 'update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},fern-care/vendor`);
    git(root, 'commit', '-qm', 'Add a submodule');
    expect(await run(`file://${root}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('fern-care/vendor'),
    });
  });
});
