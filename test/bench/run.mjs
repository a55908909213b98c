// npm run bench -- [peers] [reuse] [growth] [scale] [commands] [editor] [--rounds N] [--library FOLDER]...
// With --library, `peers` times that folder in place of its own, and with several it gives the spread of their ratios.
// Needs git, GNU time, Python and ShellCheck.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { startEditor } from '../support/editor.js';
import { prepared, WORK } from './corpus.mjs';
import { CLI, COLD, floor, here, ours, primed } from './jobs.mjs';
import { git, heavyLibrary, plainLibrary } from './libraries.mjs';
import { median, race } from './measure.mjs';
import { compareWithPeers, summariseLibraries } from './peers.mjs';
import { reuseJobs } from './reuse.mjs';
import { SHAPES, shapedLibrary } from './shapes.mjs';
import { ms, number, row, table, usage } from './tables.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '11' }, library: { type: 'string', multiple: true } },
});
const rounds = Number(values.rounds);
// npm runs a script in the package's folder, and says where it was started.
const given = values.library?.map((each) => path.resolve(process.env.INIT_CWD ?? '.', each));

const peers = () => (given?.length > 1 ? summariseLibraries(given, rounds) : compareWithPeers(given?.[0], rounds));

function reuse() {
  table('Work', 'Time', 'CPU, memory');
  for (const [work, { cwd, before, flags = [] }] of Object.entries(reuseJobs(COLD))) {
    const job = { ...ours(cwd, ...flags, '--format', 'json'), before };
    const [run] = race([flags.length > 0 ? job : primed(job)], rounds, Math.min(rounds, 3));
    row(work, ms(run.ms), usage(run));
  }
}

/** Every rule and analysis, at a size and at ten times that size. Start-up keeps linear growth somewhat under 10. */
function growth() {
  table('What grows', 'From', 'To', 'CPU time before', 'CPU, memory after', 'Growth');
  const shapes = Object.entries(SHAPES).map(([name, [size]]) => [name, size, (count) => shapedLibrary(name, count)]);
  const args = [...COLD, '--notes', '--format', 'json', '--manifest', path.join(WORK, 'manifest.json')];
  for (const [name, size, make] of [['Skills', 1_000, plainLibrary], ...shapes]) {
    const jobs = [size, size * 10].map((count) => ours(make(count), ...args));
    const [small, large] = race(jobs, Math.min(rounds, 3), 1);
    row(name, number(size), number(size * 10), ms(small.cpu), usage(large), (large.cpu / small.cpu).toFixed(1));
  }
}

/** A registry's worth of skills with a manifest, as loose folders and as a checkout, whose index each thread holds. */
function scale() {
  table('Skills', 'Time', 'CPU, memory');
  const args = [...COLD, '--format', 'json', '--manifest', path.join(WORK, 'manifest.json')];
  const inGit = (count) =>
    prepared(`plain-in-git-${count}`, (cwd) => {
      fs.cpSync(plainLibrary(count), cwd, { recursive: true });
      git(cwd, 'init', '--quiet');
      git(cwd, 'add', '-A');
    });
  for (const [count, make, where = ''] of [
    [10_000, plainLibrary],
    [100_000, plainLibrary],
    [100_000, inGit, ' in git'],
  ]) {
    const [run] = race([ours(make(count), ...args)], 1);
    row(number(count) + where, ms(run.ms), usage(run));
  }
}

/** A repository with every sound skill approved, and a change to one skill staged. */
function approvedRepository(count) {
  return prepared(`repository-${count}`, (cwd) => {
    fs.cpSync(heavyLibrary(count), cwd, { recursive: true });
    fs.writeFileSync(
      path.join(cwd, 'skill-lint.config.json'),
      '{ "rules": { "paths": "warning", "scripts": "warning", "security": "warning" } }',
    );
    git(cwd, 'init', '--quiet');
    spawnSync(process.execPath, [CLI, 'approve', '--all', '--yes', ...COLD], { cwd, stdio: 'ignore' });
    git(cwd, 'add', '-A');
    git(cwd, 'commit', '--quiet', '-m', 'Add skills');
    fs.appendFileSync(path.join(cwd, 'skills/skill-0/SKILL.md'), '\nOne more step.\n');
    git(cwd, 'add', '-A');
  });
}

