import { estimateTokens } from '../syntax/tokens.ts';
import { HOSTS, type Host, type Verdict } from './names.ts';

/** What a listing needs of a skill. `file` is the path of its SKILL.md, which most hosts list too. */
export interface Listable {
  name: string;
  description: string;
  /** Claude Code's `when_to_use`, which it lists after the description. */
  whenToUse: string;
  /** Hidden from the model by `disable-model-invocation: true`. */
  commandOnly: boolean;
  /** Hidden from Codex's listing by `agents/openai.yaml`. */
  hiddenFromCodex: boolean;
  hosts: Record<Host, Verdict>;
  file?: string;
}

/** How a host tells the model of its skills. */
export interface Listing {
  /** The lines of one skill's entry. */
  entry(skill: Listable): string[];
  /** The lines around the entries. */
  frame?: readonly [string, string];
  /** The fact that keeps a skill out of the listing, where the host obeys one. */
  hiddenBy?: 'commandOnly' | 'hiddenFromCodex';
  /** `none` where the host lists everything. */
  budget: Budget | 'none' | 'unknown';
  /** Where the real listing may differ from ours. */
  caveat?: string;
}

interface Budget {
  /** The share of the model's context window. */
  percent: number;
  unit: 'characters' | 'bytes';
  /** What the host does when the budget is exceeded, as the end of a sentence that starts with its name. */
  consequence: string;
}

/** This is in tokens. Budgets grow with the model's context window, whose size only the user knows. */
export const DEFAULT_CONTEXT_WINDOW = 200_000;
/** What hosts take a token for when they work out a budget. */
const UNITS_PER_TOKEN = 4;

const XML_ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };
const escapeXml = (text: string): string => text.replace(/[&<>"']/g, (mark) => XML_ESCAPES[mark] as string);

function xml(encode = (text: string): string => text): Pick<Listing, 'entry' | 'frame'> {
  return {
    frame: ['<available_skills>', '</available_skills>'],
    entry: ({ name, description, file = '' }) => [
      '  <skill>',
      `    <name>${encode(name)}</name>`,
      `    <description>${encode(description)}</description>`,
      `    <location>${encode(file)}</location>`,
      '  </skill>',
    ],
  };
}

function cut(text: string, longest: number, mark: string): string {
  const characters = text.length > longest ? [...text] : [];
  return characters.length > longest ? characters.slice(0, longest - mark.length).join('') + mark : text;
}

const LISTINGS = {
  pi: { ...xml(escapeXml), hiddenBy: 'commandOnly', budget: 'none' },
  'claude-code': {
    entry: ({ name, description, whenToUse }) => [
      `- ${name}: ${cut(whenToUse ? `${description} - ${whenToUse}` : description, 1_536, '…')}`,
    ],
    hiddenBy: 'commandOnly',
    budget: { percent: 1, unit: 'characters', consequence: 'drops the descriptions of the least used skills' },
    caveat: "Claude Code's own layout is not published. It puts a plugin's name before those of its skills.",
  },
  codex: {
    entry: ({ name, description, file = '' }) => [
      `- ${name}: ${cut(description.trim().replace(/\s+/g, ' '), 1_024, '...')} (file: ${file})`,
    ],
    hiddenBy: 'hiddenFromCodex',
    budget: { percent: 2, unit: 'bytes', consequence: 'shortens descriptions, and then leaves skills out' },
    caveat: 'Codex lists descriptions only where its omit_skill_descriptions feature is off.',
  },
  gemini: { ...xml(), budget: 'none' },
  opencode: { ...xml(), budget: 'none' },
  copilot: {
    ...xml(),
    hiddenBy: 'commandOnly',
    budget: 'unknown',
    caveat: 'The layout of the listing in Copilot CLI is not known, so this is the one that most hosts use.',
  },
} as const satisfies Partial<Record<Host, Listing>>;

/** The hosts that run a model. */
export type ListingHost = keyof typeof LISTINGS;

export const hasListing = (host: Host): host is ListingHost => host in LISTINGS;

export const LISTING_HOSTS: readonly ListingHost[] = HOSTS.filter(hasListing);

export const listingOf = (host: ListingHost): Listing => LISTINGS[host];

/** Whether the host loads the skill and tells the model of it. */
export function isListed(host: ListingHost, skill: Listable): boolean {
  const { hiddenBy } = listingOf(host);
  return skill.hosts[host] !== 'drops' && !(hiddenBy && skill[hiddenBy]);
}

export interface ListingCost {
  /** The skills that are listed. */
  entries: number;
  /** An estimate. */
  tokens: number;
  size: number;
  unit: Budget['unit'];
  /** In the same unit. Absent where the host has no budget, or none that is known. */
  limit?: number;
  isOver: boolean;
}

/** What the entries of these skills cost on a host. Those that it does not list cost nothing. */
export function listingCost(
  host: ListingHost,
  skills: readonly Listable[],
  contextWindow = DEFAULT_CONTEXT_WINDOW,
): ListingCost {
  const { entry, budget } = listingOf(host);
  const listed = skills.filter((skill) => isListed(host, skill));
  const text = listed.flatMap(entry).join('\n');
  const known = typeof budget === 'object' ? budget : undefined;
  const unit = known?.unit ?? 'characters';
  const size = unit === 'bytes' ? Buffer.byteLength(text) : text.length;
  const limit = known && Math.floor((contextWindow * UNITS_PER_TOKEN * known.percent) / 100);
  return { entries: listed.length, tokens: estimateTokens(text), size, unit, limit, isOver: size > (limit ?? size) };
}

/** What skills that are installed together take of a host's budget. */
export function budgetUse<Skill extends Listable>(
  host: ListingHost,
  skills: readonly Skill[],
  folderNameOf: (skill: Skill) => string,
  contextWindow?: number,
): ListingCost & { listed: Skill[] } {
  // Hosts list one skill of a name, and Codex writes each path from its root.
  const listed = [...new Map(skills.map((skill) => [skill.name, skill])).values()].filter((skill) =>
    isListed(host, skill),
  );
  const entries = listed.map((skill) => ({ ...skill, file: `r0/${folderNameOf(skill)}/SKILL.md` }));
  return { ...listingCost(host, entries, contextWindow), listed };
}
