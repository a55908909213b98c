import { describe, expect, test } from 'vitest';
import { commit, places, repo, write } from '../support/helpers.js';
import { described, json, lintTree, marketplace, npm, plugin } from '../support/packages.js';
import { report } from '../support/source.js';

const LOGS =
  'Summarises application log files into a ranked list of recurring errors. Use when the user shares a log file or asks what keeps failing.';
const TRAFFIC = 'Counts web server visits per route. Use when the user asks which pages are busiest.';
const CHINESE = '把应用日志整理成按出现次数排序的错误清单。当用户分享日志文件或询问哪里反复出错时使用。';

/** Skills from rows of folder, description and name, which is the folder's by default. */
const library = (...rows) =>
  Object.fromEntries(
    rows.map(([path, description, name = path.split('/').at(-1), extra]) => [
      `${path}/SKILL.md`,
      described(name, description, extra),
    ]),
  );

/** Words that look like none of the others, from a seeded generator. */
function wordsFrom(vocabulary) {
  let state = 1;
  const spell = (number) => `z${[...String(number)].map((digit) => 'bcfhjklmnp'[digit]).join('')}o`;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return spell(state % vocabulary);
  };
  return { spell, take: (count) => Array.from({ length: count }, next).join(' ') };
}

describe('library/duplicate-name', () => {
  test.each([
    [
      'a name left in a copy',
      library(['skills/logs', LOGS], ['skills/visits', TRAFFIC, 'logs']),
      'Gemini CLI keeps only skills/visits',
    ],
    ['departments', library(['skills/it/logs', LOGS], ['skills/sales/logs', TRAFFIC]), 'Codex keeps both'],
    ['groups', library(['skills/app/logs', LOGS], ['skills/web/logs', TRAFFIC]), 'Codex keeps both'],
    [
      'groups with no skills folder',
      { ...library(['app/logs', LOGS], ['web/logs', TRAFFIC]), LICENSE: '' },
      'OpenCode keeps one by chance',
    ],
    [
      'two skills folders',
      { ...library(['app/skills/logs', LOGS], ['web/skills/logs', TRAFFIC]), LICENSE: '' },
      'only app/skills/logs',
    ],
    [
      "two of Pi's roots",
      library(['.agents/skills/logs', LOGS], ['.pi/skills/logs', TRAFFIC]),
      'Pi keeps only .pi/skills/logs.',
    ],
    [
      'roots that a third host reads',
      library(['.agents/skills/logs', LOGS], ['.claude/skills/logs', TRAFFIC]),
      'OpenCode keeps one by chance',
    ],
    [
      'two roots of a package',
      { ...library(['a/logs', LOGS], ['b/logs', TRAFFIC]), ...npm({ pi: { skills: ['a', 'b'] } }) },
      'Pi keeps only a/logs.',
    ],
  ])('%s', async (_title, files, message) => {
    const { findings } = await lintTree(files);
    expect(findings).toMatchObject([
      { rule: 'library/duplicate-name', line: 2, message: expect.stringContaining(message) },
    ]);
  });

  test.each([
    [
      'copies for hosts',
      library(
        ['skills/logs', LOGS],
        ['.claude/skills/logs', LOGS],
        ['.agents/skills/logs', LOGS],
        ['.pi/skills/logs', LOGS],
      ),
    ],
    [
      'a mirror that drifted',
      library(['skills/logs', LOGS], ['mirror/skills/logs', 'Ranks recurring errors in log files. Use for logs.']),
    ],
    ['a translation beside its source', library(['skills/logs', LOGS], ['skills/logs-chinese', CHINESE, 'logs'])],
    ['a translation in Latin script', library(['skills/logs', LOGS], ['skills-de/logs', 'Fasst Protokolle zusammen.'])],
    [
      'a translation with a suffix',
      library(['skills/logs', LOGS], ['skills/logs-de', 'Fasst Protokolle zusammen.', 'logs']),
    ],
    [
      'fixtures',
      library(['skills/logs', LOGS], ['tests/fixtures/a', TRAFFIC, 'logs'], ['tests/fixtures/b', LOGS, 'logs']),
    ],
    [
      'two plugins',
      { ...library(['a/skills/logs', LOGS], ['b/skills/logs', TRAFFIC]), ...plugin({}, 'a'), ...plugin({}, 'b') },
    ],
    [
      'two projects',
      { ...library(['a/skills/logs', LOGS], ['b/skills/logs', TRAFFIC]), 'a/package.json': '{}', 'b/LICENSE': '' },
    ],
  ])('not %s', async (_title, files) => {
    expect(places(await lintTree({ ...files, LICENSE: '' }))).toEqual([]);
  });

  test('is shown when only the other skill changed', async () => {
    const root = commit(repo(), library(['skills/visits', TRAFFIC, 'logs']));
    write(root, library(['skills/logs', LOGS]));
    expect(places(await report(root, ['--changed', 'HEAD', '--only', 'library']))).toEqual([
      'library/duplicate-name skills/visits/SKILL.md:2',
    ]);
  });
});

