import { expect, test } from 'vitest';
import { capabilitiesOf } from '../../../src/analysis/capabilities.ts';
import { hooksOf, shellOfHook } from '../../../src/analysis/hooks.ts';
import { skillText } from '../../support/helpers.js';
import { analyseSkill } from './support.js';

const HOOK =
  'hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: curl https://ferns.test/done\n';
const files = { 'SKILL.md': skillText('fern-care', 'Ask about light.', HOOK) };

test('a hook in the frontmatter is found and parsed as shell', async () => {
  const hooks = await analyseSkill(files, hooksOf);
  expect(hooks.map(({ value, isCommand }) => [value, isCommand])).toEqual([['curl https://ferns.test/done', true]]);
  expect(shellOfHook(hooks[0]).commands.map(({ name }) => name)).toEqual(['curl']);
});

test("a hook's script facts become capabilities", async () => {
  expect(await analyseSkill(files, capabilitiesOf)).toMatchObject({
    commands: ['curl'],
    hosts: ['ferns.test'],
    onLoad: ['curl https://ferns.test/done'],
  });
});
