// Prints a seeded random sample of findings, each with the source around it, for a reviewer to label.
//   node scripts/sample-findings.mjs REPORTS LIBRARIES [--severity error,warning] [--size 100] [--per-library N] [--seed 1]
// REPORTS holds NAME.json, the JSON report of a run inside LIBRARIES/NAME.
// With --gone-from OTHER_REPORTS, it draws only from the errors and warnings that another build does not make.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { seeded } from '../test/bench/corpus.mjs';

const { redact } = createRequire(import.meta.url)('../dist/rule-api.js');

const option = (fallback) => ({ type: 'string', default: fallback });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    severity: option('error,warning'),
    size: option('100'),
    'per-library': option('Infinity'),
    seed: option('1'),
    context: option('2'),
    'gone-from': { type: 'string' },
  },
});
if (positionals.length !== 2) throw new Error('Name the folder of reports and the folder of libraries.');
const [reports, libraries] = positionals;

function findingsIn(folder, severities) {
  return fs
    .readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .sort()
    .flatMap((name) =>
      JSON.parse(fs.readFileSync(path.join(folder, name), 'utf8'))
        .findings.filter(({ severity }) => severities.includes(severity))
        .map((finding) => ({ ...finding, library: path.basename(name, '.json') })),
    );
}

// A finding may move to another line of its file, or to another rule, and still be made.
const identities = ({ library, file, line, rule }) => [
  `${library}/${file} ${rule}`,
  `${library}/${file}:${line} ${rule.split('/')[0]}`,
];

/** Warnings with one cause are drawn as one, which is how a person is shown them. */
const isRepeat = ({ severity, sameCauseAs }) => severity === 'warning' && sameCauseAs !== undefined;

function sourceAround({ library, file, line }) {
  const source = path.join(libraries, library, file);
  if (!fs.statSync(source, { throwIfNoEntry: false })?.isFile()) return [];
  // The whole file is masked, since a key may begin above the lines that are shown.
  return redact(fs.readFileSync(source, 'utf8'))
    .split('\n')
    .map((text, index) => `  ${index + 1 === line ? '>' : ' '} ${JSON.stringify(text.slice(0, 300))}`)
    .filter((_, index) => Math.abs(index + 1 - line) <= Number(values.context));
}

const stillMade = new Set(
  values['gone-from'] ? findingsIn(values['gone-from'], ['error', 'warning']).flatMap(identities) : [],
);
const pool = findingsIn(reports, values.severity.split(',')).filter(
  (finding) => !isRepeat(finding) && !identities(finding).some((key) => stillMade.has(key)),
);
console.log(`Drawing from ${pool.length} findings with seed ${values.seed}.`);

const random = seeded(Number(values.seed));
const sample = [];
while (sample.length < Number(values.size) && pool.length > 0) {
  const [finding] = pool.splice(random(pool.length), 1);
  if (sample.filter(({ library }) => library === finding.library).length < Number(values['per-library']))
    sample.push(finding);
}

const heading = ({ library, rule, severity, file, line }) => [library, rule, severity, file, line].join('\t');
sample.sort((a, b) => (heading(a) < heading(b) ? -1 : 1));
for (const [index, finding] of sample.entries())
  console.log([`#${index + 1}\t${heading(finding)}`, `  ${finding.message}`, ...sourceAround(finding)].join('\n'));
