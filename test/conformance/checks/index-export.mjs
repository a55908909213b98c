// The real installer takes every skill from an exported index, byte for byte.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { project } from '../pi.mjs';

const skill = (name) =>
  `---\nname: ${name}\ndescription: Sorts ${name} files. Use when the user mentions ${name}.\n---\n\nSort them.\n`;

/** Serves the site on loopback for as long as the installer runs. */
async function addFrom({ site, installer, cwd }) {
  const { readFile } = await import('node:fs/promises');
  const { createServer } = await import('node:http');
  const { execFile } = await import('node:child_process');
  const { promisify } = await import('node:util');
  const server = createServer(({ url }, response) =>
    readFile(site + url).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    ),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}`;
  await promisify(execFile)(process.execPath, [installer, 'add', url, '--yes', '--agent', 'claude-code'], { cwd });
}

export default function check(sandbox) {
  const files = {
    'fern/SKILL.md': skill('fern'),
    'fern/references/névé.md': '# Snow\n'.repeat(500),
    'fern/assets/empty.txt': '',
  };
  const library = project(sandbox, {
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`skills/${name}`, text])),
    'skills/garden/moss/SKILL.md': skill('moss'),
    'skills/unreviewed/SKILL.md': skill('unreviewed'),
  });
  const lint = (...args) => {
    const { status, stdout, stderr } = sandbox.run(process.execPath, [sandbox.cli, ...args], { cwd: library });
    assert.equal(status, 0, stdout + stderr);
  };
  const [site, cwd] = [sandbox.folder(), sandbox.folder()];
  lint('approve', 'fern', 'moss', '--yes');
  lint('export', site, '--as', 'index');
  sandbox.evaluate(addFrom, { site, cwd, installer: path.join(sandbox.modules, 'skills/bin/cli.mjs') });
  const installed = path.join(cwd, '.claude/skills');
  assert.deepEqual(fs.readdirSync(installed).sort(), ['fern', 'moss']);
  lint('verify', installed, '--by-name');
}
