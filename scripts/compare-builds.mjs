// Shows the findings that came and went between two builds.
//   node scripts/compare-builds.mjs OLD_CLI [NEW_CLI] [--in FOLDER] [--only RULE,GROUP]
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

function jsonFrom(cli, ...args) {
  const run = spawnSync(process.execPath, [path.resolve(cli), ...args, '--format', 'json'], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  if (run.status !== 0 && run.status !== 1) throw new Error(run.stderr);
  return JSON.parse(run.stdout);
}

/** Those names of --only that a build knows, since the old one lacks a new rule. */
function knownTo(cli) {
  const ids = jsonFrom(cli, 'rules').map(({ id }) => id);
  return values.only.split(',').filter((name) => ids.some((id) => `${id}/`.startsWith(`${name}/`)));
}

function findingsOf(cli, only) {
  if (only?.length === 0) return [];
  return jsonFrom(cli, '--no-config', '--notes', ...(only ? ['--only', only.join()] : [])).findings;
}

const describe = ({ severity, rule, file, line, column, message }) =>
  `${rule} ${severity} ${file}:${line}:${column} ${message}`;

function printDifference() {
  const after = new Set(findingsOf(newCli, values.only?.split(',')).map(describe));
  const before = new Set(findingsOf(oldCli, values.only && knownTo(oldCli)).map(describe));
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
