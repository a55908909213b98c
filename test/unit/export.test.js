import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commit, folder, read, repo, SCRIPT, skillText, snapshot, write } from '../support/helpers.js';
import { described, marketplace, npm, plugin, skillsAt } from '../support/packages.js';
import { cli } from '../support/source.js';

const QUICK = ['--shellcheck', 'off'];
const SITE = '.well-known/agent-skills';
const FERN = {
  'skills/fern/SKILL.md': skillText('fern', 'Run `scripts/water.sh`.'),
  'skills/fern/scripts/water.sh': { executable: SCRIPT },
  'skills/fern/assets/é.txt': '',
};
const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'echo ready' }] }] };

async function approved(files) {
  const root = repo(files);
  expect(await cli(root, ['approve', '--all', '--yes', ...QUICK])).toMatchObject({ status: 0 });
  return commit(root);
}

async function exported(root, ...args) {
  const parent = folder();
  const out = `${parent}/out`;
  const run = await cli(root, ['export', out, ...args, ...QUICK]);
  return { ...run, out, parent, files: fs.existsSync(out) ? Object.keys(snapshot(out)) : [] };
}

/** Each entry's mode and name, as another implementation of zip reads them. */
const listing = (file) =>
  execFileSync(
    'python3',
    [
      '-c',
      'import sys, zipfile\nz = zipfile.ZipFile(sys.argv[1])\nassert not z.testzip()\nfor i in z.infolist(): print("%o %s" % (i.external_attr >> 16, i.filename))',
      file,
    ],
    { encoding: 'utf8' },
  )
    .trim()
    .split('\n');

describe('archives', () => {
  test('a zip wraps the approved files in a folder, an index does not, and inspect reads both', async () => {
    const root = write(await approved(FERN), skillsAt('skills/stranger'));
    const [zip, index] = [await exported(root, '--as', 'zip'), await exported(root, '--as', 'index')];
    expect(zip).toMatchObject({ status: 0, files: ['fern.zip'], stderr: expect.stringContaining('skills/stranger') });
    expect(index).toMatchObject({ status: 0, files: [`${SITE}/fern.zip`, `${SITE}/index.json`] });
    const flat = `${index.out}/${SITE}/fern.zip`;
    const entries = ['100644 SKILL.md', '100644 assets/é.txt', '100755 scripts/water.sh'];
    expect(listing(flat)).toEqual(entries);
    expect(listing(`${zip.out}/fern.zip`)).toEqual(entries.map((entry) => entry.replace(' ', ' fern/')));
    expect(JSON.parse(read(index.out, `${SITE}/index.json`)).skills).toEqual([
      {
        name: 'fern',
        type: 'archive',
        description: expect.stringContaining('Sorts'),
        url: 'fern.zip',
        digest: `sha256:${createHash('sha256').update(fs.readFileSync(flat)).digest('hex')}`,
      },
    ]);
    for (const archive of [`${zip.out}/fern.zip`, flat]) {
      const { status, stdout } = await cli(root, ['inspect', archive, '--format', 'json', ...QUICK]);
      expect([status, JSON.parse(stdout).skills.map(({ name }) => name)]).toEqual([0, ['fern']]);
    }
  });

  test.each(['zip', 'index'])('--as %s ignores the time zone, the umask and the order of files', async (form) => {
    const contentsOf = (out) => Object.values(snapshot(out)).map((file) => file.slice(4));
    const first = await exported(await approved(FERN), '--as', form);
    const out = folder();
    const umask = process.umask(0o077);
    try {
      const root = await approved(Object.fromEntries(Object.entries(FERN).reverse()));
      const run = await cli(root, ['export', out, '--as', form, ...QUICK], {
        env: { TZ: 'Pacific/Kiritimati' },
      });
      expect(run).toMatchObject({ status: 0 });
    } finally {
      process.umask(umask);
    }
    expect(contentsOf(out)).toEqual(contentsOf(first.out));
  });

  test('two skills of one name are left out until one is named', async () => {
    const root = await approved({
      ...plugin({ name: 'one' }, 'one'),
      ...plugin({ name: 'two' }, 'two'),
      'one/skills/fern/SKILL.md': skillText('fern'),
      'two/skills/fern/SKILL.md': skillText('fern', 'Ask about the soil.'),
    });
    const both = await exported(root, '--as', 'zip');
    expect(both).toMatchObject({ status: 1, files: [], stderr: expect.stringContaining('share the name') });
    expect(await exported(root, 'two/skills/fern', '--as', 'zip')).toMatchObject({ status: 0, files: ['fern.zip'] });
  });

  test('a skill that needs its plugin is left out, unless forced', async () => {
    const root = await approved({
      ...plugin(),
      'skills/fern/SKILL.md': skillText('fern', 'Read [the guide](../../shared/guide.md).'),
      'shared/guide.md': '# Guide\n',
    });
    const run = await exported(root, '--as', 'index');
    expect(run).toMatchObject({ status: 1, files: [], stderr: expect.stringContaining('needs shared/guide.md') });
    expect(await exported(root, '--as', 'zip', '--force')).toMatchObject({ status: 0, files: ['fern.zip'] });
  });

  test('what an upload would refuse is said, and what the installer would skip is left out', async () => {
    const root = await approved({
      ...skillsAt('.claude/skills/fern'),
      ...Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`.claude/skills/fern/assets/${at}.txt`, 'x'])),
      '.claude/skills/moss/SKILL.md': described('moss', `Use when moss grows. ${'It sorts moss. '.repeat(70)}`),
      '.claude/skills/reed/SKILL.md': skillText('reed', undefined, 'argument-hint: a file\n'),
    });
    const zip = await exported(root, '--as', 'zip');
    expect(zip).toMatchObject({ status: 0, files: ['fern.zip', 'moss.zip', 'reed.zip'] });
    expect(zip.stderr).toMatch(
      /refuse fern\.zip.*201 files.*\n.*refuse moss\.zip.*\n.*refuse reed\.zip.*argument-hint/,
    );
    const index = await exported(root, '--as', 'index');
    expect(index).toMatchObject({ status: 1, stderr: expect.stringMatching(/Left out .*moss.*1,024/) });
    expect(index.files).toEqual(['fern.zip', 'index.json', 'reed.zip'].map((name) => `${SITE}/${name}`));
  });

  test.each(['zip', 'index'])('an LFS pointer stops --as %s, and nothing is left behind', async (form) => {
    const root = folder({
      ...skillsAt('skills/alder', 'skills/fern'),
      '.gitattributes': '*.png filter=lfs\n',
      'skills/fern/leaf.png': `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 900\n`,
    });
    await cli(root, ['approve', '--all', '--yes', ...QUICK]);
    const run = await exported(root, '--as', form);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('git lfs pull') });
    expect(fs.readdirSync(run.parent)).toEqual([]);
  });

  test.each([[['--as', 'tar']], [['fern']], [['--force']]])('%j is a usage error', async (args) => {
    expect(await exported(folder(), ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('--as') });
  });
});

