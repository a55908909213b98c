import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { CLI } from '../support/bundle.js';
import { repo, SCRIPT, skillText, write } from '../support/helpers.js';

test('lints again what changed, and notices new and deleted skills and the config', async () => {
  const root = repo({
    'skill-lint.config.json': '{ "roots": ["skills"] }',
    'skills/a/SKILL.md': skillText('a'),
    'skills/b/SKILL.md': skillText('b', ''),
    'skills/b/a.py': 'import yaml\n',
  });
  // Two pipes could be read in either order.
  const child = spawn('sh', ['-c', 'exec "$0" "$1" --watch --format json=report.json 2>&1', process.execPath, CLI], {
    cwd: root,
  });
  onTestFinished(() => child.kill());
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
  });
  // One change may start several runs, and the early ones may see a part of it.
  const lastRun = () => expect.poll(() => output.split('Changed: ').at(-1), { timeout: 60_000, interval: 20 });
  const lastRunAfter = (files) => {
    output = '';
    write(root, files);
    return lastRun();
  };

  await lastRun().toMatch(/body\/empty.*Watching/s);
  await lastRunAfter({ 'skills/a/SKILL.md': skillText('a', '[x](x.md)') }).toMatch(
    /^(?!.*body\/empty).*Linted 1 skill again.*paths\/missing.*1 error, 2 warnings/s,
  );
  await lastRunAfter({ 'skills/a/x.md': 'x' }).toContain('Passed: 2 skills');
  const script = { 'skills/a/SKILL.md': skillText('a', 'Run `./a.sh`.'), 'skills/a/a.sh': SCRIPT };
  await lastRunAfter(script).toMatch(/scripts\/not-executable.*Failed: 2 skills/s);
  // The pause lets the last write's events pass, so that only the change of mode can start a run.
  await new Promise((resolve) => setTimeout(resolve, 300));
  fs.chmodSync(`${root}/skills/a/a.sh`, 0o755);
  await lastRun().toMatch(/^(?!.*not-executable).*Passed: 2 skills/s);
  await lastRunAfter({ 'skills/group/c/SKILL.md': skillText('c') }).toContain('Passed: 3 skills');
  await lastRunAfter({ 'skills/group': null }).toContain('Passed: 2 skills');
  await lastRunAfter({ '.claude/skills/d/SKILL.md': skillText('d') }).toContain('Passed: 3 skills');
  await lastRunAfter({ 'skill-lint.config.json': '{ "preset": ' }).toContain('not valid JSON');
  await lastRunAfter({ 'skill-lint.config.json': '{ "preset": "strict" }' }).toContain('error[body/empty]');
});
