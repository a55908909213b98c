import fs from 'node:fs';
import { planFor, resultFor } from '../api/lint.ts';
import type { Manifest } from '../approval/types.ts';
import { IncompleteLintError } from '../engine/errors.ts';
import type { LintOptions } from '../engine/options.ts';
import { assertWritable } from '../engine/outputs.ts';
import type { Run } from '../engine/pipeline.ts';
import { loadProject } from '../engine/project.ts';
import type { LintResult } from '../engine/result.ts';
import { Session } from '../engine/session.ts';
import { isDevice, writeAtomically, writeOutput } from '../fs/write.ts';
import { SkillLintError } from '../util/errors.ts';
import { forJson, forLog, jsonInChunks } from '../util/escape.ts';
import { absolute } from '../util/paths.ts';
import { formatNumber, plural } from '../util/wording.ts';
import { defineCommand, type Values } from './arguments.ts';
import { LINT_FLAGS, lintOptionsOf } from './lint-flags.ts';
import { destinationsOf, emitReports } from './reports.ts';
import { runWithProgress } from './run-project.ts';
import { print, printStatus } from './terminal.ts';

const FLAGS = {
  ...LINT_FLAGS,
  manifest: { value: 'FILE', help: 'Also write the approved manifest' },
  fix: { help: 'Apply the fixes that cannot change meaning' },
  'dry-run': { help: 'Show what --fix would change, and write nothing' },
  'update-baseline': { help: "Record today's findings, so that only new ones fail" },
  statistics: { help: 'Count the findings of each rule, in place of listing them' },
  'print-config': { help: "Print the config in force and each rule's level, for one file if it is named" },
  watch: { help: 'Lint again when files change' },
  'stdin-filename': { value: 'PATH', help: 'Lint standard input as this file' },
} as const;

const CONFLICTS = [
  ['print-config', ['fix', 'dry-run', 'update-baseline', 'watch', 'manifest', 'statistics', 'format']],
  ['stdin-filename', ['watch', 'fix', 'update-baseline', 'staged', 'changed', 'manifest']],
  ['watch', ['fix', 'dry-run', 'update-baseline', 'staged', 'changed']],
  ['update-baseline', ['dry-run', 'staged', 'policy-ref']],
] as const;

function assertCompatible(values: Values<typeof FLAGS>): void {
  for (const [flag, others] of CONFLICTS) {
    const other = values[flag] && others.find((name) => values[name] !== undefined);
    if (other) throw new SkillLintError(`--${flag} and --${other} cannot be used together.`);
  }
}

async function pipedFile(name: string | undefined, paths: readonly string[]): Promise<LintOptions> {
  if (name === undefined) return {};
  if (name === '') throw new SkillLintError('--stdin-filename names no file.');
  if (paths.some((path) => path !== '-')) throw new SkillLintError('Give --stdin-filename or paths, not both.');
  if (process.stdin.isTTY) throw new SkillLintError('--stdin-filename needs text to be piped in.');
  return { paths: [name], text: await process.getBuiltinModule('node:stream/consumers').buffer(process.stdin) };
}

function writeManifest(manifest: Manifest, file: string): void {
  if (file === '-') print(forJson(manifest));
  else if (isDevice(file)) writeOutput(file, forJson(manifest));
  else writeAtomically(file, jsonInChunks(manifest));
  const counts = `${plural(manifest.skills.length, 'skill')} ${manifest.policy.reviewed ? 'approved' : 'passed'}, ${formatNumber(manifest.rejected.length)} rejected`;
  printStatus(`Wrote ${file === '-' ? 'the manifest' : forLog(file)}: ${counts}.`);
}

/** Lints and writes every report. `manifest` is a file, or `-` for standard output. */
export async function lintAndReport(paths: string[], values: Values<typeof FLAGS>): Promise<number> {
  assertCompatible(values);
  if (values['print-config']) {
    (await import('./print-config.ts')).printConfig(await lintOptionsOf(paths, values));
    return 0;
  }
  if (values.manifest === '') throw new SkillLintError('--manifest names no file.');
  const destinations = destinationsOf(values.format, values.manifest === '-');
  if (values.statistics && !destinations.some(({ name }) => name === 'text' || name === 'json'))
    throw new SkillLintError('--statistics needs the text or the json format.');
  const outputs = [...destinations.map(({ file }) => file), values.manifest].filter((file) => file !== undefined);
  const options: LintOptions = {
    ...(await lintOptionsOf(paths, values)),
    ...(await pipedFile(values['stdin-filename'], paths)),
    manifest: values.manifest !== undefined,
    details: destinations.some(({ format }) => format.needsDetails),
    outputs,
  };
  const emit = async (run: Run, focus?: ReadonlySet<string>): Promise<LintResult> => {
    assertWritable(run.project, outputs);
    const shape = {
      quiet: values.quiet ?? false,
      maxWarnings: options.maxWarnings,
      focus,
      statistics: values.statistics,
    };
    try {
      const result = resultFor(run, options);
      await emitReports(result, destinations, shape);
      if (result.manifest && values.manifest) writeManifest(result.manifest, values.manifest);
      return result;
    } catch (error) {
      if (error instanceof IncompleteLintError) await emitReports(error.result, destinations, shape);
      throw error;
    }
  };

  if (values.watch) {
    const session = new Session(
      () => loadProject(options),
      (project) => planFor(project, { ...options, allowEmpty: true }),
    );
    return (await import('./watch.ts')).watch(session, emit);
  }

  // A baseline that is about to be written need not exist yet.
  const newBaseline =
    values['update-baseline'] && values.baseline && !fs.existsSync(values.baseline)
      ? absolute(values.baseline)
      : undefined;
  const lintOnce = (baseline = options.baseline): Promise<Run> =>
    runWithProgress(loadProject({ ...options, baseline }), planFor, options);
  const firstBaseline = newBaseline ? false : undefined;
  let run = await lintOnce(firstBaseline);
  if (values['dry-run']) {
    const textOnStdout = destinations.some(({ name, file }) => name === 'text' && file === undefined);
    await (await import('./fix.ts')).previewFixes(run, textOnStdout);
  } else if (values.fix && (await (await import('./fix.ts')).applyFixes(run))) {
    run = await lintOnce(firstBaseline);
  }
  if (values['update-baseline']) {
    await (await import('./update-baseline.ts')).updateBaseline(run, newBaseline);
    run = await lintOnce();
  }
  return (await emit(run)).passed ? 0 : 1;
}

export default defineCommand({
  usage: '[PATH...] [OPTIONS]',
  summary: 'Lints Agent Skills. A path is a repository, a library, a skill, or any file in a skill.',
  examples: [
    '',
    'skills/fern-care --fix',
    '--host codex --max-warnings 0',
    '--format html=report.html --manifest manifest.json',
  ],
  flags: FLAGS,
  run: lintAndReport,
});
