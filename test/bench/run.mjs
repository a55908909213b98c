// npm run bench -- [peers] [growth] [commands] [--rounds N]. Needs git, GNU time and ShellCheck.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { corpus, prepared, WORK } from './corpus.mjs';
import { git, heavyCheckout, heavyLibrary, plainLibrary } from './libraries.mjs';
import { race } from './measure.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '11' } },
});
const rounds = Number(values.rounds);
const here = (name) => path.join(import.meta.dirname, name);
const CLI = here('../../dist/cli.js');
const COLD = ['--no-cache', '--shellcheck', 'off'];

const ours = (cwd, ...args) => ({ cwd, args: [CLI, ...args] });
const floor = (cwd) => ({ cwd, args: [here('floor.cjs'), '.'] });
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const table = (...heads) => console.log(`\n| ${heads.join(' | ')} |\n|${'---|'.repeat(heads.length)}`);
const ms = (value) => `${Math.round(value)} ms`;
const usage = ({ cpu, megabytes }) => `${ms(cpu)}, ${Math.round(megabytes)} MB`;

function peers() {
  const installed = prepared('peers', (folder) => {
    fs.copyFileSync(here('package.json'), path.join(folder, 'package.json'));
    execFileSync('npm', ['install', '--silent', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: folder });
  });
  const bin = (name) => fs.realpathSync(path.join(installed, 'node_modules/.bin', name));
  // Without these two flags it would install a scanner.
  const skillCheck = (cwd) => ({
    cwd,
    args: [bin('skill-check'), 'check', '.', '--no-security-scan', '--no-installs', '--format', 'json'],
  });
  const claudeLint = (cwd) => ({ cwd, args: [bin('claudelint'), 'validate-skills'] });
  const compare = (work, target, cwd, args, second) => {
    const [mine, peer, least, other] = race(
      [ours(cwd, ...args, '--format', 'json'), skillCheck(cwd), floor(cwd), ...(second ? [claudeLint(cwd)] : [])],
      rounds,
    );
    row(
      work,
      target,
      `**${mine.ratio(1).toFixed(2)}**`,
      least.ratio(1).toFixed(2),
      ms(mine.ms),
      ms(peer.ms),
      other ? ms(other.ms) : '',
      usage(mine),
      usage(peer),
    );
  };
  table(
    'Work',
    'Target',
    'Ratio',
    'Floor',
    'skill-lint',
    'skill-check',
    'claude-code-lint',
    'Our CPU, memory',
    'Its CPU, memory',
  );
  compare('One skill of one file', 0.5, plainLibrary(1), COLD, true);
  compare('One skill with pages and scripts', 0.5, heavyLibrary(1), COLD, true);
  compare('The same in git', 0.5, heavyCheckout(1), COLD, true);
  for (const [name, folder] of [
    ['Corpus', corpus()],
    ['300 plain', plainLibrary(300)],
    ['300 heavy', heavyLibrary(300)],
    ['300 heavy in git', heavyCheckout(300)],
    ['1,000 heavy', heavyLibrary(1_000)],
  ]) {
    compare(`${name}, like for like`, 0.5, folder, [...COLD, '--only', 'file,frontmatter,description,body']);
    compare(`${name}, all rules`, '1.0', folder, COLD, /^300 \w+$/.test(name));
    compare(`${name}, ShellCheck, second run`, 0.5, folder, ['--shellcheck', 'required']);
  }
}

function growth() {
  table('Skills', 'Time', 'Growth', 'CPU, memory');
  const results = race(
    [1_000, 10_000].map((count) => ours(plainLibrary(count), ...COLD, '--format', 'json')),
    3,
  );
  for (const [index, count] of ['1,000', '10,000'].entries())
    row(count, ms(results[index].ms), results[index].ratio(0).toFixed(1), usage(results[index]));
}

/** A repository with every sound skill approved, and a change to one skill staged. */
function approvedRepository(count) {
  return prepared(`repository-${count}`, (cwd) => {
    fs.cpSync(heavyLibrary(count), cwd, { recursive: true });
    fs.writeFileSync(
      path.join(cwd, 'skill-lint.config.json'),
      '{ "rules": { "paths": "warning", "scripts": "warning" } }',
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
  const formats = ['text', 'json', 'sarif', 'github', 'markdown', 'junit', 'gitlab', 'html'];
  const jobs = {
    Floor: floor,
    '`verify`': (cwd) => ours(cwd, 'verify'),
    '`--staged`, one changed skill': (cwd) => ours(cwd, '--staged', ...COLD),
    '`--changed`, one changed skill': (cwd) => ours(cwd, '--changed', 'HEAD', ...COLD),
    '`manifest`': (cwd) => ours(cwd, 'manifest', '--out', scratch('manifest.json'), ...COLD),
    '`diff`': (cwd) => ours(cwd, 'diff', ...COLD),
    '`export`': (cwd) => ours(cwd, 'export', scratch('export'), ...COLD),
    '`list`': (cwd) => ours(cwd, 'list'),
    '`--fix --dry-run`': (cwd) => ours(cwd, '--fix', '--dry-run', ...COLD),
    'The Action': (cwd) => ({ cwd, args: [here('../../dist/action.js')], env: { ...env, GITHUB_WORKSPACE: cwd } }),
    ...Object.fromEntries(
      formats.map((format) => [`\`--format ${format}\``, (cwd) => ours(cwd, '--format', format, ...COLD)]),
    ),
  };
  const [small, large] = [1, 1_000].map(approvedRepository);
  table('Command', 'One skill', '1,000 heavy skills', 'CPU, memory for 1,000');
  for (const [name, job] of Object.entries(jobs)) {
    const [one, many] = race(
      [small, large].map((cwd) => ({ ...job(cwd), before })),
      Math.min(rounds, 5),
    );
    row(name, ms(one.ms), ms(many.ms), usage(many));
  }
}

console.log(`Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`);
for (const part of [peers, growth, commands]) if (positionals.length === 0 || positionals.includes(part.name)) part();
