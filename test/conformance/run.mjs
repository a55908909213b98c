// Compares skill-lint's verdicts with those of the real loaders. docs/hosts.md describes the options.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { agrees, corpusCases, edgeCases, lintCases } from './cases.mjs';
import { combinations } from './combinations.mjs';
import { LARGE, LOADERS, observe } from './loaders.mjs';
import { writeRecording } from './recording.mjs';
import { createSandbox, findNode, HERE, install } from './sandbox.mjs';

const { values: options, positionals: corpora } = parseArgs({
  allowPositionals: true,
  options: {
    all: { type: 'boolean' },
    host: { type: 'string', multiple: true },
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '400' },
    record: { type: 'boolean' },
    check: { type: 'string' },
  },
});

const hosts = options.host ?? Object.keys(LOADERS).filter((host) => options.all || !LOADERS[host].large);
const stranger = hosts.find((host) => !(host in LOADERS));
if (stranger) throw new Error(`There is no loader for ${stranger}. Choose from ${Object.keys(LOADERS).join(', ')}.`);

/** Prints each host's agreement and misses, and returns what the loaders did. */
async function compare(title, cases, required, sandbox) {
  console.log(`\n${title}`);
  const ours = lintCases(cases, sandbox.folder());
  const observed = {};
  for (const host of hosts) {
    const seen = await observe(host, cases, sandbox);
    observed[host] = seen;
    const misses = [...cases.keys()].filter((index) => !agrees(ours[index][host], seen[index]));
    const agreed = cases.length - misses.length;
    const dropped = seen.filter((verdict) => verdict === 'drops').length;
    const share = `${((100 * agreed) / cases.length).toFixed(1)}%`;
    console.log(`  ${host.padEnd(9)} ${agreed}/${cases.length} agree (${share}); it drops ${dropped}`);
    for (const index of misses.slice(0, 10)) {
      const text = JSON.stringify(String(Object.values(cases[index].files)[0]).slice(0, 200));
      console.log(`    ${cases[index].id}: we say ${ours[index][host]}, it ${seen[index]}: ${text}`);
    }
    if (agreed < required * cases.length) process.exitCode = 1;
  }
  return observed;
}

/** Each module in checks/ exports a function that takes the sandbox and the options, and throws when its check fails. */
async function runChecks(sandbox) {
  const folder = path.join(HERE, 'checks');
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).sort() : [];
  const chosen = names.filter((name) => name.endsWith('.mjs') && name.includes(options.check ?? ''));
  if (options.check && !chosen.length) throw new Error(`No file in checks/ is named like ${options.check}.`);
  for (const name of chosen) {
    try {
      const { default: check, large } = await import(pathToFileURL(path.join(folder, name)));
      if (large && !options.all && !options.check) continue;
      await check(sandbox, options);
      console.log(`\nchecks/${name} passed`);
    } catch (error) {
      console.log(`\nchecks/${name} failed: ${error.stack}`);
      process.exitCode = 1;
    }
  }
}

const node = findNode();
install(HERE, node);
if (hosts.some((host) => LOADERS[host].large)) install(LARGE, node);
const sandbox = createSandbox(node);
try {
  if (!options.check) {
    await compare('Edge cases', edgeCases(), 1, sandbox);
    const mixed = combinations(Number(options.seed), Number(options.count));
    const observed = await compare(`Combinations, seed ${options.seed}`, mixed, 0.97, sandbox);
    if (options.record) writeRecording(mixed, observed);
    for (const folder of corpora) await compare(folder, corpusCases(folder), 0.997, sandbox);
  }
  await runChecks(sandbox);
} finally {
  sandbox.remove();
}
