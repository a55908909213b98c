import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cursorIn, leavesOf, markOf, press, rowsOf, START } from '../../src/pi/manager/tree.ts';

const leaf = (id, mark) => ({ id, label: id, mark });
const group = (id, ...children) => ({ id, label: id, children });
const NODES = [
  group('store'),
  group('team', group('garden', leaf('fern', 'on'), leaf('moss', 'on')), leaf('deploy', 'off'), leaf('readme')),
];

function after(...keys) {
  const state = keys.reduce((each, key) => press(rowsOf(NODES, each), each, key, 3) ?? each, START);
  const rows = rowsOf(NODES, state);
  return { state, rows, ids: rows.map(({ node }) => node.id), chosen: rows[cursorIn(rows, state)]?.node.id };
}

test('a folder takes its mark from the skills below it', () => {
  expect(after().rows.map(({ node }) => markOf(node))).toEqual([
    undefined,
    'mixed',
    'on',
    'on',
    'on',
    'off',
    undefined,
  ]);
});

test.each([
  [['up'], 'store'],
  [['down', 'down'], 'garden'],
  [['pageDown'], 'fern'],
  [['end', 'down'], 'readme'],
  [['end', 'pageUp', 'home'], 'store'],
  [['pageDown', 'left'], 'garden'],
  [['pageDown', 'left', 'left', 'down'], 'deploy'],
  [['pageDown', 'left', 'left', 'right', 'down'], 'fern'],
  [['pageDown', 'left', 'left', 'left'], 'team'],
])('%j leads to %s', (keys, chosen) => {
  expect(after(...keys).chosen).toBe(chosen);
});

test('the filter finds a skill in a folded folder, and a folder then stands only for what is shown', () => {
  const { ids, rows } = after('down', 'left', '/', 'M', 'o', 'x', 'backspace', 'enter');
  expect(ids).toEqual(['team', 'garden', 'moss']);
  expect(leavesOf(rows[0].node).map(({ id }) => id)).toEqual(['moss']);
});

test('Escape clears the filter and keeps the place, and only then is left to the screen', () => {
  const { state, rows, chosen } = after('/', 'm', 'o', 'enter', 'end', 'escape');
  expect([rows.length, chosen]).toEqual([7, 'moss']);
  for (const key of ['escape', 'enter', ' ', 'a', 'constructor']) expect(press(rows, state, key, 3)).toBeUndefined();
});

test('no key that is typed into the filter starts an action', () => {
  const { state, rows } = after('/');
  for (const key of ['a', 'y', ' ', '/', 'enter', 'escape']) expect(press(rows, state, key, 3)).toBeDefined();
});

test('after any keys, each row comes after its parent and the cursor is on a row', () => {
  const key = fc.constantFrom(...'up down left right home end pageUp pageDown / e o enter escape backspace'.split(' '));
  const holds = (keys) => {
    const { rows, ids, chosen } = after(...keys);
    const isOrdered = rows.every(({ parent }, index) => parent === undefined || ids.slice(0, index).includes(parent));
    return isOrdered && (ids.length === 0 || ids.includes(chosen));
  };
  fc.assert(fc.property(fc.array(key, { maxLength: 30 }), holds), { seed: 1 });
});
