import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { inspect } from 'node:util';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { api, cli } from '../support/bundle.js';
import { folder, ROOT, skillText, write } from '../support/helpers.js';

/** Runs an ES module in a project that has this package installed, and returns what it prints as JSON. */
function runIn(root, code) {
  write(root, {
    'use.mjs': `const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);${code}`,
  });
  fs.mkdirSync(path.join(root, 'node_modules'));
  fs.symlinkSync(ROOT, path.join(root, 'node_modules/skill-lint'), 'junction');
  return JSON.parse(execFileSync(process.execPath, ['use.mjs'], { cwd: root, encoding: 'utf8' }));
}

/** The names that TypeScript lets a program use as values. */
function valuesDeclaredIn(file) {
  const root = folder({ 'use.ts': `import * as all from ${JSON.stringify(file)}; export default all;` });
  const user = path.join(root, 'use.ts');
  const program = ts.createProgram([user], { module: ts.ModuleKind.Preserve, noLib: true, types: [] });
  const all = program.getSourceFile(user).statements[1].expression;
  return program
    .getTypeChecker()
    .getTypeAtLocation(all)
    .getProperties()
    .map(({ name }) => name)
    .sort();
}

test('the package exports what the manual shows, and nothing else', () => {
  expect(Object.keys(api).sort().join(' ')).toBe(
    'DriftError HOSTS IncompleteLintError SkillLintError defineRule diffManifests lint openManifest rules runExample spanOf testRule verify',
  );
});

describe.each([
  ['skill-lint', 'index'],
  ['skill-lint/rule-api', 'rule-api'],
])('%s', (name, file) => {
  test('gives the values that its types declare, by import and by require', () => {
    const [imported, required] = runIn(
      folder(),
      `const names = (all) => Object.keys(all).filter((key) => !['default', 'module.exports'].includes(key)).sort();
      console.log(JSON.stringify([names(await import('${name}')), names(require('${name}'))]));`,
    );
    expect(imported).toContain('defineRule');
    expect(required).toEqual(imported);
    expect(valuesDeclaredIn(path.join(ROOT, 'dist', `${file}.js`))).toEqual(imported);
  });
});

test('reading approved skills loads no rule, and looking at `rules` does', () => {
  const root = folder({ 'skills/fern-care/SKILL.md': skillText('fern-care') });
  expect(cli(root, ['manifest', '--out', 'manifest.json']).status).toBe(0);
  const seen = runIn(
    root,
    `import { diffManifests, openManifest, rules, verify } from 'skill-lint';
    import { readFileSync } from 'node:fs';
    const sources = () => Object.keys(require.cache).map((file) => readFileSync(file, 'utf8'));
    const isLoaded = () => sources().some((code) => /id:.paths.missing/.test(code));
    const manifest = require('./manifest.json');
    const approved = openManifest('manifest.json');
    console.log(JSON.stringify({
      names: approved.list().map(({ name }) => name),
      text: approved.readText('fern-care'),
      passed: verify({ manifest: 'manifest.json' }).passed,
      changes: diffManifests({ ...manifest, skills: [] }, manifest).length,
      before: isLoaded(),
      hasRule: rules.some(({ id }) => id === 'paths/missing'),
      after: isLoaded(),
    }));`,
  );
  const text = skillText('fern-care');
  expect(seen).toEqual({
    names: ['fern-care'],
    text,
    passed: true,
    changes: 1,
    before: false,
    hasRule: true,
    after: true,
  });
});

test('`rules` is an array to all that asks', () => {
  const { rules } = api;
  expect(Array.isArray(rules)).toBe(true);
  expect(inspect(rules)).toContain(rules[0].id);
  expect([[...rules].length, [].concat(rules).length, Object.keys(rules).length]).toEqual(Array(3).fill(rules.length));
  expect(JSON.parse(JSON.stringify(rules)).map(({ id }) => id)).toContain('paths/missing');
});

test('errors from the linter are instances of the exported classes', async () => {
  const cwd = folder({ 'skills/fern-care/SKILL.md': skillText('fern-care') });
  const crash = () => {
    throw new Error('Broken.');
  };
  const rule = {
    id: 'team/crash',
    summary: 'A.',
    why: 'B.',
    severity: 'error',
    examples: { bad: [], good: [] },
    check: crash,
  };
  await expect(api.lint({ cwd, paths: ['nowhere'] })).rejects.toBeInstanceOf(api.SkillLintError);
  await expect(api.lint({ cwd, rules: [rule], shellcheck: 'off' })).rejects.toBeInstanceOf(api.IncompleteLintError);
});
