import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { project } from './pi.mjs';
import { HERE } from './sandbox.mjs';

/** A skill whose description and body can each be found in a request. */
export const skill = (name, extra = '') =>
  `---\nname: ${name}\ndescription: Sorts ${name} files. Use when the user mentions ABOUT-${name}.\n${extra}---\n\nSay BODY-${name}.\n`;

export const call = (tool, input) => `call ${tool} ${JSON.stringify(input)}`;

/** A person with these files in their home, who has run `pi install` on this package. */
export function piUser(sandbox, files) {
  const home = project(sandbox, { 'work/.keep': '', ...files });
  const cwd = path.join(home, 'work');
  const log = path.join(sandbox.folder(), 'requests.jsonl');
  const env = { HOME: home, PI_REQUESTS: log };
  const program = path.join(sandbox.modules, '.bin/pi');
  const succeed = (...args) => {
    const result = sandbox.run(sandbox.node, args, { cwd, env });
    assert.equal(result.status, 0, result.stdout + result.stderr);
    return result;
  };
  succeed(program, 'install', path.join(HERE, '../..'));
  const command = [program, '-e', path.join(HERE, 'pi-model.mjs'), '--model', 'faux/scripted', '--no-session'];
  const requests = () => (fs.existsSync(log) ? fs.readFileSync(log, 'utf8').split('\n').filter(Boolean) : []);
  return {
    home,
    cwd,
    env,
    command,
    requests,
    library: path.join(home, '.config/skill-lint/library.json'),
    lint: (...args) => succeed(sandbox.cli, ...args),
    /** Sends the prompts in one session with no terminal. */
    ask(...prompts) {
      fs.rmSync(log, { force: true });
      const { stderr } = succeed(...command, '-p', ...prompts);
      return { stderr, requests: requests(), sent: requests().join('\n') };
    },
  };
}
