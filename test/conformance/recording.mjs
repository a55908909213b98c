import fs from 'node:fs';
import path from 'node:path';
import { caseOf } from './cases.mjs';
import { HERE } from './sandbox.mjs';

// The first line names the hosts. Each other line is one skill: a letter for each host's verdict, then its text.
const FILE = path.join(HERE, '../cases/combinations.jsonl');
const VERDICTS = { l: 'loads', w: 'warns', d: 'drops' };

const pack = (text) => text.replace(/(.)\1{40,}/gu, (run, character) => `«${character}×${[...run].length}»`);
const unpack = (text) => text.replace(/«(.)×(\d+)»/gu, (_, character, count) => character.repeat(count));

export function writeRecording(cases, observed) {
  const letters = (index) => Object.values(observed).map((seen) => seen[index][0]);
  const rows = cases.map((item, index) => [letters(index).join(''), item.id, pack(item.files['SKILL.md'])]);
  fs.writeFileSync(FILE, [Object.keys(observed), ...rows].map((row) => `${JSON.stringify(row)}\n`).join(''));
}

export function readRecording() {
  const [hosts, ...rows] = fs.readFileSync(FILE, 'utf8').trimEnd().split('\n').map(JSON.parse);
  return rows.map(([letters, id, text]) => ({
    ...caseOf(id, unpack(text)),
    verdicts: Object.fromEntries(hosts.map((host, index) => [host, VERDICTS[letters[index]]])),
  }));
}
