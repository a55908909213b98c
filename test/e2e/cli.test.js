import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { api, CLI, cli, report } from '../support/bundle.js';
import { folder, places, read, repo, skillText, validatorFor, write } from '../support/helpers.js';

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

describe('config', () => {
  const withConfig = (config, files = BROKEN) => repo({ ...files, 'skill-lint.config.json': JSON.stringify(config) });

  test.each([
    [{ rule: {} }, /skill-lint.config.json: .*unknown key "rule"[\s\S]*Did you mean "rules"/],
    [{ roots: 'skills' }, /"roots" must be a list, but is "skills"/],
    [{ hosts: ['codx'] }, /"hosts\[0\]" must be .*[\s\S]*Did you mean "codex"/],
    [{ rules: { 'paths/missing': 'warn' } }, /"rules.paths\/missing" must be [\s\S]*Did you mean "warning"/],
    [{ rules: { 'paths/mising': 'off' } }, /no rule or group "paths\/mising"/],
    [{ rules: { 'body/too-long': ['error', { maxLine: 3 }] } }, /Did you mean "maxLines"/],
    [{ rules: { 'body/too-long': ['error', { maxLines: '3' }] } }, /maxLines" must be a whole number/],
    [{ extends: 'gone.json' }, /"extends" names "gone.json"/],
    [{ extends: 'skill-lint.config.json' }, /leads back/],
    [{ extends: '../outside.json' }, /outside the repository/],
    [{ roots: ['..'] }, /outside the repository/],
    [{ schema: { type: 'thing' } }, /not a valid JSON Schema/],
  ])('%j is refused', (config, message) => {
    expect(cli(withConfig(config))).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });

  test('a syntax error has its line, and two configs are refused', () => {
    expect(cli(folder({ ...BROKEN, 'skill-lint.config.json': '{\n"roots": ["a",]\n}' })).stderr).toContain(
      'skill-lint.config.json:2:15',
    );
    expect(cli(folder({ ...BROKEN, 'skill-lint.config.yaml': 'roots:\n\t- a\n' })).stderr).toContain(
      'skill-lint.config.yaml:2:1',
    );
    expect(cli(folder({ ...BROKEN, 'skill-lint.config.yaml': '', 'skill-lint.config.json': '{}' })).stderr).toContain(
      'more than one config',
    );
  });

  test('extends, roots, ignore, options and overrides combine, from any folder', () => {
    const root = repo({
      'policy/base.yaml': 'ignore: [drafts]\nrules:\n  paths: warning\n  body/too-long: [error, { maxLines: 1 }]\n',
      'skill-lint.config.yaml':
        '\uFEFFextends: policy/base.yaml\r\nroots: [skills]\r\noverrides:\r\n  - files: skills/b\r\n    rules: { paths/missing: "off" }\r\n',
      ...BROKEN,
      'skills/b/SKILL.md': skillText('b', '[x](gone.md)\nMore.'),
      'skills/drafts/c/SKILL.md': '',
      'other/d/SKILL.md': '',
    });
    const { findings, used } = report(`${root}/policy`);
    expect(findings.map(({ rule, severity, skill }) => `${rule} ${severity} ${skill}`)).toEqual([
      'paths/missing warning ../skills/a',
      'body/too-long error ../skills/b',
    ]);
    expect(used).toEqual({ config: '../skill-lint.config.yaml' });
    expect(report(root, ['--no-config']).summary.skills).toBe(4);
  });

  test("a config in a skill, or in a stranger's folder, is never read", () => {
    const lenient = JSON.stringify({ rules: { paths: 'off' } });
    const root = repo({ ...BROKEN, 'skills/a/skill-lint.config.json': lenient });
    expect(report(`${root}/skills/a`).status).toBe(1);
    expect(report(folder(), [withConfig({ rules: { paths: 'off' } })]).status).toBe(1);
    const whole = repo({ 'SKILL.md': BROKEN['skills/a/SKILL.md'], 'skill-lint.config.json': lenient });
    expect(report(whole).status).toBe(0);
  });
});

describe('suppression comments', () => {
  const lintBody = (body, args) => report(folder({ 'skills/a/SKILL.md': skillText('a', body) }), args);
  const comment = (rule) => `<!-- skill-lint-disable-next-line ${rule} -- a reason -->`;

  test('cover the next line and no other', () => {
    const result = lintBody(`${comment('paths/missing')}\n\n[x](gone.md)\n[y](gone.md)`);
    expect(places(result)).toEqual(['paths/missing skills/a/SKILL.md:9']);
    expect(result.summary.suppressed).toBe(1);
  });

  test('are not called unused when their rule did not run, nor in a sample', () => {
    expect(places(lintBody(`${comment('paths/missing')}\nFine.`, ['--skip', 'paths']))).toEqual([]);
    expect(places(lintBody(`\`\`\`md\n${comment('RULE')}\n\`\`\``))).toEqual([]);
  });

  test('cannot silence security', () => {
    const result = lintBody(`${comment('security')}\nHidden\u202E text.`);
    expect(result.findings.map(({ rule }) => rule.split('/')[0])).toEqual(['suppression', 'security']);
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
