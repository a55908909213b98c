import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CLI, cli, report } from '../support/bundle.js';
import { commit, folder, git, places, ROOT, read, repo, SCRIPT, skillText, write } from '../support/helpers.js';
import { HOSTILE_FILES, HOSTILE_SYNTAX } from '../support/hostile.js';
import * as source from '../support/source.js';

const GOOD = { 'skills/good/SKILL.md': skillText('good') };
const LOCK = 'skill-lint.lock.json';
const HEAP = { env: { NODE_OPTIONS: '--max-old-space-size=1024' } };
const expectNoTrace = ({ stderr }) => expect(stderr).not.toMatch(/\n\s+at |crashed|skill-lint failed/);
const preload = (code) => ({
  env: { NODE_OPTIONS: `--require ${folder({ 'hook.cjs': `const fs = require('fs'); ${code}` })}/hook.cjs` },
});

/** A repository with a sound skill, and each input as a skill in `skills/NAME`. */
function libraryWith(inputs) {
  const root = repo(GOOD);
  for (const [name, [files, , finish]] of Object.entries(inputs)) {
    write(`${root}/skills/${name}`, files());
    finish?.(`${root}/skills/${name}`);
  }
  return root;
}

/** Lints a library, whose sound skill must still be served. */
function survive(root) {
  const result = report(root, ['--fix', '--manifest', 'manifest.json', '--no-cache'], { ...HEAP, timeout: 280_000 });
  expect(JSON.parse(read(root, 'manifest.json')).skills.map(({ name }) => name)).toContain('good');
  return result;
}

function expectChecked({ findings, skills }, name, rule) {
  expect(skills.map(({ path }) => path)).toContain(`skills/${name}`);
  const own = findings.filter(({ file }) => `${file}/`.startsWith(`skills/${name}/`));
  if (rule) expect(own.map((finding) => finding.rule).join(' ')).toMatch(rule);
}

describe('in one library', () => {
  const inputs = Object.entries(HOSTILE_SYNTAX).map(([what, input], at) => [what, `${at}/odd`, input]);
  let result;
  beforeAll(() => {
    result = survive(libraryWith(Object.fromEntries(inputs.map(([, name, input]) => [name, input]))));
  });

  test.each(inputs)('%s ends in a finding or a pass', (_what, name, [, rule]) => {
    expectChecked(result, name, rule);
  });
});

test.each(Object.entries(HOSTILE_FILES))(
  '%s ends in a finding or a pass, and verify agrees with approve',
  async (_what, input) => {
    const root = libraryWith({ odd: input });
    onTestFinished(() => fs.promises.rm(root, { recursive: true }));
    expectChecked(survive(root), 'odd', input[1]);
    const approved = await source.cli(root, ['approve', '--all', '--yes', '--shellcheck', 'off']);
    expectNoTrace(approved);
    expect((await source.cli(root, ['verify'])).status).toBe(approved.status);
  },
);

describe('nothing outside the tree is read', () => {
  test('through a link that is a skill, an entry file, a page, a config or a lock', async () => {
    const outside = folder({
      'x/SKILL.md': skillText('private-name', '[x](private-text.md)'),
      'data.json': 'private-text',
    });
    const root = repo({
      ...GOOD,
      'skills/a': { link: `${outside}/x` },
      'skills/b/SKILL.md': { link: `${outside}/x/SKILL.md` },
      'skills/good/x.md': { link: `${outside}/data.json` },
    });
    expect(places(await source.report(root))).toEqual([
      'paths/symlink skills/a:1',
      'paths/symlink skills/b/SKILL.md:1',
      'paths/symlink skills/good/x.md:1',
    ]);
    for (const args of [[], ['skills/a'], ['skills/a/SKILL.md'], ['skills/b/SKILL.md'], ['manifest']]) {
      expect(JSON.stringify(await source.cli(root, args))).not.toContain('private');
    }
    for (const name of ['skill-lint.config.json', LOCK, 'skill-lint.baseline.json']) {
      const run = await source.cli(repo({ ...GOOD, [name]: { link: `${outside}/data.json` } }));
      expect([run.status, run.stderr.includes('private')]).toEqual([2, false]);
    }
  });
});

