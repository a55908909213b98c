import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import * as edits from '../../src/approval/user-library/edits.ts';
import { readLibrary, updateLibrary } from '../../src/approval/user-library/file.ts';
import { Guard } from '../../src/approval/user-library/guard.ts';
import { reviewSubject } from '../../src/delivery/review-subject.ts';
import { folder, read, SCRIPT, skillText, validatorFor, write } from '../support/helpers.js';

/** A folder of files with a library of its own. */
function machine(files) {
  const root = folder(files);
  const file = path.join(folder(), 'skill-lint/library.json');
  const at = (name) => path.join(root, name);
  const edit = (change) => updateLibrary(change, file);
  const subjectOf = (name, plugin) => ({ path: at(name), packageRoot: plugin && at(plugin) });
  const judge = (...names) => new Guard(file).judge(subjectOf(...names));
  const approve = async (...names) => {
    const reviews = await reviewSubject(subjectOf(...names), { shellcheck: 'off' });
    edit((library) =>
      edits.addApprovals(
        library,
        reviews.map(({ approval }) => approval),
      ),
    );
  };
  return { root, file, at, edit, judge, approve };
}

const SKILL = {
  'mine/a/SKILL.md': skillText('a', 'Run `scripts/a.py`.'),
  'mine/a/scripts/a.py': 'import b\n',
  'mine/a/scripts/b.py': 'print(1)\n',
  'mine/a/package.json': '{}\n',
};

async function approved() {
  const made = machine(SKILL);
  await made.approve('mine/a');
  return made;
}

describe("the user's library", () => {
  it('approves bytes at a path, also through a link, and names what changed', async () => {
    const { root, file, judge, approve } = machine({ ...SKILL, 'links/a': { link: '../mine/a' } });
    expect(judge('mine/a').state).toBe('unapproved');
    await approve('links/a');
    expect([judge('mine/a').state, judge('links/a').state]).toEqual(['approved', 'approved']);
    expect(validatorFor('library')(JSON.parse(read(file, '')))).toBe(true);
    write(root, { 'mine/a/scripts/b.py': 'print(2)\n' });
    expect(judge('links/a')).toMatchObject({ state: 'changed', reason: expect.stringContaining('scripts/b.py') });
  });

  it('hides a skill, disables a root, and voids the approvals of a root that moves', async () => {
    const { at, edit, judge } = await approved();
    const stateAfter = (change) => {
      edit(change);
      return judge('mine/a').state;
    };
    expect(stateAfter((library) => edits.setHidden(library, at('mine/a'), true))).toBe('hidden');
    expect(stateAfter((library) => edits.setHidden(library, at('mine/a'), false))).toBe('approved');
    expect(stateAfter((library) => edits.setRoot(library, at('mine'), false))).toBe('hidden');
    expect(stateAfter((library) => edits.setRoot(library, at('mine'), true))).toBe('approved');
    expect(stateAfter((library) => edits.moveRoot(library, at('mine'), at('moved')))).toBe('unapproved');
    fs.renameSync(at('mine'), at('moved'));
    expect(judge('moved/a').state).toBe('unapproved');
  });

  it.each(['{', '', '[]', '{"version":2}', '{"version":1,"trusted":["relative"]}'])('leaves %j as it is', (text) => {
    const file = path.join(folder({ 'library.json': text }), 'library.json');
    expect(() => readLibrary(file)).toThrow(file);
    expect(() => updateLibrary(() => {}, file)).toThrow(file);
    expect(read(file, '')).toBe(text);
  });

  it('keeps a link to the file', () => {
    const root = folder({
      'dotfiles/library.json': '{"version":1}',
      'library.json': { link: 'dotfiles/library.json' },
    });
    updateLibrary((library) => edits.setRoot(library, '/skills'), path.join(root, 'library.json'));
    expect(read(root, 'dotfiles/library.json')).toContain('/skills');
  });
});

describe('what using a skill leaves in it', () => {
  it('passes over Finder litter, and deletes bytecode', async () => {
    const { root, at, judge } = await approved();
    write(root, { 'mine/a/.DS_Store': 'x', 'mine/a/scripts/__pycache__/b.cpython-311.pyc': 'x' });
    expect(judge('mine/a').state).toBe('approved');
    expect(fs.readdirSync(at('mine/a/scripts/__pycache__'))).toEqual([]);
  });

  it.each([
    { 'mine/a/scripts/b.pyc': 'x' },
    { 'mine/a/scripts/__pycache__/b.py': 'x' },
    { 'mine/a/scripts/__pycache__': { link: '../../..' } },
    { 'mine/a/.DS_Store/run.sh': 'x' },
    { 'mine/a/.DS_Store': { executable: SCRIPT } },
  ])('lets nothing hide as %j', async (files) => {
    const { root, judge } = await approved();
    write(root, files);
    expect(judge('mine/a').state).toBe('changed');
  });

  it('pins what npm installed, once the user has approved it', async () => {
    const { root, judge, approve } = await approved();
    write(root, {
      'mine/a/package-lock.json': '{}',
      'mine/a/node_modules/p/index.js': '1',
      'mine/a/node_modules/.bin/p': { link: '../p/index.js' },
    });
    expect(judge('mine/a').reason).toContain('node_modules');
    await approve('mine/a');
    expect(judge('mine/a').state).toBe('approved');
    write(root, { 'mine/a/node_modules/p/index.js': '2' });
    expect(judge('mine/a').state).toBe('changed');
  });
});

describe('a plugin', () => {
  const HOME = 'plugins/cache/market/tools';
  const pluginAt = (version) => ({
    [`${HOME}/${version}/.claude-plugin/plugin.json`]: JSON.stringify({ name: 'tools', version }),
    [`${HOME}/${version}/skills/a/SKILL.md`]: skillText('a'),
    [`${HOME}/${version}/commands/go.md`]: 'Go.\n',
    [`${HOME}/${version}/bin/tool`]: { executable: SCRIPT },
  });

  it('is approved with its skill, covers its commands, and may change its version', async () => {
    const { root, judge, approve } = machine({ ...pluginAt('1.0.0'), ...pluginAt('1.0.1') });
    const statesAt = (version) =>
      ['skills/a', 'commands/go.md', '.'].map(
        (name) => judge(`${HOME}/${version}/${name}`, `${HOME}/${version}`).state,
      );
    expect(statesAt('1.0.0')).toEqual(['unapproved', 'unapproved', 'unapproved']);
    await approve(`${HOME}/1.0.0/skills/a`, `${HOME}/1.0.0`);
    expect([...statesAt('1.0.0'), ...statesAt('1.0.1')]).toEqual(Array(6).fill('approved'));
    write(root, { [`${HOME}/1.0.1/hooks/hooks.json`]: '{}' });
    expect(statesAt('1.0.1')).toEqual(['changed', 'changed', 'changed']);
  });
});