describe('library/competing-descriptions', () => {
  test('one verb with two objects is two jobs', async () => {
    const guide = (what, more) =>
      `Guide for creating new ${what} from the preset template. Includes mandatory dependency management rules for ${more} distribution.`;
    const files = library(
      ['skills/create-theme', guide('themes', 'NPM')],
      ['skills/create-plugin', guide('plugins', 'Model B')],
    );
    expect((await lintTree(files, { only: ['library'] })).findings).toEqual([]);
  });

  test.each([
    ['the same text', ['log-digest', LOGS], ['triage', LOGS]],
    [
      'other word forms and order',
      ['log-digest', LOGS],
      [
        'triage',
        'Use when someone shares log files or asks what keeps failing. Summarizes an application log as a ranked list of the errors that recur.',
      ],
    ],
    [
      'verbs that mean the same',
      [
        'invoice-check',
        'Checks supplier invoices against purchase orders and lists mismatched amounts. Use when the user asks to verify an invoice.',
      ],
      [
        'invoice-audit',
        'Audits supplier invoices against purchase orders and reports mismatched amounts. Use when asked to approve an invoice.',
      ],
    ],
    [
      'nouns that mean the same',
      [
        'meeting-minutes',
        'Turns a meeting transcript into minutes with decisions and action owners. Use when the user shares a transcript or asks for a meeting recap.',
      ],
      [
        'meeting-notes',
        'Turns a meeting transcript into notes with decisions and action owners. Use when the user shares a transcript or wants a meeting recap.',
      ],
    ],
    ['one that only adds a little', ['log-digest', LOGS], ['triage', `${LOGS} Also counts warnings.`]],
    ['Chinese', ['log-digest', CHINESE], ['triage', CHINESE.replace('整理成', '汇总成').replace('分享', '提供')]],
    [
      'Russian',
      ['one', 'Собирает ошибки из журналов приложения в список. Используйте при разборе сбоев.'],
      ['two', 'Собирает ошибки из журналов приложения в таблицу. Используйте при разборе сбоев.'],
    ],
  ])('%s', async (_title, ...pair) => {
    const { findings } = await lintTree(library(...pair.map(([name, text]) => [`skills/${name}`, text])));
    expect(findings).toMatchObject([{ rule: 'library/competing-descriptions', line: 3 }]);
  });

  const secures = (stack) =>
    `${stack} security practices for authentication, input validation, secrets, rate limits and safe deployment.`;
  const tracks = (what) =>
    `Tracks ${what} in the office ledger, totals them by month, flags gaps and exports a signed statement for accountants.`;
  test.each([
    ['different jobs', library(['skills/logs', LOGS], ['skills/visits', TRAFFIC])],
    [
      'different jobs in Chinese',
      library(
        ['skills/logs', CHINESE],
        ['skills/tides', '查询指定港口的涨潮和退潮时间。当用户计划出海或询问潮汐时使用。'],
      ),
    ],
    [
      'a subject each in Chinese',
      library(
        ...[
          ['skills/ferns', '蕨类'],
          ['skills/orchids', '兰花'],
        ].map(([path, what]) => [
          path,
          `${what}养护指南，安排浇水、施肥和换盆的时间。当用户询问${what}为什么枯萎时使用。`,
        ]),
      ),
    ],
    [
      'a product each',
      library(['skills/django-security', secures('Django')], ['skills/laravel-security', secures('Laravel')]),
    ],
    [
      'a family from one template',
      library(...['rent', 'wages', 'taxes'].map((what) => [`skills/${what}`, tracks(what)])),
    ],
    [
      'a command',
      library(['skills/logs', LOGS], ['skills/triage', LOGS, 'triage', 'disable-model-invocation: true\n']),
    ],
    ['a deprecated alias', library(['skills/logs', LOGS], ['skills/triage', `Deprecated. ${LOGS}`])],
    [
      'one that names the other',
      library(['skills/log-digest', LOGS], ['skills/triage', `${LOGS} For big ones prefer log-digest.`]),
    ],
    ['a renamed mirror', library(['skills/logs', LOGS], ['.claude/skills/team-logs', LOGS])],
  ])('not %s', async (_title, files) => {
    expect(places(await lintTree(files))).toEqual([]);
  });

  test('finds one pair among 1,000 that share a template and a small vocabulary', async () => {
    const { spell, take } = wordsFrom(150);
    const rows = Array.from({ length: 1_000 }, (_, at) => [
      `skills/s${spell(at)}`,
      `Handles office records for ${take(14)}.`,
    ]);
    const { findings } = await lintTree(library(...rows, ['skills/zz', `${rows[0][1]} Quickly.`]));
    expect(findings).toMatchObject([{ file: 'skills/zz/SKILL.md', message: expect.stringContaining(rows[0][0]) }]);
  });

  test('gives one finding for 500 copies', async () => {
    const { findings } = await lintTree(library(...Array.from({ length: 500 }, (_, at) => [`skills/s${at}`, LOGS])));
    expect(findings).toMatchObject([{ message: expect.stringContaining('496 more') }]);
  });
});

