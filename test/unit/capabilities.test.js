import { expect, test } from 'vitest';
import { folder, skillText } from '../support/helpers.js';
import { api } from '../support/source.js';

async function capabilities(files) {
  const cwd = folder(
    Object.fromEntries(
      Object.entries({ 'SKILL.md': skillText('fern-care'), ...files }).map(([name, text]) => [
        `fern-care/${name}`,
        text,
      ]),
    ),
  );
  const { skills } = await api.lint({ cwd, shellcheck: 'off', cache: false, manifest: true });
  return skills[0].entry.capabilities;
}

const NONE = { tools: [], commands: [], hosts: [], variables: [], imports: [], onLoad: [] };

test('prose and links grant nothing', async () => {
  const body = 'See [the guide](https://docs.example.com), and mind $HOME.\n\n```text\nrm -r x\n```';
  expect(await capabilities({ 'SKILL.md': skillText('fern-care', body) })).toEqual(NONE);
});

test.each([
  ['allowed-tools: Read, Bash(git add:*) Grep\n'],
  ['allowed-tools:\n  - Grep\n  - Bash(git add:*)\n  - Read\n'],
])('tools are read from %j', async (extra) => {
  const { tools } = await capabilities({ 'SKILL.md': skillText('fern-care', 'Ask.', extra) });
  expect(tools).toEqual(['Bash(git add:*)', 'Grep', 'Read']);
});

test('a shell script gives its programs, hosts and variables, without its own functions and variables', async () => {
  const script = `#!/bin/bash
# https://comment.example.com
say() { echo "$LATER $1"; }
LATER=1
REGION="\${REGION:-eu}"
for ITEM in a b; do say "$ITEM $RANDOM"; done
sudo curl -H "X: $API_TOKEN" -o out.bin "https://user:pw@API.example.com/v1" | jq .
find . -name '*.x' -exec shred {} +
ls | xargs -n 1 gzip
scp notes.txt deploy@files.example.org:/srv
`;
  expect(await capabilities({ 'scripts/a.sh': script })).toEqual({
    ...NONE,
    commands: ['curl', 'find', 'gzip', 'jq', 'ls', 'scp', 'shred', 'sudo', 'xargs'],
    hosts: ['api.example.com', 'files.example.org'],
    variables: ['API_TOKEN', 'REGION'],
  });
});

test('the fences of every page count, and a later one knows what an earlier one set', async () => {
  const page = '```bash\nOUT=x\n```\n\n- Then:\n\n  ```console\n  $ aws s3 cp "$OUT" "$BUCKET"\n  upload done\n  ```\n';
  expect(await capabilities({ 'references/a.md': page })).toEqual({
    ...NONE,
    commands: ['aws'],
    variables: ['BUCKET'],
  });
});

test('Python and JavaScript give imports, variables, hosts and programs, but not from comments', async () => {
  const python = `"""
import docstring
"""
import os, requests as r, helper
from yaml.loader import Loader
# os.getenv("COMMENTED") https://comment.example.com
r.get("https://py.example.com", os.environ["AWS_PROFILE"])
os.environ["WRITTEN"] = "1"
subprocess.run(["git", "status"])
`;
  const javascript = `import fs from 'node:fs';
import { z } from '@scope/zod/v4';
const text = "require('quoted')"; // require('commented')
const { ALPHA, BETA = '1' } = process.env;
fetch(\`https://js.example.com/\${process.env.GAMMA}\`, require('./local.js'), require('path'));
execSync('docker ps'); /x/.exec('word ');
`;
  expect(await capabilities({ 'a.py': python, 'helper.py': '', 'b.mjs': javascript })).toEqual({
    ...NONE,
    commands: ['docker', 'git'],
    hosts: ['js.example.com', 'py.example.com'],
    variables: ['ALPHA', 'AWS_PROFILE', 'BETA', 'GAMMA'],
    imports: ['@scope/zod', 'requests', 'yaml'],
  });
});

test.each(['\n', '\r\n'])('hooks and injected commands run on load, with %j line ends', async (ending) => {
  const hooks = 'hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: make tidy\n';
  const body = 'State: !`git status`, not x!`this`.\n\n```!\nnode -v\nnpm -v\n```';
  expect(await capabilities({ 'SKILL.md': skillText('fern-care', body, hooks).replaceAll('\n', ending) })).toEqual({
    ...NONE,
    commands: ['git', 'make', 'node', 'npm'],
    onLoad: ['git status', 'make tidy', 'node -v npm -v'],
  });
});

test('installed dependencies count, since they ship', async () => {
  const { hosts } = await capabilities({ 'node_modules/x/index.js': 'fetch("https://dep.example.com")' });
  expect(hosts).toEqual(['dep.example.com']);
});

