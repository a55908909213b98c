import { describe, expect, test } from 'vitest';
import { PROFILES } from '../../src/hosts/profiles/index.ts';
import { agrees, edgeCases, lintCases } from '../conformance/cases.mjs';
import { readRecording } from '../conformance/recording.mjs';
import { folder, ROOT, read, skillText } from '../support/helpers.js';
import { api, lintSkill } from '../support/source.js';

const RECORDED = {
  pi: 'pi@1.11.0',
  'claude-code': 'claude-plugin-cli@2.1.358',
  codex: 'codex@0.177.4',
  gemini: 'gemini-cli@0.61.0',
  opencode: 'opencode@1.19.5',
  copilot: 'copilot-cli@1.0.102',
  skills: 'skills@1.7.4',
  spec: 'skills-ref@0.1.0',
};

const lint = (files, options) => api.lint({ cwd: folder(files), shellcheck: 'off', cache: false, ...options });
const brief = (findings) => findings.map(({ rule, severity, line }) => `${severity} ${rule}:${line}`);

describe('recorded verdicts', () => {
  test('every edge case agrees with every loader', () => {
    const cases = edgeCases();
    const ours = lintCases(cases, folder());
    const misses = cases.flatMap(({ id, verdicts }, index) =>
      Object.entries(RECORDED)
        .filter(([host, loader]) => verdicts[loader] && !agrees(ours[index][host], verdicts[loader]))
        .map(([host]) => `${id}: ${host} ${ours[index][host]}`),
    );
    expect(cases.length).toBeGreaterThan(90);
    expect(misses).toEqual([]);
  });

  test('99% of the combinations agree, for each of six loaders', () => {
    const cases = readRecording();
    const ours = lintCases(cases, folder());
    const hosts = Object.keys(cases[0].verdicts);
    expect(hosts).toHaveLength(6);
    for (const host of hosts) {
      const agreed = cases.filter(({ verdicts }, index) => agrees(ours[index][host], verdicts[host]));
      expect(agreed.length / cases.length, host).toBeGreaterThanOrEqual(0.99);
    }
  });

  test.each([
    ['.pi/skills/fern.md', { pi: 'loads', codex: 'drops' }],
    ['.agents/skills/.fern/SKILL.md', { pi: 'drops', codex: 'drops', opencode: 'loads', 'claude-code': 'loads' }],
    ['skills/a/b/c/fern/SKILL.md', { pi: 'loads', codex: 'loads', gemini: 'drops', skills: 'drops' }],
  ])('a skill at %s', async (file, hosts) => {
    expect((await lint({ [file]: skillText('fern') })).skills[0].hosts).toMatchObject(hosts);
  });

  test('with no evidence the verdict is unknown', async () => {
    const { skills } = await lint({ 'skills/fern/SKILL.md': skillText('fern', 'Body.', 'license: a: b\n') });
    expect(skills[0].hosts['claude-api']).toBe('unknown');
  });
});

describe('the choice of hosts', () => {
  const spaced = skillText('fern').replace('---', '--- ');
  const deep = { 'skills/plants/fern/SKILL.md': skillText('fern') };
  const only = { only: ['hosts/not-loaded'], notes: true };

  test.each([
    ['by default a drop is a warning', { 'skills/fern/SKILL.md': spaced }, [], ['warning']],
    ['for a named host it is an error', { 'skills/fern/SKILL.md': spaced }, ['gemini'], ['error']],
    ['a named host that loads the skill has no finding', { 'skills/fern/SKILL.md': spaced }, ['pi'], []],
    ["a skill in a host's folder is judged for that host", { '.pi/skills/fern/SKILL.md': spaced }, [], []],
    ['by default depth is a note', deep, [], ['note']],
    ['for a named host depth is an error', deep, ['claude-code'], ['error']],
    ["too deep in a host's own folder", { '.claude/skills/plants/fern/SKILL.md': skillText('fern') }, [], ['warning']],
  ])('%s', async (_, files, hosts, severities) => {
    const { findings } = await lint(files, { ...only, ...(hosts.length && { hosts }) });
    expect(findings.map(({ severity }) => severity)).toEqual(severities);
  });

  test('one cause is one finding that lists its hosts', async () => {
    const { findings } = await lint({ 'skills/fern/SKILL.md': spaced }, only);
    expect(findings).toMatchObject([
      { hosts: ['gemini', 'skills'], message: expect.stringContaining('gemini and skills') },
    ]);
  });
});

describe('text that a host expands', () => {
  const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;
  const hint = 'argument-hint: "[issue]"\n';

  test.each([
    ['claude-code', "Run `cut -f1 x | awk '{print $1}'`.", '', 'argument-placeholder:6'],
    ['claude-code', fence('sql', 'SELECT * FROM t WHERE id = $1'), '', 'argument-placeholder:7'],
    ['claude-code', fence('bash', 'cp "$1" /tmp/out'), '', 'argument-placeholder:7'],
    ['claude-code', fence('bash', "awk '{print $0}' x"), hint, 'argument-placeholder:8'],
    ['claude-code', 'Refuse an order over $25.', '', 'argument-placeholder:6'],
    ['claude-code', 'The fee is $2 today.', '', 'argument-placeholder:6'],
    ['claude-code', 'Write `` !`date` `` to show the date.', '', 'load-command:6'],
    ['claude-code', fence('js', 'const text = `Done !` + `x`;'), '', 'load-command:7'],
    ['gemini', fence('!', 'git status'), '', 'load-command:6'],
    ['pi', 'Read ${CLAUDE_PLUGIN_ROOT}/notes.', '', 'unset-variable:6'],
    ['copilot', fence('bash', 'cd "$CLAUDE_PROJECT_DIR"'), '', 'unset-variable:7'],
    ['claude-code', fence('bash', 'ls $CLAUDE_SKILL_DIR/data'), '', 'unset-variable:7'],
  ])('%s: %j', async (host, body, extra, expected) => {
    const findings = await lintSkill(
      { 'SKILL.md': skillText('fern-care', body, extra) },
      { hosts: [host], only: ['hosts'] },
    );
    expect(brief(findings)).toEqual([`warning hosts/${expected}`]);
  });

  test.each([
    ['claude-code', fence('bash', 'gh issue view $0'), hint],
    ['claude-code', 'The budget is $5000.', ''],
    ['claude-code', fence('', '!`git status`'), ''],
    ['codex', 'Claude Code has a variable, `${CLAUDE_SKILL_DIR}`.', ''],
    ['codex', fence('json', '{ "command": "${CLAUDE_PLUGIN_ROOT}/hook.sh" }'), ''],
  ])('%s is left alone: %j', async (host, body, extra) => {
    expect(
      await lintSkill({ 'SKILL.md': skillText('fern-care', body, extra) }, { hosts: [host], only: ['hosts'] }),
    ).toEqual([]);
  });
});

test('the profiles, the pinned loaders and the manual name the same versions', () => {
  const pins = ['', 'large'].flatMap((part) =>
    Object.values(JSON.parse(read(ROOT, `test/conformance/${part}/package.json`)).dependencies),
  );
  const rows = read(ROOT, 'docs/hosts.md').replace(/ +/g, ' ').split('\n');
  for (const [host, { version, evidence }] of Object.entries(PROFILES)) {
    expect(rows.find((row) => row.startsWith(`| \`${host}\``))).toContain(`| ${version} |`);
    if (evidence === 'loader') expect(pins).toContain(version);
  }
});
