import { describe, expect, test } from 'vitest';
import { folder, skillText, write } from '../support/helpers.js';
import { api, lintSkill } from '../support/source.js';

const BASH = '#!/usr/bin/env bash\nset -euo pipefail\n';
const LAX = '#!/usr/bin/env bash\nset -eu\n';
const SH = '#!/bin/sh\nset -eu\n';
const PYTHON = '#!/usr/bin/env python3\n';
const NODE = '#!/usr/bin/env node\n';
const fence = (code, lang = 'bash') => `\`\`\`${lang}\n${code}\n\`\`\``;
const page = (body, extra) => ({ 'SKILL.md': skillText('fern-care', body, extra) });

/** The texts here are fragments, so these rules are tested in test/cases/scripts.json. */
const OF_WHOLE_SCRIPTS = ['scripts/undefined-name', 'scripts/broken-import', 'scripts/needs-newer-python'];

/** The errors and warnings of the group, as "rule file:line". The body starts on line 6. */
async function loud(files) {
  const findings = await lintSkill(files, { only: ['scripts'] });
  return findings
    .filter(({ rule }) => !OF_WHOLE_SCRIPTS.includes(rule))
    .map(({ rule, file, line }) => `${rule.slice(8)} ${file.split('/').at(-1)}:${line}`);
}

/** One executable script, which the instructions run. */
function running(text, more = {}) {
  const path = `scripts/a.${text.startsWith(PYTHON) ? 'py' : text.startsWith(NODE) ? 'mjs' : 'sh'}`;
  return loud({ ...page(`Run \`${path}\`.`), [path]: { executable: `${text}\n` }, ...more });
}

/** Each faulty text must give exactly one finding of the rule, on its last line, and each sound text none at all. */
function judge(rule, faulty, sound) {
  test.each(faulty)('reports %j', async (text) => {
    expect(await running(text)).toEqual([expect.stringMatching(`^${rule} a\\.\\w+:${text.split('\n').length}$`)]);
  });
  test.each(sound)('accepts %j', async (text) => {
    expect(await running(text)).toEqual([]);
  });
}

describe('how a script is run', () => {
  const script = { 'scripts/a.sh': `${BASH}echo ok\n` };
  test.each([
    'Execute `./scripts/a.sh`.',
    'Use `scripts/a.sh --all` for this.',
    'Run the bundled script `scripts/a.sh`.',
    'Run scripts/a.sh on the file.',
    'State: !`scripts/a.sh`',
    fence('cat x | "${CLAUDE_SKILL_DIR}/scripts/a.sh" -'),
    fence('"$SKILL_DIR"/scripts/a.sh'),
    fence('{baseDir}/scripts/a.sh <file>'),
    fence('<skill-dir>/scripts/a.sh'),
    fence('cd scripts && ./a.sh'),
    fence('out=$(MODE=1 scripts/a.sh)'),
    fence('$ scripts/a.sh\nok', 'console'),
    fence('./scripts/a.sh input.csv', ''),
    fence('scripts/a.sh', ''),
    `1. Then:\n\n   ${fence('scripts/a.sh').replaceAll('\n', '\n   ')}`,
    `${fence('bash scripts/a.sh')}\n\n${fence('scripts/a.sh')}`,
    fence('source env.sh && scripts/a.sh'),
    'If the node is down, run `scripts/a.sh`.',
    fence('PATH=/x timeout_s=3 ./scripts/a.sh'),
    'Do not skip this: run `scripts/a.sh`.',
  ])('directly in %j', async (body) => {
    expect(await loud({ ...page(body), ...script })).toEqual(['not-executable a.sh:1']);
  });

  test.each([
    'Run `bash -x scripts/a.sh`.',
    'Run `scripts/a.sh` with bash.',
    'See `scripts/a.sh` for the details.',
    'Never run `scripts/a.sh` yourself.',
    `Run \`scripts/a.sh\`:\n\n${fence('bash "$DIR/scripts/a.sh"')}`,
    fence('chmod +x scripts/a.sh\nscripts/a.sh'),
    fence('cat scripts/a.sh'),
    fence('. scripts/a.sh'),
    fence('/usr/bin/env bash \\\n  scripts/a.sh'),
    fence('uv run --with x "$DIR/scripts/a.sh"'),
    fence('other/a.sh'),
    fence('scripts/a.sh    # checks\nscripts/b.sh', ''),
    fence('scripts/a.sh', 'text'),
  ])('not directly in %j', async (body) => {
    expect(await loud({ ...page(body), ...script })).toEqual([]);
  });

  test.each([
    ['a hook', page('Ask.', 'hooks:\n  Stop:\n    - hooks:\n        - command: ./scripts/a.sh\n')],
    ['another page', { ...page('Read `references/use.md`.'), 'references/use.md': fence('scripts/a.sh') }],
    ['another script', { 'scripts/b.sh': `${BASH}"$(dirname "$0")/a.sh"\n` }],
  ])('directly by %s', async (_, files) => {
    expect(await loud({ ...files, ...script })).toEqual(['not-executable a.sh:1']);
  });

  test.each(['sh scripts/a.sh', '/bin/sh -e "$DIR/scripts/a.sh" x'])('with sh in %j', async (command) => {
    expect(await loud({ ...page(fence(command)), ...script })).toEqual(['run-with-sh SKILL.md:7']);
    expect(await loud({ ...page(fence(command)), 'scripts/a.sh': `${LAX}echo ok\n` })).toEqual([]);
  });
});

