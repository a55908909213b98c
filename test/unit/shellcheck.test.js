import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/util/limits.ts';
import { folder, has, read, skillText, write } from '../support/helpers.js';
import { CLEAN, FAULTY, library, standIn } from '../support/shellcheck.js';
import { cli, mapInTurn } from '../support/source.js';

async function run(cwd, args = [], env = {}) {
  const all = { SKILL_LINT_CACHE_DIR: folder(), ...env };
  const { status, stdout, stderr } = await cli(cwd, ['--only', 'scripts', '--format', 'json', ...args], { env: all });
  return { ...(stdout && JSON.parse(stdout)), status, stderr };
}

const codes = ({ findings }) => findings.map(({ rule, message }) => /SC\d+(?=\)$)/.exec(message)?.[0] ?? rule);

const many = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`s${n}.sh`, `${FAULTY}echo ${n}\n`]));

describe.runIf(has('shellcheck'))('the real ShellCheck', () => {
  test('is found on the PATH, and its warnings fail nothing', async () => {
    const result = await run(library());
    expect(result).toMatchObject({ status: 0, skipped: [], findings: [{ severity: 'warning', line: 3, column: 8 }] });
  });

  test('an unchecked cd is a warning only where strict mode is not asked for', async () => {
    const script = '#!/bin/bash\nset -u\ncd "$1"\nmake\n';
    expect(codes(await run(library({ 'a.sh': `${script}make test || exit 1\n` })))).toEqual(['SC2164']);
    expect(codes(await run(library({ 'a.sh': `${script}echo ok\n` })))).toEqual(['scripts/strict-mode']);
  });

  test.each([
    ['a.sh', 'CDPATH= cd -- "$1"\necho done', []],
    ['a.sh', 'pot= fern', ['SC1007']],
    ['templates/a.sh', 'cd {ROOT}', []],
    ['a.sh', 'cd {ROOT}', ['SC1083', 'SC1083']],
  ])('tells an idiom or a slot from a slip in %s: %j', async (name, code, expected) => {
    const cwd = library({ [name]: `#!/bin/bash\nset -euo pipefail\n${code}\n` });
    expect(codes(await run(cwd))).toEqual(expected);
  });

  test('columns are UTF-16, whatever the line ends', async () => {
    const text = FAULTY.replace('rm', '\techo "🌿"; rm').replaceAll('\n', '\r\n');
    const { findings } = await run(library({ 'a.sh': text }));
    expect(findings.map(({ rule }) => rule)).toEqual(['scripts/crlf', 'scripts/shellcheck']);
    expect(text.split('\n')[2].slice(findings[1].column - 1, findings[1].endColumn - 1)).toBe('"$1/"*');
  });

  test('no rc file or variable can silence it', async () => {
    const cwd = library(undefined, {
      '.shellcheckrc': 'disable=all',
      'fern-care/scripts/.shellcheckrc': 'disable=all',
    });
    expect(codes(await run(cwd, [], { SHELLCHECK_OPTS: '-e SC2115', HOME: cwd }))).toEqual(['SC2115']);
  });

  test.each([
    ['#!/bin/sh\nset -eu\n[[ -f x ]]\n', ['scripts/bash-in-sh']],
    ['#!/bin/bash\nset -euo pipefail\nif ls; then\n', ['scripts/syntax']],
    ['#!/bin/bash\nset -euo pipefail\n. ./.env\n', ['scripts/sourced-config']],
    ['set -euo pipefail\nls\n', []],
  ])('does not repeat our findings on %j', async (text, expected) => {
    const [cwd, env] = [library({ 'a.sh': text }), { SKILL_LINT_CACHE_DIR: folder() }];
    const coldAndWarm = await mapInTurn([1, 2], async () => codes(await run(cwd, ['--notes'], env)));
    expect(coldAndWarm).toEqual([expected, expected]);
  });

  test('each of many scripts gets its own findings', async () => {
    const { findings, skipped } = await run(library(many(120)), ['--shellcheck', 'required']);
    expect(skipped).toEqual([]);
    expect(new Set(findings.map(({ file }) => file)).size).toBe(120);
  });
});

describe('finding the program', () => {
  test('with none, the scripts are named, unless it is off or required', async () => {
    const [cwd, env] = [library(), { PATH: folder() }];
    expect(await run(cwd, [], env)).toMatchObject({
      status: 0,
      skipped: [{ what: expect.stringContaining('fern-care/scripts/a.sh'), why: expect.stringContaining('Install') }],
    });
    expect(await run(cwd, ['--shellcheck', 'off'], env)).toMatchObject({ status: 0, skipped: [] });
    expect(await run(cwd, ['--shellcheck', 'required'], env)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not found'),
    });
    expect(await run(library({}), ['--shellcheck', 'required'], env)).toMatchObject({ status: 0, skipped: [] });
  });

  test('a policy that makes its findings errors requires it', async () => {
    const cwd = library(undefined, { 'skill-lint.config.json': '{ "rules": { "scripts/shellcheck": "error" } }' });
    expect((await run(cwd, [], { PATH: folder() })).status).toBe(2);
    expect((await run(cwd, ['--shellcheck', 'off'], { PATH: folder() })).status).toBe(0);
  });

  test('a given path outranks the PATH, and must work', async () => {
    const [given, other] = [standIn(CLEAN), standIn(CLEAN)];
    const env = { PATH: other.bin, GITHUB_TOKEN: 'x', SHELLCHECK_OPTS: '-x' };
    expect((await run(library(), ['--shellcheck', given.program], env)).status).toBe(0);
    expect(other.calls()).toEqual([]);
    expect(given.calls()[0].args).toContain('--norc');
    expect(Object.keys(given.calls()[0].env).join()).not.toMatch(/TOKEN|OPTS/);
    expect((await run(library(), ['--shellcheck', `${given.program}-x`], env)).status).toBe(2);
  });

  test('nothing comes from the linted tree', async () => {
    const planted = standIn(CLEAN);
    const code = { executable: read(planted.bin, 'shellcheck') };
    const cwd = library(undefined, { 'bin/shellcheck': code, 'node_modules/shellcheck/bin/shellcheck.js': code });
    const { skipped } = await run(cwd, [], { PATH: `${cwd}/bin:bin`, NODE_PATH: `${cwd}/node_modules` });
    expect([skipped.length, planted.calls()]).toEqual([1, []]);
  });
});

