import path from 'node:path';
import { expect, test } from 'vitest';
import { resultOf } from '../../src/engine/lint-result.ts';
import { planLint } from '../../src/engine/plan.ts';
import { loadProject } from '../../src/engine/project.ts';
import { Session } from '../../src/engine/session.ts';
import { places, repo, skillText, write } from '../support/helpers.js';

function open(files) {
  const cwd = repo(files);
  const options = { cwd, shellcheck: 'off', cache: false };
  const session = new Session(
    () => loadProject(options),
    (project) => planLint(project, options),
  );
  const lint = async () => {
    const { run, rechecked } = await session.lint();
    return { found: places(resultOf(run)), rechecked: rechecked?.map(({ skill }) => skill.name) };
  };
  return { cwd, session, lint };
}

const LIBRARY = {
  '.claude-plugin/plugin.json': '{ "name": "garden" }\n',
  'skills/fern-care/SKILL.md': skillText('fern-care', 'Read [the notes](../moss-care/notes.md).'),
  'skills/moss-care/SKILL.md': skillText('moss-care', 'Read [the notes](notes.md).'),
  'skills/moss-care/notes.md': '# Notes\n',
  'skills/ivy-care/SKILL.md': skillText('ivy-care'),
};

test('unsaved text is linted in place of the file, and only its skill is checked again', async () => {
  const { cwd, session, lint } = open({ ...LIBRARY, 'skills/fern-care/SKILL.md': skillText('fern-care') });
  expect(await lint()).toEqual({ found: [], rechecked: undefined });
  const file = path.join(cwd, 'skills/ivy-care/SKILL.md');
  const bytes = Buffer.from(skillText('ivy-care', 'Read [it](gone.md).'));
  session.setUnsaved(file, { bytes, whole: true, size: bytes.length, executable: false });
  expect(await lint()).toEqual({ found: ['paths/missing skills/ivy-care/SKILL.md:6'], rechecked: ['ivy-care'] });
  session.setUnsaved(file, undefined);
  expect(await lint()).toEqual({ found: [], rechecked: ['ivy-care'] });
});

test('a deleted file reaches the skills that link to it, and a config reaches all', async () => {
  const { cwd, session, lint } = open(LIBRARY);
  await lint();
  write(cwd, { 'skills/moss-care/notes.md': null });
  session.invalidate(path.join(cwd, 'skills/moss-care/notes.md'), 'layout');
  const { found, rechecked } = await lint();
  expect([found.length, rechecked]).toEqual([2, ['fern-care', 'moss-care']]);
  write(cwd, { 'skill-lint.config.json': '{ "rules": { "paths": "off" } }' });
  session.invalidate(path.join(cwd, 'skill-lint.config.json'), 'layout');
  expect(await lint()).toEqual({ found: [], rechecked: undefined });
});
