import { expect, test } from 'vitest';
import { folder, initGit } from '../support/helpers.js';
import { api } from '../support/source.js';

const page = (name) => `---\nname: ${name}\ndescription: Waters ferns. Use when a fern is dry.\n---\n\nWater it.\n`;

async function findingsOf(rule, files) {
  const cwd = initGit(folder(files));
  const { findings } = await api.lint({ cwd, shellcheck: 'off', cache: false });
  return findings.filter((each) => each.rule === rule && each.severity !== 'note');
}

const SIGNING = ['whsec', 'r7Kq2Vx9Lm4Tz8Bn3Wc6Hd1Yf5Gj0PsA'].join('_');
const DUMMY = ['whsec', btoa('test_secret_key_for_webhooks')].join('_');

test.each([
  ['scripts/verify.js', SIGNING, ['error']],
  ['examples/verify.js', SIGNING, ['warning']],
  ['test/verify.test.js', SIGNING, []],
  ['scripts/verify.js', DUMMY, []],
])('a signing secret in %s (%#)', async (path, secret, levels) => {
  const found = await findingsOf('security/secret', {
    'skills/fern/SKILL.md': page('fern'),
    [`skills/fern/${path}`]: `const secret = '${secret}';\n`,
  });
  expect(found.map(({ severity }) => severity)).toEqual(levels);
});

test('names that follow one convention are one warning', async () => {
  const skills = ['a', 'b', 'c', 'd'].map((name) => [`skills/${name}/SKILL.md`, page(`garden:${name}`)]);
  const found = await findingsOf('frontmatter/schema', {
    '.claude-plugin/plugin.json': '{"name":"garden"}\n',
    ...Object.fromEntries(skills),
  });
  expect(found.map(({ message }) => message)).toEqual([expect.stringContaining('3 more skills')]);
});

test('the skills inside one skill are one warning', async () => {
  const skills = ['oak', 'elm', 'ash'].map((name) => [`skills/fern/${name}/SKILL.md`, page(name)]);
  const found = await findingsOf('file/nested', {
    'skills/fern/SKILL.md': page('fern'),
    ...Object.fromEntries(skills),
  });
  expect(found.map(({ message }) => message)).toEqual([expect.stringContaining('2 more skills')]);
});