describe('shebang', () => {
  test.each(['', '\n#!/bin/bash\n', ' #!/bin/bash\n', '# !/bin/bash\n', '#!bash\n', '#!/opt/homebrew/bin/bash\n'])(
    'reports a script that starts with %j',
    async (start) => {
      expect(await running(`${start}set -euo pipefail\nls`)).toEqual(['shebang a.sh:1']);
    },
  );

  test.each(['scripts/a.py', 'scripts/a.js', 'bin/a'])('reports %s with none', async (path) => {
    expect(await loud({ ...page(fence(`./${path} x`)), [path]: { executable: 'x = 1\n' } })).toEqual([
      `shebang ${path.split('/')[1]}:1`,
    ]);
  });
});

describe('line ends', () => {
  test('a Python shebang with CRLF cannot start', async () => {
    const executable = `${PYTHON}print(1)\n`.replaceAll('\n', '\r\n');
    expect(await loud({ 'scripts/a.py': { executable } })).toEqual(['crlf a.py:1']);
  });

  test('other findings keep their lines', async () => {
    expect(await running(`${BASH}\nmapfile x\n`.replaceAll('\n', '\r\n'))).toEqual([
      'crlf a.sh:1',
      'needs-bash-4 a.sh:4',
    ]);
  });
});

describe('strict mode', () => {
  test.each([
    '#!/bin/sh\nmake\nls',
    '#!/bin/bash\nset -u\nmake\nmake test\nexit $?',
    '#!/bin/bash\nset -u\nmake\n[ -f out ]',
    '#!/bin/bash\n# set -e\nmake\nls',
    '#!/bin/bash\nset -uo pipefail\nmake\necho done',
    '#!/bin/bash\necho "set -e"\nmake\nls',
    '#!/bin/bash\nset -- -e\nmake\nls',
    '#!/bin/bash\nmain() { make; ls; }\nmain "$@"',
    '#!/bin/bash\nset -u\nmake\nif [ -z "$1" ]; then exit 1; fi\nls',
  ])('reports %j', async (text) => {
    expect(await running(text)).toEqual(['strict-mode a.sh:1']);
  });

  judge(
    'strict-mode',
    [`${BASH}set +e\nmake; ls`],
    [
      '#!/bin/bash -eu\nmake',
      '#!/bin/sh\nexec sort "$@"',
      '#!/bin/bash\necho "$1" | tr a b\necho done',
      '#!/usr/bin/env -S bash -euo pipefail\nmake | sort',
      '#!/bin/bash\nset -Eeuo pipefail\nmake | sort',
      '#!/bin/bash\nset -e\nset -u\nset -o pipefail\nmake | sort',
      '#!/bin/bash\nset -o nounset -o pipefail -o errexit\nmake | sort',
      `${BASH}set +e\nmake\nset -e\nls`,
      '#!/bin/bash\nset -u\nmake\nexit $?',
    ],
  );

  test('options may come from a sourced file, which needs none itself', async () => {
    const files = { 'scripts/strict.sh': 'set -euo pipefail\n', 'scripts/lib.sh': 'mkdir -p x\nls | sort\n' };
    const text = '#!/bin/bash\n. "$(dirname "$0")/strict.sh"\nsource "$(dirname "$0")/lib.sh"\nmake | sort';
    expect(await running(text, files)).toEqual([]);
  });
});

test.each([
  '. ./scripts/lib.sh',
  '[ -f x ] && . "$DIR/lib.sh"',
  'source "$(cd "$(dirname "$0")" && pwd)/lib.sh"',
  'lib="$(dirname "$0")/lib.sh"\n. "$lib"',
])('a file that %j sources needs no strict mode', async (code) => {
  expect(await running(BASH + code, { 'scripts/lib.sh': 'mkdir -p x\nmake | sort\n' })).toEqual([]);
});