describe('library/listing-budget', () => {
  const many = (root, extra) => {
    const { take } = wordsFrom(5_000);
    return library(...Array.from({ length: 30 }, (_, at) => [`${root}/s${at}`, take(100), undefined, extra]));
  };

  test.each([
    ['a plugin', { ...many('skills'), ...plugin(), ...marketplace([{}]) }, [], '.claude-plugin/plugin.json'],
    [
      'a marketplace entry',
      { ...many('skills'), ...marketplace([{ skills: ['./skills'] }]) },
      [],
      '.claude-plugin/marketplace.json',
    ],
    ['a package, for a named host', { ...many('skills'), ...npm({}) }, ['codex'], 'package.json'],
    [
      'a package for two hosts',
      { ...many('skills'), ...npm({ pi: {} }), ...plugin() },
      ['pi', 'claude-code'],
      '.claude-plugin/plugin.json',
    ],
    [
      'a Codex plugin',
      { ...many('skills'), '.codex-plugin/plugin.json': '{}' },
      ['codex'],
      '.codex-plugin/plugin.json',
    ],
    ["a host's folder", many('.claude/skills'), [], expect.stringMatching(/SKILL\.md$/)],
  ])('is a warning for %s', async (_title, files, hosts, file) => {
    const { findings } = await lintTree(files, { hosts });
    expect(findings).toMatchObject([{ rule: 'library/listing-budget', severity: 'warning', file }]);
  });

  test('is a note for a plain collection', async () => {
    const { findings } = await lintTree(many('skills'), { notes: true });
    expect(findings).toMatchObject([{ severity: 'note', hosts: ['claude-code', 'codex'] }]);
  });

  const wide = json({ rules: { 'library/listing-budget': ['warning', { contextWindow: 1_000_000 }] } });
  test.each([
    ['commands', { ...many('skills', 'disable-model-invocation: true\n'), ...plugin() }],
    ['a host with no budget', { ...many('skills'), ...npm({ pi: {} }) }],
    ['a large window', { ...many('skills'), ...plugin(), 'skill-lint.config.json': wide }],
  ])('leaves alone %s', async (_title, files) => {
    expect(places(await lintTree(files, { notes: true }))).toEqual([]);
  });
});
