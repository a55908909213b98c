import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { CLI } from '../support/bundle.js';
import { releaseRepository } from '../support/distribution.js';
import { folder, git, has, ROOT, read, repo, skillText, write } from '../support/helpers.js';

const env = {
  ...process.env,
  PRE_COMMIT_HOME: folder(),
  npm_config_audit: 'false',
  npm_config_offline: 'true',
  npm_config_cache: folder(),
};

function spawn(cwd, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

const FERN = 'skills/fern-care/SKILL.md';
const GUIDE = 'skills/fern-care/references/guide.md';
const SOUND = skillText('fern-care', 'Read [the guide](references/guide.md).');
const BROKEN = skillText('fern-care', 'Read [the guide](references/guide.md) and [the rest](references/rest.md).');
/** One skill is already broken, and must not stand in the way of commits that leave it alone. */
const LIBRARY = {
  [FERN]: SOUND,
  [GUIDE]: 'Water weekly.\n',
  'skills/moss-care/SKILL.md': skillText('moss-care', 'Read [the notes](references/gone.md).'),
};

function stage(root, files) {
  write(root, files);
  git(root, 'add', '--', ...Object.keys(files));
}

/** Runs a real `git commit`, and tells whether a commit came of it. */
function tryCommit(root, ...args) {
  const before = git(root, 'rev-parse', 'HEAD');
  const { output } = spawn(root, 'git', 'commit', '-m', 'Try', ...args);
  return { committed: git(root, 'rev-parse', 'HEAD') !== before, output };
}

const refusedFor = (text) => ({ committed: false, output: expect.stringContaining(text) });
const acceptedWith = (text) => ({ committed: true, output: expect.stringContaining(text) });

function judgesWhatIsStaged(hooked) {
  test('a sound change is committed, and only its skill is checked', () => {
    const root = hooked();
    stage(root, { [GUIDE]: 'Water daily.\n' });
    expect(tryCommit(root)).toEqual(acceptedWith('1 skill checked'));
  });

  test('a commit that touches no skill passes', () => {
    const root = hooked();
    stage(root, { 'README.md': 'Skills.\n' });
    expect(tryCommit(root)).toEqual(acceptedWith('0 skills checked'));
  });

  test('a fault is refused even when an unstaged edit mends it', () => {
    const root = hooked();
    stage(root, { [FERN]: BROKEN });
    write(root, { [FERN]: SOUND });
    expect(tryCommit(root)).toEqual(refusedFor(`${FERN}:6`));
  });

  test('an unstaged fault is no obstacle, until `commit -a` takes it in', () => {
    const root = hooked();
    stage(root, { [GUIDE]: 'Water daily.\n' });
    write(root, { [FERN]: BROKEN });
    expect(tryCommit(root).committed).toBe(true);
    expect(tryCommit(root, '-a')).toEqual(refusedFor('references/rest.md'));
  });

  test('deleting a file that a skill names is refused', () => {
    const root = hooked();
    git(root, 'rm', '--quiet', GUIDE);
    expect(tryCommit(root)).toEqual(refusedFor('paths/missing'));
  });

  test('a link to a file that was never added is refused', () => {
    const root = hooked();
    stage(root, { [FERN]: BROKEN });
    write(root, { 'skills/fern-care/references/rest.md': 'Mist often.\n' });
    expect(tryCommit(root)).toEqual(refusedFor('references/rest.md'));
    git(root, 'add', '-A');
    expect(tryCommit(root).committed).toBe(true);
  });
}

describe('as a plain git hook, which is how husky runs it', () => {
  judgesWhatIsStaged(() => {
    const script = `#!/bin/sh\nexec "${process.execPath}" "${CLI}" --staged\n`;
    return write(repo(LIBRARY), { '.git/hooks/pre-commit': { executable: script } });
  });
});

describe.runIf(has('pre-commit'))('under pre-commit', () => {
  let release;
  function hooked(hook = { id: 'skill-lint' }) {
    const config = { repos: [{ repo: release, rev: git(release, 'rev-parse', 'HEAD'), hooks: [hook] }] };
    const root = repo({ ...LIBRARY, '.pre-commit-config.yaml': JSON.stringify(config) });
    // What `pre-commit install` wrote the first time, which spares each test a start of Python.
    if (installed) fs.cpSync(installed, path.join(root, '.git/hooks/pre-commit'));
    return root;
  }
  let installed;
  beforeAll(() => {
    // pre-commit would fetch every development dependency, which no hook uses. .ci/run lets it.
    const metadata = { ...JSON.parse(read(ROOT, 'package.json')), devDependencies: undefined };
    release = releaseRepository({ 'package.json': JSON.stringify(metadata), 'package-lock.json': null });
    const root = hooked();
    const { status, output } = spawn(root, 'pre-commit', 'install', '--install-hooks');
    expect(status, output).toBe(0);
    installed = path.join(root, '.git/hooks/pre-commit');
  });

  judgesWhatIsStaged(hooked);

  test('warnings are shown, and `args` add to the fixed flags', () => {
    const [lenient, strict] = [hooked(), hooked({ id: 'skill-lint', args: ['--max-warnings', '0'] })];
    for (const root of [lenient, strict]) stage(root, { 'skills/ivy-care/SKILL.md': skillText('ivy-care', '') });
    expect(tryCommit(lenient)).toEqual(acceptedWith('body/empty'));
    expect(tryCommit(strict)).toEqual(refusedFor('1 skill checked'));
  });

  test('`run --all-files` checks every skill, as a CI job expects', () => {
    const { status, output } = spawn(hooked(), 'pre-commit', 'run', '--all-files');
    expect([status, output]).toEqual([1, expect.stringContaining('references/gone.md')]);
  });

  test('the hooks stay out of other stages', () => {
    const { status, output } = spawn(hooked(), 'pre-commit', 'run', '--all-files', '--hook-stage', 'push');
    expect([status, output]).toEqual([0, expect.not.stringContaining('skills checked')]);
  });

  test('an empty commit is still a quick pass', () => {
    expect(tryCommit(hooked(), '--allow-empty')).toEqual(acceptedWith('0 skills checked'));
  });

  test('skill-lint-fix mends the file and stops the commit, which passes once the fix is staged', () => {
    const root = hooked({ id: 'skill-lint-fix' });
    const edited = `${SOUND}\nMist often.\n`;
    stage(root, { [FERN]: edited.replace('references/guide.md', 'references/Guide.md') });
    expect(tryCommit(root)).toEqual(refusedFor('files were modified by this hook'));
    expect(read(root, FERN)).toBe(edited);
    git(root, 'add', FERN);
    expect(tryCommit(root).committed).toBe(true);
  });
});
