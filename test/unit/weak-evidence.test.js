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

test.each([
  ['a script reads it', 'fixtures/hook.key', 'Run `scripts/sign.sh`.', 'cat fixtures/hook.key', ['error']],
  ['a script builds its name', 'fixtures/hook.key', 'Run `scripts/sign.sh`.', 'cat "fixtures/$1.key"', ['error']],
  ['a command reads it', 'examples/hook.key', 'Run `sign --key examples/hook.key`.', 'true', ['error']],
  ['a script loads it', 'examples/env.sh', 'Run `scripts/sign.sh`.', '. examples/env.sh', ['error']],
  ['a page only shows it', 'examples/env.sh', 'See `examples/env.sh`.', 'true', ['warning']],
  ['only a test reads it', 'fixtures/hook.key', 'Run `scripts/sign.sh`.', 'true', []],
])('a signing secret among tests or examples, where %s', async (_, path, step, line, levels) => {
  const found = await findingsOf('security/secret', {
    'skills/fern/SKILL.md': `${page('fern')}\n${step}\n`,
    'skills/fern/scripts/sign.sh': `#!/bin/sh\n${line}\n`,
    'skills/fern/tests/check.sh': `#!/bin/sh\ncat ${path}\n`,
    [`skills/fern/${path}`]: `SECRET=${SIGNING}\n`,
  });
  expect(found.map(({ severity }) => severity)).toEqual(levels);
});

const ROOT = '$CLAUDE_PLUGIN_ROOT';

test.each([
  ['a skill runs it', `Run \`${ROOT}/lib/tests/tool-arm\`.`, 'true', 'error'],
  ['a hook runs it through a script there', '', `sh "${ROOT}/lib/tests/run.sh"`, 'error'],
  ['a hook builds its name', '', `"${ROOT}/lib/tests/tool-$(uname -m)"`, 'error'],
  ['only a test runs it', '', `sh "${ROOT}/lib/$1"`, 'note'],
])("a program in a plugin's tests, where %s", async (_, step, line, level) => {
  const hook = { type: 'command', command: `sh "${ROOT}/hooks/start.sh"` };
  const files = {
    '.claude-plugin/plugin.json': '{"name":"garden"}\n',
    'skills/fern/SKILL.md': `${page('fern')}\n${step}\n`,
    'hooks/hooks.json': JSON.stringify({ hooks: { SessionStart: [{ hooks: [hook] }] } }),
    'hooks/start.sh': `#!/bin/sh\n${line}\n`,
    'lib/tests/run.sh': '#!/bin/sh\n"$(dirname "$0")/tool-arm"\n',
    'lib/tests/tool-arm': Buffer.from('\x7FELF\x02\x01\x01\0\0\0'),
  };
  const options = { only: ['security/opaque-executable'], cache: false, notes: true };
  const { findings } = await api.lint({ cwd: initGit(folder(files)), ...options });
  expect(findings.map(({ severity }) => severity)).toEqual([level]);
});
