// Runs every JSON file in test/cases, so a new case needs only data. A case has an `id` and `files`, and may have `exec`
// (the executable ones), `symlinks` and `hosts`. Its `kind` is one of these:
// - `clean`: there must be no error or warning.
// - `fault`: each entry of `expect` needs an error or warning from its `rule` (an id, or a group such as `security/`),
//   in its `file` and on its `line` if it has one. With `any`, one entry is enough.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folder, git, hasFileForGit, initGit, ROOT, read, write } from '../support/helpers.js';
import { api } from '../support/source.js';

const CASES = path.join(ROOT, 'test/cases');
// These are the loaders' verdicts, which hosts.test.js replays.
const VERDICTS = 'hosts.json';

function repositoryOf({ files = {}, exec = [], symlinks = {} }) {
  const contents = Object.entries(files).map(([name, text]) => [
    name,
    exec.includes(name) ? { executable: text } : text,
  ]);
  const links = Object.entries(symlinks).map(([name, link]) => [name, { link }]);
  const root = initGit(folder(Object.fromEntries([...contents, ...links])));
  git(root, 'add', '-A');
  return root;
}

function withCrlf({ files = {}, exec = [] }) {
  const pages = Object.entries(files).filter(([name]) => /\.(md|json)$/.test(name) && !exec.includes(name));
  return Object.fromEntries(pages.map(([name, text]) => [name, text.replace(/\r?\n/g, '\r\n')]));
}

const findingsIn = async (cwd, options) =>
  (await api.lint({ cwd, shellcheck: 'off', cache: false, ...options })).findings;
const placed = (findings) => findings.map(({ rule, file, line, column }) => `${rule} ${file}:${line}:${column}`);
const isNamedBy = (name, id) => (name?.endsWith('/') ? id.startsWith(name) : id === name);

/** What is wrong, given a case and its findings. */
function problemsOf({ kind, expect: expected = [], any }, findings) {
  const loud = findings.filter(({ severity }) => severity !== 'note');
  if (kind === 'clean') return placed(loud).map((place) => `false alarm ${place}`);
  if (kind !== 'fault') return ['is neither `clean` nor `fault`'];
  if (expected.length === 0 || !expected.every(({ rule }) => api.rules.some(({ id }) => isNamedBy(rule, id)))) {
    return ['needs a known `rule` in each entry of `expect`'];
  }
  const missed = expected.filter(
    ({ rule, file, line }) =>
      !loud.some((found) => isNamedBy(rule, found.rule) && found.file === file && (!line || found.line === line)),
  );
  return any && missed.length < expected.length ? [] : missed.map(({ rule, file }) => `missed ${rule} in ${file}`);
}

describe.each(fs.readdirSync(CASES).filter((name) => name.endsWith('.json') && name !== VERDICTS))('%s', (name) => {
  test.each(JSON.parse(read(CASES, name)).map((item) => [item.kind, item.id, item]))(
    '%s: %s',
    async (_kind, _id, item) => {
      const root = repositoryOf(item);
      const findings = await findingsIn(root, { hosts: item.hosts });
      expect(problemsOf(item, findings), `Found: ${placed(findings).join(', ')}`).toEqual([]);
      // Starting git takes longer than the rules do, and this time it has nothing to add unless the case has a file for it.
      if (!hasFileForGit(item.files)) vi.stubEnv('PATH', '');
      // Neither the line endings nor the search that spares most parsing may change a finding.
      const again = await findingsIn(write(root, withCrlf(item)), { hosts: item.hosts, prefilter: false });
      expect(placed(again)).toEqual(placed(findings));
    },
  );
});

describe('the runner', () => {
  const place = { rule: 'paths/missing', file: 'a.md', line: 2 };
  const elsewhere = { ...place, line: 3 };
  const fault = (...expected) => ({ kind: 'fault', expect: expected });

  test.each([
    ['the rule', fault(place), true],
    ['its group', fault({ rule: 'paths/', file: 'a.md' }), true],
    ['no rule', fault({ file: 'a.md' }), false],
    ['another rule', fault({ ...place, rule: 'paths/outside' }), false],
    ['no place', fault(), false],
    ['one more place', fault(place, elsewhere), false],
    ['any of two places', { ...fault(place, elsewhere), any: true }, true],
    ['any, but none', { ...fault(elsewhere), any: true }, false],
    ['no finding', { kind: 'clean' }, false],
  ])('judges a case that expects %s', (_what, item, passes) => {
    expect(problemsOf(item, [{ ...place, severity: 'warning' }]).length === 0).toBe(passes);
  });
});
