import { countOf } from '../approval/entry-lists.ts';
import { GONE, type VerifyResult, verify } from '../approval/verify.ts';
import { isOnlyInModes, LINE_ENDS_HELP, MODE_HELP } from '../approval/verify-files.ts';
import type { Colors } from '../report/style.ts';
import { forJson, forLog } from '../util/escape.ts';
import { listOf, plural } from '../util/wording.ts';
import { assertAtMost, defineCommand, oneOf } from './arguments.ts';
import { print, stdoutColors } from './terminal.ts';

const USAGE = 'verify [DIR] [--manifest FILE]';

function formatVerification(
  { passed, manifest, verified, packages, drift, absent }: VerifyResult,
  colors: Colors,
): string {
  const matching = `${countOf([...verified.map(() => ({})), ...packages.map(() => ({ package: true as const }))])} ${verified.length + packages.length === 1 ? 'matches' : 'match'} ${forLog(manifest)}`;
  const mayHaveMoved = verified.length === 0 && drift.every(({ message }) => message === GONE);
  const lines = [
    ...drift.map(({ skill, file, message }) => `${colors.red('drift')}: ${forLog(`${file ?? skill} ${message}`)}`),
    ...(drift.some(({ kind }) => kind === 'line-endings')
      ? [`${colors.green('help')}: git may have converted line endings. ${LINE_ENDS_HELP}`]
      : []),
    ...(isOnlyInModes(drift) ? [`${colors.green('help')}: ${MODE_HELP}`] : []),
    ...(mayHaveMoved
      ? [`${colors.green('help')}: No skill is at its approved path. Check moved copies with --by-name.`]
      : []),
    ...(absent.length > 0 ? [forLog(`Approved and not installed: ${listOf(absent)}.`)] : []),
    passed
      ? `${colors.bold(colors.green('Verified'))}: ${matching}.`
      : `${colors.bold(colors.red('Failed'))}: ${plural(drift.length, 'difference')}; ${matching}.`,
  ];
  return `${lines.join('\n')}\n`;
}

export default defineCommand({
  usage: USAGE,
  summary: 'Checks the bytes on disk against the lock or a manifest',
  examples: [
    'verify',
    'verify --installed',
    'verify approved-skills',
    'verify ~/.claude/skills --by-name --manifest manifest.json',
  ],
  flags: {
    manifest: { value: 'FILE', help: 'Check against this manifest or lock' },
    'by-name': { help: 'Match skills by name, for copies that an installer has moved' },
    installed: { help: "Check every host's folders on this machine against your own library" },
    format: { value: 'FORMAT', help: 'text or json' },
  },
  async run(positionals, { installed, manifest, format = 'text', 'by-name': byName }) {
    assertAtMost(1, positionals, USAGE);
    const asJson = oneOf(format, ['text', 'json'], '--format') === 'json';
    if (installed) {
      assertAtMost(0, positionals, 'verify --installed');
      return (await import('./verify-installed.ts')).verifyInstalled(manifest, asJson);
    }
    const result = verify({ dir: positionals[0], manifest, byName });
    print(asJson ? forJson(result) : formatVerification(result, stdoutColors()));
    return result.passed ? 0 : 1;
  },
});
