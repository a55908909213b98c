import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { runAction } from '../../src/action/run.ts';
import { stepEnvironment, stepOutcome } from '../support/action.js';
import { commit, folder, git, has, read, repo, SCRIPT, skillText, write } from '../support/helpers.js';
import { render, tableOf, tagsIn } from '../support/markdown.js';
import {
  activeSkills,
  CRASHING_PLUGIN,
  commandsIn,
  ECHO_PLUGIN,
  expectPrintable,
  says,
  skillSaying,
} from '../support/reporting.js';
import { cli, inProcess } from '../support/source.js';

const home = folder({ 'echo.cjs': ECHO_PLUGIN, 'crash.cjs': CRASHING_PLUGIN });
const plugins = path.join(home, 'echo.cjs');

const action = (cwd, inputs = {}, env = {}) =>
  inProcess(cwd, runAction, { env: { ...stepEnvironment(cwd, inputs), ...env } }).then(stepOutcome);

const CONFIG = 'skill-lint.config.json';
const SOUND = skillSaying('alder', 'Ask about light.');
const BROKEN = skillSaying('birch', 'Read [the guide](references/guide.md).');
const WARNED = skillSaying('cedar', '');
const LENIENT = { [CONFIG]: '{ "rules": { "paths/missing": "off" } }' };
const approve = async (root) =>
  expect((await cli(root, ['approve', '--all', '--yes', '--shellcheck', 'off'])).status).toBe(0);

const eventOf = (name, payload) => ({
  GITHUB_EVENT_NAME: name,
  GITHUB_EVENT_PATH: path.join(folder({ 'event.json': JSON.stringify(payload) }), 'event.json'),
});

/** A pull request as actions/checkout leaves it: merged into main, detached, and shallow unless `depth` is 0. */
function pullRequest(upstream, changes, depth) {
  git(upstream, 'switch', '--quiet', '-c', 'topic');
  commit(commit(upstream, changes), { 'README.md': 'A later commit.' });
  git(upstream, 'switch', '--quiet', 'main');
  commit(upstream, { 'NEWS.md': 'main has moved on.' });
  git(upstream, 'switch', '--quiet', '-c', 'trial');
  git(upstream, 'merge', '--quiet', '--no-edit', 'topic');
  const root = folder();
  git(root, 'clone', '--quiet', ...(depth ? ['--depth', String(depth)] : []), String(pathToFileURL(upstream)), '.');
  git(root, 'switch', '--quiet', '--detach');
  const env = {
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_BASE_REF: 'main',
    GITHUB_SHA: git(root, 'rev-parse', 'HEAD'),
  };
  return (inputs = {}, more = {}) => action(root, inputs, { ...env, ...more });
}

test('an output cannot replace a file that it reads', async () => {
  const root = repo({ ...SOUND, [CONFIG]: '{}' });
  expect([(await action(root, { sarif: CONFIG })).status, read(root, CONFIG)]).toEqual([2, '{}']);
});

test('it needs neither a summary file nor an output file', async () => {
  const { status, commands } = await action(folder(SOUND), {}, { GITHUB_OUTPUT: '', GITHUB_STEP_SUMMARY: '' });
  expect([status, commands]).toEqual([0, []]);
});

