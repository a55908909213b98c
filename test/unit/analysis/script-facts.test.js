import { expect, test } from 'vitest';
import { scriptFactsOf } from '../../../src/analysis/script-facts/index.ts';
import { shellFences, shellOf } from '../../../src/syntax/embedded-shell.ts';
import { analyseSkill, textAt } from './support.js';

const names = (facts) => facts.map(({ name }) => name);

const SAME_JOB = {
  'scripts/water.sh': [
    'jq . "$(dirname "$0")/../../pots.json"',
    'URL=https://api.ferns.test/$FERN_TOKEN; curl "$URL"',
    '# https://comment.test',
    'read -p "Water? " answer',
  ],
  'scripts/water.py': [
    'subprocess.run(["jq", Path(__file__).parent.parent.parent])',
    'url = "https://api.ferns.test/" + os.environ["FERN_TOKEN"]; urlopen(url)',
    '# https://comment.test',
    'input("Water? ")',
  ],
  'scripts/water.js': [
    'spawn("jq", [path.join(__dirname, "../..")]);',
    'const url = "https://api.ferns.test/" + process.env.FERN_TOKEN; fetch(url);',
    '// https://comment.test',
    'rl.question("Water? ");',
  ],
};

test.each(Object.entries(SAME_JOB))('%s gives the same facts as the other languages', async (path, lines) => {
  const file = await analyseSkill({ [path]: `${lines.join('\n')}\n` }, (skill) => skill.file(path));
  const facts = scriptFactsOf(file);
  const linesOf = (spans) => spans.map(({ start }) => file.lines.lineAt(start));
  expect(names(facts.commands)).toContain('jq');
  expect(names(facts.networkHosts)).toEqual(['api.ferns.test']);
  expect(names(facts.environmentReads)).toEqual(['FERN_TOKEN']);
  expect(linesOf(facts.pathsOutsideSkill)).toEqual([1]);
  expect(linesOf(facts.prompts)).toEqual([4]);
  expect(['jq', 'comment.test'].map((word) => facts.kindAt(file.text.indexOf(word)) === 'comment')).toEqual([
    false,
    true,
  ]);
});

test.each([
  ['python', 'import os, yaml\ntry:\n    import rich\nexcept ImportError:\n    pass\n"""\nimport quoted\n"""\n'],
  [
    'javascript',
    'import fs from "fs";\nimport y from "yaml";\nimport type R from "rich";\n// import q from "quoted";\n',
  ],
])('%s imports leave out the standard library and comments, and mark what is optional', (language, text) => {
  const { imports } = scriptFactsOf({ language, text });
  expect(imports.map(({ name, isOptional }) => [name, isOptional])).toEqual([
    ['yaml', false],
    ['rich', true],
  ]);
});

test('the facts of a fence have their places in the page', async () => {
  const page = await analyseSkill({ 'guide.md': 'Run:\n\n```sh\nsudo jq . "$POT"\n```\n' }, (skill) =>
    skill.file('guide.md'),
  );
  const { commands, environmentReads } = scriptFactsOf(shellOf(page, shellFences(page.markdown)[0]));
  expect([...commands, ...environmentReads].map(({ span }) => textAt(page, span))).toEqual(['sudo', 'jq', '$POT']);
});

test('nothing is extracted until it is asked for, and then only once', () => {
  let reads = 0;
  const script = {
    language: 'python',
    get text() {
      reads++;
      return 'import yaml\n';
    },
  };
  const facts = scriptFactsOf(script);
  expect(reads).toBe(0);
  expect(facts.imports).toHaveLength(1);
  expect(scriptFactsOf(script).imports).toBe(facts.imports);
});
