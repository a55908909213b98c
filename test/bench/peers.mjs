// Times skill-lint against the other linters, on the same folder and in the same rounds.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { corpus, prepared, WORK } from './corpus.mjs';
import { COLD, floor, here, ours, primed } from './jobs.mjs';
import { heavyCheckout, plainLibrary, scriptedSkill } from './libraries.mjs';
import { median, race } from './measure.mjs';
import { ms, row, table, usage } from './tables.mjs';

/** Runs its arguments, and then the three tools. Each gets all its files at once, where it can take several. */
const TOOLS = `"$@"
  files() { find . -name .git -prune -o -name node_modules -prune -o -type f \\( "$@" \\) -print0; }
  files -name '*.sh' | xargs -0r shellcheck
  files -name '*.py' | xargs -0r python3 -m py_compile
  files -name '*.js' -o -name '*.mjs' -o -name '*.cjs' | xargs -0rn1 node --check
  true`;

function peerJob(cwd, program, ...args) {
  const installed = prepared('peers', (folder) => {
    fs.copyFileSync(here('package.json'), path.join(folder, 'package.json'));
    execFileSync('npm', ['install', '--silent', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: folder });
  });
  return { cwd, args: [fs.realpathSync(path.join(installed, 'node_modules/.bin', program)), ...args] };
}

/** Without the first two flags it would install a scanner. */
const skillCheck = (cwd) =>
  peerJob(cwd, 'skill-check', 'check', '.', '--no-security-scan', '--no-installs', '--format', 'json');

const skillCheckAndTools = (cwd) => ({
  cwd,
  env: { PYTHONPYCACHEPREFIX: path.join(WORK, 'pycache') },
  program: 'sh',
  args: ['-c', TOOLS, 'sh', process.execPath, ...skillCheck(cwd).args],
});

/** The ways to compare, each with its target for a library. */
const ALIKE = { name: 'alike', target: 0.5, flags: [...COLD, '--only', 'file,frontmatter,description,body'] };
const ALL_RULES = { name: 'cold', target: 1.25, flags: COLD };
const WARM = { name: 'warm', target: 0.33, flags: [] };
const FIRST_RUN = {
  name: 'first run, against the peer and three tools',
  target: 0.5,
  flags: ['--no-cache'],
  peer: skillCheckAndTools,
};
const WAYS = [ALIKE, ALL_RULES, WARM, FIRST_RUN];

function raceIn(cwd, { flags, peer = skillCheck }, rounds, others = []) {
  const job = ours(cwd, ...flags, '--format', 'json');
  return race([flags.includes('--no-cache') ? job : primed(job), peer(cwd), ...others], rounds, Math.min(rounds, 3));
}

/** Prints a row for each way to compare, on the given library or else on the benchmark's own. */
export function compareWithPeers(library, rounds) {
  const compare = (title, cwd, way, second = []) => {
    const [mine, peer, least, other] = raceIn(cwd, way, rounds, [floor(cwd), ...second]);
    const ratios = [way.target, `**${mine.ratio(1).toFixed(2)}**`, least.ratio(1).toFixed(2)];
    const times = [mine, peer, other].map((each) => (each ? ms(each.ms) : ''));
    row(`${title}, ${way.name}`, ...ratios, ...times, usage(mine), usage(peer));
  };
  const programs = ['skill-lint', 'skill-check', 'claude-code-lint'];
  table('Work', 'Target', 'Ratio', 'Floor', ...programs, 'Our CPU, memory', 'Its CPU, memory');
  if (library) {
    for (const way of WAYS) compare(path.basename(library), library, way);
    return;
  }
  const oneFile = plainLibrary(1);
  const claudeLint = peerJob(oneFile, 'claudelint', 'validate-skills');
  compare('One skill of one file', oneFile, { ...ALL_RULES, target: 0.5 }, [claudeLint]);
  for (const way of [ALIKE, ALL_RULES, WARM])
    compare('One skill with eight Python scripts', scriptedSkill(), { ...way, target: way === ALL_RULES ? 0.8 : 0.4 });
  for (const way of WAYS) compare('300 heavy in git', heavyCheckout(300), way);
  for (const way of [ALIKE, ALL_RULES, WARM]) compare('Corpus', corpus(), way);
}

/** Prints, for each way to compare, how the ratios of many libraries are spread. */
export function summariseLibraries(libraries, rounds) {
  table('Work', 'Target', 'Libraries that meet it', 'Median ratio', 'Best', 'Worst', 'Our median time');
  for (const way of WAYS) {
    const runs = libraries.map((cwd) => raceIn(cwd, way, rounds)[0]);
    const ratios = runs.map((run) => run.ratio(1));
    const met = ratios.filter((ratio) => ratio <= way.target).length;
    const spread = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2));
    row(way.name, way.target, `${met} of ${libraries.length}`, ...spread, ms(median(runs.map((run) => run.ms))));
  }
}
