import { expect, test } from 'vitest';
import { folder } from '../support/helpers.js';
import { described, json, npm, skillsAt } from '../support/packages.js';
import { cli } from '../support/source.js';

const promptOf = async (files, ...args) =>
  JSON.parse((await cli(folder(files), ['prompt', '--format', 'json', ...args])).stdout);
const namesIn = ({ entries }) => entries.map(({ name }) => name);

const MIXED = {
  'skills/alpha/SKILL.md': described('alpha', "Sorts <tags> & 'marks'."),
  'skills/command/SKILL.md': described('command', 'Deploys.', 'disable-model-invocation: true\n'),
  'skills/colon/SKILL.md': described('colon', 'Use when: asked.'),
  ...skillsAt('skills/quiet'),
  'skills/quiet/agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n',
};

test("prints Pi's entries and their cost, and no body or command", async () => {
  const root = folder(MIXED);
  const { status, stdout } = await cli(root, ['prompt']);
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
])('follows what %s loads and hides', async (host, names) => {
  expect(namesIn(await promptOf(MIXED, '--host', host))).toEqual(names);
});

test("leaves out what is shadowed, excluded or in another host's folder", async () => {
  const files = skillsAt(
    '.agents/skills/alpha',
    '.pi/skills/alpha',
    '.claude/skills/beta',
    'skills/gamma',
    'skills/delta',
  );
  const prompt = await promptOf({ ...files, ...npm({ pi: { skills: ['./skills', '!delta'] } }) }, '--host', 'pi');
  expect(prompt.entries.map(({ path }) => path)).toEqual(['.pi/skills/alpha/SKILL.md', 'skills/gamma/SKILL.md']);
  expect(prompt.omitted).toEqual({ shadowed: 1, notInPackage: 1, otherHostsFolder: 1 });
});

test('takes the host from where the skills lie, and shows a named folder on any', async () => {
  const files = skillsAt('.claude/skills/beta');
  expect((await promptOf(files)).host).toBe('claude-code');
  expect(namesIn(await promptOf(files, '.claude/skills', '--host', 'pi'))).toEqual(['beta']);
});

test('holds the cost against the budget for the window in the config or the flag', async () => {
  const files = {
    'skills/long/SKILL.md': described('long', 'word '.repeat(400)),
    'skill-lint.config.json': json({ rules: { 'library/listing-budget': ['warning', { contextWindow: 20_000 }] } }),
  };
  const size = '- long: '.length + 1_536;
  expect((await promptOf(files, '--host', 'claude-code')).cost).toMatchObject({ size, limit: 800, isOver: true });
  expect((await promptOf(files, '--host', 'claude-code', '--context-window', '200000')).cost).toMatchObject({
    limit: 8_000,
    isOver: false,
  });
});

test('counts about a token for each Chinese character', async () => {
  const [{ tokens }] = (
    await promptOf({ 'skills/a/SKILL.md': described('a', '潮汐'.repeat(100)) }, '--host', 'claude-code')
  ).entries;
  expect(tokens).toBe(202);
});

test('shows control characters and runner commands as text', async () => {
  const files = { 'skills/a/SKILL.md': described('a', '"Hi\\e[2J\\n::error::x"') };
  expect((await cli(folder(files), ['prompt', '--host', 'gemini'])).stdout).toContain('Hi\\u{1B}[2J\\n:\\:error::x');
});

test.each([[['--host', 'spec']], [['--context-window', '0']], [['--format', 'sarif']]])('refuses %j', async (args) => {
  expect((await cli(folder(MIXED), ['prompt', ...args])).status).toBe(2);
});
