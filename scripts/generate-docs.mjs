// Writes docs/rules/ and docs/cli.md from the bundle. What the pages show is the output of real runs.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { evaluate } from './evaluate.mjs';

process.chdir(path.resolve(import.meta.dirname, '..'));

const source = await evaluate(`
  export { RULES } from './rules/index.ts';
  export { COMMANDS } from './src/cli/commands.ts';
  export { examplesOf } from './src/rule.ts';
  export { runExample } from './src/api/test-rule.ts';
  export { fence, rulePage } from './src/report/rule-page.ts';
  export { colorsFor } from './src/report/style.ts';
  export { describeFindings } from './src/report/text.ts';
`);

async function outputOf(rule, example) {
  // Its wording differs from version to version.
  if (rule.id === 'scripts/shellcheck') return '';
  const { findings } = await source.runExample(rule, example);
  return source
    .describeFindings(findings.slice(0, 3), source.colorsFor(false))
    .join('\n')
    .replace(/^ {2}/gm, '')
    .trim();
}

fs.rmSync('docs/rules', { recursive: true, force: true });
for (const rule of source.RULES) {
  const outputs = [];
  for (const example of source.examplesOf(rule).bad) outputs.push(await outputOf(rule, example));
  fs.mkdirSync(path.dirname(`docs/rules/${rule.id}`), { recursive: true });
  fs.writeFileSync(`docs/rules/${rule.id}.md`, source.rulePage(rule, outputs));
}

const rows = source.RULES.map(
  ({ id, severity, fixable, summary }) =>
    `| [${id}](${id}.md) | ${severity} | ${fixable ? 'yes' : ''} | ${summary.replaceAll('|', '\\|')} |`,
);
fs.writeFileSync(
  'docs/rules/README.md',
  `# Rules

An **error** breaks the skill for someone, or is unsafe. A **warning** is a likely fault. A **note** is advice, shown
with \`--notes\`. The \`strict\` preset raises each by a step, and the [config](../configuration.md) can set any.

| Rule | Default | Fix | Finds |
|---|---|---|---|
${rows.join('\n')}
`,
);

const MARK = '<!-- Generated from --help by `npm run docs`. -->';
const helpOf = (...args) =>
  source.fence(
    execFileSync(process.execPath, ['dist/cli.js', ...args, '--help'], { encoding: 'utf8' })
      .trim()
      .replace(/\n\nExit status.*$/, ''),
    'text',
  );
const sections = [
  `### skill-lint\n\n${helpOf()}`,
  ...Object.keys(source.COMMANDS).map((name) => `### ${name}\n\n${helpOf(name)}`),
];
const [written] = fs.readFileSync('docs/cli.md', 'utf8').split(MARK);
fs.writeFileSync('docs/cli.md', `${written}${MARK}\n\n${sections.join('\n\n')}\n`);
