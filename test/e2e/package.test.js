import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { beforeAll, describe, expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.ts';
import { releaseRepository } from '../support/distribution.js';
import { startEditor } from '../support/editor.js';
import { folder, ROOT, read, repo, skillText, snapshot } from '../support/helpers.js';

const metadata = JSON.parse(read(ROOT, 'package.json'));

// Offline and with an empty cache, so that an install which needs any other package fails.
const env = { ...process.env, npm_config_offline: 'true', npm_config_cache: folder(), npm_config_allow_git: 'all' };

function spawn(cwd, program, ...args) {
  const shell = process.platform === 'win32' && program !== process.execPath;
  return spawnSync(program, args, { cwd, env, shell, encoding: 'utf8' });
}

function succeed(...command) {
  const { status, stdout, stderr } = spawn(...command);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

const PROJECT = {
  'package.json': '{ "private": true }',
  'skills/fern-care/SKILL.md': skillText('fern-care'),
  'skills/moss-care/SKILL.md': skillText('moss-care', 'Read [the guide](references/guide.md).'),
  'use.mjs': `import { lint } from 'skill-lint';
    console.log(JSON.stringify((await lint({ shellcheck: 'off' })).findings.map(({ rule }) => rule)));`,
  'use.cjs': `const schema = require('skill-lint/schema/manifest.schema.json');
    console.log(typeof require('skill-lint').lint, schema.type);`,
  'typed.mts': `import { lint, type LintResult, type Manifest } from 'skill-lint';
    import { defineRule } from 'skill-lint/rule-api';
    const rule = defineRule({
      id: 'team/long', summary: 'Long.', why: 'Long.', severity: 'warning', examples: { bad: [], good: [] },
      check(skill, { report }) {
        if (skill.entry.text.length > 9) report({ message: 'Long.', help: 'Shorten it.' });
      },
    });
    const result: LintResult = await lint({ hosts: ['pi'], manifest: true, rules: [rule] });
    export const manifest: Manifest | undefined = result.manifest;
    // @ts-expect-error The types know the hosts.
    await lint({ hosts: ['no-such-host'] });`,
  'tsconfig.json': JSON.stringify({
    compilerOptions: { strict: true, noEmit: true, module: 'nodenext', target: 'es2022', lib: ['es2022'], types: [] },
    files: ['typed.mts'],
  }),
};

let release;
let packed;
beforeAll(() => {
  release = releaseRepository();
  [packed] = Object.values(JSON.parse(succeed(release, 'npm', 'pack', '--json')));
});

function installedFrom(source) {
  const project = folder(PROJECT);
  succeed(project, 'npm', 'install', '--no-audit', '--no-fund', source);
  return project;
}

describe('installed from a tarball', () => {
  let project;
  beforeAll(() => {
    project = installedFrom(path.join(release, packed.filename));
  });

  test('it has the same files as from a git URL', () => {
    const filesIn = (root) => {
      const { '.package-lock.json': _source, ...files } = snapshot(path.join(root, 'node_modules'));
      return Object.entries(files).map(([name, content]) => `${name} ${hash('sha256', content)}`);
    };
    expect(filesIn(installedFrom(`git+${pathToFileURL(release)}`))).toEqual(filesIn(project));
  });

  test('it brings no other package', () => {
    const installed = fs.readdirSync(path.join(project, 'node_modules'));
    expect(installed.filter((name) => !name.startsWith('.'))).toEqual(['skill-lint']);
  });

  test('npx skill-lint finds the fault and writes the manifest', () => {
    const { status, stdout } = spawn(project, 'npx', 'skill-lint', '--manifest', 'manifest.json');
    expect([status, stdout]).toEqual([1, expect.stringContaining('skills/moss-care/SKILL.md:6')]);
    const { skills, rejected } = JSON.parse(read(project, 'manifest.json'));
    expect(skills.map(({ name }) => name)).toEqual(['fern-care']);
    expect(rejected).toEqual([{ path: 'skills/moss-care', reasons: ['paths/missing'] }]);
  });

  test('every command does its job from there', async () => {
    const program = path.join(project, 'node_modules/skill-lint/dist/cli.js');
    const [cwd, home] = [repo({ 'skills/fern-care/SKILL.md': skillText('fern-care') }), folder()];
    const options = { cwd, env: { ...env, HOME: home, XDG_CONFIG_HOME: `${home}/.config` }, encoding: 'utf8' };
    const input = '{ "hook_event_name": "PreToolUse", "tool_name": "Skill", "tool_input": { "skill": "fern-care" } }';
    const runs = [
      ['new', 'bread-scale', '--description', 'Scales a dough recipe. Use when the user is baking bread.'],
      ...['init', 'list', 'prompt', 'rules', 'explain paths/missing', 'inspect skills', 'approve --all --yes', 'diff']
        .concat('install --host claude-code --global', `export ${folder()}`, 'manifest', 'verify', 'trust')
        .concat('hook claude-code', 'revoke bread-scale')
        .map((line) => line.split(' ')),
    ];
    for (const args of runs) {
      const { status, stderr } = spawnSync(process.execPath, [program, ...args], { ...options, input });
      expect(status, `${args}: ${stderr}`).toBe(0);
    }
    expect([...runs.map(([name]) => name), 'lsp'].sort()).toEqual(Object.keys(COMMANDS).sort());
    const editor = await startEditor(program, cwd);
    expect((await editor.type('skills/fern-care/SKILL.md', ''))[0].severity).toBe(1);
    await editor.stop();
  });

  test('the API and the schemas load by import and by require', () => {
    expect(JSON.parse(succeed(project, process.execPath, 'use.mjs'))).toEqual(['paths/missing']);
    expect(succeed(project, process.execPath, 'use.cjs').trim()).toBe('function object');
  });

  test('the types compile under strict, with no types of Node or of the DOM', () => {
    expect(succeed(project, process.execPath, path.join(ROOT, 'node_modules/typescript/bin/tsc'))).toBe('');
  });
});

test('publint finds no error or warning in the tarball', async () => {
  const tarball = new Uint8Array(fs.readFileSync(path.join(release, packed.filename))).buffer;
  expect((await publint({ pack: { tarball }, level: 'warning' })).messages).toEqual([]);
});

test('the tarball has the licences of what it bundles, and not the Action', () => {
  const files = packed.files.map((file) => file.path);
  expect(files).toEqual(expect.arrayContaining(['LICENSE', 'dist/LICENSES.txt', 'schema/config.schema.json']));
  expect(files).not.toContain('dist/action.js');
});

test('nothing in package.json makes npm run or build anything on install', () => {
  const triggers = /^(?:build|prepare|prepack|preinstall|install|postinstall)$/;
  expect(Object.keys(metadata.scripts).filter((name) => triggers.test(name))).toEqual([]);
  expect([metadata.workspaces, metadata.dependencies, metadata.optionalDependencies].filter(Boolean)).toEqual([]);
  // pre-commit installs every devDependency for its users, and these two download programs or rewire git.
  expect(Object.keys(metadata.devDependencies).filter((name) => /^(?:shellcheck|husky)$/.test(name))).toEqual([]);
});