describe('pipefail', () => {
  judge(
    'pipefail',
    [
      ...[
        'curl -f "$1" | jq .',
        'cat "$1" | wc -l',
        'grep ERROR "$1" | sort | head',
        'n=$(git log | wc -l)',
        'npm test 2>&1 | tee log',
        'if make | tee log; then echo ok; fi',
        'make | tee log || exit 1',
        'echo "$1" | jq . | sort',
        'sort < "$1" | uniq',
        'for f in a b; do cat "$f"; done | sort',
        '# set -o pipefail\nfind "$1" | while read -r f; do echo "$f"; done',
        'set -o pipefail\nset +o pipefail\nmake | sort',
      ].map((code) => LAX + code),
      '#!/bin/bash\nmake | sort',
      `${SH}make | sort`,
      `${LAX}npm test | grep -v WARN`,
    ],
    [
      ...[
        'printf "%s" "$1" | sed s/a/b/ | cut -d , -f 1 | sort',
        'if git status | grep -q x; then echo ok; fi',
        'n=$(ls x 2>/dev/null | wc -l)',
        'make | sort || true',
        'make | sort\nexit "${PIPESTATUS[0]}"',
        'echo "a | b"; make || ls',
        'case $1 in a | b) ls ;; esac',
      ].map((code) => LAX + code),
    ],
  );
});

describe('syntax', () => {
  test.each([
    'echo "a',
    'for x in a; do\nls',
    'case $1 in a) ls ;;',
    'f() {\nls',
    'ls\nfi',
    'x=$(ls',
    '[ -f x]',
    'if ls; ls; fi',
  ])('reports %j', async (code) => {
    expect(await running(BASH + code)).toEqual([expect.stringMatching(/^syntax /)]);
  });
});

describe('bash in sh', () => {
  judge(
    'bash-in-sh',
    [
      'a=(1 2)',
      'source ./x',
      'function f { ls; }',
      'cat <<< "$1"',
      'diff <(ls) x',
      'echo "${1//a/b}"',
      'echo "${1:0:2}"',
    ]
      .concat(['set -o pipefail', '[ "$1" == a ]', 'ls &> x', 'touch a.{b,c}', 'echo "${1,,}"', '((n++))'])
      .map((code) => SH + code),
    [
      'f() { local a; }',
      'echo "[[ ${1%.*} $((1 + 2)) ]]"',
      'tr "[[:upper:]]" x',
      '(set -o pipefail) 2>/dev/null && set -o pipefail',
    ].map((code) => SH + code),
  );
});

describe('platforms', () => {
  const commands = [
    'sed -i -e s/a/b/ x',
    'sed -Ei s/a/b/ x',
    "sed -i '' s/a/b/ x",
    'sed --in-place s/a/b/ x',
    'find . -exec sed -i s/a/b/ {} +',
    'x=$(date -d yesterday +%F)',
    'date -u -v-1d',
    'date -r 1700000000',
    'open -a Preview x',
    'date -j -f %F 2020-01-01',
    'stat -c %s x',
    'stat -f%z x',
    'grep -oP "a" x',
    'find . -printf %p',
    'head -n -1 x',
    'base64 -w0 x',
    'ls | xargs -n 1 -d , echo',
    'du -sb x',
    'cp --parents a b',
    'timeout 5 make',
    'cat x | pbcopy',
    'date -d "$1" || exit 1',
  ];
  judge(
    'unportable-command',
    commands.map((code) => BASH + code),
    [
      'sed -i.bak s/a/b/ x',
      'date -u +%F',
      'stat -f .',
      'ls | xargs -n 1 git branch -d',
      'echo "sed -i x"',
      'date -d x 2>/dev/null || date -v-1d',
      'if stat -c %s x >/dev/null 2>&1; then stat -c %s x; else stat -f %z x; fi',
      `if [ "$(uname)" = Darwin ]; then sed -i '' x y; else sed -i x y; fi`,
      'if command -v timeout; then timeout 5 make; fi',
      '# Needs GNU date.\ndate -d x',
    ].map((code) => BASH + code),
  );

  test.each(commands)('reports %j in a fence and in a code span', async (code) => {
    expect(await loud(page(fence(code)))).toEqual(['unportable-command SKILL.md:7']);
    if (code.split(' ').length > 2)
      expect(await loud(page(`Run \`${code}\`.`))).toEqual(['unportable-command SKILL.md:6']);
  });

  test.each([
    [page(fence('date -v-1d'), 'compatibility: macOS\n'), 0],
    [page(fence('date -v-1d'), 'compatibility: Linux\n'), 1],
    [page(fence('date -d x'), 'compatibility: macOS and Linux\n'), 1],
    [page(`## Requirements\n\n- Ubuntu 22.04\n\n## Use\n\n${fence('date -d x')}`), 0],
    [page(`On macOS:\n\n${fence('date -v-1d')}\n\nOn Linux:\n\n${fence('date -d x')}`), 0],
    [page(fence('date -v-1d # macOS\ndate -d x # Linux')), 0],
    [page('Do not use `sed -i s/a/b/ x`.'), 0],
    [page(fence('RUN sed -i s/a/b/ x', 'dockerfile')), 0],
    [page(fence('mapfile -t a < x')), 1],
    [page(fence('mapfile -t a < x'), 'compatibility: Requires Bash >= 4.4\n'), 0],
  ])('%j gives %i', async (files, count) => {
    expect(await loud(files)).toHaveLength(count);
  });

  judge(
    'needs-bash-4',
    [
      'readarray -t a < x',
      'f() { local -A a; }',
      'echo "${1^^}"',
      'shopt -s globstar',
      'make |& sort',
      'echo "${a[-1]}"',
    ].map((code) => BASH + code),
    ['declare -ra a=(1)', 'echo "${a[@]: -1}"', '((BASH_VERSINFO[0] >= 4)) || exit 1\nmapfile a'].map(
      (code) => BASH + code,
    ),
  );
});

