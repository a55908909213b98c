export const HOSTS = [
  'pi',
  'claude-code',
  'claude-api',
  'codex',
  'gemini',
  'opencode',
  'copilot',
  'skills',
  'spec',
] as const;

export type Host = (typeof HOSTS)[number];

export type Verdict = 'loads' | 'warns' | 'degraded' | 'drops' | 'unknown';

/** The hosts that read repositories, for which a skill is judged when nothing says more. */
export const REPOSITORY_HOSTS: readonly Host[] = HOSTS.filter((host) => host !== 'claude-api' && host !== 'spec');

/** The folders of a project that hosts read unasked, and who reads each. Cursor reads its own, and has no profile. */
export const HOST_FOLDERS: Readonly<Record<string, readonly Host[]>> = {
  '.agents/skills': ['pi', 'codex', 'gemini', 'opencode', 'copilot'],
  '.claude/skills': ['claude-code'],
  '.codex/skills': ['codex'],
  '.cursor/skills': [],
  '.gemini/skills': ['gemini'],
  '.github/skills': ['copilot'],
  '.opencode/skill': ['opencode'],
  '.opencode/skills': ['opencode'],
  '.pi/agent/skills': ['pi'],
  '.pi/skills': ['pi'],
};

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
