import { expect, test } from 'vitest';
import { cli, folder } from '../support/helpers.js';
import { described, json, npm, skillsAt } from '../support/packages.js';

const promptOf = (files, ...args) => JSON.parse(cli(folder(files), ['prompt', '--format', 'json', ...args]).stdout);
const namesIn = ({ entries }) => entries.map(({ name }) => name);

const MIXED = {
  'skills/alpha/SKILL.md': described('alpha', "Sorts <tags> & 'marks'."),
  'skills/command/SKILL.md': described('command', 'Deploys.', 'disable-model-invocation: true\n'),
  'skills/colon/SKILL.md': described('colon', 'Use when: asked.'),
  ...skillsAt('skills/quiet'),
  'skills/quiet/agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n',
};

test("prints Pi's entries and their cost, and no body or command", () => {
  const root = folder(MIXED);
  const { status, stdout } = cli(root, ['prompt']);
  expect(status).toBe(0);
  expect(stdout).toContain(`  <skill>
    <name>alpha</name>
    <description>Sorts &lt;tags&gt; &amp; &apos;marks&apos;.</description>
    <location>${root}/skills/alpha/SKILL.md</location>
  </skill>`);
  expect(stdout).toMatch(/Pi lists 2 skills in \d+ characters, an estimated \d+ tokens/);
  expect(stdout).toContain('Not listed: 1 that it cannot load and 1 command-only.');
  expect(stdout).not.toMatch(/Deploys|Ask what/);
});

test.each([
  ['claude-code', ['alpha', 'colon', 'quiet']],
  ['codex', ['alpha', 'colon', 'command']],
  ['gemini', ['alpha', 'colon', 'command', 'quiet']],
])('follows what %s loads and hides', (host, names) => {
  expect(namesIn(promptOf(MIXED, '--host', host))).toEqual(names);
});

test("leaves out what is shadowed, excluded or in another host's folder", () => {
  const files = skillsAt(
    '.agents/skills/alpha',
    '.pi/skills/alpha',
    '.claude/skills/beta',
    'skills/gamma',
    'skills/delta',
  );
  const prompt = promptOf({ ...files, ...npm({ pi: { skills: ['./skills', '!delta'] } }) }, '--host', 'pi');
  expect(prompt.entries.map(({ path }) => path)).toEqual(['.pi/skills/alpha/SKILL.md', 'skills/gamma/SKILL.md']);
  expect(prompt.omitted).toEqual({ shadowed: 1, notInPackage: 1, otherHostsFolder: 1 });
});

test('takes the host from where the skills lie, and shows a named folder on any', () => {
  const files = skillsAt('.claude/skills/beta');
  expect(promptOf(files).host).toBe('claude-code');
  expect(namesIn(promptOf(files, '.claude/skills', '--host', 'pi'))).toEqual(['beta']);
});

test('holds the cost against the budget for the window in the config or the flag', () => {
  const files = {
    'skills/long/SKILL.md': described('long', 'word '.repeat(400)),
    'skill-lint.config.json': json({ rules: { 'library/listing-budget': ['warning', { contextWindow: 20_000 }] } }),
  };
  const size = '- long: '.length + 1_536;
  expect(promptOf(files, '--host', 'claude-code').cost).toMatchObject({ size, limit: 800, isOver: true });
  expect(promptOf(files, '--host', 'claude-code', '--context-window', '200000').cost).toMatchObject({
    limit: 8_000,
    isOver: false,
  });
});

test('counts about a token for each Chinese character', () => {
  const [{ tokens }] = promptOf(
    { 'skills/a/SKILL.md': described('a', '潮汐'.repeat(100)) },
    '--host',
    'claude-code',
  ).entries;
  expect(tokens).toBe(202);
});

test('shows control characters and runner commands as text', () => {
  const files = { 'skills/a/SKILL.md': described('a', '"Hi\\e[2J\\n::error::x"') };
  expect(cli(folder(files), ['prompt', '--host', 'gemini']).stdout).toContain('Hi\\u{1B}[2J\\n:\\:error::x');
});

test.each([[['--host', 'spec']], [['--context-window', '0']], [['--format', 'sarif']]])('refuses %j', (args) => {
  expect(cli(folder(MIXED), ['prompt', ...args]).status).toBe(2);
});
