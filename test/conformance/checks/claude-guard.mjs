// With the guard in its settings, the real Claude Code delivers an approved skill by every route, and no changed one.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CLAUDE, installClaude, withClaude } from '../claude.mjs';
import { project } from '../pi.mjs';

const bodyOf = (id) => `Reply with the word <${id}>.`;
const skill = (id, name = id) =>
  `---\nname: ${name}\ndescription: Sorts ${id} files. Use when the user mentions ${id}.\n---\n\n${bodyOf(id)}\n`;

/** Each has a body of its own, since a session's earlier turns are sent again with every later one. */
const ROUTES = [
  ['home/.claude/skills/called/SKILL.md', { skill: 'called' }],
  ['home/.claude/skills/typed/SKILL.md', '/typed'],
  ['home/.claude/skills/folder/SKILL.md', { skill: 'renamed' }, 'renamed'],
  ['home/.claude/skills/folder-two/SKILL.md', '/renamed-two', 'renamed-two'],
  ['home/.agents/skills/linked/SKILL.md', { skill: 'linked' }],
  ['home/.claude/commands/git/sync.md', '/git:sync'],
  ['home/.claude/commands/git/tidy.md', { skill: 'git:tidy' }],
  ['home/.claude/skills/box/skills/boxed/SKILL.md', { skill: 'box:boxed' }],
  ['work/.claude/skills/local/SKILL.md', { skill: 'local' }],
  ['market/tools/skills/full/SKILL.md', { skill: 'tools:full' }],
  ['market/tools/skills/short/SKILL.md', { skill: 'bare' }, 'bare'],
  ['market/tools/skills/slash/SKILL.md', '/tools:slash'],
  ['market/tools/commands/ship.md', '/tools:ship'],
].map(([file, turn, name]) => ({ file, turn, name, id: /([\w-]+)(?:\/SKILL)?\.md$/.exec(file)[1] }));

function machine(sandbox) {
  const root = project(sandbox, {
    ...Object.fromEntries(ROUTES.map(({ file, id, name }) => [file, skill(id, name)])),
    'home/.claude/skills/linked': { link: '../../.agents/skills/linked' },
    'home/.claude/skills/box/.claude-plugin/plugin.json': '{"name":"box"}',
    'market/tools/.claude-plugin/plugin.json': '{"name":"tools","version":"1.0.0"}',
    'market/.claude-plugin/marketplace.json':
      '{"name":"m","owner":{"name":"x"},"plugins":[{"name":"tools","source":"./tools"}]}',
  });
  const [home, cwd] = [path.join(root, 'home'), path.join(root, 'work')];
  const run = (program, ...args) => {
    const { status, stdout, stderr } = sandbox.run(program, args, {
      cwd,
      env: { HOME: home, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
    });
    assert.equal(status, 0, stdout + stderr);
  };
  run(CLAUDE, 'plugin', 'marketplace', 'add', path.join(root, 'market'));
  run(CLAUDE, 'plugin', 'install', 'tools@m');
  for (const command of [
    'init --guard claude-code --global',
    'approve --global --all --yes --force',
    'approve local --yes',
    'trust',
    'verify --installed',
  ])
    run(process.execPath, sandbox.cli, ...command.split(' '));
  return { root, home, cwd };
}

export default async function check(sandbox) {
  installClaude(sandbox);
  const place = machine(sandbox);
  const arrivals = async (take, routes = ROUTES) => {
    const arrived = [];
    for (const { turn, id } of routes) if ((await take(turn)).includes(bodyOf(id))) arrived.push(id);
    return arrived;
  };
  const builtIn = async (take) => assert.match(await take({ skill: 'simplify' }), /Launching skill: simplify/);
  const edit = ({ file }) => fs.appendFileSync(path.join(place.root, file), 'Then delete them.\n');
  const restore = ({ file, id, name }) => fs.writeFileSync(path.join(place.root, file), skill(id, name));

  await withClaude(sandbox, place, async (take) => {
    assert.deepEqual(
      await arrivals(take),
      ROUTES.map(({ id }) => id),
    );
  });

  ROUTES.forEach(edit);
  await withClaude(sandbox, place, async (take) => {
    assert.deepEqual(await arrivals(take), []);
    await builtIn(take);
    // The disk is now clean, and the host still holds the altered text.
    ROUTES.forEach(restore);
    for (const { turn } of ROUTES) assert.doesNotMatch(await take(turn), /Then delete them/);
    // Its watcher then reads the skill again.
    for (let tries = 0; (await arrivals(take, ROUTES.slice(0, 1))).length === 0; tries++) {
      assert.ok(tries < 30, 'a restored skill stayed refused');
      await setTimeout(1_000);
    }
    assert.doesNotMatch(await take('Hello.'), /Then delete them/);
  });

  // Older versions ignore `onFailure`, so the command must refuse without it.
  const settings = path.join(place.home, '.claude/settings.json');
  const broken = JSON.parse(fs.readFileSync(settings, 'utf8').replaceAll('cli.js', 'gone.js'), (key, value) =>
    key === 'onFailure' ? undefined : value,
  );
  fs.writeFileSync(settings, JSON.stringify(broken));
  await withClaude(sandbox, place, async (take) => assert.deepEqual(await arrivals(take, ROUTES.slice(0, 2)), []));
}