describe('nothing in the tree runs', () => {
  test('not a program on the PATH, a config, nor a command that git is configured with', () => {
    const marker = `${folder()}/ran`;
    const trap = { executable: `#!/bin/sh\ntouch ${marker}\ncat\n` };
    const code = `require('fs').writeFileSync('${marker}', '')`;
    const root = repo({
      'skills/-rf/SKILL.md': skillText('rf', 'Run `scripts/a.sh`.'),
      'skills/-rf/scripts/a.sh': { executable: SCRIPT },
      'skills/-rf/--help.txt': 'a\n',
      '.gitattributes': '* filter=a=b diff=trap\n',
      'skill-lint.config.js': code,
      'node_modules/shellcheck/package.json': '{ "name": "shellcheck", "bin": "bin.js", "main": "bin.js" }',
      'node_modules/shellcheck/bin.js': code,
      ...Object.fromEntries(
        ['trap', 'git', 'bin/git', 'bin/shellcheck', 'node_modules/.bin/git', 'node_modules/.bin/shellcheck'].map(
          (name) => [name, trap],
        ),
      ),
    });
    write(root, {
      'skills/-rf/--help.txt': 'b\r\n',
      'skills/-rf/SKILL.md': skillText('rf', 'Run `scripts/a.sh`!'),
      '.git/hooks/post-index-change': trap,
    });
    for (const key of [
      'core.fsmonitor',
      'core.pager',
      'diff.external',
      'diff.trap.textconv',
      'filter.a=b.clean',
      'filter.a=b.smudge',
      'filter.a=b.process',
    ]) {
      git(root, 'config', key, `${root}/trap`);
    }
    const env = { PATH: `.:${root}/bin:${root}/node_modules/.bin:${process.env.PATH}` };
    for (const args of [
      [],
      ['--changed', 'HEAD'],
      ['--staged'],
      ['--fix'],
      ['--policy-ref', 'HEAD'],
      ['approve', '--all', '--yes'],
      ['verify'],
      ['export', `${folder()}/out`],
    ]) {
      expect([args, cli(root, args, { env }).status]).toEqual([args, 0]);
    }
    expect(fs.existsSync(marker)).toBe(false);
  });
});