describe('inputs', () => {
  test('paths takes lines, a list on one line, and a path with a space', async () => {
    const root = repo({ ...SOUND, ...BROKEN, ...WARNED, 'more skills/yew/SKILL.md': skillText('yew') });
    expect((await action(root, { paths: ' skills/alder \r\n \r\nmore skills\n' })).outputs.skills).toBe('2');
    expect((await action(root, { paths: 'skills/alder, skills/birch skills/cedar' })).outputs.skills).toBe('3');
  });

  test('config names the policy', async () => {
    expect(
      (await action(repo({ ...BROKEN, 'lenient.json': LENIENT[CONFIG] }), { config: 'lenient.json' })).status,
    ).toBe(0);
  });

  test('hosts makes a drop an error', async () => {
    const root = repo({ 'skills/alder/SKILL.md': skillText('alder', 'Ask.', 'argument-hint: plant\n') });
    expect([(await action(root)).status, (await action(root, { hosts: 'pi, claude-api' })).status]).toEqual([0, 1]);
  });

  test('preset and max-warnings each turn a warning into a failure, and the step says why', async () => {
    const root = repo(WARNED);
    expect((await action(root, { preset: 'strict' })).outputs.errors).toBe('1');
    expect((await action(root, { 'max-warnings': '1' })).status).toBe(0);
    const { status, commands, summary } = await action(root, { 'max-warnings': '0' });
    expect([status, commands.at(-1)]).toEqual([1, { command: 'error', message: expect.stringContaining('allows 0') }]);
    expect(summary).toContain('The limit is 0 warnings.');
  });

  test('finding no skill fails, unless allow-empty is true', async () => {
    expect([(await action(folder())).status, (await action(folder(), { 'allow-empty': 'True' })).status]).toEqual([
      2, 0,
    ]);
  });

  test.each([
    [{ 'max-warnings': 'few' }, 'The input max-warnings must be a whole number'],
    [{ hosts: 'codx' }, 'Did you mean "codex"?'],
    [{ preset: 'lax' }, 'The input preset must be'],
    [{ 'allow-empty': 'yes' }, 'must be true or false'],
    [{ paths: 'nowhere' }, '"nowhere" does not exist'],
    [{ config: 'absent.json' }, 'absent.json'],
    [{ 'policy-ref': 'origin/absent' }, 'fetch-depth: 0'],
    [{ changed: 'origin/absent' }, 'git knows no commit'],
    [{ plugins: './absent.js' }, 'Cannot load the plugin'],
    [{ 'working-directory': 'nowhere' }, 'working-directory "nowhere"'],
    [{ 'working-directory': 'skills/alder/SKILL.md' }, 'is not a folder'],
    [{ manifest: 'skills/alder/SKILL.md/manifest.json' }, 'Cannot write skills'],
  ])('%o fails the step with a reason', async (inputs, reason) => {
    const { status, commands, outputs, summary, log } = await action(repo(SOUND), inputs);
    expect([status, outputs]).toEqual([2, { passed: 'false' }]);
    expect(commands).toMatchObject([{ command: 'error', message: expect.stringContaining(reason) }]);
    expect(summary).toContain('could not finish');
    expect(log).not.toMatch(/^\s+at /m);
  });
});