describe('counting parents', () => {
  judge(
    'counts-parents',
    [
      `${BASH}here="$(cd "$(dirname "\${BASH_SOURCE[0]}")" && pwd)"\nroot="$here/../../.."`,
      `${BASH}root=$(cd "$(dirname "$0")/../.." && pwd)`,
      `${BASH}root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")`,
      `${BASH}cd "\${0%/*}"\ncd ../../..`,
      `${BASH}skill=$(dirname "$0")/..\ncat "$skill/../other/x"`,
      `${PYTHON}root = Path(__file__).parent.parent.parent`,
      `${PYTHON}HERE = Path(__file__).resolve().parent\nSKILL = HERE.parent\nx = open(SKILL.parent / "x")`,
      `${PYTHON}root = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))`,
      `${PYTHON}sys.path.insert(0, os.path.join(os.path.dirname(__file__), "..", "..", "lib"))`,
      `${PYTHON}x = Path(__file__).parent / "../../x"`,
      `${NODE}const root = path.resolve(__dirname, '../../..');`,
      `${NODE}const here = dirname(fileURLToPath(import.meta.url));\nread(join(here, '..', '..', 'x'));`,
      `${NODE}read(new URL('../../x', import.meta.url));`,
      `${NODE}read(\`\${import.meta.dirname}/../../x\`);`,
      `${NODE}import x from '../../lib/x.js';`,
    ],
    [
      `${BASH}here="$(cd "$(dirname "\${BASH_SOURCE[0]}")/.." && pwd)"\ncat "$here/assets/../x"`,
      `${BASH}echo "$0"; cd "$1"; cd ../..`,
      `${PYTHON}x = Path(__file__).resolve().parents[1] / "assets" / "x"`,
      `${PYTHON}x = os.path.join(os.path.dirname(os.path.dirname(__file__)), "assets")`,
      `${PYTHON}# Path(__file__).parents[4]\nprint(__file__, "../../..", Path(sys.argv[1]).parents[4])`,
      `${PYTHON}for above in Path(__file__).parents: print(above)`,
      `${NODE}read(new URL('../x', import.meta.url), join(__dirname, '..', 'x'));`,
    ],
  );
});

describe('frontmatter as environment', () => {
  const reads = [
    `${BASH}echo "\${FERN_ROOT:-.}"`,
    `${PYTHON}\nos.environ["FERN_ROOT"]`,
    `${NODE}\nprocess.env.FERN_ROOT;`,
  ];
  const fields = ['FERN_ROOT: x\n', 'env:\n  FERN_ROOT: npm run test\n', 'metadata:\n  fern-root: x\n'];
  test.each(reads.flatMap((text) => fields.map((field) => [text, field])))(
    'reports %j with %j',
    async (text, field) => {
      expect(await running(text, page('Ask.', field))).toEqual([
        expect.stringMatching(/^frontmatter-as-environment a\.\w+:3$/),
      ]);
    },
  );

  test.each([
    page('Ask.', 'metadata:\n  requires:\n    env: [FERN_ROOT]\n'),
    page('Ask.', 'env:\n  FERN_ROOT: The folder of ferns\n'),
    page('Run `FERN_ROOT=x scripts/a.sh`.', fields[0]),
  ])('accepts %j', async (files) => {
    expect(await running(reads[0], files)).toEqual([]);
  });
});