describe('a plain export', () => {
  const manifestsOf = ({ files }) => files.filter((file) => /(?:plugin|marketplace|package|hooks)\.json$/.test(file));
  const [PLUGIN, MARKETPLACE] = ['plugin', 'marketplace'].map((name) => `.claude-plugin/${name}.json`);

  test.each([
    ['a plugin', plugin(), [PLUGIN]],
    ['a Pi package', npm({ pi: { skills: ['./skills'] } }), ['package.json']],
    ['a marketplace', { ...plugin(), ...marketplace([{}]) }, [MARKETPLACE, PLUGIN]],
    ['a project that is no package', npm({ scripts: { postinstall: 'echo ready' } }), []],
  ])('of %s with only skills has the manifests that its host needs, and verifies', async (_what, files, wanted) => {
    const run = await exported(await approved({ ...FERN, ...files }));
    expect([run.status, manifestsOf(run)]).toEqual([0, wanted]);
    expect(await cli(run.out, ['verify'])).toMatchObject({ status: 0 });
  });

  test('names a skill that a plugin has only through a link', async () => {
    const root = await approved({
      ...FERN,
      ...marketplace([{ source: './one' }]),
      ...plugin({}, 'one'),
      'one/skills/fern': { link: '../../skills/fern' },
      '.claude/skills/fern': { link: '../../skills/fern' },
    });
    expect((await exported(root)).stderr).toContain('lacks one/skills/fern.');
  });

  test('holds no manifest of a plugin that has gained a hook', async () => {
    const root = await approved({
      ...marketplace([{ source: './one' }, { source: './two' }]),
      ...plugin({}, 'one'),
      ...plugin({ name: 'kit-1' }, 'two'),
      ...skillsAt('one/skills/fern', 'two/skills/moss'),
    });
    write(root, plugin({ name: 'kit-1', hooks }, 'two'));
    const run = await exported(root);
    expect([run.status, manifestsOf(run)]).toEqual([1, [MARKETPLACE, `one/${PLUGIN}`]]);
    expect(await cli(run.out, ['verify'])).toMatchObject({ status: 0 });
  });

  test("holds no unapproved manifest that would run a skill's file as an extension", async () => {
    const root = await approved({ ...FERN, 'skills/fern/tool.js': 'export default () => {};\n' });
    write(root, npm({ pi: { skills: ['./skills'], extensions: ['./skills/fern/tool.js'] } }));
    const run = await exported(root);
    expect(run).toMatchObject({ status: 1, files: [], stderr: expect.stringContaining('approval/unapproved') });
  });
});
