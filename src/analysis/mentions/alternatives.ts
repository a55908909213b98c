import type { Skill } from '../../skills/skill.ts';
import { groupBy, memoize } from '../../util/memo.ts';
import { nameOf } from '../../util/paths.ts';
import { lineAfter, lineBefore } from '../../util/span.ts';
import { headingsOver, introductionAt, REACH } from './outline.ts';
import { type Reference, referencesOf } from './references.ts';

/** Alternatives stand within this many lines of each other. */
const NEAR_LINES = 6;
/** Only this many mentions of one name on a page are compared, which keeps the work linear. */
const MOST_COMPARED = 50;
/** What a heading calls a host whose folder is not named after it. */
const HOST_WORDS: Record<string, string[]> = {
  mnt: ['claude.ai', 'sandbox', 'claude desktop'],
  github: ['copilot'],
  agents: ['codex'],
};

const nameIn = ({ page, mention, target }: Reference): string => `${page.path}\n${nameOf(target ?? mention.path)}`;

const namesakesOf = memoize((skill: Skill) => groupBy(referencesOf(skill).all, nameIn));

/** The host that an install path is for, by the name of its folder. */
const hostOf = ({ address, mention }: Reference): string | undefined =>
  address.kind === 'install' ? (/(?<=(?:^|\/)\.)\w{2,20}/.exec(mention.path)?.[0] ?? 'mnt') : undefined;

function areSideBySide(one: Reference, other: Reference): boolean {
  const { lines, text } = one.page;
  const [from, to] = [one.mention.start, other.mention.start].sort((a, b) => a - b) as [number, number];
  return (
    lines.lineAt(to) - lines.lineAt(from) <= NEAR_LINES &&
    !text.slice(from, Math.min(to, from + 2_000)).includes('```') &&
    one.usage()?.place === other.usage()?.place &&
    // What a command copies is not the copy that it makes.
    (one.usage()?.place !== 'argument' || one.usage()?.evidence === other.usage()?.evidence)
  );
}

/**
 * Whether a path is one of several ways to the same file, so that the agent has another if it fails. That is so in a
 * list of fallbacks, and where each host is given a path of its own.
 */
export function hasAlternative(skill: Skill, reference: Reference): boolean {
  const { page, mention, address } = reference;
  const host = hostOf(reference);
  const names = host === undefined ? [] : (HOST_WORDS[host] ?? [host === 'claude' ? 'claude code' : host]);
  // A line that names a host before a block is a heading in all but form.
  const leadIn = host === undefined ? '' : introductionAt(page, mention.start).slice(-60);
  const titles = ` ${headingsOver(page, mention.start).join(' ')} ${leadIn}`
    .toLowerCase()
    .replaceAll('(', ' ')
    .replaceAll('*', ' ');
  if (names.some((name) => titles.includes(` ${name}`))) return true;
  if (reference.target && lineBefore(page.text, mention.start).toLowerCase().includes('fallback:')) return true;
  return (namesakesOf(skill).get(nameIn(reference)) ?? []).slice(0, MOST_COMPARED).some((other) => {
    // A list of places may end in a blank, such as `<page>.md`, and then none of them has a target.
    const leadsThere = other.target !== undefined || (host !== undefined && other.address.rest === address.rest);
    if (!leadsThere || other.mention.path === mention.path || !other.mention.path.includes('/')) return false;
    // Files of one name in two folders of the skill are no alternatives.
    if (host && other.address.kind === 'install' && other.address.rest !== address.rest) return false;
    if (host && (hostOf(other) ?? host) !== host) return true;
    return (
      (host !== undefined || other.address.kind !== address.kind || !reference.target) &&
      areSideBySide(reference, other)
    );
  });
}

const ADAPT =
  /\b(?:replace|adjust|adapt|substitute|whichever)\b(?=.{0,80}\b(?:path|director|folder|exists)).{0,80}(?:skill|install)/i;

/** The paths of each page beside which it says to change the place of install. */
const modelPathsOf = memoize((skill: Skill) => {
  const models = referencesOf(skill).all.filter(({ address, page, mention: { start, end } }) => {
    if (address.kind !== 'install') return false;
    const above = page.text.slice(Math.max(page.markdown.bodyStart, start - REACH), start);
    // The path is left out, since it has the very words that are looked for.
    return ADAPT.test(`${above}\n${lineAfter(page.text, end)}`);
  });
  return new Set(models.map(({ page, mention }) => `${page.path}\n${mention.path}`));
});

/** Whether a place of install is only a model: its page says to change it, or has the agent search for the skill. */
export const isToBeAdapted = (skill: Skill, { page, mention }: Reference): boolean =>
  page.text.includes(`*/${skill.folderName}/`) || modelPathsOf(skill).has(`${page.path}\n${mention.path}`);

const SEARCH = /\b(?:[Ss]earch\b[^.`]{0,60}\bfor `?$|[Ll]ocate `?$)|\b(?:via|with|[Uu]s(?:e|ing)) (?:the )?`?Glob\b/;

/** Whether the agent is told to search for a path, which it then finds wherever the path starts. */
export const isSearchedFor = ({ page, mention }: Reference): boolean =>
  [lineBefore(page.text, mention.start), lineAfter(page.text, mention.end), introductionAt(page, mention.start)].some(
    (text) => SEARCH.test(text),
  );
