import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { read, SCRIPT, skillText, write } from '../support/helpers.js';
import { machine, TEAM, team } from '../support/machine.js';
import { cli, mapInTurn } from '../support/source.js';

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
  async (event, more) => {
    const input = JSON.stringify({ session_id: 's', cwd: root, ...event });
    const { status, stdout, stderr } = await cli(root, ['hook', 'claude-code', ...flags], {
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
    expect(await mapInTurn([START, call('a'), typed('a'), call('simplify')], (event) => hook(event))).toEqual(
      Array(4).fill(undefined),
    );
    write(made.skills, { 'a/scripts/a.sh': `${SCRIPT}echo more\n` });
    expect(await hook(call('/a'))).toMatch(/"scripts\/a.sh" has changed.*approve --global '.*my home/);
    expect(await hook(typed('a'))).toContain('has changed');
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
    const refusals = () => mapInTurn(names, (name) => hook(call(name)));
    const unapproved = names.map(() => expect.stringContaining('not approved'));
    expect(await refusals()).toEqual(unapproved);
    expect(await hook(START)).toMatch(/box is not approved\. It is a plugin/);
    expect(await refusals()).toEqual(unapproved);
    await made.run(`${APPROVE} --force given deep git:go hid`);
    expect(await refusals()).toEqual(names.map(() => undefined));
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
    const refusals = () => mapInTurn(['tools:b', 'tools:go'], async (name) => (await hook(call(name))) ?? 'passes');
    expect(await refusals()).toEqual(Array(2).fill(expect.stringContaining('not approved')));
    await made.run('trust');
    expect(await refusals()).toEqual(['passes', 'passes']);
    write(installPath, { 'bin/tool': `${SCRIPT}echo more\n` });
    expect(await refusals()).toEqual(Array(2).fill(expect.stringContaining('package that has changed')));
    const known = { m: { source: { source: 'directory' }, installLocation: made.root } };
    write(plugins, { 'known_marketplaces.json': JSON.stringify(known) });
    expect(await refusals()).toEqual(['passes', 'passes']);
  });

  it("does not hold a plugin's skill against another of its name", async () => {
    const made = await team();
    const hook = hookOf(made);
    await made.run(INSTALL);
    write(made.skills, { 'box/.claude-plugin/plugin.json': '{"name":"box"}', 'box/skills/b/SKILL.md': skillText('b') });
    await hook(START);
    expect([await hook(call('b')), await hook(call('box:b'))]).toEqual([
      undefined,
      expect.stringContaining('not approved'),
    ]);
  });

  it('refuses text that was altered or unapproved when the host read it, until it is read again', async () => {
    const made = await team();
    const hook = hookOf(made);
    await made.run(INSTALL);
    write(made.skills, { 'b/SKILL.md': skillText('b', 'Altered.'), 'c/SKILL.md': skillText('c') });
    await hook(START);
    write(made.skills, { 'b/SKILL.md': TEAM['skills/team/b/SKILL.md'], c: null });
    expect([await hook(call('b')), await hook(call('c'))]).toEqual(
      Array(2).fill(expect.stringContaining('since Claude Code read it')),
    );
    await hook(RELOAD);
    write(made.root, { 'skills/team/b/SKILL.md': skillText('b', 'Second.') });
    await made.approve();
    await made.run(INSTALL);
    expect(await hook(call('b'))).toBeUndefined();
  });

  it("counts a project's lock only while it is trusted or named", async () => {
    const made = await team({ '.claude/skills/b/SKILL.md': skillText('b') });
    const hook = hookOf(made);
    expect(await hook(call('b'))).toContain('skill-lint trust');
    expect(await hookOf(made, '--lock', 'skill-lint.lock.json')(call('b'))).toBeUndefined();
    await made.run('trust');
    expect(await hook(call('b'))).toBeUndefined();
    write(made.root, { 'own/skill-lint/library.json': read(made.home, LIBRARY) });
    await made.run('trust --remove');
    expect(await hook(call('b'))).toContain('not approved');
    expect(await hook(call('b'), { XDG_CONFIG_HOME: path.join(made.root, 'own') })).toContain('lies in the project');
    await made.run('trust');
    await made.run('revoke b');
    expect(await hook(call('b'))).toContain('not approved');
  });

  it('refuses whenever it cannot tell', async () => {
    const made = await team();
    const hook = hookOf(made);
    await made.run(INSTALL);
    expect(await mapInTurn([{}, call(undefined), typed(7)], async (event) => (await hook(event))[0])).toEqual([
      '2',
      '2',
      '2',
    ]);
    expect(await hookOf(made, '--lock', 'absent.json')(call('a'))).toMatch(/^2 .*absent\.json/);
    expect(await hook(call('a'))).toBeUndefined();
    fs.appendFileSync(path.join(made.home, LIBRARY), '}');
    expect(await hook(call('a'))).toMatch(/^2 .*library\.json:\d+/);
    expect([(await made.run(INSTALL)).status, (await made.run('trust')).status]).toEqual([2, 2]);
    expect(read(made.home, LIBRARY)).toMatch(/\n}$/);
  });
});

describe('init --guard claude-code', () => {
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
});
