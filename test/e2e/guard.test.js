import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, cli } from '../support/bundle.js';
import { folder, read, SCRIPT, skillText, write } from '../support/helpers.js';
import { machine, TEAM, team } from '../support/machine.js';

const INSTALL = 'install --host claude-code --global --shellcheck off';
const APPROVE = 'approve --global --yes --shellcheck off';
const LIBRARY = '.config/skill-lint/library.json';
const START = { hook_event_name: 'SessionStart', source: 'startup' };
const RELOAD = { hook_event_name: 'ConfigChange', source: 'skills' };
const call = (skill) => ({ hook_event_name: 'PreToolUse', tool_name: 'Skill', tool_input: { skill } });
const typed = (name) => ({ hook_event_name: 'UserPromptExpansion', command_name: name });

/** Gives a function that sends the hook an event, and returns the reason for a refusal. */
const hookOf =
  ({ root, env }, ...flags) =>
  (event, more) => {
    const input = JSON.stringify({ session_id: 's', cwd: root, ...event });
    const { status, stdout, stderr } = cli(root, ['hook', 'claude-code', ...flags], {
      input,
      env: { ...env, ...more },
    });
    if (status !== 0) return `${status} ${stderr}`;
    const reply = JSON.parse(stdout || '{}');
    return reply.reason ?? reply.hookSpecificOutput?.permissionDecisionReason ?? reply.systemMessage;
  };

describe('hook claude-code', () => {
  it('passes an installed skill and a built-in, and refuses a changed one from the model or the user', async () => {
    const made = await team();
    const hook = hookOf(made);
    await made.run(INSTALL);
    expect([START, call('a'), typed('a'), call('simplify')].map((event) => hook(event))).toEqual(
      Array(4).fill(undefined),
    );
    write(made.skills, { 'a/scripts/a.sh': `${SCRIPT}echo more\n` });
    expect(hook(call('/a'))).toMatch(/"scripts\/a.sh" has changed.*approve --global '.*my home/);
    expect(hook(typed('a'))).toContain('has changed');
  });

  it('finds a skill or a command under each form of its name', async () => {
    const made = machine({
      'web/.claude/skills/deep/SKILL.md': skillText('deep'),
      '.claude/commands/git/go.md': 'Go.',
    });
    write(made.skills, {
      'folder/SKILL.md': skillText('given'),
      'box/.claude-plugin/plugin.json': '{"name":"hid","commands":{"inline":{"content":"Go."}}}',
      'box/skills/inner/SKILL.md': skillText('called'),
    });
    const hook = hookOf(made);
    const names = ['given', 'deep', 'web:deep', 'git:go', 'hid:inner', 'hid:called', 'called', 'hid:inline'];
    const passing = () => names.filter((name) => !hook(call(name))?.includes('not approved'));
    expect(passing()).toEqual([]);
    expect(hook(START)).toMatch(/box is not approved\. It is a plugin/);
    expect(passing()).toEqual([]);
    await made.run(`${APPROVE} --force given deep git:go hid`);
    expect(names.filter((name) => hook(call(name)))).toEqual([]);
  });

  it('judges an installed plugin where it runs, by a trusted lock and with its package', async () => {
    const plugin = {
      '.claude-plugin/plugin.json': '{"name":"tools","version":"1.0.0"}',
      'bin/tool': { executable: SCRIPT },
      'commands/go.md': 'Go.\n',
      'skills/b/SKILL.md': skillText('b'),
    };
    const made = await team({
      ...Object.fromEntries(Object.entries(plugin).map(([name, content]) => [`tools/${name}`, content])),
      '.claude-plugin/marketplace.json':
        '{"name":"m","owner":{"name":"x"},"plugins":[{"name":"tools","source":"./tools"}]}',
    });
    const plugins = path.join(made.home, '.claude/plugins');
    const installPath = write(path.join(plugins, 'cache/m/tools/1.0.0'), plugin);
    write(plugins, { 'installed_plugins.json': JSON.stringify({ plugins: { 'tools@m': [{ installPath }] } }) });
    const hook = hookOf(made);
    const refusals = () => ['tools:b', 'tools:go'].map((name) => hook(call(name)) ?? 'passes');
    expect(refusals()).toEqual(Array(2).fill(expect.stringContaining('not approved')));
    await made.run('trust');
    expect(refusals()).toEqual(['passes', 'passes']);
    write(installPath, { 'bin/tool': `${SCRIPT}echo more\n` });
    expect(refusals()).toEqual(Array(2).fill(expect.stringContaining('package that has changed')));
    const known = { m: { source: { source: 'directory' }, installLocation: made.root } };
    write(plugins, { 'known_marketplaces.json': JSON.stringify(known) });
    expect(refusals()).toEqual(['passes', 'passes']);
  });

  it("does not hold a plugin's skill against another of its name", async () => {
    const made = await team();
    const hook = hookOf(made);
    await made.run(INSTALL);
    write(made.skills, { 'box/.claude-plugin/plugin.json': '{"name":"box"}', 'box/skills/b/SKILL.md': skillText('b') });
    hook(START);
    expect([hook(call('b')), hook(call('box:b'))]).toEqual([undefined, expect.stringContaining('not approved')]);
  });

  it('refuses text that was altered or unapproved when the host read it, until it is read again', async () => {
    const made = await team();
    const hook = hookOf(made);
    await made.run(INSTALL);
    write(made.skills, { 'b/SKILL.md': skillText('b', 'Altered.'), 'c/SKILL.md': skillText('c') });
    hook(START);
    write(made.skills, { 'b/SKILL.md': TEAM['skills/team/b/SKILL.md'], c: null });
    expect([hook(call('b')), hook(call('c'))]).toEqual(
      Array(2).fill(expect.stringContaining('since Claude Code read it')),
    );
    hook(RELOAD);
    write(made.root, { 'skills/team/b/SKILL.md': skillText('b', 'Second.') });
    await made.approve();
    await made.run(INSTALL);
    expect(hook(call('b'))).toBeUndefined();
  });

  it("counts a project's lock only while it is trusted or named", async () => {
    const made = await team({ '.claude/skills/b/SKILL.md': skillText('b') });
    const hook = hookOf(made);
    expect(hook(call('b'))).toContain('skill-lint trust');
    expect(hookOf(made, '--lock', 'skill-lint.lock.json')(call('b'))).toBeUndefined();
    await made.run('trust');
    expect(hook(call('b'))).toBeUndefined();
    write(made.root, { 'own/skill-lint/library.json': read(made.home, LIBRARY) });
    await made.run('trust --remove');
    expect(hook(call('b'))).toContain('not approved');
    expect(hook(call('b'), { XDG_CONFIG_HOME: path.join(made.root, 'own') })).toContain('lies in the project');
    await made.run('trust');
    await made.run('revoke b');
    expect(hook(call('b'))).toContain('not approved');
  });

  it('refuses whenever it cannot tell', async () => {
    const made = await team();
    const hook = hookOf(made);
    await made.run(INSTALL);
    expect([{}, call(undefined), typed(7)].map((event) => hook(event)[0])).toEqual(['2', '2', '2']);
    expect(hookOf(made, '--lock', 'absent.json')(call('a'))).toMatch(/^2 .*absent\.json/);
    expect(hook(call('a'))).toBeUndefined();
    fs.appendFileSync(path.join(made.home, LIBRARY), '}');
    expect(hook(call('a'))).toMatch(/^2 .*library\.json:\d+/);
    expect([(await made.run(INSTALL)).status, (await made.run('trust')).status]).toEqual([2, 2]);
    expect(read(made.home, LIBRARY)).toMatch(/\n}$/);
  });
});