test('lists and values are bounded, and say so', async () => {
  const script = Array.from({ length: 1200 }, (_, index) => `tool${index}`).join('\n');
  const found = await capabilities({
    'a.sh': script,
    'SKILL.md': skillText('fern-care', `!\`echo ${'a '.repeat(900)}\``),
  });
  expect(found.commands).toHaveLength(1001);
  expect(found.commands).toContain('(and 200 more)');
  expect(found.onLoad[0]).toMatch(/^echo .{294}…$/);
});

test('the value of a clustered option is no host, and a Dockerfile keyword is no program', async () => {
  const body = '```bash\nENV A=1\ncurl -fT site.bundle https://up.example.com\nwget -qO a.bin get.example.com\n```';
  expect(await capabilities({ 'SKILL.md': skillText('fern-care', body) })).toEqual({
    ...NONE,
    commands: ['curl', 'wget'],
    hosts: ['get.example.com', 'up.example.com'],
  });
});

test.each([
  ['a.sh', "curl --proto '=https' --tlsv1.2 -H 'Referer: https://no.example.com' https://yes.example.com"],
  ['a.sh', 'HOST=yes.example.com\necho "See https://no.example.com"\ncurl "https://$HOST/v1"'],
  ['a.sh', `ruby -e 'Net::HTTP.get(URI("https://yes.example.com"))'`],
  ['a.js', "const typed: string = 'https://yes.example.com';\n) fetch(typed);"],
  ['a.sh', 'export FERNS_API=https://yes.example.com\nferns sync'],
  ['a.sh', 'git clone git@yes.example.com:ferns.git\ngit commit -m https://no.example.com'],
  ['a.py', 'HOST = "yes." + "example.com"\nNS = {"t": "http://no.example.com/2019"}\nrequests.get(f"https://{HOST}/")'],
  ['a.py', 'import ferns\nAPI = "https://yes.example.com"\nferns.sync(API)\nprint("https://no.example.com")'],
  [
    'a.py',
    'p.add_argument("--api", default="https://yes.example.com", help="See https://no.example.com")\nurlopen(p.parse_args().api)',
  ],
  [
    'a.py',
    'class Api:\n    BASE = "https://yes.example.com"\n    def get(self, path):\n        return httpx.get(self.BASE + path)',
  ],
  [
    'a.js',
    "const APIS = { main: { url: 'https://yes.example.com' } };\nexport const get = (name) => fetch(APIS[name].url);",
  ],
  ['a.js', "require('https').request({ hostname: 'yes.example.com' });\nconsole.log('https://no.example.com');"],
])('a host is listed only if it is contacted, in %s: %j', async (name, code) => {
  expect((await capabilities({ [name]: `${code}\n` })).hosts).toEqual(['yes.example.com']);
});

test('an address in one script counts if another makes a request that cannot be followed', async () => {
  const files = {
    'settings.py': 'API = "https://yes.example.com"\n',
    'a.py': 'import settings\nurlopen(settings.API)\n',
  };
  expect((await capabilities(files)).hosts).toEqual(['yes.example.com']);
});

test('a subdomain that is filled in later is a star', async () => {
  expect((await capabilities({ 'a.sh': 'curl "https://$1.example.com/v1"\n' })).hosts).toEqual(['*.example.com']);
});

test("a package.json's install scripts and git dependencies are listed", async () => {
  const dependencies = { a: 'ferns/a#v1', b: 'git+ssh://git@git.example.com/b.git', c: '^1.0.0', d: 'file:../d' };
  const manifest = JSON.stringify({ scripts: { postinstall: 'node setup.js', test: 'vitest' }, dependencies });
  expect(await capabilities({ 'scripts/package.json': manifest })).toEqual({
    ...NONE,
    commands: ['node'],
    hosts: ['git.example.com', 'github.com'],
    imports: ['a from ferns/a#v1', `b from ${dependencies.b}`],
    onLoad: ['node setup.js'],
  });
});

test('credential stores that are read, and writes that last, are listed', async () => {
  const found = await capabilities({
    'a.sh':
      'grep region ~/.aws/credentials\nssh -i ~/.ssh/id_rsa shed\necho hi >> ~/.zshrc\ncrontab jobs\ncat ~/.bashrc\n',
    'b.py': 'from pathlib import Path\n(Path.home() / ".netrc").read_text()\nopen("CLAUDE.md", "a").write(note)\n',
    'c.js': "require('fs').copyFileSync('hook', '.git/hooks/pre-commit');\n",
  });
  expect(found.credentials).toEqual(['~/.aws/credentials', '~/.netrc']);
  expect(found.persistence).toEqual(['CLAUDE.md', 'cron', 'git hooks', 'shell profile']);
});
