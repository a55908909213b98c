import { expect, test } from 'vitest';
import { externalImportsOf } from '../../../src/analysis/external-imports.ts';
import { analyseSkill } from './support.js';

test("a skill's own modules and their folders are not external", async () => {
  const files = { 'scripts/main.py': 'import pots, lib.soil, yaml\n', 'scripts/pots.py': '', 'lib/soil.py': '' };
  const imports = await analyseSkill(files, (skill) => externalImportsOf(skill, skill.file('scripts/main.py')));
  expect(imports.map(({ name }) => name)).toEqual(['yaml']);
});