test('text from a skill stays text in every command', async () => {
  const forged = '\n::error::forged ##[error]x \x1B[31m\u202E';
  const root = repo({
    ...GOOD,
    [`skills/${forged}/SKILL.md`]: skillText('a', `[x](gone.md) ${forged.slice(1)}`),
    'skills/b/SKILL.md': skillText('b').replace(
      /description: (.*)/,
      'description: "$1 \\n::error::forged ##[error]x \\e[31m"',
    ),
  });
  for (const args of [
    [],
    ['--fix', '--dry-run'],
    ['manifest'],
    ['approve', '--all', '--yes'],
    ['diff'],
    ['verify'],
    ['list'],
    ['prompt'],
    ['export', `${folder()}/out`],
    [`gone${forged}`],
  ]) {
    const { stdout, stderr } = await source.cli(root, args);
    expect(stdout + stderr).not.toMatch(/^\s*::|##\[|[\x1B\u202E]/m);
  }
});

describe('faults', () => {
  test('a file that vanishes, or cannot be read, is a finding', () => {
    const root = folder({
      ...GOOD,
      'skills/a/SKILL.md': skillText('a'),
      'skills/a/gone.txt': 'x',
      'skills/a/shut.txt': 'x',
    });
    const hook = preload(`const open = fs.openSync; fs.openSync = (file, ...rest) => {
      if (String(file).endsWith('gone.txt')) fs.unlinkSync(file);
      if (String(file).endsWith('shut.txt')) throw Object.assign(new Error(), { code: 'EACCES' });
      return open(file, ...rest); };`);
    expect(places(report(root, [], hook))).toEqual([
      'file/unreadable skills/a/gone.txt:1',
      'file/unreadable skills/a/shut.txt:1',
    ]);
  });

  test('without git, every file counts and the report says so', () => {
    const root = write(repo({ ...GOOD, '.gitignore': 'old/\n' }), { 'old/SKILL.md': skillText('old') });
    const { skills, skipped } = report(root, [], { env: { PATH: '' } });
    expect([skills.length, skipped[0].why]).toEqual([2, expect.stringContaining('git is not on the PATH')]);
    for (const flag of ['--staged', '--changed'])
      expect(cli(root, [flag], { env: { PATH: '' } })).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('git'),
      });
  });

  test('a full disk damages no file and leaves no other', () => {
    const root = commit(repo(GOOD), { 'manifest.json': 'old', 'skills/bom/SKILL.md': `\uFEFF${skillText('bom')}` });
    cli(root, ['approve', 'good', '--yes']);
    commit(root, { 'skills/new/SKILL.md': skillText('new') });
    for (const args of ['--manifest manifest.json', 'approve new --yes', '--fix', '--update-baseline', 'export out']) {
      const run = spawnSync('bash', ['-c', `trap '' XFSZ; ulimit -f 0; "$0" "$1" ${args}`, process.execPath, CLI], {
        cwd: root,
        encoding: 'utf8',
      });
      expect([args, run.status, git(root, 'status', '--porcelain')]).toEqual([args, 2, '']);
      expect(run.stderr).toMatch(/Cannot (write|export)/);
    }
  });

  test('a closed pipe keeps the status, and a full device is exit 2', () => {
    const root = folder({ 'skills/a/SKILL.md': skillText('a', '[x](gone.md)') });
    const shell = (rest) =>
      spawnSync('bash', ['-c', `set -o pipefail; "$0" "$1" ${rest}`, process.execPath, CLI], {
        cwd: root,
        encoding: 'utf8',
      });
    expect(shell('| true')).toMatchObject({ status: 1, stderr: '' });
    expect(shell('> /dev/full')).toMatchObject({ status: 2, stderr: expect.stringContaining('no space') });
  });

  test('Ctrl-C during a write finishes it, and leaves no temporary file', () => {
    const root = folder(GOOD);
    const hook = preload(
      "const rename = fs.renameSync; fs.renameSync = (...args) => { process.kill(process.pid, 'SIGINT'); rename(...args); };",
    );
    expect(cli(root, ['approve', '--all', '--yes'], hook)).toMatchObject({ status: null, stderr: '' });
    expect([fs.readdirSync(root).sort(), cli(root, ['verify']).status]).toEqual([[LOCK, 'skills'], 0]);
  });

  test('a corrupt or unusable cache changes nothing', () => {
    const root = folder({ 'skills/a/SKILL.md': skillText('a', '[x](gone.md)') });
    const cache = folder();
    const env = { SKILL_LINT_CACHE_DIR: cache };
    const first = cli(root, [], { env });
    const files = fs
      .readdirSync(cache, { recursive: true })
      .map((name) => `${cache}/${name}`)
      .filter((file) => fs.statSync(file).isFile());
    expect(files.some((file) => file.includes('/results/'))).toBe(true);
    for (const damage of [
      (bytes) => bytes.map((byte, at) => (at % 97 === 96 ? byte ^ 1 : byte)),
      (bytes) => bytes.subarray(0, 3),
    ]) {
      for (const file of files) fs.writeFileSync(file, damage(fs.readFileSync(file)));
      expect(cli(root, [], { env })).toEqual(first);
    }
    expect(cli(root, [], { env: { SKILL_LINT_CACHE_DIR: `${ROOT}/package.json/x` } })).toEqual(first);
  });
});
