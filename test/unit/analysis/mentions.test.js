import { expect, test } from 'vitest';
import { mentionContextOf } from '../../../src/analysis/mentions/context.ts';
import { findMentions } from '../../../src/analysis/mentions/find.ts';
import { analyseSkill } from './support.js';

test.each([
  ['See [the guide](references/my%20guide.md#light).', 'references/my guide.md', { place: 'link', read: true }],
  ['Save it to `out/report.md`.', 'out/report.md', { place: 'span', output: true }],
  ['```sh\npython scripts/water.py\n```', 'scripts/water.py', { place: 'program' }],
  ['Name it well, for example `notes/fern.md`.', 'notes/fern.md', { illustrative: true }],
])('%j', async (text, path, context) => {
  const page = await analyseSkill({ 'page.md': `${text}\n` }, (skill) => skill.file('page.md'));
  const mentions = findMentions(page.text, 0, true);
  expect(mentions.map((mention) => mention.path)).toEqual([path]);
  expect(mentionContextOf(page, mentions[0])).toMatchObject(context);
});
