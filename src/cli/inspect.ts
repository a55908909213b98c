import { IncompleteLintError } from '../engine/errors.ts';
import { assertSpares } from '../engine/outputs.ts';
import type { LintResult } from '../engine/result.ts';
import { SkillLintError } from '../util/errors.ts';
import { absolute } from '../util/paths.ts';
import { assertAtMost, defineCommand } from './arguments.ts';
import { LINT_FLAGS, lintOptionsOf } from './lint-flags.ts';
import { destinationsOf, emitReports } from './reports.ts';
import { withProgress } from './terminal.ts';

const USAGE = 'inspect SOURCE';

export default defineCommand({
  usage: USAGE,
  summary: 'Shows what the skills in a folder, a .zip or .skill file or a git URL can do, and lints them',
  examples: ['inspect ~/Downloads/fern-care.skill', 'inspect https://github.com/OWNER/REPO/tree/main/skills/NAME'],
  flags: {
    format: LINT_FLAGS.format,
    host: LINT_FLAGS.host,
    preset: LINT_FLAGS.preset,
    shellcheck: LINT_FLAGS.shellcheck,
    only: LINT_FLAGS.only,
    skip: LINT_FLAGS.skip,
    'max-warnings': LINT_FLAGS['max-warnings'],
    notes: { help: 'Show every note, and not only those about security' },
    quiet: LINT_FLAGS.quiet,
  },
  async run(positionals, values) {
    assertAtMost(1, positionals, USAGE);
    const [written] = positionals;
    if (!written) throw new SkillLintError('Name a folder, an archive or a git URL.', `Usage: skill-lint ${USAGE}`);
    const destinations = destinationsOf(values.format);
    assertSpares(
      [absolute(written)],
      destinations.flatMap(({ file }) => file ?? []),
    );
    const options = await lintOptionsOf([], values);
    const source = await (await import('../review/inspect/source.ts')).openSource(written);
    const { inspect } = await import('../review/inspect/inspect.ts');
    const emit = (result: LintResult): Promise<void> =>
      emitReports(result, destinations, { quiet: values.quiet ?? false, maxWarnings: options.maxWarnings });
    try {
      const result = await withProgress((onProgress) => inspect(source, { ...options, onProgress }));
      await emit(result);
      return result.passed ? 0 : 1;
    } catch (error) {
      if (error instanceof IncompleteLintError) await emit(error.result);
      throw error;
    }
  },
});
