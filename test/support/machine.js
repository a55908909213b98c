import path from 'node:path';
import { commit, folder, repo, SCRIPT, skillText } from './helpers.js';
import { cli } from './source.js';

export const TEAM = {
  'skills/team/a/SKILL.md': skillText('a', 'Run `scripts/a.sh`.'),
  'skills/team/a/scripts/a.sh': { executable: SCRIPT },
  'skills/team/b/SKILL.md': skillText('b'),
};

/** A project, and a home folder for the person who works in it. `run` splits its command at spaces. */
export function machine(files = {}, home = path.join(folder({ 'my home/.keep': '' }), 'my home')) {
  const root = repo(files);
  const env = { HOME: home };
  const run = async (command, more) => {
    const result = await cli(root, Array.isArray(command) ? command : command.split(' '), { env: { ...env, ...more } });
    return { ...result, said: result.stdout + result.stderr };
  };
  const approve = async () => {
    const { status, said } = await run('approve --all --yes --shellcheck off');
    if (status !== 0) throw new Error(said);
    commit(root);
    return said;
  };
  return { root, home, env, run, approve, skills: path.join(home, '.claude/skills') };
}

/** The same, with every skill approved. */
export async function team(files = TEAM, home = undefined) {
  const made = machine(files, home);
  await made.approve();
  return made;
}
