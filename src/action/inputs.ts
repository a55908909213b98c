import { getInput, getMultilineInput } from '@actions/core';
import { oneOf, splitList, wholeNumber } from '../cli/arguments.ts';
import { lintOptionsOf } from '../cli/lint-flags.ts';
import { PRESETS } from '../config/types.ts';
import type { LintOptions } from '../engine/options.ts';
import { Disk, realPath } from '../fs/disk.ts';
import { HOSTS } from '../hosts/names.ts';
import { SkillLintError } from '../util/errors.ts';
import { absolute } from '../util/paths.ts';
import { quote } from '../util/wording.ts';

export interface Inputs {
  options: LintOptions;
  /** As they were written. */
  plugins: string[];
  /** The files to write, by absolute path. */
  manifest: string | undefined;
  sarif: string | undefined;
}

/** An empty input, which is what an unset expression gives, means its default. */
function input<Value = string>(name: string, parse?: (text: string, what: string) => Value): Value | undefined {
  const text = getInput(name);
  if (text === '') return undefined;
  return parse ? parse(text, `The input ${name}`) : (text as Value);
}

const lines = (name: string): string[] => getMultilineInput(name).filter(Boolean);

const isTrue = (text: string, what: string): boolean => oneOf(text.toLowerCase(), ['true', 'false'], what) === 'true';

/** One a line. A line that is no path as it stands is a list, since a path may hold a space or a comma. */
function paths(): string[] {
  const disk = new Disk();
  return lines('paths').flatMap((line) => (disk.kindOf(absolute(line)) ? line : splitList([line])));
}

export function enterWorkingDirectory(): void {
  const written = input('working-directory');
  if (written === undefined) return;
  const folder = realPath(written, `the working-directory ${quote(written, 200)}`);
  if (new Disk().kindOf(folder) !== 'folder')
    throw new SkillLintError(`The working-directory ${quote(written, 200)} is not a folder.`);
  process.chdir(folder);
}

export async function readInputs(): Promise<Inputs> {
  const plugins = lines('plugins');
  const options = await lintOptionsOf(paths(), {
    config: input('config'),
    shellcheck: input('shellcheck'),
    'policy-ref': input('policy-ref'),
    'allow-empty': input('allow-empty', isTrue),
    plugin: plugins.length > 0 ? plugins : undefined,
  });
  return {
    options: {
      ...options,
      hosts: input('hosts', (text, what) => splitList([text]).map((host) => oneOf(host, HOSTS, what))),
      preset: input('preset', (text, what) => oneOf(text, PRESETS, what)),
      maxWarnings: input('max-warnings', wholeNumber),
      changed: input('changed', (text, what) => (/^(?:true|false)$/i.test(text) ? isTrue(text, what) : text)),
    },
    plugins,
    manifest: input('manifest', (text) => absolute(text)),
    sarif: input('sarif', (text) => absolute(text)),
  };
}
