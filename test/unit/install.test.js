import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { commit, folder, git, read, SCRIPT, skillText, snapshot, validatorFor, write } from '../support/helpers.js';
import { TEAM, team } from '../support/machine.js';

const GLOBAL = 'install --host claude-code --global --shellcheck off';
const LOCAL = 'install --host claude-code --host pi --shellcheck off';
const GATE = '--shellcheck off';
const RECORD = '.skill-lint-installed.json';
const names = (target) => fs.readdirSync(target).filter((name) => name !== RECORD);
const NEW_B = { 'skills/team/b/SKILL.md': skillText('b', 'Second.') };

describe('install', () => {
  it('is flat, keeps modes, leaves out what is not approved, and changes nothing the second time', async () => {
    const { root, run, skills } = await team();
    write(root, { 'skills/team/c/SKILL.md': skillText('c') });
    expect((await run(`${GLOBAL} --dry-run`)).stdout).toBe('Would install a and b in ~/.claude/skills.\n');
    expect(fs.existsSync(skills)).toBe(false);
    expect(await run(GLOBAL)).toMatchObject({ status: 0, stderr: expect.stringContaining('skills/team/c') });
    expect(snapshot(path.join(skills, 'a'))).toEqual(snapshot(path.join(root, 'skills/team/a')));
    expect(validatorFor('library')(JSON.parse(read(skills, RECORD)))).toBe(true);
    expect((await run(GLOBAL)).stdout).toBe('Nothing to change in ~/.claude/skills.\n');
    expect([names(skills), fs.readdirSync(path.dirname(skills))]).toEqual([['a', 'b'], ['skills']]);
  });

  it('updates, removes what was revoked, and keeps a copy while an edit awaits review', async () => {
    const { root, run, approve, skills } = await team();
    await run(GLOBAL);
    write(root, NEW_B);
    expect((await run(GLOBAL)).status).toBe(1);
    expect(read(skills, 'b/SKILL.md')).toBe(TEAM['skills/team/b/SKILL.md']);
    await approve();
    write(skills, { 'b/.DS_Store': 'x' });
    await run('revoke a');
    expect((await run(GLOBAL)).status).toBe(0);
    expect([names(skills), read(skills, 'b/SKILL.md')]).toEqual([['b'], skillText('b', 'Second.')]);
    await run('revoke b');
    await run(GLOBAL);
    expect(fs.readdirSync(skills)).toEqual([]);
  });

  it.each([
    ["a person's own skill", { 'b/SKILL.md': 'Mine.' }, 'not installed by skill-lint'],
    ['a link', { b: { link: '../elsewhere' }, '../elsewhere/SKILL.md': 'Mine.' }, 'symbolic link'],
    ['a file', { b: 'Mine.' }, 'not installed by skill-lint'],
  ])('keeps %s unless forced, and then writes through no link', async (_, files, why) => {
    const { run, skills, home } = await team();
    write(skills, files);
    expect(await run(GLOBAL)).toMatchObject({ status: 1, stderr: expect.stringContaining(why) });
    expect(Object.values(snapshot(home))).toContain('644 Mine.');
    expect((await run(`${GLOBAL} --force`)).status).toBe(0);
    expect(fs.lstatSync(path.join(skills, 'b')).isDirectory()).toBe(true);
    expect(Object.values(snapshot(home)).includes('644 Mine.')).toBe(why === 'symbolic link');
  });

  it('keeps an edit, also to a skill that was revoked', async () => {
    const { run, skills } = await team();
    await run(GLOBAL);
    write(skills, { 'b/notes.md': 'Mine.' });
    expect((await run(GLOBAL)).stderr).toContain('was edited');
    await run('revoke b');
    expect((await run(GLOBAL)).status).toBe(1);
    expect(read(skills, 'b/notes.md')).toBe('Mine.');
  });

  it("leaves another library's skills alone", async () => {
    const first = await team();
    const second = await team({ ...NEW_B, 'skills/c/SKILL.md': skillText('c') }, first.home);
    await first.run(GLOBAL);
    expect((await second.run(GLOBAL)).stderr).toContain(`was installed from ${first.root}`);
    await second.run('revoke b c');
    await second.run(GLOBAL);
    expect([names(first.skills), read(first.skills, 'b/SKILL.md')]).toEqual([['a', 'b'], skillText('b')]);
  });

  it('refuses two skills of one name, until a path picks one', async () => {
    const config = JSON.stringify({ rules: { 'library/duplicate-name': 'off' } });
    const other = { 'skills/other/b/SKILL.md': skillText('b', 'Other.'), 'skill-lint.config.json': config };
    const { run, skills } = await team({ ...TEAM, ...other });
    expect(await run(GLOBAL)).toMatchObject({ status: 1, stderr: expect.stringContaining('share the name "b"') });
    expect(names(skills)).toEqual(['a']);
    await run(`${GLOBAL} skills/other/b`);
    expect(read(skills, 'b/SKILL.md')).toContain('Other.');
  });

  it('says when a skill cannot work without its plugin', async () => {
    const { run, skills } = await team({
      '.claude-plugin/plugin.json': '{"name":"tools"}',
      'shared/go.sh': { executable: SCRIPT },
      'skills/a/SKILL.md': skillText('a', `Run \`\${CLAUDE_PLUGIN_ROOT}/shared/go.sh\`.`),
      'skills/b/SKILL.md': skillText('b'),
    });
    expect((await run(GLOBAL)).stderr).toMatch(/skills\/a: it needs shared\/go\.sh .* cannot work alone/);
    expect(names(skills)).toEqual(['b']);
  });

  it("follows the user's own settings and links, and no link of a repository", async () => {
    const { root, run, home } = await team();
    const [config, xdg, outside] = [folder(), folder(), folder()];
    write(config, { skills: { link: outside } });
    await run(GLOBAL, { CLAUDE_CONFIG_DIR: config, XDG_CONFIG_HOME: xdg });
    expect([names(outside), fs.readdirSync(home)]).toEqual([['a', 'b'], ['.keep']]);
    expect(read(xdg, 'skill-lint/library.json')).toContain(`${outside}/a`);
    write(root, { '.claude': { link: folder() } });
    expect(await run(LOCAL)).toMatchObject({ status: 2, stderr: expect.stringContaining('symbolic link') });
  });

  it('leaves each skill whole wherever it is cut short, and then finishes', async () => {
    const { root, run, approve, skills, home } = await team();
    await run(GLOBAL);
    const saved = folder();
    fs.cpSync(home, saved, { recursive: true });
    write(root, NEW_B);
    await approve();
    const { renameSync } = fs;
    for (let allowed = 0, wasCut = true; wasCut; allowed++) {
      fs.rmSync(home, { recursive: true });
      fs.cpSync(saved, home, { recursive: true });
      let left = allowed;
      const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
        if (to.startsWith(home) && left-- <= 0) throw new Error('cut');
        renameSync(from, to);
      });
      wasCut = (await run(GLOBAL)).status === 2;
      spy.mockRestore();
      expect(wasCut || allowed > 3).toBe(true);
      if (names(skills).includes('b'))
        expect([skillText('b'), skillText('b', 'Second.')]).toContain(read(skills, 'b/SKILL.md'));
      expect((await run(GLOBAL)).status).toBe(0);
      expect(read(skills, 'b/SKILL.md')).toContain('Second.');
    }
  });

  it('believes no record that leads out of its folder', async () => {
    const { run, skills } = await team();
    write(skills, { [RECORD]: JSON.stringify({ version: 1, installs: [{ name: '../x', path: 'x', listing: '' }] }) });
    expect((await run(GLOBAL)).status).toBe(2);
  });
});

