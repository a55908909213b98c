import fc from 'fast-check';
import { caseOf } from './cases.mjs';

/** What follows `key: `, for any field. `ID` stands for the skill's own name. */
const VALUES = [
  ['Reads ID files. Use when: asked.', 'See https://example.com/ID', 'For ID:', 'ID at 10:30', 'ID:\tthen'],
  ['Reads ID.\n  Use when: asked.', 'Reads: ID\n  and more.', 'Reads ID\n  and more.', 'Reads ID\nand more.'],
  ['Reads ID\n\n  and more.', '\n  Reads ID\n  and more.', '\n  Reads ID.\n  Use when: asked.', 'ID\n\tand more'],
  ['Fixes ID #12', '#1 for ID', 'ID # note', 'ID in C# and F#', 'ID #1: first', 'Fixes: ID #12', 'ID #1\n  and more'],
  ['`ID` tool', '@ID tool', '*ID* tool', '**ID**: tool', '*ID', '%ID tool', '!ID tool', '&nbsp; ID', '&ID tool'],
  ['`ID`: tool', '@ID: tool', '!ID: tool', '!!str ID', '! ID', '- ID', '-ID', '? ID', ', ID', '> ID', '| ID', '>ID'],
  ['`ID` tool\n  and more', '@see http://ID', '<ID>', '<ID: 7d>', '(ID)', '$ID', '= ID', '&x; ID: y', '!ID'],
  ['[ID]', '[ID] [format]', '[beta] ID', '[ID: 7d]', '[ID, b]', '[]', '[ID', '[beta] ID: tool', '[ID] <b>', '[1, 2]'],
  ['{}', '{a: ID}', '{ID}', '{{ID}}', '{ID} tool', '{"a":"ID"}', '{\n  "a": "ID"\n}', '[\n  ID,\n  b\n]', '[ID,\nb]'],
  ['"ID"', "'ID'", '"ID: a #b"', '"ID" tool', '"ID tool', "'It's ID'", '"Say "ID" now"', '"ID \\d+"', '"ID\\n"'],
  ["It's ID", 'Say "ID"', '"ID": tool', '"ID\n  more"', '"ID\nmore"', "'ID\nmore'", '"C:\\Users\\ID"', '“ID”: a'],
  [
    '>\n  ID\n  Use when: asked.',
    '|\n  ID\n  # two',
    '>-\n  ID',
    '|+\n  ID\n',
    '|',
    '>\nID',
    '|\n\tID',
    '|\n  ID\n  \tb',
  ],
  ['|\n    ID\n  less', 'ID --- after', '"ID --- after"', '|\n  ID\n  ---\n  after', 'ID---b', 'ID ...'],
  ['', '""', '"   "', '~', 'null', '42', '1.5', '0', 'true', 'false', 'True', '"true"', 'yes', 'off', '2024-01-15'],
  [
    '\n  - ID\n  - b',
    '\n- ID',
    '\n\t- ID',
    '\n  a: ID',
    '\n\ta: ID',
    '\n  a: ID: b',
    '\n  a: 1\n  a: 2',
    '\n  - a: ID',
  ],
  ['\n  a:\n    b: ID', '\n  a: 1\n b: 2', '\n  - @ID', '\n  - *.ts', '\n  a: [ID] b', '\n\ta: 1\n\tb: 2', '\n  - 1'],
  ['[beta] Reads ID. Use when: asked', '"ID" tool. Use when: asked', '\n\t- ID\n\t- b', '[ID] [--to: x]', '[ID|b] [c]'],
  ['Read Bash(git:*)', 'Bash(git add:*), Read', '[Read, Bash(git:*)]', 'ID café 語 😀', 'ID \u001B[0m', 'ID\u00A0b'],
  [`ID ${'x'.repeat(1030)}`, `ID ${'😀'.repeat(600)}`, `|\n  ${'x'.repeat(1024)}`, `ID: ${'x'.repeat(1030)}`],
].flat();

const NAMES = [
  ['ID-Upper', 'ID b', 'ID_b', 'ID.b', 'org:ID', 'org/ID', 'ID--b', '-ID', 'ID-', '_ID', 'ID-é', 'ID ', '" ID"'],
  [`ID-${'n'.repeat(64)}`, 'other-ID', 'claude-ID', '1_000', '0x1F', '1e3', '007', '12:30', 'ID+b', '>\n  ID'],
].flat();

const METADATA = [
  '\n  internal: true',
  '\n  internal: "true"',
  '\n  short-description: ID',
  '\n  short-description: [a]',
  '\n  short-description: a: b',
  '\n  name: ID\n  description: Inner.',
  '\n  version: 1.0\n  tags: [a, b]',
  '{internal: true}',
];

const OTHER_KEYS = [
  ['metadata', 'metadata', 'allowed-tools', 'argument-hint', 'disable-model-invocation', 'user-invocable'],
  ['license', 'compatibility', 'when_to_use', 'model', 'version', 'x-custom', 'x_custom', 'tags'],
].flat();

const pick = (values) => fc.constantFrom(...values);
const rarely = (odds, usual, quirks) => fc.oneof({ weight: odds, arbitrary: fc.constant(usual) }, quirks);

/** `KEY` and `VALUE` stand for the field's own. */
const form = rarely(
  14,
  'KEY: VALUE',
  pick([
    'KEY:\tVALUE',
    'KEY:   VALUE  ',
    'KEY : VALUE',
    '"KEY": VALUE',
    'KEY:VALUE',
    ' KEY: VALUE',
    '',
    '',
    'KEY: VALUE\nKEY: VALUE',
    '# A comment: here\nKEY: VALUE',
    'KEY: VALUE\n',
    'KEY: VALUE\n\t',
  ]),
);

const field = (key, value) =>
  fc.tuple(form, value).map(([line, text]) => line.replaceAll('KEY', key).replaceAll('VALUE', () => text));

const otherField = pick(OTHER_KEYS).chain((key) =>
  field(key, key === 'metadata' ? fc.oneof(pick(METADATA), pick(VALUES)) : pick(VALUES)),
);

const skill = fc.record({
  name: field('name', rarely(3, 'ID', fc.oneof(pick(NAMES), pick(VALUES)))),
  description: field('description', rarely(1, 'Checks ID. Use when testing loaders.', pick(VALUES))),
  others: fc.array(otherField, { maxLength: 2 }),
  reversed: rarely(4, false, fc.constant(true)),
  bom: rarely(9, '', fc.constant('\uFEFF')),
  opening: rarely(12, '---', pick(['--- ', '--- ', '---\t', '----', '---yaml', '\n---', ' ---', '<!-- a -->\n---'])),
  closing: rarely(10, '---', pick(['--- ', '---\t', '----', '----', '--- end', ' ---', '...', '...\n---', ''])),
  body: pick(['\n\n# Title\n\nBody.\n', '\n\n# Title\n\nBody.\n', '\n\nAbove.\n\n---\n\nBelow.\n', '\n', '']),
  ending: rarely(4, '\n', rarely(9, '\r\n', fc.constant('\r'))),
});

/** Skills whose frontmatter combines quirks in any field. The same seed gives the same skills. */
export function combinations(seed, count) {
  return fc.sample(fc.noBias(skill), { seed, numRuns: count }).map((parts, index) => {
    const fields = [parts.name, parts.description, ...parts.others].filter(Boolean);
    if (parts.reversed) fields.reverse();
    const text = `${parts.bom}${parts.opening}\n${fields.join('\n')}\n${parts.closing}${parts.body}`;
    const id = `mix${index}`;
    return caseOf(id, text.replaceAll('ID', id).replaceAll('\n', parts.ending));
  });
}
