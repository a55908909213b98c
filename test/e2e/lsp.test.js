import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { CLI, cli, report } from '../support/bundle.js';
import { startEditor } from '../support/editor.js';
import { commit, folder, has, ROOT, read, repo, SCRIPT, skillText, write } from '../support/helpers.js';
import { CRASHING_PLUGIN } from '../support/reporting.js';

const A = 'skills/a/SKILL.md';
const CONFIG = 'skill-lint.config.json';
const FILES = {
  [A]: skillText('a', 'Read [the ports](references/ports.md), and run `scripts/a.sh`.'),
  'skills/a/references/ports.md': '# Ports\n',
  'skills/a/scripts/a.sh': { executable: SCRIPT },
  'skills/b/SKILL.md': skillText('b'),
};
const BROKEN = skillText('a', '🌊🌊 Read [the tides](references/tides.md).');

async function editorIn(root, options = {}) {
  const editor = await startEditor(CLI, root, { ...options, args: ['--shellcheck', 'off', ...(options.args ?? [])] });
  onTestFinished(editor.stop);
  return editor;
}

const codes = (diagnostics) => diagnostics.map(({ code }) => code);
const are =
  (...wanted) =>
  (diagnostics) =>
    JSON.stringify(codes(diagnostics)) === JSON.stringify(wanted);
const applied = (text, { edit }) =>
  TextDocument.applyEdits(TextDocument.create('', '', 0, text), Object.values(edit.changes)[0]);

test("diagnostics for unsaved text are the CLI's for those bytes, in any file of a skill", async () => {
  const root = repo(FILES);
  const editor = await editorIn(root);
  for (const [name, text] of [
    [A, BROKEN],
    [A, BROKEN.replaceAll('\n', '\r\n')],
    ['skills/a/scripts/a.sh', '#!/bin/sh\nif true; then\n'],
    ['skills/a/references/new.md', 'See [more](more.md) and\u200B\u202E this.\n'],
    ['skills/c/SKILL.md', skillText('c', '')],
  ]) {
    const shown = (await editor.type(name, text)).map(({ code, range }) => [
      code,
      range.start.line + 1,
      range.start.character + 1,
    ]);
    const { findings } = report(write(root, { [name]: text }));
    const expected = findings.filter(({ file }) => file === name).map(({ rule, line, column }) => [rule, line, column]);
    expect(shown).toEqual(expected);
    expect(shown).not.toEqual([]);
  }
});

test('findings across skills follow an edit, and the disk is left alone', async () => {
  const root = repo(FILES);
  const editor = await editorIn(root);
  expect(await editor.type('skills/b/SKILL.md', FILES['skills/b/SKILL.md'])).toEqual([]);
  editor.type('skills/b/SKILL.md', skillText('a'));
  await editor.diagnostics('skills/b/SKILL.md', (all) => codes(all).includes('library/duplicate-name'));
  expect(read(root, 'skills/b/SKILL.md')).toBe(skillText('b'));
});

test.each([
  ['the server watches', {}],
  ['the editor watches', { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } }],
])('another file and the config count as they change, when %s', async (_, capabilities) => {
  const root = repo(FILES);
  const editor = await editorIn(root, { capabilities });
  const change = (files) => {
    const changes = Object.keys(files).map((name) => ({ uri: editor.uriOf(name), type: 1 }));
    // A rename is one step. test/unit/live-project.test.js has the save that takes two.
    const saved = folder(files);
    for (const name of Object.keys(files)) fs.renameSync(`${saved}/${name}`, `${root}/${name}`);
    if (capabilities.workspace) editor.connection.sendNotification('workspace/didChangeWatchedFiles', { changes });
  };
  expect(codes(await editor.type(A, BROKEN))).toEqual(['paths/missing']);
  change({ [CONFIG]: '{ "rules": { "paths/missing": "warning" } }' });
  await editor.diagnostics(A, ([first]) => first.severity === 2);
  change({ [CONFIG]: '{ "rules": 5 }' });
  await editor.diagnostics(A, ([first]) => first.message.includes(CONFIG));
  change({ [CONFIG]: '{}', 'skills/a/references/tides.md': '# Tides\n' });
  await editor.diagnostics(A, are());
  expect(editor.messages).toEqual([expect.stringContaining('`rules` must be')]);
});

test('a config that is bad from the start is shown until it is mended', async () => {
  const root = repo({ ...FILES, [CONFIG]: '{' });
  const editor = await editorIn(root);
  expect(await editor.type(A, BROKEN)).toMatchObject([{ severity: 1, message: expect.stringContaining(CONFIG) }]);
  write(root, { [CONFIG]: '{}' });
  await editor.diagnostics(A, are('paths/missing'));
});

test('approval is one quiet notice', async () => {
  const root = repo(FILES);
  cli(root, ['approve', '--all', '--yes']);
  const editor = await editorIn(commit(root));
  expect(await editor.type(A, FILES[A])).toEqual([]);
  editor.type(A, `${FILES[A]}More.\n`);
  expect(await editor.diagnostics(A, are('approval/changed'))).toMatchObject([{ severity: 3 }]);
  expect(await editor.type(A, `${FILES[A]}More still.\n`)).toMatchObject([{ severity: 3 }]);
});

