import fs from 'node:fs';
import { libraryFile } from '../approval/user-library/file.ts';
import { nearestLock } from '../approval/verify.ts';
import type { Subscription } from '../delivery/claude-code/hook.ts';
import { addHooks } from '../delivery/claude-code/settings.ts';
import { Disk, realPath } from '../fs/disk.ts';
import { homeFolder } from '../fs/home.ts';
import { SkillLintError } from '../util/errors.ts';
import { forLog, forShell } from '../util/escape.ts';
import { absolute, childOf, parentOf, relative } from '../util/paths.ts';
import { showPlace } from './show-place.ts';
import { print, printStatus } from './terminal.ts';

const PROJECT = '"${CLAUDE_PROJECT_DIR:-.}"';
const INSTALLED = 'node_modules/.bin/skill-lint';

/** This very program, by paths that no project can change. */
const thisProgram = (): string => [process.execPath, absolute(process.argv[1] as string)].map(forShell).join(' ');

/** A project's settings are shared, so they name the program in a way that holds on every machine, if there is one. */
function sharedProgram(root: string): string | undefined {
  if (fs.existsSync(childOf(root, INSTALLED))) return `${PROJECT}/${INSTALLED}`;
  // npx puts its own temporary copy on the PATH.
  const folders = (process.env.PATH ?? '').split(':').filter((folder) => /^\/(?!.*node_modules)/.test(folder));
  return folders.some((folder) => fs.existsSync(childOf(folder, 'skill-lint'))) ? 'skill-lint' : undefined;
}

function userHook(): { file: string; command: string } {
  const written = absolute(process.env.CLAUDE_CONFIG_DIR || childOf(homeFolder(), '.claude'), 'settings.json');
  // People keep their settings in a repository and link to them, and the link must stay.
  const file = new Disk().kindOf(written) ? realPath(written) : written;
  return { file, command: `${thisProgram()} hook claude-code --library ${forShell(libraryFile())}` };
}

function projectHook(): { file: string; command: string } {
  const disk = new Disk();
  const cwd = realPath('.');
  const root = disk.gitRootOf(cwd) ?? cwd;
  const file = childOf(root, '.claude/settings.json');
  const link = [parentOf(file), file].find((path) => disk.kindOf(path) === 'link');
  if (link)
    throw new SkillLintError(`Did not write ${showPlace(file)}, because ${showPlace(link)} is a symbolic link.`);
  const program = sharedProgram(root);
  if (!program)
    printStatus(
      'skill-lint is neither installed in the project nor on the PATH, so the hook names this copy of it. Install it and run this again before you commit the settings.',
    );
  const lock = nearestLock(disk, cwd);
  const lockFlag = lock ? ` --lock ${PROJECT}/${forShell(relative(root, lock))}` : '';
  return { file, command: `${program ?? thisProgram()} hook claude-code${lockFlag}` };
}

/** Has Claude Code call `skill-lint hook` on these events. `what` names the hooks in a sentence. */
export function initHooks(what: string, subscriptions: readonly Subscription[], isGlobal: boolean): void {
  const { file, command } = isGlobal ? userHook() : projectHook();
  const label = showPlace(file);
  const { settings, changed } = addHooks(file, label, subscriptions, command);
  print(`${forLog(changed ? `Added ${what} to ${label}.` : `Kept ${label}, which already has ${what}.`)}\n`);
  if (settings.disableAllHooks === true)
    printStatus(forLog(`${label} sets "disableAllHooks", so no hook runs until you remove that.`));
}