describe('init --guard claude-code', () => {
  const OWN = { matcher: 'Bash', hooks: [{ type: 'command', command: 'true' }] };
  const commandIn = (settings) => JSON.parse(settings).hooks.PreToolUse.at(-1).hooks[0].command;
  const shell = ({ root, env }, command) =>
    spawnSync('sh', ['-c', command], {
      cwd: root,
      env: { ...process.env, ...env },
      input: JSON.stringify(call('b')),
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

  it.each(['{', '[]', '{"hooks":{"PreToolUse":{}}}'])('leaves %s as it is', async (text) => {
    const { root, run } = machine({ '.claude/settings.json': text });
    expect((await run('init --guard claude-code')).status).toBe(2);
    expect(read(root, '.claude/settings.json')).toBe(text);
  });
});

describe('verify --installed, approve --global and revoke --global', () => {
  it("follow the installer's links through every host's folders", async () => {
    const { home, run } = machine();
    write(home, {
      '.agents/skills/b/SKILL.md': skillText('b'),
      '.claude/skills/b': { link: '../../.agents/skills/b' },
      '.claude/skills/dangling': { link: 'nowhere' },
      '.gemini/skills/c/SKILL.md': skillText('c'),
      '.pi/agent/skills/d.md': skillText('d'),
      '.pi/agent/skills/README.md': 'My skills.',
    });
    const states = async () =>
      JSON.parse((await run('verify --installed --format json')).stdout).skills.map(({ state }) => state);
    expect(await states()).toEqual(Array(3).fill('unapproved'));
    expect((await run(`${APPROVE} --all`)).status).toBe(0);
    expect(await states()).toEqual(Array(3).fill('approved'));
    await run('revoke --global b');
    expect(await run('verify --installed')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('skills/b is not'),
    });
  });

  it("approve nothing of a project's unless it is named alone, and no errors unless forced", async () => {
    const { run, skills } = machine({ '.claude/skills/b/SKILL.md': skillText('b', 'Theirs.') });
    write(skills, { 'b/SKILL.md': skillText('b'), 'c/SKILL.md': skillText('c', 'Read [this](absent.md).') });
    expect((await run(`${APPROVE} b`)).stderr).toContain('Give the path');
    expect(await run(`${APPROVE} --all`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('it has errors'),
    });
    await run(`${APPROVE} c --force`);
    expect((await run('verify --installed')).stdout.match(/^unapproved: \S+/gm)).toEqual([
      'unapproved: .claude/skills/b',
    ]);
  });

  it('say when only a mode was lost', async () => {
    const { run, skills } = await team();
    await run(INSTALL);
    fs.chmodSync(path.join(skills, 'a/scripts/a.sh'), 0o644);
    expect((await run('verify --installed')).stdout).toContain('only in a mode');
  });

  it('lose nothing when several programs write at once', async () => {
    const { root, home, env } = await team();
    const projects = Array.from({ length: 6 }, () =>
      folder({ 'skill-lint.lock.json': read(root, 'skill-lint.lock.json') }),
    );
    const options = { env: { ...process.env, ...env }, stdio: 'ignore' };
    await Promise.all(
      projects.map((project) => once(spawn(process.execPath, [CLI, 'trust', project], options), 'exit')),
    );
    expect(JSON.parse(read(home, LIBRARY)).trusted).toHaveLength(6);
  });
});