describe("a copy in the project's host folder", () => {
  const statuses = async (run) => [(await run(GATE)).status, (await run('verify')).status];

  it('is an alias until it is edited, and --force mends it', async () => {
    const { root, run } = await team();
    await run(LOCAL);
    expect(await statuses(run)).toEqual([0, 0]);
    git(root, 'add', '-A');
    expect([(await run(`${GATE} --staged`)).status, (await run(`${GATE} .claude/skills/a`)).status]).toEqual([0, 0]);
    write(root, { '.claude/skills/a/scripts/a.sh': `${SCRIPT}echo more\n` });
    expect(await statuses(run)).toEqual([1, 1]);
    expect((await run(`${LOCAL} a --force`)).status).toBe(0);
    expect(await statuses(run)).toEqual([0, 0]);
  });

  it('is never offered for approval once it is out of date, in any clone', async () => {
    const { root, run, approve } = await team();
    await run(LOCAL);
    commit(root, NEW_B);
    await approve();
    expect(await approve()).toContain('Nothing to approve');
    for (const command of [GATE, 'verify'])
      expect(await run(command)).toMatchObject({ status: 1, stdout: expect.stringContaining('skill-lint install') });
    expect(read(root, `.claude/skills/${RECORD}`)).not.toContain(root);
    await run(LOCAL);
    expect(await statuses(run)).toEqual([0, 0]);
  });

  it('is a skill of its own in a plugin', async () => {
    const { root, run } = await team();
    write(root, {
      '.claude/skills/box/.claude-plugin/plugin.json': '{"name":"box"}',
      '.claude/skills/box/skills/b/SKILL.md': skillText('b'),
    });
    expect(await statuses(run)).toEqual([1, 1]);
  });

  it('of a lone file is a folder, which a trusted lock approves', async () => {
    const { root, run } = await team({ '.pi/skills/c.md': skillText('c') });
    await run(LOCAL);
    await run('trust');
    expect(read(root, '.claude/skills/c/SKILL.md')).toBe(skillText('c'));
    expect([...(await statuses(run)), (await run('verify --installed')).status]).toEqual([0, 0, 0]);
  });

  it('is a move where the original is gone', async () => {
    const { root, run } = await team();
    write(root, { '.claude/skills/b/SKILL.md': skillText('b'), 'skills/team/b': null });
    expect((await run(GATE)).stdout).toContain('approval/moved');
  });
});

it("verify --by-name follows the installer's links, and says when only a mode was lost", async () => {
  const { root, run, skills, home } = await team();
  fs.cpSync(path.join(root, 'skills/team'), path.join(home, '.agents/skills'), { recursive: true });
  write(skills, { a: { link: '../../.agents/skills/a' }, b: { link: '../../.agents/skills/b' } });
  write(skills, { 'b/.DS_Store': 'x' });
  const verify = ['verify', skills, '--by-name'];
  expect((await run(verify)).status).toBe(0);
  fs.chmodSync(path.join(skills, 'a/scripts/a.sh'), 0o644);
  expect(await run(verify)).toMatchObject({ status: 1, stdout: expect.stringContaining('only a mode') });
});
