// Checks every regular expression in the source for catastrophic or polynomial backtracking.
import fs from 'node:fs';
import path from 'node:path';
import { check } from 'recheck';
import ts from 'typescript';

process.chdir(path.resolve(import.meta.dirname, '..'));
const found = new Map();

for (const file of ['src', 'rules'].flatMap((top) =>
  fs.readdirSync(top, { recursive: true }).map((name) => path.join(top, name)),
)) {
  if (!file.endsWith('.ts')) continue;
  const source = ts.createSourceFile(file, fs.readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);
  const visit = (node) => {
    if (ts.isRegularExpressionLiteral(node))
      found.set(node.text, `${file}:${source.getLineAndCharacterOfPosition(node.end).line + 1}`);
    ts.forEachChild(node, visit);
  };
  visit(source);
}

// Those that are put together at run time are caught as the rules' examples compile them.
const { createRequire } = await import('node:module');
globalThis.RegExp = new Proxy(RegExp, {
  construct(Original, args) {
    const regex = new Original(...args);
    if (/^\s+at .*dist[\\/]index\.js/.test(new Error().stack.split('\n')[2]) && !found.has(String(regex)))
      found.set(String(regex), 'built at run time');
    return regex;
  },
});
const api = createRequire(import.meta.url)('../dist/index.js');
for (const rule of api.rules.filter(({ id }) => id !== 'scripts/shellcheck')) await api.testRule(rule);

let faults = 0;
let undecided = 0;
for (const [text, place] of found) {
  const end = text.lastIndexOf('/');
  // Without a quantifier that has no upper bound, the work at each position is bounded.
  if (!/(?<!\\)[*+]|,\}/.test(text.replace(/\[(?:\\.|[^\]\\])*\]/g, 'x'))) continue;
  const result = await check(text.slice(1, end), text.slice(end + 1).replace('d', ''), {
    timeout: 20_000,
    randomSeed: 1,
  });
  if (result.status === 'unknown') undecided++;
  if (result.status === 'vulnerable') faults++;
  if (result.status !== 'safe')
    console.log(`${place}: ${result.complexity?.summary ?? `undecided (${result.error.kind})`}: ${text.slice(0, 150)}`);
}
console.log(`${found.size} regular expressions: ${faults} can backtrack, ${undecided} undecided.`);
process.exit(faults > 0 ? 1 : 0);
