import fs from 'node:fs';
import { type Approval, placeKeyOf } from '../approval/user-library/approval.ts';
import { removeApprovals } from '../approval/user-library/edits.ts';
import { readLibrary, updateLibrary } from '../approval/user-library/file.ts';
import { Guard } from '../approval/user-library/guard.ts';
import { findOnMachine } from '../delivery/machine.ts';
import { realPath } from '../fs/disk.ts';
import { SkillLintError } from '../util/errors.ts';
import { forLog } from '../util/escape.ts';
import { absolute, isWithin, nameOf } from '../util/paths.ts';
import { didYouMean, listOf, quote } from '../util/wording.ts';
import { showPlace } from './show-place.ts';
import { print, printStatus, uninterrupted } from './terminal.ts';

/** `revoke --global`: ends approvals in the user's library, also of skills that are gone. No file of a skill is touched. */
export async function revokeGlobally(words: readonly string[]): Promise<number> {
  const library = readLibrary();
  const all = [...library.approvals, ...library.installs];
  const { found } = findOnMachine(library);
  const pick = (word: string): Approval[] => {
    const onDisk = found.filter(({ names }) => names.includes(word));
    const places = new Set(onDisk.map(({ real }) => placeKeyOf(real)));
    const named = all.filter(({ name, path }) => places.has(placeKeyOf(path)) || [name, nameOf(path)].includes(word));
    const path = fs.existsSync(word) ? realPath(word) : absolute(word);
    const picked = named.length > 0 || word === '' ? named : all.filter((each) => isWithin(path, each.path));
    if (picked.length > 0) return picked;
    const lock = onDisk.map((each) => new Guard().judge(each).approval?.from).find(Boolean);
    throw new SkillLintError(
      `Your library has no approval of ${quote(word, 200)}.`,
      lock
        ? `It is approved by ${lock}. See \`skill-lint trust --remove\`.`
        : didYouMean(
            word,
            all.map(({ name }) => name),
          ),
    );
  };
  const revoked = words.flatMap(pick);
  await uninterrupted(() => updateLibrary((current) => removeApprovals(current, revoked)));
  print(`${forLog(`Revoked ${listOf([...new Set(revoked.map(({ path }) => showPlace(path)))], 20)}.`)}\n`);

  const after = new Guard();
  for (const { path } of revoked.filter((each) => !each.package)) {
    const { state, approval } = after.judge({ path });
    if (state === 'approved')
      printStatus(forLog(`${showPlace(path)} is still approved by ${approval?.from ?? 'its package'}.`));
  }
  return 0;
}
