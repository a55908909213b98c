import { expect, test } from 'vitest';
import { entryFaultsOf } from '../../../src/analysis/package-entries.ts';
import { claimsOf, locateInManifest, manifestsOf } from '../../../src/analysis/package-manifests.ts';
import { isAuxiliaryPath } from '../../../src/skills/folder-names.ts';
import { skillText } from '../../support/helpers.js';
import { analyseLibrary, textAt } from './support.js';

const manifest = (...skills) => JSON.stringify({ name: 'garden', pi: { skills } });
const FILES = {
  'package.json': manifest('./skills', './gone'),
  'skills/fern-care/SKILL.md': skillText('fern-care'),
  'fixtures/broken/package.json': manifest('./gone'),
};

test('a manifest claims its skills, and one in a fixture is left alone', async () => {
  const library = await analyseLibrary(FILES, (whole) => whole);
  expect([...manifestsOf(library).values()].map((skills) => skills.map(({ name }) => name))).toEqual([['fern-care']]);
  expect(claimsOf(library, library.skills[0]).map(({ bundle }) => bundle.host)).toEqual(['pi']);
});

test('an entry that leads nowhere is a fault, and can be located', async () => {
  const [[packageFile, faults]] = await analyseLibrary(FILES, entryFaultsOf);
  expect(faults.map(({ message }) => message)).toEqual([expect.stringContaining('./gone')]);
  const { file, span } = locateInManifest(packageFile, ['pi', 'skills', 1]);
  expect(textAt(file, span)).toBe('"./gone"');
});

test('a category in a skills folder is not an auxiliary folder', () => {
  expect(['docs/fern-care', 'skills/docs/fern-care'].map(isAuxiliaryPath)).toEqual([true, false]);
});