function commands() {
  const out = path.join(WORK, 'out');
  const scratch = (name) => path.join(out, name);
  const before = () => {
    fs.rmSync(out, { recursive: true, force: true });
    fs.mkdirSync(out);
    for (const name of ['summary', 'output']) fs.writeFileSync(scratch(name), '');
  };
  const env = {
    GITHUB_STEP_SUMMARY: scratch('summary'),
    GITHUB_OUTPUT: scratch('output'),
    INPUT_SHELLCHECK: 'off',
    SKILL_LINT_CACHE_DIR: scratch('cache'),
  };
  const formats = ['text', 'sarif', 'html'];
  const install = ['install', '--host', 'claude-code', '--global'];
  /** A job in a home folder where the library is installed. */
  const atHome = (cwd, ...args) => {
    const homeEnv = (home) => ({ HOME: home, XDG_CONFIG_HOME: path.join(home, '.config') });
    const home = path.join(WORK, `home-of-${path.basename(cwd)}`);
    if (!fs.existsSync(home))
      spawnSync(process.execPath, [CLI, ...install], { cwd, env: { ...process.env, ...homeEnv(home) } });
    return { ...ours(cwd, ...args), env: homeEnv(home) };
  };
  const call = JSON.stringify({ hook_event_name: 'PreToolUse', tool_name: 'Skill', tool_input: { skill: 'skill-1' } });
  const jobs = {
    'Node alone': (cwd) => ({ cwd, args: ['-e', ''] }),
    Floor: floor,
    '`verify`': (cwd) => ours(cwd, 'verify'),
    '`--staged`, one changed skill': (cwd) => ours(cwd, '--staged', ...COLD),
    '`--changed`, one changed skill': (cwd) => ours(cwd, '--changed', 'HEAD', ...COLD),
    '`manifest`': (cwd) => ours(cwd, 'manifest', '--out', scratch('manifest.json'), ...COLD),
    '`diff`': (cwd) => ours(cwd, 'diff', ...COLD),
    '`diff --since`, one changed skill': (cwd) => ours(cwd, 'diff', '--since', 'HEAD'),
    '`inspect`': (cwd) => ours(cwd, 'inspect', 'skills', '--shellcheck', 'off'),
    '`install`, first run': (cwd) => ours(cwd, 'install', '--to', scratch('skills'), '--no-cache'),
    '`install`, nothing to do': (cwd) => primed(atHome(cwd, ...install)),
    '`verify --installed`': (cwd) => atHome(cwd, 'verify', '--installed'),
    'The hook, one check': (cwd) => ({ ...atHome(cwd, 'hook', 'claude-code'), input: call }),
    '`export`': (cwd) => ours(cwd, 'export', scratch('export'), ...COLD),
    '`list`': (cwd) => ours(cwd, 'list'),
    'The Action': (cwd) => ({ cwd, args: [here('../../dist/action.js')], env: { ...env, GITHUB_WORKSPACE: cwd } }),
    ...Object.fromEntries(
      formats.map((format) => [`\`--format ${format}\``, (cwd) => ours(cwd, '--format', format, ...COLD)]),
    ),
  };
  const [small, large] = [2, 1_000].map(approvedRepository);
  table('Command', 'Two skills', '1,000 heavy skills', 'CPU, memory for 1,000');
  for (const [name, job] of Object.entries(jobs)) {
    const [one, many] = race(
      [small, large].map((cwd) => ({ ...job(cwd), before })),
      Math.min(rounds, 5),
      1,
    );
    row(name, ms(one.ms), ms(many.ms), usage(many));
  }
  const prompts = [small, large].map((cwd) =>
    JSON.parse(
      execFileSync(process.execPath, [here('pi-prompt.cjs')], { env: { ...process.env, ...atHome(cwd).env } }),
    ),
  );
  row('The Pi extension, first prompt', ...prompts.map(({ first }) => ms(first)), '');
  row('The Pi extension, each later prompt', ...prompts.map(({ later }) => `${median(later).toFixed(1)} ms`), '');
}

/** From a keystroke to its diagnostics, in a skill that has pages and scripts. */
async function editor() {
  table('Skills', 'Keystroke', 'CLI, one skill', 'Ratio', 'Memory after 200 edits', 'After 1,000');
  for (const count of [2, 1_000]) {
    const [cwd, name] = [approvedRepository(count), 'skills/skill-0/SKILL.md'];
    const [run] = race([ours(cwd, name, ...COLD)], rounds);
    const client = await startEditor(CLI, cwd, { args: ['--shellcheck', 'off'] });
    const text = fs.readFileSync(path.join(cwd, name), 'utf8');
    const memory = () => `${Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', client.pid])) / 1024)} MB`;
    const [times, sizes] = [[], []];
    for (let edit = 0; edit <= 1_000; edit++) {
      const start = performance.now();
      await client.type(name, `${text}${edit}`);
      times.push(performance.now() - start);
      if (edit === 200 || edit === 1_000) sizes.push(memory());
    }
    await client.stop();
    row(number(count), `${median(times).toFixed(1)} ms`, ms(run.ms), (median(times) / run.ms).toFixed(2), ...sizes);
  }
}

console.log(`Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`);
for (const part of [peers, reuse, growth, scale, commands, editor])
  if (positionals.length === 0 || positionals.includes(part.name)) await part();
