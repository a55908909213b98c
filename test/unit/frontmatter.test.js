import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { combinations } from '../conformance/combinations.mjs';
import { DESCRIPTION, folder } from '../support/helpers.js';
import { api, lintSkill } from '../support/source.js';

const ONLY = { only: ['frontmatter', 'hosts'] };
const NAME = 'name: fern-care\n';
const SOUND = `${NAME}description: ${DESCRIPTION}\n`;
const fenced = (yaml) => `---\n${yaml}\n---\n\nAsk about light.\n`;
const brief = (findings) =>
  findings.map(({ severity, rule, line, column }) => `${severity} ${rule.split('/')[1]} ${line}:${column}`);

describe.each([
  ['LF', '\n'],
  ['CRLF', '\r\n'],
])('with %s, one fault is one finding, at its place', (_, ending) => {
  test.each([
    [`${NAME}description: Use when: asked`, 'error invalid-yaml 3:22'],
    [`${NAME}description: Reads ferns.\n  Use when: asked`, 'error invalid-yaml 4:11'],
    [`${NAME}description: \`fern\` tool`, 'error invalid-yaml 3:14'],
    [`${NAME}description: *Fern* tool`, 'error invalid-yaml 3:14'],
    [`${NAME}description: "Unclosed\nlicense: MIT`, 'error invalid-yaml 3:14'],
    [`${NAME}description: "Matches \\d+"`, 'error invalid-yaml 3:23'],
    [`${NAME}description: Wraps onto\nthe next line\nand another`, 'error invalid-yaml 4:1'],
    [`${NAME}description:Reads ferns`, 'error invalid-yaml 3:1'],
    [`${NAME}  description: Reads ferns`, 'error invalid-yaml 3:14'],
    [`${SOUND}metadata:\n\ta: 1\n\tb: 2`, 'error invalid-yaml 5:1'],
    [`${SOUND}metadata:\n  note: a: b`, 'error invalid-yaml 5:10'],
    [`${SOUND}metadata: {a: b`, 'error invalid-yaml 4:11'],
    [`${SOUND}name: fern-care`, 'error invalid-yaml 4:1'],
    [`${SOUND}\n# Title\n\nBody text.\n\n- a list\nNote: a: b\n`, 'error invalid-yaml 7:1'],
    [`${NAME}description: Fixes issue #12`, 'warning cut-value 3:26'],
    [`${NAME}description: Counts the # of ferns`, 'warning cut-value 3:25'],
    [`${NAME}description: Posts to the\n  #plants channel`, 'warning cut-value 4:3'],
    [`${SOUND}disable-model-invoke: true`, 'warning misspelt-field 4:1'],
    [`${NAME}description: #1 for ferns`, 'error cut-value 3:14'],
    [`${NAME}description: !important Reads ferns`, 'warning cut-value 3:14'],
    [`${NAME}description: "A --- b"`, 'warning cut-value 3:17'],
    [`${SOUND}metadata:\n  colour: #00ff00`, 'warning cut-value 5:11'],
    [`${NAME}description:`, 'error schema 3:1'],
    [`${NAME}description: "  "`, 'error schema 3:14'],
    [`${NAME}description: >\n  ${'x'.repeat(1025)}`, 'error schema 3:14'],
    [`name: Fern Care\ndescription: ${DESCRIPTION}`, 'error schema 2:7'],
    [`description: ${DESCRIPTION}`, 'error schema 1:1'],
    [`${SOUND}allowed-tools: [Read, 5]`, 'error schema 4:23'],
    [`${SOUND}argument-hint: {file}`, 'error schema 4:16'],
    [`${SOUND}disable-model-invocation: yes`, 'error schema 4:27'],
    [`${SOUND}metadata: text`, 'error schema 4:11'],
    [`${SOUND}effort: extreme`, 'warning schema 4:9'],
    [`${SOUND}allowedTools: Read`, 'warning misspelt-field 4:1'],
    [`${SOUND}disable-model-invokation: true`, 'warning misspelt-field 4:1'],
    [`${NAME}Description: ${DESCRIPTION}`, 'error misspelt-field 3:1'],
    [`${NAME}description: 2024-01-15`, 'warning not-loaded 3:14'],
  ])('%j', async (yaml, expected) => {
    expect(brief(await lintSkill({ 'SKILL.md': fenced(yaml).replaceAll('\n', ending) }, ONLY))).toEqual([expected]);
  });
});

