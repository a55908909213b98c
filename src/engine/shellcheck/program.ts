import fs from 'node:fs';
import path from 'node:path';
import { findProgram } from '../../fs/programs.ts';
import { stampOf } from '../../fs/stamp.ts';
import { reasonOf, SkillLintError } from '../../util/errors.ts';
import { absolute, isWithin, selfAndAncestors, toPosix } from '../../util/paths.ts';

export interface Program {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd: string;
  /** Changes when the program is replaced. Its version would take a process to learn. */
  identity: string;
  isWrapper: boolean;
}

/** What a version manager's shim, or Windows, needs to start a program. No token, and no SHELLCHECK_OPTS. */
const PASSED_ON = ['HOME', 'TMPDIR', 'TEMP', 'SYSTEMROOT', 'USERPROFILE', 'LOCALAPPDATA'];
/** Where asdf and mise keep their programs and settings, and the version that the user chose for this shell. */
const FOR_SHIMS =
  /^(?:(?:ASDF|MISE)_(?:\w*(?:DIR|FILE|FILENAME)|SHELLCHECK_VERSION|ENV)|XDG_(?:CONFIG|DATA|STATE|CACHE)_HOME)$/;

/**
 * A shim looks for a version from its working directory upwards, and a version may be the path of a program. So it
 * starts in the user's home: not in the linted tree, and not below a temporary folder that anyone can write to.
 */
function startingFolder({ HOME, USERPROFILE }: Program['env']): string {
  const home = HOME ?? USERPROFILE;
  return home && fs.existsSync(home) ? home : path.parse(process.execPath).root;
}

function environment(untrusted: readonly string[], more: readonly string[] = []): Record<string, string> {
  const isTrusted = (folder: string): boolean =>
    path.isAbsolute(folder) &&
    !folder.includes('node_modules') &&
    !untrusted.some((tree) => isWithin(tree, toPosix(folder)));
  const leadsIntoTree = (value: string): boolean =>
    value
      .split(/(?:^| )path:/)
      .some((place) => path.isAbsolute(place) && untrusted.some((tree) => isWithin(tree, absolute(place))));
  const passed = Object.entries(process.env).filter(
    ([name, value]) =>
      value &&
      (more.includes(name) ||
        ((PASSED_ON.includes(name.toUpperCase()) || FOR_SHIMS.test(name)) && !leadsIntoTree(value))),
  );
  const PATH = (process.env.PATH ?? '').split(path.delimiter).filter(isTrusted).join(path.delimiter);
  return { ...Object.fromEntries(passed), ...(PATH && { PATH }), LC_ALL: 'C.UTF-8' };
}

function binary(command: string, untrusted: readonly string[]): Program {
  const env = environment(untrusted);
  const identity = [command, stampOf(command), env.ASDF_SHELLCHECK_VERSION, env.MISE_SHELLCHECK_VERSION].join(' ');
  return { command, args: [], env, cwd: startingFolder(env), identity, isWrapper: false };
}

export function programAt(given: string, untrusted: readonly string[]): Program {
  const file = path.resolve(given);
  try {
    if (!fs.statSync(file).isFile()) throw new Error('it is not a file');
    fs.accessSync(file, fs.constants.X_OK);
  } catch (error) {
    throw new SkillLintError(
      `Cannot run ShellCheck at ${given}: ${reasonOf(error)}.`,
      'Give --shellcheck the path of the program, or auto, required or off.',
    );
  }
  return binary(file, untrusted);
}

/** The npm package, inside this one or beside it. Node's own search would go on up, into folders that are not ours. */
function wrapper(untrusted: readonly string[]): Program | undefined {
  const own = path.dirname(
    selfAndAncestors(__filename).find((folder) => path.basename(folder) === 'dist') ?? __filename,
  );
  const script = [path.join(own, 'node_modules'), path.dirname(own)]
    .filter((folder) => path.basename(folder) === 'node_modules')
    .map((folder) => path.join(folder, 'shellcheck/bin/shellcheck.js'))
    .find((file) => fs.existsSync(file));
  if (!script) return undefined;
  const env: Program['env'] = { ...environment(untrusted, ['SHELLCHECKJS_BIN']), SHELLCHECKJS_LOGGER_LEVEL: 'off' };
  // The child starts in another folder.
  if (env.SHELLCHECKJS_BIN) env.SHELLCHECKJS_BIN = path.resolve(env.SHELLCHECKJS_BIN);
  const downloaded = script.replace(/\.js$/, process.platform === 'win32' ? '.exe' : '');
  const identity = `${script} ${stampOf(script)} ${stampOf(env.SHELLCHECKJS_BIN ?? downloaded)}`;
  return { command: process.execPath, args: [script], env, cwd: startingFolder(env), identity, isWrapper: true };
}

export function findShellCheck(untrusted: readonly string[], allowWrapper: boolean): Program | undefined {
  const onPath = findProgram('shellcheck', untrusted);
  if (onPath) return binary(onPath, untrusted);
  return allowWrapper ? wrapper(untrusted) : undefined;
}
