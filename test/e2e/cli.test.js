import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { api, CLI, cli, report } from '../support/bundle.js';
import { folder, read, repo, skillText, validatorFor, write } from '../support/helpers.js';

const BROKEN = { 'skills/a/SKILL.md': skillText('a', 'Read `references/gone.md`.') };
const WARNS = { 'skills/a/SKILL.md': skillText('a', '') };

describe('output', () => {
  test('text shows the source line, a caret and help', () => {
    const root = folder({
      'skills/a/SKILL.md': skillText('a', '語\t[x](references/cars.md)\n\n[y](references/cars.md)'),
      'skills/a/references/care.md': 'x',
    });
    expect(cli(root)).toEqual({
      status: 1,
      stderr: '',
      stdout: `skills/a
  error[paths/missing]: "references/cars.md" is not in the skill, so the agent will not find it.
    --> skills/a/SKILL.md:6:7
    6 | 語    [x](references/cars.md)
      |           ^^^^^^^^^^^^^^^^^^
    also: line 8
    help: Did you mean "references/care.md"?

Failed: 1 skill checked. 2 errors, 0 warnings.
`,
    });
  });

  test('JSON fits its schema, and is whole through a slow pipe', () => {
    const root = folder(
      Object.fromEntries(
        Array.from({ length: 300 }, (_, n) => [`skills/s${n}/SKILL.md`, skillText(`s${n}`, '[x](gone.md)')]),
      ),
    );
    const { stdout } = spawnSync('sh', ['-c', '"$0" "$1" --format json | (sleep 0.3; cat)', process.execPath, CLI], {
      cwd: root,
      encoding: 'utf8',
    });
    expect(validatorFor('report')(JSON.parse(stdout))).toBe(true);
    expect(JSON.parse(stdout).skills).toHaveLength(300);
  });

  test.each([
    [{}, [], false],
    [{ FORCE_COLOR: '1' }, [], true],
    [{ FORCE_COLOR: '0' }, [], false],
    [{ FORCE_COLOR: '1' }, ['--no-color'], false],
    [{ NO_COLOR: '1' }, ['--color'], true],
  ])('colour with %j %j', (env, args, colored) => {
    expect(cli(folder(BROKEN), args, { env }).stdout.includes('\x1B[')).toBe(colored);
  });

  test('several formats come from one run, and --quiet hides warnings', () => {
    const root = folder(WARNS);
    expect(cli(root, ['--format', 'json=out/report.json']).stdout).toContain('body/empty');
    expect(JSON.parse(read(root, 'out/report.json')).summary.warnings).toBe(1);
    expect(cli(root, ['--quiet']).stdout).toBe('Passed: 1 skill checked. 0 errors, 1 warning.\n');
  });

  test('rules lists every rule, and explain gives its page', () => {
    const root = folder();
    expect(JSON.parse(cli(root, ['rules', '--format', 'json']).stdout)).toHaveLength(api.rules.length);
    expect(cli(root, ['explain', 'paths/missing']).stdout).toContain('## Not reported');
  });
});

describe('exit status', () => {
  test('warnings pass, until there are too many or the preset is strict', () => {
    const root = folder(WARNS);
    expect(
      [[], ['--max-warnings', '1'], ['--max-warnings', '0'], ['--preset', 'strict']].map(
        (args) => cli(root, args).status,
      ),
    ).toEqual([0, 0, 1, 1]);
  });

  test.each([
    [['--formt', 'json'], 'Did you mean "--format"?'],
    [['--format', 'jsn'], 'Did you mean "json"?'],
    [['--format'], 'needs a value'],
    [['--format', 'json', '--format', 'text'], 'Only one report'],
    [['--host', 'claude'], 'Did you mean "claude-code"?'],
    [['--only', 'paths/mising'], 'Did you mean "paths/missing"?'],
    [['--only', 'paths', '--skip', 'paths'], 'No rule is left'],
    [['--max-warnings', 'few'], 'whole number'],
    [['skils'], 'Did you mean "skills"?'],
    [['aprove'], 'Did you mean "approve"?'],
    [['explain', 'missing'], 'Did you mean'],
    [['--staged'], 'needs a git repository'],
  ])('%j is exit 2', (args, message) => {
    expect(cli(folder(BROKEN), args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('the cache', () => {
  test('gives the same report, and sees a change to content, mode, config or surroundings', () => {
    const root = repo({
      'skills/a/SKILL.md': skillText('a', 'See [x](../../x.md). Run `scripts/a.sh`.'),
      'skills/a/scripts/a.sh': '#!/bin/sh\necho a\n',
    });
    const changes = [
      {},
      { 'x.md': 'now here' },
      { 'skills/a/scripts/a.sh': { executable: '#!/bin/sh\necho a\n' } },
      { 'skills/a/scripts/a.sh': '#!/bin/sh\nif o a\n' },
      { 'skill-lint.config.json': '{ "hosts": ["claude-api"], "preset": "strict" }', 'skills/a/references/b.md': 'b' },
    ];
    const seen = new Set();
    for (const change of changes) {
      write(root, change);
      const fresh = report(root, ['--no-cache']);
      expect(report(root)).toEqual(fresh);
      expect(report(root)).toEqual(fresh);
      seen.add(JSON.stringify(fresh.findings));
    }
    expect(seen.size).toBe(changes.length);
  });
});
