import { libraryFile, readLibrary } from '../approval/user-library/file.ts';
import { Guard, isPending } from '../approval/user-library/guard.ts';
import { nearestLock } from '../approval/verify.ts';
import { isOnlyInModes, MODE_HELP } from '../approval/verify-files.ts';
import { findOnMachine } from '../delivery/machine.ts';
import { Disk, realPath } from '../fs/disk.ts';
import { forJson, forLog } from '../util/escape.ts';
import { absolute } from '../util/paths.ts';
import { redact } from '../util/secrets.ts';
import { formatNumber, plural } from '../util/wording.ts';
import { showPlace } from './show-place.ts';
import { print, stdoutColors } from './terminal.ts';

/** Asks the guard about all that any host would load here. `manifest` counts as if it were trusted. */
export function verifyInstalled(manifest: string | undefined, asJson: boolean): number {
  const library = readLibrary();
  const guard = new Guard(libraryFile(), manifest === undefined ? [] : [absolute(manifest)]);
  const { found, unseen } = findOnMachine(library);
  const judged = found.map((each) => ({ ...each, ...guard.judge(each) }));
  const skills = [
    ...judged.map(({ path, state, reason, drift }) => ({ path, state, reason, drift })),
    ...unseen.map(({ path, why }) => ({
      path,
      state: 'unchecked',
      reason: `could hold a skill, and ${why}`,
      drift: [],
    })),
  ].map((each) => ({ ...each, path: redact(showPlace(each.path)) }));
  const faulty = skills.filter(isPending);
  const passed = faulty.length === 0;
  if (asJson) {
    print(forJson({ version: 1, passed, library: libraryFile(), skills }));
    return passed ? 0 : 1;
  }

  const colors = stdoutColors();
  const lock = nearestLock(new Disk(), realPath('.'));
  const isUnapproved = (each: (typeof judged)[number]): boolean => each.state === 'unapproved';
  const advice = [
    judged.some(({ drift }) => isOnlyInModes(drift)) && MODE_HELP,
    judged.some(({ state, approval }) => state === 'changed' && approval?.from) &&
      'To restore a copy, run `skill-lint install --force` for it in its project.',
    lock &&
      !library.trusted.includes(lock) &&
      judged.some((each) => each.isProjects && isUnapproved(each)) &&
      "This project's lock counts for you once you run `skill-lint trust`.",
    judged.some((each) => isUnapproved(each) || each.state === 'changed') &&
      'Review a skill with `skill-lint approve --global PATH`, or remove it.',
  ];
  const matching = `${formatNumber(skills.length - faulty.length)} of ${plural(skills.length, 'skill, command or plugin', 'skills, commands and plugins')} approved`;
  const lines = [
    ...faulty.map(({ path, state, reason }) => `${colors.red(state)}: ${forLog(`${path} ${reason}`)}`),
    ...advice.flatMap((line) => (line ? `${colors.green('help')}: ${line}` : [])),
    `${passed ? colors.bold(colors.green('Verified')) : colors.bold(colors.red('Failed'))}: ${matching}.`,
  ];
  print(`${lines.join('\n')}\n`);
  return passed ? 0 : 1;
}
