import { expect, test } from 'vitest';
import { folder, skillText } from '../support/helpers.js';
import { api } from '../support/source.js';

const LAX = '#!/usr/bin/env bash\ncurl -fsS https://example.com/a | sort >a.txt\ncd "$1"\nrm -r build\nmake\n';

async function rulesFound(config, script = LAX) {
  const cwd = folder({
    'skills/fern-care/SKILL.md': skillText('fern-care', 'Run `bash scripts/go.sh`.'),
    'skills/fern-care/scripts/go.sh': script,
    'skill-lint.config.json': JSON.stringify(config),
  });
  return (await api.lint({ cwd, shellcheck: 'off', cache: false })).findings.map(({ rule }) => rule);
}

test('a rule supersedes another only where it is on', async () => {
  const off = { 'scripts/pipefail': 'off' };
  expect(await rulesFound({})).toEqual(['scripts/pipefail']);
  expect(await rulesFound({ rules: off })).toEqual(['scripts/strict-mode']);
  expect(await rulesFound({ overrides: [{ files: 'skills/fern-care/', rules: off }] })).toEqual([
    'scripts/strict-mode',
  ]);
});

test('a waived finding still supersedes', async () => {
  expect(await rulesFound({}, LAX.replace('curl', '# skill-lint-disable-next-line scripts/pipefail\ncurl'))).toEqual(
    [],
  );
});
