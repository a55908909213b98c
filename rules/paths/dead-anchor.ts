import {
  closest,
  defineRule,
  getOrCompute,
  isBackgroundPage,
  isMirroredPage,
  lineBefore,
  memoize,
  quote,
  type Reference,
  type Report,
  referencesOf,
  type Skill,
  type SourceFile,
  textOf,
} from '../../src/rule-api.ts';
import { withCounts } from './utils/repeats.ts';

/** Dead anchors in more pages of a skill than this were left by a tool that converts or splits pages. */
const MOST_PAGES_BY_HAND = 10;

const slugOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w \xC0-\xD6\xD8-\xF6\xF8-\u1FFF\u3041-\u30FA\u30FC-\uD7FF-]/g, '')
    .replaceAll(' ', '-');

/** Sites differ on how punctuation and emoji become a slug, and an agent finds the section whichever was used. */
const squash = (text: string): string => slugOf(text).replaceAll('-', '').replaceAll('_', '');

/** Lines that look like headings, and ids in HTML or in braces. Nearly every anchor is among these, with no parse. */
const ANCHOR = /^#{1,6} (?=(.{1,300}))|\b(?:id|name)=(?:["']([^"'\n]{1,200})|([^\s>]{1,200}))|\{#([^\s}]{1,200})\}/gm;

const likelyAnchorsOf = memoize(
  ({ text }: SourceFile) => new Set(Array.from(text.matchAll(ANCHOR), (match) => squash(match.slice(1).join('')))),
);

const headingsOf = memoize((page: SourceFile): string[] => page.markdown.headings().map((heading) => textOf(heading)));

/** Shorter names are part of too many headings. */
const SHORTEST_NAME = 5;

const anchorsOf = memoize((page: SourceFile) => new Set(headingsOf(page).map(squash)));

/** Each guess compares an anchor with many headings, and a page shows only its first dead link. */
const MOST_GUESSES = 50;
const MOST_COMPARED = 500;

const squashedHeadingsOf = memoize((page: SourceFile): string[] => [...anchorsOf(page)].slice(0, MOST_COMPARED));

function meantBy(page: SourceFile, fragment: string): string {
  const slugs = headingsOf(page).slice(0, MOST_COMPARED).map(slugOf);
  return closest(fragment, slugs) ?? slugs.find((slug) => slug.includes(fragment)) ?? '';
}

/** Whether a heading of a page holds the whole of a link's anchor, or of its text. */
function answersTo(page: SourceFile, { page: { text }, mention }: Reference): boolean {
  const before = lineBefore(text, mention.start);
  const label = mention.isTarget ? before.slice(before.lastIndexOf('[')) : '';
  const names = [mention.fragment ?? '', label].map(squash).filter(({ length }) => length >= SHORTEST_NAME);
  return squashedHeadingsOf(page).some((heading) => names.some((name) => heading.includes(name)));
}

/** The page that a reference leads to, in the skill or beside it. */
function pageOf(skill: Skill, { target, candidates: [first] }: Reference): SourceFile | undefined {
  if (target !== undefined) return skill.file(target);
  return first?.startsWith('../') ? skill.fileOutside(first) : undefined;
}

export default defineRule({
  id: 'paths/dead-anchor',
  summary: 'A link names a section that its page does not have.',
  why: 'The file opens, but the part that the agent was sent to is gone or renamed. Anchors are compared by their letters and digits alone, so the way that a site turns punctuation into a slug does not matter. A page gets one warning. A link is a note if a heading of its target holds its anchor or its text, since the agent finds that section anyway. So is any link if the page or its folder was copied from another project or site, is meant for people, as a README is, or is one of more than ten such pages in its skill, which a tool must have made.',
  severity: 'warning',
  examples: {
    bad: [
      {
        title: 'A heading that was renamed',
        body: 'See [misting](references/care.md#misting).',
        files: { 'references/care.md': '# Care\n\n## Mist\n\nDaily.\n' },
      },
    ],
    good: [
      {
        title: 'A heading with punctuation',
        body: 'See [light](#light--shade).\n\n## Light & shade\n\nKeep it out of the sun.',
      },
    ],
  },
  check(skill, { report }) {
    const reports: Report[] = [];
    const guesses = new Map<string, string>();
    for (const reference of referencesOf(skill).all) {
      const { fragment, start, end } = reference.mention;
      const page = fragment ? pageOf(skill, reference) : undefined;
      if (
        !fragment ||
        page?.language !== 'markdown' ||
        !page.hasText ||
        /^(?:top|L\d+(?:-L?\d+)?)$|[{}<>$]/.test(fragment)
      )
        continue;
      // A repeated heading gets a number after its slug.
      const wanted = [fragment, fragment.replace(/-\d{1,3}$/, '')].map((each) =>
        squash(each.replace('user-content-', '')),
      );
      if (wanted.some((each) => likelyAnchorsOf(page).has(each))) continue;
      const usage = reference.usage();
      if ((usage?.place !== 'link' && usage?.place !== 'span') || usage.role === 'specimen') continue;
      // In a code span, a number stands for an item of the page.
      if (usage.place === 'span' && Number.isInteger(Number(fragment))) continue;
      if (wanted.some((each) => anchorsOf(page).has(each)) || page.refusals.length > 0) continue;
      const meant = getOrCompute(guesses, `${page.path}#${fragment}`, () =>
        guesses.size < MOST_GUESSES ? meantBy(page, fragment) : '',
      );
      // The agent reads the whole page, so it is misled only if no heading there answers to the link.
      const isHarmless =
        answersTo(page, reference) || isMirroredPage(skill, reference.page) || isBackgroundPage(reference.page.path);
      reports.push({
        file: reference.page,
        group: `${isHarmless} ${reference.page.path}`,
        severity: isHarmless ? 'note' : 'warning',
        span: { start, end: Math.min(end + 1 + fragment.length, reference.page.text.length) },
        message: `${page === reference.page ? 'This page' : quote(page.path)} has no section ${quote(`#${fragment}`)}, so the link leads nowhere in it.`,
        help: meant ? `Did you mean ${quote(`#${meant}`, 200)}?` : 'Name a heading that exists, or remove the link.',
      });
    }
    const areGenerated = new Set(reports.map(({ file }) => file)).size > MOST_PAGES_BY_HAND;
    const graded = reports.map(
      (each): Report => (areGenerated && each.file !== skill.entry ? { ...each, severity: 'note' } : each),
    );
    for (const each of withCounts(graded)) report(each);
  },
});
