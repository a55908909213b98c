import type { LintResult } from '../engine/result.ts';
import { Disk, realPath } from '../fs/disk.ts';
import { writeOutput } from '../fs/write.ts';
import type { FormatOptions } from '../report/format.ts';
import { FORMATS, type Format } from '../report/formats.ts';
import { colorsFor } from '../report/style.ts';
import { SkillLintError } from '../util/errors.ts';
import { getOrCompute, once } from '../util/memo.ts';
import { absolute, relative } from '../util/paths.ts';
import { oneOf } from './arguments.ts';
import { print, printStatus, usesColor } from './terminal.ts';

interface Destination {
  name: string;
  format: Format;
  /** Standard output, if absent. */
  file?: string;
}

/** When every format goes to a file, the terminal still gets the text, unless `stdoutIsTaken`. */
export function destinationsOf(specs: readonly string[] = [], stdoutIsTaken = false): Destination[] {
  const destinations = specs.map((spec): Destination => {
    const [written = '', file] = spec.split(/=(.*)/s);
    const name = oneOf(written, Object.keys(FORMATS), '--format');
    if (file === '') throw new SkillLintError(`--format ${spec} names no file.`);
    return { name, format: FORMATS[name] as Format, file: file === '-' ? undefined : file };
  });
  const onStdout = destinations.filter(({ file }) => file === undefined).length + Number(stdoutIsTaken);
  if (onStdout > 1)
    throw new SkillLintError(
      'Only one report can go to standard output.',
      'Send the others to files, as --format FORMAT=FILE.',
    );
  return onStdout === 1 ? destinations : [...destinations, { name: 'text', format: FORMATS.text as Format }];
}

export function repositoryPaths(cwd = '.'): FormatOptions['fromRepository'] {
  const here = once(() => realPath(cwd));
  const disk = new Disk();
  const root = once(() => disk.gitRootOf(here()));
  const known = new Map<string, string>();
  return (path) =>
    getOrCompute(known, path, () => {
      const file = absolute(here(), path);
      // Under checkout's `path:`, the working directory is in no repository and the file is.
      return relative(root() ?? disk.gitRootOf(file) ?? here(), file);
    });
}

export async function emitReports(
  result: LintResult,
  destinations: readonly Destination[],
  options: Pick<FormatOptions, 'quiet' | 'maxWarnings' | 'focus' | 'statistics'>,
): Promise<void> {
  // The files of an archive or a fetched commit are in no repository of ours.
  const isOnDisk = (result.source?.kind ?? 'folder') === 'folder';
  const fromRepository = isOnDisk ? repositoryPaths() : (path: string) => path;
  for (const { name, format, file } of destinations) {
    const color = name === 'text' && file === undefined && usesColor();
    const text = (await (format.loadInChunks ?? format.load)())(result, {
      ...options,
      focus: file === undefined ? options.focus : undefined,
      color,
      fromRepository,
    });
    if (file !== undefined) writeOutput(file, text);
    else for (const chunk of typeof text === 'string' ? [text] : text) print(chunk);
    // Its lines are all findings, and silence must not pass for a whole check.
    if (name === 'concise' && file === undefined)
      for (const line of (await import('../report/text.ts')).describeSkipped(result, colorsFor(false)))
        printStatus(line);
  }
}
