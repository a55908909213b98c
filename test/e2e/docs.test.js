import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CLI, cli } from '../support/bundle.js';
import { commit, folder, git, has, ROOT, read, write } from '../support/helpers.js';

const PAGES = [
  'README.md',
  'SECURITY.md',
  ...fs
    .readdirSync(`${ROOT}/docs`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const BLOCK = /^```(\w*)(?: title="(.*)")?\n([\s\S]*?)^```$/gm;
const TRANSCRIBED = PAGES.filter((page) => /^```(?:console|sh)$/m.test(read(ROOT, page)));

/** A new user's repository, with the example skills and the package installed. */
function project() {
  const root = path.join(folder(), 'project');
  fs.cpSync(`${ROOT}/examples/skills`, `${root}/skills`, { recursive: true });
  write(root, {
    '.gitignore': 'node_modules\n',
    examples: { link: 'skills' },
    'node_modules/.bin/skill-lint': { link: CLI },
    'node_modules/skill-lint': { link: ROOT },
    'node_modules/remark-lint-no-empty-url': { link: `${ROOT}/node_modules/remark-lint-no-empty-url` },
  });
  git(root, 'init', '--quiet');
  return commit(root);
}

function shell(cwd, command) {
  const env = { ...process.env, HOME: path.dirname(cwd), PATH: `${cwd}/node_modules/.bin:${process.env.PATH}` };
  const { status, stdout } = spawnSync('bash', ['-c', `{ ${command}\n} 2>&1`], { cwd, env, encoding: 'utf8' });
  return { status, output: stdout.replaceAll(cwd, '/project') };
}

test.runIf(has('shellcheck')).each(TRANSCRIBED)('the commands and files in %s do what it shows', (page) => {
  const root = project();
  const text = read(ROOT, page);
  const replayed = text.replace(BLOCK, (block, language, title, content) => {
    if (title) write(root, { [title]: content });
    // `approve` alone needs a terminal, and has a test of its own.
    const ours = language === 'sh' ? (content.match(/^(?:npx )?skill-lint (?!approve +#).*/gm) ?? []) : [];
    for (const command of ours) expect([command, shell(root, command).status < 2]).toEqual([command, true]);
    if (language !== 'console') return block;
    const commands = content.match(/(?<=^\$ ).*/gm);
    return `\`\`\`console\n${commands.map((command) => `$ ${command}\n${shell(root, command).output}`).join('')}\`\`\``;
  });
  if (process.env.UPDATE_DOCS) write(ROOT, { [page]: replayed });
  expect(replayed).toBe(read(ROOT, page));
});

test('every link in the manual leads to a file and a section', () => {
  const root = folder({
    'manual/SKILL.md': `---\nname: manual\n---\n\n${PAGES.map((page) => `[page](${page})`).join('\n')}\n`,
  });
  for (const name of ['README.md', 'SECURITY.md', 'LICENSE', 'docs', 'schema', 'examples']) {
    fs.cpSync(`${ROOT}/${name}`, `${root}/manual/${name}`, { recursive: true });
  }
  const { findings } = JSON.parse(
    cli(root, ['--only', 'paths/missing,paths/dead-anchor,paths/wrong-case', '--format', 'json']).stdout,
  );
  const isLink = ({ file, line, column }) =>
    read(root, file)
      .split('\n')
      [line - 1].slice(0, column - 1)
      .endsWith('](');
  expect(findings.filter(isLink).map(({ file, message }) => `${file}: ${message}`)).toEqual([]);
});

test('every config in the manual is valid', () => {
  const configs = PAGES.flatMap((page) => [...read(ROOT, page).matchAll(BLOCK)]).filter(
    ([, language, title]) => language === 'json' && !title,
  );
  expect(configs.length).toBeGreaterThan(0);
  for (const [, , , config] of configs) {
    expect(cli(folder({ 'skill-lint.config.json': config }), ['--allow-empty'])).toMatchObject({
      status: 0,
      stderr: '',
    });
  }
});
