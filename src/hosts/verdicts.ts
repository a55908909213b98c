import { type Frontmatter, parseFrontmatter } from '../syntax/frontmatter.ts';
import { explainQuirk, hidesFields } from '../syntax/frontmatter-messages.ts';
import type { Span } from '../util/span.ts';
import { type Condition, causeOfQuirk, type Facts } from './conditions.ts';
import { fieldConditions } from './field-conditions.ts';
import type { Layout } from './layout.ts';
import { isMovable, layoutConditions } from './layout-conditions.ts';
import { HOSTS, type Host, type Verdict } from './names.ts';
import { PROFILES } from './profiles/index.ts';
import type { ConditionKind, Profile } from './profiles/profile.ts';

/** One reason why some hosts do not simply load a skill. */
export interface Cause {
  /** The id by which a rule's report says that it explains this cause. */
  id: string;
  /** What was found, as a sentence. */
  message: string;
  help: string;
  span?: Span;
  /** The cause is the skill's location, which an installer may change. */
  layout: boolean;
  effects: Partial<Record<Host, Verdict>>;
}

export interface Loading {
  verdicts: Record<Host, Verdict>;
  causes: Cause[];
}

const BEST_TO_WORST: readonly Verdict[] = ['loads', 'warns', 'degraded', 'unknown', 'drops'];

const forAllHosts = (verdict: Verdict): Loading['verdicts'] =>
  Object.fromEntries(HOSTS.map((host) => [host, verdict])) as Loading['verdicts'];
const ALL_LOAD = forAllHosts('loads');
const ALL_UNKNOWN = forAllHosts('unknown');

function worse(one: Verdict, other: Verdict): Verdict {
  return BEST_TO_WORST.indexOf(other) > BEST_TO_WORST.indexOf(one) ? other : one;
}

/** What each host does with a skill, and why. */
export function judgeLoading(text: string, frontmatter: Frontmatter, layout: Layout): Loading {
  const facts = { text, frontmatter, layout };
  const wasRead = layout.entry === 'file' && (text !== '' || layout.bytes === 0);
  const conditions = [...layoutConditions(layout), ...(wasRead ? contentConditions(facts) : [])];
  const verdicts = { ...(wasRead ? ALL_LOAD : ALL_UNKNOWN) };
  const causes = new Map<string, Cause>();
  for (const host of conditions.length > 0 ? HOSTS : []) {
    forEachEffect(PROFILES[host], facts, conditions, (condition, effect) => {
      if (effect === 'loads') return;
      const { kind, cause: id, message, help, span } = condition;
      const cause: Cause = causes.get(id) ?? { id, message, help, span, layout: isMovable(kind), effects: {} };
      causes.set(id, cause);
      cause.effects[host] = worse(cause.effects[host] ?? 'loads', effect);
      verdicts[host] = worse(verdicts[host], effect);
    });
  }
  return { verdicts, causes: [...causes.values()] };
}

/** What one cause does to these hosts. Empty where all of them load the skill regardless. */
export function effectsOf({ causes }: Loading, id: string, hosts: readonly Host[]): Verdict[] {
  const effects = causes.find((cause) => cause.id === id)?.effects ?? {};
  return hosts.flatMap((host) => effects[host] ?? []).filter((effect) => effect !== 'unknown');
}

function contentConditions(facts: Facts): Condition<ConditionKind>[] {
  const { text, frontmatter } = facts;
  const { state, quirks } = frontmatter;
  const conditions: Condition<ConditionKind>[] = quirks.map((quirk) => {
    return { kind: quirk.kind, cause: causeOfQuirk(quirk), span: quirk.span, quirk, ...explainQuirk(text, quirk) };
  });
  // UTF-16 hides the frontmatter from every host, and is one cause with the encoding.
  if (state === 'none' && !facts.layout.validUtf8 && text.includes('\0')) {
    return conditions.map((condition) => ({ ...condition, cause: 'encoding' }));
  }
  if (state === 'none' || quirks.some(({ kind }) => kind === 'too-complex')) return conditions;
  const swallower = quirks.find((quirk) => hidesFields(text, quirk));
  for (const condition of fieldConditions(facts)) {
    // A field that a fault has swallowed is not a second cause.
    conditions.push(
      swallower && condition.kind.endsWith('-missing') ? { ...condition, cause: causeOfQuirk(swallower) } : condition,
    );
  }
  return conditions;
}

function effectOf({ effects }: Profile, condition: Condition<ConditionKind>, facts: Facts): Verdict {
  const effect = effects[condition.kind] ?? 'loads';
  return typeof effect === 'string' ? effect : effect(facts, condition);
}

function forEachEffect(
  profile: Profile,
  facts: Facts,
  conditions: readonly Condition<ConditionKind>[],
  note: (condition: Condition<ConditionKind>, effect: Verdict) => void,
): void {
  const closer = profile.closesAt && conditions.find(({ kind }) => kind === 'dashes' || kind === 'unclosed');
  const early = closer && closeEarly(facts, profile.closesAt as RegExp);
  if (!closer || !early) {
    for (const condition of conditions) note(condition, effectOf(profile, condition, facts));
    return;
  }
  // The host judges only the part that it reads. Any condition that only that part has is caused by the frontmatter
  // ending early.
  for (const condition of [...layoutConditions(facts.layout), ...contentConditions(early)]) {
    const same = conditions.find(({ kind, cause }) => kind === condition.kind && cause === condition.cause);
    note(same ?? closer, effectOf(profile, condition, early));
  }
  if (closer.kind === 'dashes') note(closer, 'degraded');
}

/** The file as a host sees it when `closesAt` ends the frontmatter before its closing line. */
function closeEarly({ text, frontmatter, layout }: Facts, closesAt: RegExp): Facts | undefined {
  const { start, end } = frontmatter.yaml;
  const at = text.slice(start, frontmatter.state === 'unclosed' ? text.length : end).search(closesAt);
  if (at < 0) return undefined;
  const shorter = `${text.slice(0, start + at)}\n---\n`;
  return { text: shorter, frontmatter: parseFrontmatter(shorter), layout };
}
