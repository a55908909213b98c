import type { Severity } from '../../../engine/result.ts';
import type { Host, Verdict } from '../../../hosts/names.ts';
import type { Capabilities } from '../../../manifest/types.ts';

export const WORST_FIRST: readonly Severity[] = ['error', 'warning', 'note'];

export const HOST_LABELS: Record<Host, string> = {
  pi: 'Pi',
  'claude-code': 'Claude Code',
  'claude-api': 'Claude API',
  codex: 'Codex',
  gemini: 'Gemini CLI',
  opencode: 'OpenCode',
  copilot: 'Copilot CLI',
  skills: 'skills installer',
  spec: 'Spec validator',
};

/** Best first. */
export const VERDICT_MEANINGS: Record<Verdict, string> = {
  loads: 'loads as written',
  warns: 'loads with a warning',
  degraded: 'loads with something lost',
  unknown: 'not known',
  drops: 'does not load',
};

export const VERDICTS = Object.keys(VERDICT_MEANINGS) as Verdict[];

export const CAPABILITY_LABELS: [keyof Capabilities, string][] = [
  ['onLoad', 'Runs on load'],
  ['hosts', 'Network hosts'],
  ['variables', 'Variables read'],
  ['tools', 'Tools granted'],
  ['commands', 'Commands'],
  ['imports', 'Imports'],
];
