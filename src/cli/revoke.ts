import { entriesIn, labelOf } from '../approval/entry-lists.ts';
import { pickEntries } from '../approval/pick.ts';
import { updateLock } from '../approval/update-lock.ts';
import { readProjectLock } from '../engine/project.ts';
import { allRules } from '../engine/rule-set.ts';
import { openWorkspace } from '../engine/workspace.ts';
import { SkillLintError } from '../util/errors.ts';
import { forLog } from '../util/escape.ts';
import { relative } from '../util/paths.ts';
import { listOf } from '../util/wording.ts';
import { defineCommand } from './arguments.ts';
import { lintOptionsOf, POLICY_FLAGS } from './lint-flags.ts';
import { lockFileOf, noLock } from './lock-file.ts';
import { print, uninterrupted } from './terminal.ts';

export default defineCommand({
  usage: 'revoke SKILL...',
  summary: 'Removes approvals from the lock, also of skills that are gone',
  examples: ['revoke fern-care', 'revoke skills/old'],
  flags: {
    config: POLICY_FLAGS.config,
    plugin: POLICY_FLAGS.plugin,
    global: { help: 'Remove approvals from your own library' },
    yes: { short: 'y', help: 'Accepted, as for approve; revoke never asks' },
  },
  async run(names, { global: isGlobal, ...values }) {
    if (names.length === 0) throw new SkillLintError('Name the skills to revoke.');
    if (isGlobal) return (await import('./revoke-global.ts')).revokeGlobally(names);
    const options = await lintOptionsOf(['.'], values);
    const project = openWorkspace(
      options,
      allRules(options.rules).map(({ id }) => id),
    );
    const file = lockFileOf(project);
    const lock = readProjectLock(project);
    if (!lock) throw noLock();
    const remove = [...pickEntries(entriesIn(lock), names, project.root, project.cwd, 'in the lock')];
    await uninterrupted(() => updateLock(file, relative(project.cwd, file), { remove }));
    print(`${forLog(`Revoked ${listOf(remove.map(labelOf), 20)}.`)}\n`);
    return 0;
  },
});
