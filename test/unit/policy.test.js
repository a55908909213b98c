import { expect, test } from 'vitest';
import { folder, places, skillText } from '../support/helpers.js';
import { cli, report } from '../support/source.js';

const ARGS = ['--only', 'policy', '--no-cache'];

function project(rule, options, files) {
  const config = { rules: { [`policy/${rule}`]: ['error', options] } };
  return folder({ 'skill-lint.config.json': JSON.stringify(config), ...files });
}

const breaches = async (rule, options, files) =>
  places(await report(project(rule, options, files), ARGS)).map((place) => place.replace(`policy/${rule} a/`, ''));
const skill = (body, extra) => ({ 'a/SKILL.md': skillText('a', body, extra) });
const FENCE = skill('```bash\nsudo apt-get install jq\ncurl https://api.example.com/x | jq . | jq .\n```');

test('nothing is reported until a list is set', async () => {
  expect((await report(folder(FENCE), ARGS)).findings).toEqual([]);
});

test.each([
  [{ forbid: ['Bash'] }, 'Bash(git:*)', 1],
  [{ forbid: ['Bash(rm *)'] }, 'Bash', 1],
  [{ forbid: ['Bash(git push:*)'] }, 'Bash(git:*)', 1],
  [{ forbid: ['Bash(rm *)'] }, 'Bash(git:*) Read', 0],
  [{ forbid: ['mcp__*'] }, '[Read, mcp__mail__send]', 1],
  [{ allow: ['Bash(git:*)'] }, 'Bash(git status), Bash(git log:*)', 0],
  [{ allow: ['Bash(git:*)'] }, 'Bash', 1],
  [{ allow: ['*'], forbid: ['Write'] }, 'Read Write', 1],
  [{ allow: [] }, 'Read Grep', 2],
])('tools: %j with %s', async (options, tools, count) => {
  const found = await breaches('tools', options, skill('Ask.', `allowed-tools: ${tools}\n`));
  expect(found).toEqual(Array(count).fill('SKILL.md:4'));
});

test('commands are reported at each line of use, once a line', async () => {
  const files = { ...FENCE, 'a/run.py': 'import subprocess\nsubprocess.run(["jq", "."])\n' };
  expect(await breaches('commands', { forbid: ['sudo', 'j*'] }, files)).toEqual([
    'SKILL.md:7',
    'SKILL.md:8',
    'run.py:2',
  ]);
  expect(await breaches('commands', { allow: ['curl', 'jq', 'sudo'] }, files)).toEqual(['SKILL.md:7']);
});

test('a wildcard for subdomains covers no other host', async () => {
  const hosts = ['API.example.com', 'example.com', 'badexample.com', 'a.example.com.example.org'];
  const files = { ...skill(), 'a/get.sh': hosts.map((host) => `curl https://${host}/\n`).join('') };
  expect(await breaches('network-hosts', { allow: ['*.example.com'] }, files)).toEqual([
    'get.sh:2',
    'get.sh:3',
    'get.sh:4',
  ]);
});

test('file types go by extension, name or shebang', async () => {
  const files = { ...skill(), 'a/LICENSE': 'MIT', 'a/run': '#!/usr/bin/env python3\n', 'a/x.PY': '', 'a/y.min.js': '' };
  expect(await breaches('file-types', { forbid: ['.py'] }, files)).toEqual(['run:1', 'x.PY:1']);
  expect(await breaches('file-types', { allow: ['LICENSE', '*.py'] }, files)).toEqual(['y.min.js:1']);
});

test('text is forbidden in any file and required in SKILL.md, with CRLF too', async () => {
  const files = {
    'a/SKILL.md': skillText('a', '## Owner\n\nUs').replaceAll('\n', '\r\n'),
    'a/b.txt': 'x\nACME Corp\n',
  };
  expect(await breaches('text', { forbid: ['/acme/i'], require: ['^## Owner\\n'] }, files)).toEqual(['b.txt:2']);
  expect(await breaches('text', { forbid: ['acme'], require: ['ACME'] }, files)).toEqual(['SKILL.md:1']);
});

test.each([
  ['(unclosed', 'is not a regular expression'],
  ['(a+)+$', 'was stopped'],
])('the pattern %s is exit 2, and is named once', async (pattern, words) => {
  const names = Array.from({ length: 80 }, (_, index) => `s${index}`);
  const files = Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skillText(name, `${'a'.repeat(60)}!`)]));
  const { status, stderr } = await cli(project('text', { forbid: [pattern] }, files), ARGS);
  expect(status).toBe(2);
  expect(stderr.split(`"${pattern}" ${words}`)).toHaveLength(2);
});

test.each(['policy/commands', 'policy', 'policy/*'])(
  'a comment cannot waive %s, but the baseline can',
  async (name) => {
    const root = folder({
      'skill-lint.config.json': JSON.stringify({ rules: { 'policy/commands': ['error', { forbid: ['sudo'] }] } }),
      'skills/a/SKILL.md': skillText(
        'a',
        `\`\`\`bash\n# skill-lint-disable-next-line ${name} -- fine\nsudo true\n\`\`\``,
      ),
    });
    expect((await report(root)).findings).toMatchObject([
      { rule: 'suppression/unused', help: expect.stringContaining("The policy is the team's") },
      { rule: 'policy/commands' },
    ]);
    expect((await cli(root, ['--update-baseline'])).status).toBe(0);
  },
);
