import { defineCommand } from './arguments.ts';
import { lintAndReport } from './lint.ts';
import { LINT_FLAGS } from './lint-flags.ts';

export default defineCommand({
  usage: 'manifest [PATH...] --out FILE',
  summary: 'Lints, and writes the manifest of approved skills',
  examples: ['manifest --out manifest.json', 'manifest skills --out -'],
  flags: {
    out: { value: 'FILE', short: 'o', help: 'Where to write it; - or nothing for standard output' },
    ...LINT_FLAGS,
  },
  run: (paths, { out, ...values }) => lintAndReport(paths, { ...values, manifest: out || '-' }),
});
