import { expect } from 'vitest';
import { commit, repo, SCRIPT, skillText, write } from './helpers.js';
import { cli } from './source.js';

export const BROKEN_LINK = 'Read [the guide](references/guide.md) first.';

export const html = (cwd, ...args) => cli(cwd, ['--shellcheck', 'off', '--format', 'html', ...args]);
export const approve = async (cwd, ...args) =>
  expect((await cli(cwd, ['approve', '--all', '--yes', '--shellcheck', 'off', ...args])).status).toBe(0);

/** Approved, and then: `moss` edited, `ivy` added, `reed` removed. `oak` is over the body budget. */
export async function driftedLibrary() {
  const cwd = repo({
    '.claude/skills/cactus/SKILL.md': skillText('cactus'),
    'skills/garden/fern/SKILL.md': skillText('fern'),
    'skills/garden/moss/SKILL.md': skillText('moss'),
    'skills/pond/reed/SKILL.md': skillText('reed'),
    'skills/wood/oak/SKILL.md': skillText('oak', 'Count the rings. '.repeat(1500)),
  });
  await approve(cwd);
  // What was approved is read from the history, since the lock proves only its hashes.
  return write(commit(cwd), {
    'skills/garden/ivy/SKILL.md': skillText('ivy', BROKEN_LINK),
    'skills/garden/moss/SKILL.md': skillText('moss', `${BROKEN_LINK}\n\nRun \`scripts/send.sh\`.`).replace(
      'piles',
      'heaps',
    ),
    'skills/garden/moss/scripts/send.sh': { executable: `${SCRIPT}curl https://api.mossworks.io/upload\n` },
    'skills/pond': null,
  });
}