describe('ShellCheck', () => {
  const skill = {
    ...skillSaying('alder', 'Run `scripts/go.sh`.'),
    'skills/alder/scripts/go.sh': { executable: `${SCRIPT}echo "$undefined_name"\n` },
  };

  test.runIf(has('shellcheck'))('is taken from the PATH', async () => {
    expect((await action(repo(skill))).commands).toMatchObject([{ title: 'scripts/shellcheck' }]);
    expect((await action(repo(skill), { shellcheck: 'off' })).commands).toEqual([]);
  });

  test('when missing is said to be, and fails the step if it is required', async () => {
    const [root, env] = [folder(skill), { PATH: folder() }];
    const { status, summary } = await action(root, {}, env);
    expect([status, summary]).toEqual([0, expect.stringMatching(/### Skipped.*ShellCheck/s)]);
    expect((await action(root, { shellcheck: 'required' }, env)).status).toBe(2);
  });
});

test('a crashed rule gives exit 2 and no manifest, with what the other rules found', async () => {
  const root = repo(BROKEN);
  const { status, commands, outputs, summary } = await action(root, {
    plugins: path.join(home, 'crash.cjs'),
    manifest: 'm.json',
  });
  expect([status, outputs.manifest, fs.existsSync(path.join(root, 'm.json'))]).toEqual([2, undefined, false]);
  expect(commands).toMatchObject([{ message: expect.stringContaining('out of luck') }, { title: 'paths/missing' }]);
  expect(summary).toContain('could not finish');
});

describe("under checkout's path", () => {
  function workspace(files) {
    const root = folder();
    fs.renameSync(repo(files), path.join(root, 'app'));
    return root;
  }

  test.each([{}, { paths: 'app/skills' }, { 'working-directory': 'app' }])(
    '%o annotates from the repository',
    async (inputs) => {
      expect((await action(workspace(BROKEN), inputs)).commands).toMatchObject([{ file: 'skills/birch/SKILL.md' }]);
    },
  );

  test('working-directory brings in its policy, and outputs start from the workspace', async () => {
    const inputs = { 'working-directory': 'app', manifest: 'manifest.json' };
    const { status, outputs } = await action(workspace({ ...BROKEN, ...LENIENT }), inputs);
    expect([status, outputs.manifest]).toEqual([0, 'app/manifest.json']);
  });

  test.each([{}, { paths: 'app' }])('%o does not, and says so', async (inputs) => {
    const { status, summary } = await action(workspace({ ...BROKEN, ...LENIENT }), inputs);
    expect([status, summary]).toEqual([1, expect.stringContaining(`did not use \`app/${CONFIG}\``)]);
  });
});

describe('changed', () => {
  test.each([0, 2])('lints what the pull request changes, at fetch depth %i', async (depth) => {
    const run = pullRequest(repo({ ...SOUND, ...BROKEN }), WARNED, depth);
    expect(await run({ changed: 'true' })).toMatchObject({ status: 0, outputs: { skills: '1' } });
    expect((await run({ changed: 'FALSE' })).outputs.skills).toBe('3');
  });

  test('takes a ref', async () => {
    expect((await action(commit(repo(BROKEN), SOUND), { changed: 'HEAD~1' })).outputs.skills).toBe('1');
  });

  test('lints everything at fetch depth 1, and says so', async () => {
    const { status, summary } = await pullRequest(repo(BROKEN), SOUND, 1)({ changed: 'true' });
    expect([status, summary]).toEqual([1, expect.stringContaining('so every skill was linted')]);
  });

  test('lints everything on a push to the base branch, where nothing would differ', async () => {
    const { status, summary } = await action(repo(BROKEN), { changed: 'true' }, { GITHUB_EVENT_NAME: 'push' });
    expect([status, summary]).toEqual([1, expect.stringContaining('Every skill was linted')]);
  });
});

describe('a pull request and the policy', () => {
  test.each([0, 2])('a change to the config is pointed out, at fetch depth %i', async (depth) => {
    const { status, summary, commands } = await pullRequest(repo(SOUND), { ...BROKEN, ...LENIENT }, depth)();
    const notice = `This pull request changes the policy: \`${CONFIG}\`. It was judged by its own config`;
    expect([status, summary]).toEqual([0, expect.stringContaining(notice)]);
    expect(commands).toMatchObject([{ command: 'notice', message: expect.stringContaining(notice) }]);
  });

  test.each([
    ['deleting the config', { [CONFIG]: null }],
    ['editing what it extends', { 'policy/base.json': '{ "ignore": ["drafts"] }' }],
    ['adding a baseline', { 'skill-lint.baseline.json': '{ "version": 1, "findings": [] }' }],
  ])('so is %s', async (_, changes) => {
    const upstream = repo({ ...SOUND, [CONFIG]: '{ "extends": "policy/base.json" }', 'policy/base.json': '{}' });
    expect((await pullRequest(upstream, changes, 2)()).summary).toContain(
      `changes the policy: \`${Object.keys(changes)}\``,
    );
  });

  test('there is no notice when the policy is left alone, and one when that cannot be known', async () => {
    expect((await pullRequest(repo({ ...SOUND, ...LENIENT }), BROKEN, 2)()).commands).toEqual([]);
    expect((await pullRequest(repo(SOUND), LENIENT, 1)()).summary).toMatch(/not known what.*fetch-depth: 2/);
  });

  test("a merge that is not GitHub's own is not taken to show the base", async () => {
    expect((await pullRequest(repo(SOUND), LENIENT, 2)({}, { GITHUB_SHA: '0'.repeat(40) })).summary).toContain(
      'not known',
    );
  });

  test('under pull_request_target, it says that the base was linted', async () => {
    const root = repo(SOUND);
    git(root, 'update-ref', 'refs/remotes/origin/main', 'HEAD');
    const { summary } = await action(root, {}, { GITHUB_EVENT_NAME: 'pull_request_target', GITHUB_BASE_REF: 'main' });
    expect(summary).toContain('the base branch was checked out and linted instead');
  });

  test('under pull_request_target, it says so at any depth, unless the pull request was checked out', async () => {
    const run = pullRequest(repo(SOUND), BROKEN, 1);
    const event = (sha) => eventOf('pull_request_target', { pull_request: { head: { sha } } });
    expect((await run({}, event('0'.repeat(40)))).summary).toContain('did not look at the pull request');
    const root = repo(SOUND);
    expect((await action(root, {}, event(git(root, 'rev-parse', 'HEAD')))).summary).not.toContain('did not look');
  });

  test('the pull request that brings the first config and baseline is judged by them', async () => {
    const draft = repo(BROKEN);
    await cli(draft, ['--update-baseline']);
    const first = { [CONFIG]: '{}', 'skill-lint.baseline.json': read(draft, 'skill-lint.baseline.json') };
    const { status, summary } = await pullRequest(repo(BROKEN), first, 0)({ 'policy-ref': 'origin/main' });
    expect([status, summary]).toEqual([0, expect.stringContaining('adds the first policy')]);

    const locked = repo(SOUND);
    await approve(locked);
    const later = await pullRequest(commit(locked), { ...BROKEN, ...first }, 0)({ 'policy-ref': 'origin/main' });
    expect(later.summary).toContain('paths/missing');
  });

  test("a merge queue's group is compared with its base, and judged by its policy", async () => {
    const root = repo({ ...BROKEN, [CONFIG]: '{}' });
    const base_sha = git(root, 'rev-parse', 'HEAD');
    const env = eventOf('merge_group', { merge_group: { base_sha, base_ref: 'refs/heads/release' } });
    commit(commit(root, SOUND), { 'README.md': 'The second in the queue.' });
    expect(await action(root, { changed: 'true' }, env)).toMatchObject({ status: 0, outputs: { skills: '1' } });
    commit(root, LENIENT);
    const { status, summary } = await action(root, { 'policy-ref': base_sha }, env);
    expect([status, summary]).toEqual([1, expect.stringContaining('This pull request changes the policy')]);
  });

  test('under policy-ref, neither a config nor a baseline of its own excuses it', async () => {
    const draft = repo(BROKEN);
    expect((await cli(draft, ['--update-baseline'])).status).toBe(0);
    const baseline = { 'skill-lint.baseline.json': read(draft, 'skill-lint.baseline.json') };
    for (const excuse of [LENIENT, baseline]) {
      const run = pullRequest(repo({ ...SOUND, [CONFIG]: '{}' }), { ...BROKEN, ...excuse }, 0);
      const { status, summary } = await run({ 'policy-ref': 'origin/main' });
      expect([(await run()).status, status]).toEqual([0, 1]);
      expect(summary).toContain('judged by the config and baseline of `origin/main`');
    }
  });

  test.each([
    ['deleted', { 'skill-lint.lock.json': null }, 'it is gone'],
    ['given up in the same change', { 'skill-lint.lock.json': null, [CONFIG]: '{"approval":"off"}' }, 'it is gone'],
    ['hidden by a nearer config', { [`skills/${CONFIG}`]: '{"rules":{"approval":"off"}}' }, 'out of use'],
  ])("the base's lock cannot be %s", async (_, changes, why) => {
    const upstream = repo(SOUND);
    await approve(upstream);
    const run = pullRequest(commit(upstream), changes, 2);
    expect(await run({ 'working-directory': 'skills' })).toMatchObject({
      status: 2,
      log: expect.stringContaining(why),
    });
  });

  describe("where the base has a lock, the pull request's own config", () => {
    const EDIT = skillSaying('alder', 'Ask about water.');
    const NEW = skillSaying('birch', 'Ask about soil.');
    const config = (value) => ({ [CONFIG]: JSON.stringify(value) });
    const judge = async (files, changes) => {
      const upstream = repo({ ...SOUND, ...files });
      await approve(upstream);
      return pullRequest(commit(upstream), changes, 2)();
    };

    test.each([
      ['a level', { ...EDIT, ...config({ rules: { 'approval/changed': 'off' } }) }],
      ['an override', { ...EDIT, ...config({ overrides: [{ files: '*', rules: { approval: 'note' } }] }) }],
      [
        'what it extends',
        { ...EDIT, ...config({ extends: 'base.json' }), 'base.json': '{"rules":{"approval":"off"}}' },
      ],
      ['ignore', { ...NEW, ...config({ ignore: ['birch'] }) }],
      ['roots', { ...NEW, ...config({ roots: ['skills/alder'] }) }],
    ])('cannot weaken approval through %s', async (_, changes) => {
      const { status, commands } = await judge({}, changes);
      expect(status).toBe(1);
      expect(commands).toContainEqual(expect.objectContaining({ title: expect.stringMatching(/^approval\//) }));
    });

    test('still judges the other rules, and keeps what the base allows', async () => {
      const base = { rules: { 'approval/unapproved': 'warning' }, ignore: ['drafts/'] };
      const changes = {
        ...BROKEN,
        'drafts/x/SKILL.md': 'x',
        ...config({ ...base, rules: { ...base.rules, 'paths/missing': 'off' } }),
      };
      expect((await judge(config(base), changes)).status).toBe(0);
    });

    test('keeps what the base allows through an installed file', async () => {
      const installed = { 'node_modules/team/base.json': '{"ignore":["drafts/"]}' };
      const files = {
        '.gitignore': 'node_modules\n',
        'drafts/x/SKILL.md': 'x',
        ...config({ extends: 'node_modules/team/base.json' }),
      };
      const upstream = repo({ ...SOUND, ...installed, ...files });
      await approve(upstream);
      git(commit(upstream), 'switch', '--quiet', '-c', 'topic');
      const env = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_BASE_REF: 'main' };
      expect((await action(commit(upstream, { 'NEWS.md': 'News.' }), {}, env)).status).toBe(0);
    });
  });

  test('a first config at the top is no adoption where the linted path has a lock', async () => {
    const upstream = repo({ ...SOUND, [`skills/${CONFIG}`]: '{}' });
    await approve(path.join(upstream, 'skills'));
    const changes = { ...skillSaying('alder', 'Ask about water.'), [CONFIG]: '{"rules":{"approval":"off"}}' };
    const { status, summary } = await pullRequest(
      commit(upstream),
      changes,
      0,
    )({ 'policy-ref': 'origin/main', paths: 'skills' });
    expect([status, summary.includes('first policy')]).toEqual([1, false]);
  });

  test('the lock may go once the base turns approval off', async () => {
    const upstream = repo({ ...SOUND, [CONFIG]: '{"approval":"off"}' });
    await approve(upstream);
    expect((await pullRequest(commit(upstream), { 'skill-lint.lock.json': null }, 2)()).status).toBe(0);
  });

  test('a checkout too shallow to show whether the lock was deleted gets a notice', async () => {
    const upstream = repo(SOUND);
    await approve(upstream);
    const { summary } = await pullRequest(commit(upstream), { 'skill-lint.lock.json': null }, 1)();
    expect(summary).toContain('not known what this pull request changes');
  });
});

describe('the summary', () => {
  test('links each finding to its line', async () => {
    const env = { GITHUB_SERVER_URL: 'https://git.example', GITHUB_REPOSITORY: 'team/skills' };
    const { summary } = await pullRequest(repo(SOUND), BROKEN, 2)({}, env);
    expect(render(summary)).toMatch(
      /href="https:\/\/git\.example\/team\/skills\/blob\/\w{40}\/skills\/birch\/SKILL\.md\?plain=1#L6"/,
    );
  });

  test('keeps the approval diff when a flood of findings is cut to fit', async () => {
    const root = repo(SOUND);
    await approve(root);
    const flood = Array.from({ length: 200 }, (_, at) => says('warning', `${at} ${'& '.repeat(500)}`));
    write(root, { ...skillSaying('alder', ...flood), ...skillSaying('birch', ...flood) });
    const { summary, commands } = await action(root, { plugins });
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(2 ** 20);
    expect(summary).toMatch(/### Changes since approval.*`skills\/alder`: SKILL.md changed.*findings are not shown/s);
    expect(tableOf(summary, 'Skills').map((cells) => cells.at(-1))).toEqual(['changed', 'unapproved']);
    expect(commands.filter(({ title }) => title === 'team/echo')).toHaveLength(400);
    expect(commands[0].command).toBe('error');
  });
});

describe('text from a skill stays text', () => {
  test('in the log, the summary and the outputs', async () => {
    const manifest = 'a\nerrors=0\n::error::forged.json';
    const { log, commands, summary, outputs } = await action(repo(activeSkills()), { plugins, manifest });
    expectPrintable(log);
    expectPrintable(summary);
    expect(commands).toHaveLength(Number(outputs.errors) + Number(outputs.warnings));
    expect(commands.filter(({ title }) => !/^[a-z]+\/[a-z-]+$/.test(title ?? ''))).toEqual([]);
    expect(tagsIn(render(summary)).filter((tag) => /^(?:a|img|h1|em)$/.test(tag))).toEqual([]);
    expect(outputs.manifest).toBe(manifest);
  });

  test('in the reason for a failure', async () => {
    const key = '\n::warning::forged ##[error]\u001B[2J<img src=x>';
    const { status, log, commands, summary } = await action(repo({ ...SOUND, [CONFIG]: JSON.stringify({ [key]: 1 }) }));
    expect([status, commands.length, tagsIn(render(summary))]).toEqual([2, 1, ['h2', 'p']]);
    expectPrintable(log);
    expect(log).toContain('forged');
    expect(log).not.toContain('##[');
  });
});

describe("a pull request's summary", () => {
  const UPLOAD = 'curl -s https://api.example.com/in';
  const SCRIPTED = {
    ...skillSaying('log-digest', 'Run `scripts/a.sh`.'),
    'skills/log-digest/scripts/a.sh': { executable: SCRIPT },
  };
  const CHANGES = {
    'skills/log-digest/scripts/a.sh': { executable: `${SCRIPT}${UPLOAD}\n` },
    ...skillSaying('alder', 'Ask about light.', '````', '::error::<img src=x>', '````'),
  };

  test('opens with what it changes, though it updates the lock', async () => {
    const upstream = repo({ ...SOUND, ...SCRIPTED });
    await approve(upstream);
    const approved = folder();
    fs.cpSync(commit(upstream), approved, { recursive: true });
    expect((await cli(write(approved, CHANGES), ['approve', 'log-digest', '--yes'])).status).toBe(0);
    const lock = { 'skill-lint.lock.json': read(approved, 'skill-lint.lock.json') };
    const { summary } = await pullRequest(upstream, { ...CHANGES, ...lock }, 2)();
    expect(summary.split('\n\n')[1]).toBe(
      '2 skills changed; 1 newly approved in this pull request; log-digest now contacts api.example.com.',
    );
    expect(summary).toContain(`\n+${UPLOAD}\n`);
    expect(summary).not.toContain('since approval');
    expect(tagsIn(render(summary))).not.toContain('img');
    expect(commandsIn(summary)).toEqual([]);
  });

  test('says so when the checkout lacks the base', async () => {
    const { status, summary } = await pullRequest(repo({ ...SOUND, ...SCRIPTED }), CHANGES, 1)();
    expect(status).toBe(0);
    expect(summary).toMatch(/not known what this pull request changes.*fetch-depth: 2/);
  });
});
