import { IncompleteLintError, resultOf } from '../engine/lint.ts';
import { type RunOptions, run } from '../engine/run.ts';
import { forJson, forLog } from '../report/escape.ts';
import { formatNumber, plural } from '../wording.ts';
import { writeOutput } from '../write.ts';
import { defineCommand, type Values } from './arguments.ts';
import { LINT_FLAGS, lintOptionsOf } from './lint-flags.ts';
import { destinationsOf, emitReports } from './reports.ts';
import { print, tell, withProgress } from './terminal.ts';

const FLAGS = {
  ...LINT_FLAGS,
  manifest: { value: 'FILE', help: 'Also write the approved manifest' },
} as const;

/** Lints once and writes every report. `manifest` is a file, or `-` for standard output. */
export async function lintAndReport(paths: string[], values: Values<typeof FLAGS>): Promise<number> {
  const destinations = destinationsOf(values.format, values.manifest === '-');
  const options: RunOptions = {
    ...(await lintOptionsOf(paths, values)),
    manifest: values.manifest !== undefined,
    details: destinations.some(({ format }) => format.needsDetails),
    outputs: [...destinations.map(({ file }) => file), values.manifest].filter((file) => file !== undefined),
  };
  const shape = { quiet: values.quiet ?? false, maxWarnings: options.maxWarnings };
  try {
    const result = resultOf(await withProgress((onProgress) => run({ ...options, onProgress })));
    await emitReports(result, destinations, shape);
    if (result.manifest && values.manifest) {
      const { skills, rejected } = result.manifest;
      if (values.manifest === '-') print(forJson(result.manifest));
      else writeOutput(values.manifest, forJson(result.manifest));
      const where = values.manifest === '-' ? 'the manifest' : forLog(values.manifest);
      tell(`Wrote ${where}: ${plural(skills.length, 'skill')} approved, ${formatNumber(rejected.length)} rejected.`);
    }
    return result.passed ? 0 : 1;
  } catch (error) {
    if (error instanceof IncompleteLintError) await emitReports(error.result, destinations, shape);
    throw error;
  }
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
