import { describe, expect, test } from 'vitest';
import { folder, places, repo, skillText } from '../support/helpers.js';
import { cli, report } from '../support/source.js';

const BROKEN = { 'skills/a/SKILL.md': skillText('a', 'Read [this](references/gone.md).') };

describe('config', () => {
  const withConfig = (config, files = BROKEN) => repo({ ...files, 'skill-lint.config.json': JSON.stringify(config) });

  test.each([
    [{ rule: {} }, /skill-lint.config.json: `rule` is not an allowed field[\s\S]*Did you mean "rules"/],
    [{ roots: 'skills' }, /`roots` must be a list, but is the text "skills"/],
    [{ hosts: ['codx'] }, /`hosts\[0\]` must be .*[\s\S]*Did you mean "codex"/],
    [{ rules: { 'paths/missing': 'warn' } }, /`rules.paths\/missing` must be [\s\S]*Did you mean "warning"/],
    [{ rules: { 'paths/mising': 'off' } }, /no rule or group "paths\/mising"/],
    [{ rules: { 'body/too-long': ['error', { maxLine: 3 }] } }, /Did you mean "maxLines"/],
    [{ rules: { 'body/too-long': ['error', { maxLines: '3' }] } }, /maxLines` must be a whole number/],
    [{ extends: 'gone.json' }, /"extends" names "gone.json"/],
    [{ extends: 'skill-lint.config.json' }, /leads back/],
    [{ extends: '../outside.json' }, /outside the repository/],
    [{ roots: ['..'] }, /outside the repository/],
    [{ schema: { type: 'thing' } }, /not a valid JSON Schema/],
  ])('%j is refused', async (config, message) => {
    expect(await cli(withConfig(config))).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });

  test('a syntax error has its line, and two configs are refused', async () => {
    expect((await cli(folder({ ...BROKEN, 'skill-lint.config.json': '{\n"roots": ["a",]\n}' }))).stderr).toContain(
      'skill-lint.config.json:2:15',
    );
    expect((await cli(folder({ ...BROKEN, 'skill-lint.config.yaml': 'roots:\n\t- a\n' }))).stderr).toContain(
      'skill-lint.config.yaml:2:1',
    );
    expect(
      (await cli(folder({ ...BROKEN, 'skill-lint.config.yaml': '', 'skill-lint.config.json': '{}' }))).stderr,
    ).toContain('more than one config');
  });

  test('extends, roots, ignore, options and overrides combine, from any folder', async () => {
    const root = repo({
      'policy/base.yaml': 'ignore: [drafts]\nrules:\n  paths: warning\n  body/too-long: [error, { maxLines: 1 }]\n',
      'skill-lint.config.yaml':
        '\uFEFFextends: policy/base.yaml\r\nroots: [skills]\r\noverrides:\r\n  - files: skills/b\r\n    rules: { paths/missing: "off" }\r\n',
      ...BROKEN,
      'skills/b/SKILL.md': skillText('b', '[x](gone.md)\nMore.'),
      'skills/drafts/c/SKILL.md': '',
      'other/d/SKILL.md': '',
    });
    const { findings, used } = await report(`${root}/policy`);
    expect(findings.map(({ rule, severity, skill }) => `${rule} ${severity} ${skill}`)).toEqual([
      'paths/missing warning ../skills/a',
      'body/too-long error ../skills/b',
    ]);
    expect(used).toEqual({ config: '../skill-lint.config.yaml' });
    expect((await report(root, ['--no-config'])).summary.skills).toBe(4);
  });

  test("a config in a skill, or in a stranger's folder, is never read", async () => {
    const lenient = JSON.stringify({ rules: { paths: 'off' } });
    const root = repo({ ...BROKEN, 'skills/a/skill-lint.config.json': lenient });
    expect((await report(`${root}/skills/a`)).status).toBe(1);
    expect((await report(folder(), [withConfig({ rules: { paths: 'off' } })])).status).toBe(1);
    const whole = repo({ 'SKILL.md': BROKEN['skills/a/SKILL.md'], 'skill-lint.config.json': lenient });
    expect((await report(whole)).status).toBe(0);
  });
});

describe('suppression comments', () => {
  const lintBody = (body, args) => report(folder({ 'skills/a/SKILL.md': skillText('a', body) }), args);
  const comment = (rule) => `<!-- skill-lint-disable-next-line ${rule} -- a reason -->`;

  test('cover the next line and no other', async () => {
    const result = await lintBody(`${comment('paths/missing')}\n\n[x](gone.md)\n[y](gone.md)`);
    expect(places(result)).toEqual(['paths/missing skills/a/SKILL.md:9']);
    expect(result.summary.suppressed).toBe(1);
  });

  test('are not called unused when their rule did not run, nor in a sample', async () => {
    expect(places(await lintBody(`${comment('paths/missing')}\nFine.`, ['--skip', 'paths']))).toEqual([]);
    expect(places(await lintBody(`\`\`\`md\n${comment('RULE')}\n\`\`\``))).toEqual([]);
  });

  test('cannot silence security', async () => {
    const result = await lintBody(`${comment('security')}\nHidden\u202E text.`);
    expect(result.findings.map(({ rule }) => rule.split('/')[0])).toEqual(['suppression', 'security']);
  });
});
