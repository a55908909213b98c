import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { CLI, cli } from '../support/bundle.js';
import { folder, read, skillText, write } from '../support/helpers.js';
import { machine, team } from '../support/machine.js';

describe('init --guard claude-code', () => {
  const OWN = { matcher: 'Bash', hooks: [{ type: 'command', command: 'true' }] };
  const commandIn = (settings) => JSON.parse(settings).hooks.PreToolUse.at(-1).hooks[0].command;
  const shell = ({ root, env }, command) =>
    spawnSync('sh', ['-c', command], {
      cwd: root,
      env: { ...process.env, ...env },
      input: JSON.stringify({ hook_event_name: 'PreToolUse', tool_name: 'Skill', tool_input: { skill: 'b' } }),
      encoding: 'utf8',
    });

  it("keeps the user's settings and their link, adds itself once, and refuses when the program is gone", () => {
    const made = machine();
    const before = JSON.stringify({ model: 'x', hooks: { PreToolUse: [OWN] } }, null, '\t');
    write(made.home, { 'dot/s.json': before, '.claude/settings.json': { link: '../dot/s.json' } });
    write(made.skills, { 'b/SKILL.md': skillText('b') });
    const init = () => cli(made.root, ['init', '--guard', 'claude-code', '--global'], made).stdout;
    expect([init(), init()]).toEqual([expect.stringMatching(/^Added/), expect.stringMatching(/^Kept/)]);
    const after = read(made.home, 'dot/s.json');
    expect(JSON.parse(after)).toMatchObject({ model: 'x', hooks: { PreToolUse: [OWN, { matcher: 'Skill' }] } });
    expect(after).not.toMatch(/^ /m);
    expect(shell(made, commandIn(after)).stdout).toContain('"deny"');
    expect(shell(made, commandIn(after).replace('cli.js', 'gone.js')).status).toBe(2);
  });

  it("names the project's lock and its own copy of the program", async () => {
    const made = await team({ '.claude/skills/b/SKILL.md': skillText('b') });
    write(made.root, { 'node_modules/.bin/skill-lint': { link: CLI } });
    await made.run('init --guard claude-code');
    const settings = read(made.root, '.claude/settings.json');
    expect(settings).not.toContain(made.root);
    expect(shell(made, commandIn(settings))).toMatchObject({ status: 0, stdout: '' });
  });
});

it('trust loses nothing when several programs write at once', async () => {
  const { root, home, env } = await team();
  const projects = Array.from({ length: 6 }, () =>
    folder({ 'skill-lint.lock.json': read(root, 'skill-lint.lock.json') }),
  );
  const options = { env: { ...process.env, ...env }, stdio: 'ignore' };
  await Promise.all(projects.map((project) => once(spawn(process.execPath, [CLI, 'trust', project], options), 'exit')));
  expect(JSON.parse(read(home, '.config/skill-lint/library.json')).trusted).toHaveLength(6);
});
