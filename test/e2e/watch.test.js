import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { CLI } from '../support/bundle.js';
import { repo, SCRIPT, skillText, until, write } from '../support/helpers.js';

test('lints again what changed, and notices new and deleted skills and the config', async () => {
  const root = repo({
    'skill-lint.config.json': '{ "roots": ["skills"] }',
    'skills/a/SKILL.md': skillText('a'),
    'skills/b/SKILL.md': skillText('b', ''),
    'skills/b/a.py': 'import yaml\n',
  });
  const child = spawn(process.execPath, [CLI, '--watch', '--format', 'json=report.json'], { cwd: root });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  const after = async (files, ...expected) => {
    output = '';
    write(root, files);
    await until(() => expected.every((text) => output.includes(text)));
    return output;
  };
  try {
    await until(() => output.includes('Watching'));
    expect(
      await after(
        { 'skills/a/SKILL.md': skillText('a', '[x](x.md)') },
        'Linted 1 skill again',
        'paths/missing',
        '1 error, 2 warnings',
      ),
    ).not.toContain('body/empty');
    await after({ 'skills/a/x.md': 'x' }, 'Passed: 2 skills');
    const script = { 'skills/a/SKILL.md': skillText('a', 'Run `./a.sh`.'), 'skills/a/a.sh': SCRIPT };
    await after(script, 'scripts/not-executable');
    // The pause lets the last write's events pass, so that only the change of mode can start a run.
    await new Promise((resolve) => setTimeout(resolve, 300));
    fs.chmodSync(`${root}/skills/a/a.sh`, 0o755);
    expect(await after({}, 'Passed: 2 skills')).not.toContain('scripts/not-executable');
    await after({ 'skills/group/c/SKILL.md': skillText('c') }, 'Passed: 3 skills');
    await after({ 'skills/group': null }, 'Passed: 2 skills');
    await after({ '.claude/skills/d/SKILL.md': skillText('d') }, 'Passed: 3 skills');
    await after({ 'skill-lint.config.json': '{ "preset": ' }, 'not valid JSON');
    await after({ 'skill-lint.config.json': '{ "preset": "strict" }' }, 'error[body/empty]');
  } finally {
    child.kill();
  }
});
