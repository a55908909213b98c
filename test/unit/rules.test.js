import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { examplesOf } from '../../src/rule.ts';
import { has, hasFileForGit, ROOT } from '../support/helpers.js';
import { api } from '../support/source.js';

/** Starting git takes far longer than the rules do, so it is left out where no example has a file for it. */
function needsPrograms(rule) {
  const { bad, good } = examplesOf(rule);
  return rule.id === 'scripts/shellcheck' || [...bad, ...good].some(({ files }) => hasFileForGit(files));
}

for (const rule of api.rules) {
  test.runIf(rule.id !== 'scripts/shellcheck' || has('shellcheck'))(`${rule.id} holds to its examples`, async () => {
    if (!needsPrograms(rule)) vi.stubEnv('PATH', '');
    await expect(api.testRule(rule)).resolves.toBeUndefined();
  });
}

test('every rule is in the file that its id names, and every rule file is registered', () => {
  const folder = path.join(ROOT, 'rules');
  const files = fs.readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const defined = files.filter((file) =>
    /export default defineRule/.test(fs.readFileSync(path.join(folder, file), 'utf8')),
  );
  expect(defined.map((file) => file.replaceAll(path.sep, '/').replace(/\.ts$/, '')).sort()).toEqual(
    api.rules.map(({ id }) => id).sort(),
  );
});
