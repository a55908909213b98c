import { HOST_LABELS, type Host } from './names.ts';

/** A folder that a host reads unasked. */
export interface Root {
  scope: 'project' | 'user';
  /** From the working directory, or from the home folder. */
  path: string;
  /** It is also sought in each folder above, up to the git root. */
  upwards?: true;
  /** A variable that, when set, stands for all of `path` but its last folder. */
  variable?: string;
}

/** Which of two skills of one name a host keeps: the one that it meets `first` or `last`, `both`, or `either` by chance. */
export type Keeps = 'first' | 'last' | 'both' | 'either';

export interface Search {
  /** The host's name in a sentence. */
  label: string;
  /** Strongest first, where the host has an order. */
  roots: readonly Root[];
  /** Which of two skills of one name the host keeps within one root. */
  keeps: Keeps;
  /** What tells skills apart, where it is not their `name`. */
  identity?: 'folder' | 'caseless-name';
}

const here = (path: string): Root => ({ scope: 'project', path });
const upwards = (path: string): Root => ({ scope: 'project', path, upwards: true });
const user = (path: string, variable?: string): Root => ({ scope: 'user', path, variable });

const SEARCHES = {
  pi: {
    label: HOST_LABELS.pi,
    roots: [
      here('.pi/skills'),
      upwards('.agents/skills'),
      user('.pi/agent/skills', 'PI_CODING_AGENT_DIR'),
      user('.agents/skills'),
    ],
    keeps: 'first',
  },
  'claude-code': {
    label: HOST_LABELS['claude-code'],
    roots: [user('.claude/skills', 'CLAUDE_CONFIG_DIR'), upwards('.claude/skills')],
    keeps: 'first',
    identity: 'folder',
  },
  codex: {
    label: HOST_LABELS.codex,
    roots: [
      upwards('.agents/skills'),
      upwards('.codex/skills'),
      user('.agents/skills'),
      user('.codex/skills', 'CODEX_HOME'),
    ],
    keeps: 'both',
  },
  gemini: {
    label: HOST_LABELS.gemini,
    roots: [here('.agents/skills'), here('.gemini/skills'), user('.agents/skills'), user('.gemini/skills')],
    keeps: 'last',
    identity: 'caseless-name',
  },
  opencode: {
    label: HOST_LABELS.opencode,
    roots: [
      ...['.opencode/skill', '.opencode/skills', '.claude/skills', '.agents/skills'].map(upwards),
      user('.config/opencode/skills'),
      user('.claude/skills'),
      user('.agents/skills'),
    ],
    keeps: 'either',
  },
  copilot: {
    label: HOST_LABELS.copilot,
    roots: [
      ...['.github/skills', '.agents/skills', '.claude/skills'].map(upwards),
      user('.copilot/skills'),
      user('.agents/skills'),
    ],
    keeps: 'first',
  },
  skills: { label: 'the skills installer', roots: [], keeps: 'first' },
} as const satisfies Partial<Record<Host, Search>>;

export type SearchingHost = keyof typeof SEARCHES;

export const searches = (host: Host): host is SearchingHost => host in SEARCHES;

export const searchOf = (host: SearchingHost): Search => SEARCHES[host];

/** A skill as a host meets it. */
export interface Sighting {
  name: string;
  folderName: string;
  /** The place of its root in the host's order. */
  rank: number;
}

/** For each skill that the host passes over, the one that it takes instead. Within a root, skills are given by path. */
export function shadowsOf<Seen extends Sighting>(host: SearchingHost, seen: readonly Seen[]): Map<Seen, Seen> {
  const { keeps, identity } = searchOf(host);
  const winners = new Map<string, Seen>();
  const shadows = new Map<Seen, Seen>();
  if (keeps === 'both') return shadows;
  for (const skill of (keeps === 'last' ? seen.toReversed() : seen).toSorted((a, b) => a.rank - b.rank)) {
    const key = identity === 'folder' ? skill.folderName : identity ? skill.name.toLowerCase() : skill.name;
    const winner = winners.get(key);
    if (winner) shadows.set(skill, winner);
    else winners.set(key, skill);
  }
  return shadows;
}