describe('imports', () => {
  judge(
    'undeclared-import',
    [
      `${PYTHON}import os, requests`,
      `${PYTHON}def f():\n    from bs4.element import Tag`,
      `${PYTHON}# /// script\n# dependencies = ["rich"]\n# ///\nimport rich\nimport httpx as h`,
      `${NODE}const x = require("@scope/x/y");`,
      `${NODE}import {\n  a,\n} from 'chalk';`,
    ],
    [
      `${PYTHON}from __future__ import annotations\nimport tomllib, xml.etree\nfrom . import x`,
      `${PYTHON}try:\n    import yaml\nexcept ImportError:\n    yaml = None`,
      `${PYTHON}"""\nimport requests\n"""\n# import rich`,
      `${PYTHON}"""Requires: requests"""\nimport requests`,
      `${NODE}import 'node:test'; import 'fs/promises'; import 'npm:chalk@5'; // import 'x'`,
      `${NODE}try {\n  await import('sharp');\n} catch {}`,
    ],
  );

  test.each([
    [{ 'requirements.txt': 'PyYAML>=6\n' }, 0],
    [{ 'scripts/pyproject.toml': '[project]\ndependencies = ["pyyaml"]\n' }, 0],
    [{ 'scripts/yaml.py': '' }, 0],
    [{ 'references/setup.md': fence('python3 -m pip install \\\n  pyyaml') }, 0],
    [page('Ask.', 'compatibility: Python 3 with PyYAML\n'), 0],
    [page('Run `uv run --with pyyaml scripts/a.py`.'), 0],
    [page('## Dependencies\n\n- PyYAML'), 0],
    [page('Needs:\n\n- PyYAML\n'), 0],
    [{ 'requirements.txt': 'requests\n' }, 1],
    [page('It reads the list with `yaml`.'), 1],
    [page('It reads the list with PyYAML.'), 0],
    [page('## Setup\n\n```yaml\npot: 1\n```'), 1],
    [page('Ask.', 'compatibility: Requires a yaml file\n'), 1],
    [page('It needs a YAML file, such as config.yaml, with the `.yaml` extension.'), 1],
  ])('with %j, yaml gives %i', async (files, count) => {
    expect(await running(`${PYTHON}import yaml`, files)).toHaveLength(count);
  });

  test('a list above the skill makes it a note only while it names the package, whatever is cached', async () => {
    const cwd = folder({
      'requirements.txt': 'pyyaml\n',
      'skills/fern-care/SKILL.md': skillText('fern-care'),
      'skills/fern-care/a.py': 'import yaml\n',
    });
    const severities = async () =>
      (await api.lint({ cwd, only: ['scripts/undeclared-import'], notes: true, cache: true })).findings.map(
        ({ severity }) => severity,
      );
    expect(await severities()).toEqual(['note']);
    write(cwd, { 'requirements.txt': 'pytest\n' });
    expect(await severities()).toEqual(['warning']);
  });

  test('a package.json declares only its dependencies', async () => {
    const manifest = { 'package.json': '{ "name": "sharp", "dependencies": { "chalk": "5" } }' };
    expect(await running(`${NODE}import 'chalk';\nimport 'sharp';`, manifest)).toEqual(['undeclared-import a.mjs:3']);
  });
});

describe('prompts', () => {
  judge(
    'interactive-prompt',
    [
      `${BASH}read -rp "Go? " a`,
      `${BASH}echo "Go? [y/N]"\nread -r a`,
      `${BASH}read -r a < /dev/tty`,
      `${BASH}select a in b c; do break; done`,
      `${PYTHON}if input("Go? ") != "y": exit()`,
      `${PYTHON}key = getpass.getpass()`,
      `${NODE}await rl.question('Go? ');`,
    ],
    [
      `${BASH}read -t 5 -p "Go? " a`,
      `${BASH}echo "Rows:"\nread -r a <<< "$1"`,
      `${BASH}echo "Rows:"\nwhile read -r a; do echo "$a"; done`,
      `${BASH}if [ -z "$1" ]; then read -rp "Name: " a; fi`,
      `${PYTHON}line = input()\nform.input("x")  # input("y")`,
      `${PYTHON}if sys.stdin.isatty():\n    input("Go? ")`,
      `${PYTHON}name = args.name or input("Name: ")`,
    ],
  );
});
