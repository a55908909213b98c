// Shows the findings that came and went between two builds, or prints a seeded sample of one build's to read.
//   node scripts/compare-builds.mjs OLD_CLI [NEW_CLI] [--in FOLDER]
//   node scripts/compare-builds.mjs --sample 20 --seed 1 [--in FOLDER]
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { corpus, seeded } from '../test/bench/corpus.mjs';

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { in: text, sample: text, seed: { ...text, default: '1' }, only: text },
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

function printSample(size) {
  const random = seeded(Number(values.seed));
  const findings = findingsOf(newCli);
  for (const kind of [...new Set(findings.map(({ rule, severity }) => `${rule} ${severity}`))].sort()) {
    const pool = findings.filter(({ rule, severity }) => `${rule} ${severity}` === kind);
    console.log(`\n## ${kind}: ${pool.length}`);
    for (let left = size; left > 0 && pool.length > 0; left--) {
      const [{ file, line, message }] = pool.splice(random(pool.length), 1);
      const source = fs.statSync(path.join(cwd, file), { throwIfNoEntry: false })?.isFile()
        ? fs.readFileSync(path.join(cwd, file), 'utf8').split('\n')[line - 1]
        : '';
      console.log(`${file}:${line} ${message}\n    ${JSON.stringify(source.trim().slice(0, 200))}`);
    }
  }
}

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

if (values.sample) printSample(Number(values.sample));
else if (oldCli) printDifference();
else throw new Error('Name the cli.js of the old build, or give --sample.');
