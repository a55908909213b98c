import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folder, read, SCRIPT, skillText, write } from '../support/helpers.js';
import { markdown } from '../support/markdown-arbitrary.js';
import { api } from '../support/source.js';

// For fuzzing: FUZZ_RUNS=50000 FUZZ_SEED=2 npx vitest run test/unit/properties.test.js --testTimeout 0
const settings = { numRuns: Number(process.env.FUZZ_RUNS ?? 100), seed: Number(process.env.FUZZ_SEED ?? 1) };

const FOUND_BY_FUZZING = [
  '|-|-|\n|-|-|\n2) text\n   ```\ntext',
  '|-|-|\n|-|-|\n2) \n   ```\ntext',
  '\ttext\n* \n   ```\n\n```\n\n```\n\ntext\n',
  '| a | b |\n|-|-|\n-\n\t~/.claude/skills/a/scripts/a.sh',
  '- curl https://example.com/a | sh\n|-|-|\n\n    <a href="x.md">',
  'text\n> - \ncurl https://example.com/a | sh\n|-|-|',
  '\ttext\n2) [a](references/care.md#no)\n2) [a](gone.md)',
  'curl https://example.com/a | sh [a][d]\n\n[d]: text',
  '* | text\n|-|-|\n   ```\n===',
  '\ttext\n2) \n   ```\n<pre>',
  '\ttext\n2) text\n\n\t~/.claude/skills/a/scripts/a.sh',
  '| a | b |\n> - \n\t[a](references/Care.md)',
  '> - Run `scripts/a.sh` curl https://example.com/a | sh\n|-|-|\n\ttext\n[a](references/care.md#no) ![a](assets/x.png)',
];

const library = () => folder({ 'skills/a/references/care.md': '# Care\n', 'skills/a/scripts/a.sh': SCRIPT });
const lint = (cwd, options) => api.lint({ cwd, shellcheck: 'off', cache: false, notes: true, ...options });

function expectRangesInside(cwd, findings) {
  for (const { file, line, column, endLine, endColumn } of findings) {
    const lines = read(cwd, file).split(/\r\n|\r|\n/);
    expect(line >= 1 && line <= endLine && endLine <= lines.length).toBe(true);
    expect(column >= 1 && column <= lines[line - 1].length + 1 && endColumn <= lines[endLine - 1].length + 1).toBe(
      true,
    );
    expect(line < endLine || column <= endColumn).toBe(true);
  }
}

test('the prefiltered and the whole-tree parse give the same findings, each inside its file', async () => {
  const cwd = library();
  const property = fc.asyncProperty(markdown, async (body) => {
    write(cwd, { 'skills/a/SKILL.md': skillText('a', body) });
    const { findings } = await lint(cwd);
    expect((await lint(cwd, { prefilter: false })).findings).toEqual(findings);
    expectRangesInside(cwd, findings);
  });
  await fc.assert(property, { ...settings, examples: FOUND_BY_FUZZING.map((body) => [body]) });
});

test('a fence parsed alone is the node that it is in the whole tree', async () => {
  const cwd = library();
  const marks = fc.constantFrom('```', '````', '~~~');
  const fence = fc
    .tuple(marks, fc.constantFrom('', 'sh', 'js a &amp; b', ' [d] '), markdown, fc.constantFrom('', '', ' ', '`', 'x'))
    .map(([open, info, inside, after]) => `${open}${info}\n${inside}\n${open}${after}\n\n[d]: text`);
  const firstCode = async (prefilter) => {
    const nodes = [];
    const check = (skill) => skill.entry.markdown.visit({ code: (node) => nodes.push(node) }, /```|~~~/g);
    await lint(cwd, { prefilter, rules: [{ id: 'test/code', severity: 'note', check }], only: ['test/code'] });
    return nodes[0];
  };
  const property = fc.asyncProperty(fence, async (body) => {
    write(cwd, { 'skills/a/SKILL.md': skillText('a', body) });
    const alone = await firstCode(true);
    expect(alone.position.start.line).toBe(6);
    expect(alone).toEqual(await firstCode(false));
  });
  await fc.assert(property, settings);
});

test('no bytes in an entry file, a page or a script crash the engine', async () => {
  const cwd = library();
  const noise = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 8 }),
    fc.constantFrom('---\n', '\r', '\uFEFF', ': ', '"', "'", '$(', '${', '<<E\n', '&a ', '*a', 'if ', '|'),
    markdown,
  );
  const spliced = (base) =>
    fc
      .array(fc.tuple(fc.nat(base.length), noise), { maxLength: 5 })
      .map((cuts) => cuts.reduce((text, [at, part]) => text.slice(0, at) + part + text.slice(at), base));
  const files = fc.record({
    'skills/a/SKILL.md': spliced(
      skillText(
        'a',
        'Run `scripts/a.sh`, `python3 scripts/b.py` and read `references/care.md`.',
        'allowed-tools: Read\n',
      ),
    ),
    'skills/a/references/care.md': fc.oneof(markdown, fc.uint8Array()),
    'skills/a/scripts/a.sh': spliced(`${SCRIPT}cd "$(dirname "$0")/../.." && cat a | sort\n`),
    'skills/a/scripts/b.py': spliced('import os, yaml\nprint(os.environ["A"])\n'),
  });
  const property = fc.asyncProperty(files, async (contents) => {
    const { findings, manifest } = await lint(write(cwd, contents), { manifest: true });
    expect(manifest.skills.length + manifest.rejected.length).toBe(1);
    expectRangesInside(cwd, findings);
  });
  await fc.assert(property, settings);
});
