import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { api, folder, git, ROOT } from '../support/helpers.js';

const cases = JSON.parse(fs.readFileSync(path.join(ROOT, 'test/cases/findings.json'), 'utf8'));

async function findingsOf({ files, exec = [], symlinks = {}, hosts }, change = (_name, text) => text, options = {}) {
  const contents = Object.entries(files).map(([name, text]) => [
    name,
    exec.includes(name) ? { executable: text } : change(name, text),
  ]);
  const links = Object.entries(symlinks).map(([name, link]) => [name, { link }]);
  const cwd = folder(Object.fromEntries([...contents, ...links]));
  git(cwd, 'init', '--quiet');
  git(cwd, 'add', '-A');
  return (await api.lint({ cwd, hosts, shellcheck: 'off', cache: false, ...options })).findings;
}

const placed = (findings) => findings.map(({ rule, file, line, column }) => `${rule} ${file}:${line}:${column}`);

test.each(cases)('$kind: $id', async (item) => {
  const findings = await findingsOf(item);
  if (item.kind === 'clean') {
    expect(placed(findings)).toEqual([]);
  } else {
    const met = item.expect.filter(({ file, line }) =>
      findings.some((found) => found.file === file && (!line || found.line === line)),
    );
    expect(met.length).toBeGreaterThanOrEqual(item.any ? 1 : item.expect.length);
  }
  const withCrlf = (name, text) => (/\.(md|json)$/.test(name) ? text.replaceAll('\n', '\r\n') : text);
  expect(placed(await findingsOf(item, withCrlf, { prefilter: false }))).toEqual(placed(findings));
});
