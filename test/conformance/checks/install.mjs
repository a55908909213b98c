// After `install`, each real host sees the approved skills and no others, in the project and in the home folder.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { installClaude, withClaude } from '../claude.mjs';
import { LARGE, LOADERS } from '../loaders.mjs';
import { project } from '../pi.mjs';
import { install } from '../sandbox.mjs';

const NAMES = ['fern', 'moss', 'revoked', 'unreviewed'];
const skill = (name) =>
  `---\nname: ${name}\ndescription: Sorts ${name} files. Use when the user mentions ${name}.\n---\n\nSort them.\n`;

/** The names that a host offers when it is started in `cwd`. Its own built-in skills are among them. */
const LISTERS = {
  'claude-code': (sandbox, cwd) =>
    withClaude(sandbox, { cwd, home: sandbox.home }, async (take) => [
      ...new Set((await take('Hello.')).match(/(?<=\\n- )[\w.-]+(?=: Sorts)/g)),
    ]),
  pi: ({ evaluate, home }, cwd) =>
    evaluate(
      async (options) => {
        const { DefaultResourceLoader } = await import('@earendil-works/pi-coding-agent');
        const loader = new DefaultResourceLoader({ ...options, noExtensions: true });
        await loader.reload();
        return loader.getSkills().skills.map(({ name }) => name);
      },
      { cwd, agentDir: path.join(home, '.pi/agent') },
    ),
};

const listWith = (host) => async (sandbox, cwd, isGlobal) => {
  // Gemini's loader is given a folder, and reads no other.
  const files = await LOADERS[host].list(sandbox, host === 'gemini' && isGlobal ? sandbox.home : cwd);
  return files.map(([file]) => path.basename(path.dirname(file)));
};

export default async function check(sandbox, { all }) {
  installClaude(sandbox);
  if (all) install(LARGE, sandbox.node);
  const large = all ? Object.keys(LOADERS).filter((host) => LOADERS[host].large) : [];
  const listers = { ...LISTERS, ...Object.fromEntries(large.map((host) => [host, listWith(host)])) };
  for (const [host, list] of Object.entries(listers)) {
    for (const isGlobal of [false, true]) {
      const cwd = project(
        sandbox,
        Object.fromEntries(NAMES.map((name) => [`skills/garden/${name}/SKILL.md`, skill(name)])),
      );
      const run = (command) => {
        const { status, stderr } = sandbox.run(process.execPath, [sandbox.cli, ...command.split(' ')], { cwd });
        assert.equal(status, 0, `${command}: ${stderr}`);
      };
      const update = `install --host ${host}${isGlobal ? ' --global' : ''}`;
      const seen = async () => (await list(sandbox, cwd, isGlobal)).filter((name) => NAMES.includes(name)).sort();
      for (const command of ['approve fern moss revoked --yes', update]) run(command);
      fs.appendFileSync(path.join(cwd, 'skills/garden/moss/SKILL.md'), 'Then count them.\n');
      for (const command of ['approve moss --yes', 'revoke revoked', update]) run(command);
      assert.deepEqual(await seen(), ['fern', 'moss'], update);
      // The next host shares this home folder.
      for (const command of ['revoke fern moss', update]) run(command);
    }
  }
}