describe('a ShellCheck that fails', () => {
  test.each([
    ['prints rubbish', 'console.log("hello");'],
    ['prints nothing', ''],
    ['prints other JSON', `console.log('{"comments":[null]}');`],
    ['claims findings and gives none', `${CLEAN} process.exitCode = 1;`],
    ['exits with 3', `${CLEAN} process.exitCode = 3;`],
    ['crashes', 'process.kill(process.pid, "SIGKILL");'],
  ])('and %s is never a silent pass, nor cached', async (_, code) => {
    const { bin, calls } = standIn(code);
    const [cwd, env] = [library(), { PATH: bin, SKILL_LINT_CACHE_DIR: folder() }];
    for (const _ of [1, 2])
      expect(await run(cwd, [], env)).toMatchObject({
        status: 0,
        skipped: [{ why: expect.stringContaining('failed') }],
      });
    expect((await run(cwd, ['--shellcheck', 'required'], env)).status).toBe(2);
    expect(calls()).toHaveLength(3);
  });

  test('and hangs is given up on once, not for each batch', async () => {
    const { shellcheckSeconds } = LIMITS;
    onTestFinished(() => Object.assign(LIMITS, { shellcheckSeconds }));
    LIMITS.shellcheckSeconds = 0.6;
    const { bin, calls } = standIn('setInterval(() => {}, 1000);');
    const { skipped } = await run(library(many(400)), [], { PATH: bin });
    expect(skipped).toMatchObject([
      { what: expect.stringContaining('400 scripts'), why: expect.stringContaining('no answer') },
    ]);
    expect(calls().length).toBeLessThanOrEqual(8);
  });
});

describe('the cache', () => {
  const FINDS = `const [file] = process.argv.slice(4);
console.log(JSON.stringify({ comments: [{ file, line: 3, column: 1, endLine: 3, endColumn: 3, level: 'warning', code: 2115, message: 'Found.' }] }));`;

  test('spares a second run, until the script, the program or the cache changes', async () => {
    const { bin, program, calls } = standIn(FINDS);
    const cache = folder();
    const callsAfter = async (cwd, args = []) => {
      expect((await run(cwd, args, { PATH: bin, SKILL_LINT_CACHE_DIR: cache })).findings).toMatchObject([
        { message: 'Found. (SC2115)' },
      ]);
      return calls().length;
    };
    expect([await callsAfter(library()), await callsAfter(library())]).toEqual([1, 1]);
    expect(await callsAfter(library(), ['--no-cache'])).toBe(2);
    expect(await callsAfter(library({ 'a.sh': `${FAULTY}ls\n` }))).toBe(3);
    expect(await callsAfter(library())).toBe(3);
    write(cache, { 'results/shellcheck': read(cache, 'results/shellcheck').replaceAll('Found', 'Wrong') });
    expect([await callsAfter(library()), await callsAfter(library())]).toEqual([4, 4]);
    fs.appendFileSync(program, '\n');
    expect(await callsAfter(library())).toBe(5);
  });

  test('that cannot be written changes nothing', async () => {
    const env = { PATH: standIn(FINDS).bin, SKILL_LINT_CACHE_DIR: path.join(folder({ file: '' }), 'file') };
    expect(codes(await run(library(), [], env))).toEqual(['SC2115']);
  });
});

test.runIf(has('shellcheck'))(
  'a script that is too long for ShellCheck is listed, and is exit 2 where it is required',
  async () => {
    const root = folder({
      'skills/a/SKILL.md': skillText('a'),
      'skills/a/a.sh': `#!/bin/sh\n${'echo a\n'.repeat(30_000)}`,
    });
    expect(await cli(root)).toMatchObject({ status: 0, stdout: expect.stringContaining('over 192 KiB') });
    expect((await cli(root, ['--shellcheck', 'required'])).status).toBe(2);
  },
);

describe("a version manager's shim", () => {
  test('starts in the home folder with its settings, and gets no token', async () => {
    const { program, calls } = standIn(`if (process.cwd() === process.env.HOME) ${CLEAN}`);
    const settings = { HOME: folder(), ASDF_DATA_DIR: '/opt/asdf', MISE_SHELLCHECK_VERSION: '0.11.0' };
    expect((await run(library(), ['--shellcheck', program], { ...settings, MISE_GITHUB_TOKEN: 'x' })).status).toBe(0);
    expect(calls()[0].env).toMatchObject(settings);
    expect(calls()[0].env).not.toHaveProperty('MISE_GITHUB_TOKEN');
  });

  test('is not led into the linted tree', async () => {
    const root = library();
    const { program, calls } = standIn(`if (process.cwd() === '/') ${CLEAN}`);
    const env = { HOME: root, MISE_CONFIG_FILE: `${root}/mise.toml`, ASDF_SHELLCHECK_VERSION: `path:${root}/tool` };
    expect((await run(root, ['--shellcheck', program], env)).status).toBe(0);
    expect(JSON.stringify(calls()[0].env)).not.toContain(root);
  });
});