test.each([
  `${NAME}description: ${DESCRIPTION} # reviewed in May`,
  `${SOUND}# a comment: with a colon\nlicense: MIT #see LICENSE`,
  `${SOUND}metadata:\n  requires: {bins: [git]}\n  version: 1.2`,
  `${SOUND}metadata:`,
  `${SOUND}version: 1.0.0\ntools: Read\nmodels: [a]\nlicenses: [MIT]`,
  `${NAME}license: &terms MIT\ndescription: |\n  Use when: asked about #12.\ncompatibility: *terms`,
])('%j is sound', async (yaml) => {
  expect(await lintSkill({ 'SKILL.md': fenced(yaml) }, ONLY)).toEqual([]);
});

test("Claude Code's own forms pass where it is the only host", async () => {
  const files = { 'SKILL.md': fenced(`${SOUND}argument-hint: [issue]\ndisable-model-invocation: yes`) };
  expect(await lintSkill(files, { ...ONLY, hosts: ['claude-code'] })).toEqual([]);
});

test("a team's schema gives a sentence at each field", async () => {
  const schema = {
    properties: {
      license: { anyOf: [{ const: 'MIT' }, { const: 'ISC' }] },
      metadata: {
        required: ['owner'],
        properties: { tags: { items: { type: 'string' } } },
        additionalProperties: false,
      },
    },
  };
  const files = {
    'SKILL.md': fenced(`${SOUND}license: GPL\nmetadata:\n  tags: [a, 2]\n  extra: 1`),
    '../../skill-lint.config.json': JSON.stringify({ schema }),
  };
  const findings = await lintSkill(files, ONLY);
  expect(findings.map(({ line, message }) => `${line} ${message.split('. ')[0]}`)).toEqual([
    '4 `license` is the text "GPL", which is not one of the allowed forms',
    '5 `metadata.owner` is missing',
    '6 `metadata.tags[1]` must be text, but is the number 2',
    '7 `metadata.extra` is not an allowed field',
  ]);
});

describe('fixes', () => {
  const apply = (text, { edits: [{ start, end, text: quoted }] }) => text.slice(0, start) + quoted + text.slice(end);

  test.each([
    `${NAME}description: "Say "hello" twice"`,
    `${NAME}description: Use when: asked # or a comment`,
    `${NAME}description: Reads ferns.license: MIT`,
    `${NAME}description: Reads ferns\n  license: MIT`,
    `${SOUND}allowed-tools: [Read, Grep`,
  ])('%j could mean two things, and has none', async (yaml) => {
    const findings = await lintSkill({ 'SKILL.md': fenced(yaml) }, ONLY);
    expect(findings.map(({ fix }) => fix)).toEqual([undefined]);
  });

  test('each gives back the text as written, and brings no new finding', async () => {
    const lintAll = async (texts) => {
      const files = Object.fromEntries([...texts].map(([id, text]) => [`${id}/SKILL.md`, text]));
      return (await api.lint({ cwd: folder(files), shellcheck: 'off', cache: false, ...ONLY })).findings;
    };
    const texts = new Map(combinations(7, 1200).map(({ id, files }) => [id, files['SKILL.md']]));
    const before = await lintAll(texts);
    const fixes = new Map(before.filter(({ fix }) => fix).map(({ skill, fix }) => [skill, fix]));
    expect(fixes.size).toBeGreaterThan(100);
    const after = await lintAll(new Map([...fixes].map(([id, fix]) => [id, apply(texts.get(id), fix)])));
    for (const [id, { edits }] of fixes) {
      const [{ start, end, text }] = edits;
      const words = (value) => value.split(/\s+/);
      expect(words(parse(text.replace(/\r\n?/g, '\n')))).toEqual(words(texts.get(id).slice(start, end)));
      const [was, is] = [before, after].map((all) =>
        all.filter(({ skill }) => skill === id).map(({ rule, line }) => `${rule}:${line}`),
      );
      expect(is.length, texts.get(id)).toBeLessThan(was.length);
      expect(was, texts.get(id)).toEqual(expect.arrayContaining(is));
    }
  });
});
