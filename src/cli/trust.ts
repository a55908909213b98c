import fs from 'node:fs';
import { countOf, entriesIn } from '../approval/entry-lists.ts';
import { readLockAt } from '../approval/lock.ts';
import { setTrusted } from '../approval/user-library/edits.ts';
import { readLibrary, updateLibrary } from '../approval/user-library/file.ts';
import { nearestLock } from '../approval/verify.ts';
import { Disk, realPath } from '../fs/disk.ts';
import { SkillLintError } from '../util/errors.ts';
import { forLog } from '../util/escape.ts';
import { LOCK_NAME } from '../util/file-names.ts';
import { absolute, childOf, nameOf, parentOf } from '../util/paths.ts';
import { assertAtMost, defineCommand } from './arguments.ts';
import { showPlace } from './show-place.ts';
import { print } from './terminal.ts';

const USAGE = 'trust [DIR]';

export default defineCommand({
  usage: USAGE,
  summary: "Lets a project's lock approve skills for you, now and as it changes",
  examples: ['trust', 'trust ~/work/skills', 'trust --remove'],
  flags: { remove: { help: 'Stop trusting the lock' } },
  run(positionals, { remove }) {
    assertAtMost(1, positionals, USAGE);
    const [dir = '.'] = positionals;
    const written = nameOf(absolute(dir)) === LOCK_NAME ? parentOf(absolute(dir)) : absolute(dir);
    // A project that was deleted can still be named, to stop trusting it.
    const folder = remove && !fs.existsSync(written) ? written : realPath(written, dir);
    const own = childOf(folder, LOCK_NAME);
    const { trusted } = readLibrary();
    const file = trusted.includes(own) ? own : fs.existsSync(folder) ? (nearestLock(new Disk(), folder) ?? own) : own;
    if (remove && !trusted.includes(file)) throw new SkillLintError(`${showPlace(file)} is not trusted.`);
    if (!remove && !fs.existsSync(file))
      throw new SkillLintError(
        `There is no ${LOCK_NAME} in ${dir === '.' ? 'this project' : dir}.`,
        'Create it with `skill-lint approve`.',
      );
    const said = remove
      ? `${showPlace(file)} no longer counts for you.`
      : `Trusted ${showPlace(file)}, which approves ${countOf(entriesIn(readLockAt(file)))}. Whatever it approves later counts too.`;
    updateLibrary((library) => setTrusted(library, file, !remove));
    print(`${forLog(said)}\n`);
    return 0;
  },
});