test('a crashed rule is shown, and the server lives on', async () => {
  const editor = await editorIn(repo(FILES), {
    args: ['--plugin', `${folder({ 'crash.cjs': CRASHING_PLUGIN })}/crash.cjs`],
  });
  expect((await editor.type(A, FILES[A]))[0].message).toContain('crashed');
  expect(codes(await editor.type(A, BROKEN))).toContain('paths/missing');
});

test('nothing that is run may come from the workspace', () => {
  for (const args of [
    ['--plugin', 'team-rules'],
    ['--shellcheck', 'bin/shellcheck'],
  ])
    expect(cli(folder(), ['lsp', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining('absolute') });
});

test("a skill outside the config's roots is linted by name", async () => {
  const editor = await editorIn(repo({ ...FILES, 'drafts/a/SKILL.md': BROKEN, [CONFIG]: '{ "roots": ["skills"] }' }));
  expect(codes(await editor.type('drafts/a/SKILL.md', BROKEN))).toEqual(['paths/missing']);
});

test.each(['\n', '\r\n'])('quick fixes and suppressions end the finding, where git converts %j', async (ending) => {
  const text = skillText('a', '🌊 Read [the ports](references/Ports.md).').replaceAll('\n', ending);
  const root = write(repo({ ...FILES, '.gitattributes': '* text=auto\n' }), { [A]: text });
  const editor = await editorIn(root);
  expect(await editor.type(A, text)).toHaveLength(1);
  const [fix, suppression] = await editor.ask('codeAction', A, 5, 25);
  expect(applied(text, fix)).toBe(text.replace('Ports', 'ports'));
  expect(applied(text, suppression)).toContain(`-- REASON -->${ending}🌊`);
  expect(await editor.type(A, applied(text, suppression))).toEqual([]);
});

test('a quick fix makes a script executable', async () => {
  const root = folder({ ...FILES, 'skills/a/scripts/a.sh': SCRIPT });
  const editor = await editorIn(root);
  const name = report(root).findings[0].file;
  const [{ range }] = await editor.type(name, read(root, name));
  const [{ command }] = await editor.ask('codeAction', name, range.start.line, 0);
  await editor.connection.sendRequest('workspace/executeCommand', command);
  await editor.diagnostics(name, are());
  expect(fs.statSync(`${root}/skills/a/scripts/a.sh`).mode & 0o100).not.toBe(0);
});

test('hover, completion and definition', async () => {
  const editor = await editorIn(repo(FILES));
  await editor.type(
    A,
    skillText('a', 'Read [it](references/none.md), run `scripts/a.sh`, see [more](ref', 'context: fork\n'),
  );
  const labels = async (...position) => (await editor.ask('completion', A, ...position)).map(({ label }) => label);
  expect((await editor.ask('hover', A, 3, 2)).contents.value).toContain('Read by Claude Code.');
  expect((await editor.ask('hover', A, 6, 14)).contents.value).toContain('# paths/missing');
  expect(await labels(3, 0)).toEqual(expect.arrayContaining(['license', 'allowed-tools']));
  expect(await labels(3, 0)).not.toContain('name');
  expect(await labels(3, 9)).toEqual(['fork', 'inline']);
  expect(await labels(6, 65)).toEqual(['references/ports.md', 'scripts/a.sh']);
  expect(await labels(6, 2)).toEqual([]);
  expect((await editor.ask('definition', A, 6, 40)).uri).toBe(editor.uriOf('skills/a/scripts/a.sh'));
});

test.runIf(has('nvim'))('Neovim, set up as the manual says, shows and mends a finding in unsaved text', () => {
  const root = repo(FILES);
  const setUp = /```lua.*\n([^`]+)```/.exec(read(ROOT, 'docs/editors.md'))[1];
  const home = folder({
    'bin/skill-lint': { executable: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` },
    'init.lua': setUp,
    'drive.lua': `
      vim.cmd.edit('${A}')
      vim.api.nvim_buf_set_lines(0, 5, 6, false, { '🌊 Read [the ports](references/Ports.md).' })
      assert(vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end))
      local found = vim.diagnostic.get(0)[1]
      local marked = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1]
      vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
      vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
      assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == 0 end))
      io.stdout:write(vim.json.encode({ marked, vim.fn.getline(6) }))`,
  });
  const env = { ...process.env, HOME: home, PATH: `${home}/bin:${process.env.PATH}` };
  const run = spawnSync('nvim', ['--headless', '-n', '-u', `${home}/init.lua`, '-l', `${home}/drive.lua`], {
    cwd: root,
    env,
    encoding: 'utf8',
  });
  expect(run.status, run.stderr).toBe(0);
  expect(JSON.parse(run.stdout)).toEqual(['references/Ports.md', '🌊 Read [the ports](references/ports.md).']);
});

test('a workspace opened through a link keeps its paths, and a file URI may take any form', async () => {
  const editor = await editorIn(`${folder({ link: { link: folder(FILES) } })}/link`);
  await editor.type(A, FILES[A]);
  expect(await editor.ask('definition', A, 5, 20)).toMatchObject({ uri: editor.uriOf('skills/a/references/ports.md') });
  const uri = editor.uriOf('skills/b/SKILL.md').replace('file:///', 'file:/');
  const textDocument = { uri, version: 1, languageId: 'markdown', text: skillText('b') };
  editor.connection.sendNotification('textDocument/didOpen', { textDocument });
  const position = { line: 1, character: 1 };
  expect(await editor.connection.sendRequest('textDocument/hover', { textDocument, position })).not.toBeNull();
});
