import path from 'node:path';
import { folder, read, skillText, write } from './helpers.js';

export const FAULTY = '#!/usr/bin/env bash\nset -euo pipefail\nrm -rf "$1/"*\n';
export const library = (scripts = { 'a.sh': FAULTY }, more = {}) =>
  folder({
    'fern-care/SKILL.md': skillText('fern-care'),
    ...Object.fromEntries(Object.entries(scripts).map(([name, text]) => [`fern-care/scripts/${name}`, text])),
    ...more,
  });

/** A folder for the PATH, whose `shellcheck` logs each call and then runs `code`. */
export function standIn(code) {
  const bin = folder();
  const log = `require('node:fs').appendFileSync(${JSON.stringify(path.join(bin, 'calls'))}, JSON.stringify({ pid: process.pid, args: process.argv.slice(2), env: process.env }) + '\\n');`;
  write(bin, {
    calls: '',
    'package.json': '{}',
    shellcheck: { executable: `#!${process.execPath}\n${log}\n${code}\n` },
  });
  const calls = () =>
    read(bin, 'calls')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { bin, program: path.join(bin, 'shellcheck'), calls };
}

export const CLEAN = `console.log('{"comments":[]}');`;
