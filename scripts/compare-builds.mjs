// Shows the findings that came and went between two builds.
//   node scripts/compare-builds.mjs OLD_CLI [NEW_CLI] [--in FOLDER]
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { corpus } from '../test/bench/corpus.mjs';

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { in: text, only: text },
});
const cwd = values.in ?? corpus();
const [oldCli, newCli = path.join(import.meta.dirname, '../dist/cli.js')] = positionals;

function findingsOf(cli, ...args) {
  const only = values.only ? ['--only', values.only] : [];
  const run = spawnSync(process.execPath, [path.resolve(cli), '--format', 'json', '--no-config', ...only, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  if (run.status !== 0 && run.status !== 1) throw new Error(run.stderr);
  return JSON.parse(run.stdout).findings;
}

const describe = ({ severity, rule, file, line, column, message }) =>
  `${rule} ${severity} ${file}:${line}:${column} ${message}`;

function printDifference() {
  const [before, after] = [oldCli, newCli].map((cli) => new Set(findingsOf(cli, '--notes').map(describe)));
  const gone = [...before].filter((line) => !after.has(line));
  const come = [...after].filter((line) => !before.has(line));
  for (const line of [...gone.map((each) => `- ${each}`), ...come.map((each) => `+ ${each}`)].sort((a, b) =>
    a.slice(2) < b.slice(2) ? -1 : 1,
  ))
    console.log(line);
  console.log(`${come.length} came, ${gone.length} went, ${after.size - come.length} stayed.`);
}

if (oldCli) printDifference();
else throw new Error('Name the cli.js of the old build.');
