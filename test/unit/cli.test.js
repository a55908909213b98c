import { describe, expect, test } from 'vitest';
import { folder, read, repo, skillText, write } from '../support/helpers.js';
import { api, cli, mapInTurn, report } from '../support/source.js';

const BROKEN = { 'skills/a/SKILL.md': skillText('a', 'Read `references/gone.md`.') };
const WARNS = { 'skills/a/SKILL.md': skillText('a', '') };

describe('output', () => {
  test('text shows the source line, a caret and help', async () => {
    const root = folder({
      'skills/a/SKILL.md': skillText('a', '語\t[x](references/cars.md)\n\n[y](references/cars.md)'),
      'skills/a/references/care.md': 'x',
    });
    expect(await cli(root)).toEqual({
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

  test.each([
    [{}, [], false],
    [{ FORCE_COLOR: '1' }, [], true],
    [{ FORCE_COLOR: '0' }, [], false],
    [{ FORCE_COLOR: '1' }, ['--no-color'], false],
    [{ NO_COLOR: '1' }, ['--color'], true],
  ])('colour with %j %j', async (env, args, colored) => {
    expect((await cli(folder(BROKEN), args, { env })).stdout.includes('\x1B[')).toBe(colored);
  });

  test('several formats come from one run, and --quiet hides warnings', async () => {
    const root = folder(WARNS);
    expect((await cli(root, ['--format', 'json=out/report.json'])).stdout).toContain('body/empty');
    expect(JSON.parse(read(root, 'out/report.json')).summary.warnings).toBe(1);
    expect((await cli(root, ['--quiet'])).stdout).toBe('Passed: 1 skill checked. 0 errors, 1 warning.\n');
  });

  test('rules lists every rule, and explain gives its page', async () => {
    const root = folder();
    expect(JSON.parse((await cli(root, ['rules', '--format', 'json'])).stdout)).toHaveLength(api.rules.length);
    expect((await cli(root, ['explain', 'paths/missing'])).stdout).toContain('## Not reported');
  });
});

describe('exit status', () => {
  test('warnings pass, until there are too many or the preset is strict', async () => {
    const root = folder(WARNS);
    expect(
      await mapInTurn(
        [[], ['--max-warnings', '1'], ['--max-warnings', '0'], ['--preset', 'strict']],
        async (args) => (await cli(root, args)).status,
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
  ])('%j is exit 2', async (args, message) => {
    expect(await cli(folder(BROKEN), args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('the cache', () => {
  test('gives the same report, and sees a change to content, mode, config or surroundings', async () => {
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
      const fresh = await report(root, ['--no-cache']);
      expect(await report(root)).toEqual(fresh);
      expect(await report(root)).toEqual(fresh);
      seen.add(JSON.stringify(fresh.findings));
    }
    expect(seen.size).toBe(changes.length);
  });
});
