import { describe, expect, test } from 'vitest';
import { lintSkill } from '../support/source.js';

async function judgeYaml(yaml) {
  const files = { 'SKILL.md': `---\nname: fern-care\n${yaml}\n---\n\nAsk about light.\n` };
  const findings = await lintSkill(files, { only: ['description'], notes: true });
  return findings.map(({ rule, severity, line }) => `${rule} ${severity} ${line}`);
}

const judge = (description) => judgeYaml(`description: ${JSON.stringify(description)}`);

const VERDICTS = {
  'description/vague error 3': [
    'Helps with releases.',
    'Reviews code',
    'Use when working with files.',
    'Helps the user when they need help.',
    'Helps with database migrations.',
    'Does stuff with files',
    'Processes data.',
    'Assists with various git-related tasks',
    'This skill helps you with your spreadsheets.',
    'Handles documents. Use when needed.',
    'General-purpose helper utilities.',
    'Use this skill for anything.',
    'Useful for documents.',
    'Use when appropriate.',
    'Spreadsheet stuff',
    'Deployment',
    'Tide information.',
    'fern-care',
    'The Fern Care skill.',
  ],
  'description/vague warning 3': [
    'Reviews pull requests.',
    'A useful tool for working with PDFs.',
    'A skill for testing.',
  ],
  'description/no-trigger warning 3': [
    'Imported from the old fern-care prompt file',
    'Skill converted from watering.prompt.md',
    'A set of PostgreSQL tips.',
  ],
  'description/no-trigger note 3': [
    'Add an RSS feed to a Hugo site',
    'Lists contacts imported from a phone.',
    'Converts CSV files to JSON.',
    'Checks supplier invoices against purchase orders and lists mismatched amounts.',
    'Generates release notes from git history. Use as needed.',
    'A collection of PostgreSQL query tips.',
    'An autonomous evolutionary improvement engine with tournament selection',
    'Translates scanned visa documents to English and creates a bilingual PDF with the original beside each page.',
  ],
  'description/placeholder error 3': [
    'TODO',
    'TODO: write this',
    'tbd',
    '[TODO: Explain the skill. Include WHEN to use it.]',
    'Replace with description of the skill and when Claude should use it.',
    'A brief description of what this skill does',
    '{{description}}',
    'Lorem ipsum dolor sit amet.',
  ],
  'description/placeholder warning 3': [
    'Shifts subtitle timing by an offset. Use when [trigger conditions].',
    'Shifts subtitle timing by an offset. TODO: add triggers',
    'Shifts subtitles. Use when the user says that the words of a film come too early or too late. TODO: add more',
    'Shifts subtitles. Use when [the conditions under which the model should load this skill, in a few words]',
  ],
};

describe.each(Object.entries(VERDICTS))('%s', (verdict, descriptions) => {
  test.each(descriptions)('%s', async (description) => expect(await judge(description)).toEqual([verdict]));
});

test.each([
  'Use when the user mentions PDFs.',
  'Use for fern care.',
  'Looks up tide times. Invoke before planning a sailing trip.',
  'Looks up tide times. Triggers on "high water".',
  'For questions about tides at a named harbour.',
  'Reach for this any time a build goes red.',
  'Compares invoices with orders. Applies to supplier billing disputes.',
  'Compares invoices with orders. Ideal for month-end close.',
  'Compares invoices with orders, for accountants closing the month.',
  'Drafts release notes at release time.',
  'Summarises logs in the event of an outage.',
  'Load this if the user pastes a stack trace.',
  'Answers requests to shift subtitle timing.',
  'Cleans exports that someone has pasted from a spreadsheet.',
  'Django patterns: routing, models, signals, caching and middleware.',
  'Todo list manager. Use when the user adds a chore.',
  'Finds leftover markers (TODO, FIXME). Use when tidying a branch.',
  'Deprecated: forwards to plant-care.',
  'Prüft Rechnungen gegen Bestellungen.',
  'Gezeiten nachschlagen',
  'Revisa facturas de proveedores y genera un informe.',
  'Maakt een code review van de wijzigingen.',
  'Todo sobre las mareas de un puerto.',
  'Проверяет счета.',
  '审查 code review 流程',
])('leaves alone: %s', async (description) => expect(await judge(description)).toEqual([]));

test.each([
  ['no description', 'license: MIT'],
  ['an empty one', 'description: ""'],
  ['a list', 'description: [TODO]'],
  ['a line that YAML cannot place', 'description: Helps\nwith ferns that wilt, when asked'],
  ['a value cut by a comment', 'description: Fixes #12 and other numbered issues when asked'],
  ['a value cut by dashes', 'description: Reviews --- code'],
  ['a command', 'description: Deploys\ndisable-model-invocation: true'],
  ['an occasion in its own field', 'description: Converts CSV files to JSON.\nwhen_to_use: A CSV export is shared.'],
])('keeps quiet on %s', async (_, yaml) => expect(await judgeYaml(yaml)).toEqual([]));

test('a description is judged before its YAML is mended, as it is after', async () => {
  expect(await judgeYaml('description: Helps: with code')).toEqual(['description/vague error 3']);
});

test('a missing occasion is a note where the skill takes arguments', async () => {
  expect(await judgeYaml('description: Converted from the old prompt.\nargument-hint: file')).toEqual([
    'description/no-trigger note 3',
  ]);
});

test('a skill hidden from Codex needs no occasion', async () => {
  const files = {
    'SKILL.md': '---\nname: fern-care\ndescription: Converts CSV files to JSON.\n---\n\nConvert.\n',
    'agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n',
  };
  expect(await lintSkill(files, { only: ['description'], notes: true })).toEqual([]);
});
