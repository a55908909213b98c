import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

/** skill-lint, installed beside the real `shellcheck` npm package, runs ShellCheck through it. */
export default function check({ node, cli, modules, env, folder, run }) {
  const system = env.PATH.split(path.delimiter)
    .map((each) => path.join(each, 'shellcheck'))
    .find((file) => !file.includes('node_modules') && fs.existsSync(file));
  assert.ok(system, 'This check needs ShellCheck on the PATH, so that the package downloads nothing.');
  // The package takes only a binary that it can write to.
  const binary = path.join(folder(), 'shellcheck');
  fs.copyFileSync(system, binary);
  fs.chmodSync(binary, 0o755);

  const installed = path.join(folder(), 'node_modules');
  fs.cpSync(path.dirname(cli), path.join(installed, 'skill-lint/dist'), { recursive: true });
  fs.symlinkSync(path.join(modules, 'shellcheck'), path.join(installed, 'shellcheck'));

  const cwd = folder();
  fs.writeFileSync(
    path.join(cwd, 'SKILL.md'),
    '---\nname: tidy\ndescription: Empties a folder.\n---\nRun `bash tidy.sh`.\n',
  );
  fs.writeFileSync(path.join(cwd, 'tidy.sh'), '#!/usr/bin/env bash\nset -euo pipefail\nrm -rf "$1/"*\n');
  const args = ['--only', 'scripts', '--shellcheck', 'required', '--no-cache', '--format', 'json'];
  const { status, stdout, stderr } = run(node, [path.join(installed, 'skill-lint/dist/cli.js'), ...args], {
    cwd,
    env: { PATH: folder(), SHELLCHECKJS_BIN: binary },
  });
  assert.equal(status, 0, stderr);
  const found = JSON.parse(stdout).findings.map(
    ({ file, line, message }) => `${file}:${line} ${/SC\d+/.exec(message)}`,
  );
  assert.deepEqual(found, ['tidy.sh:3 SC2115']);
}
