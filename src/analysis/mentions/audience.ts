import { lineAfter, lineBefore, type Span } from '../../util/span.ts';
import { headingsOver, introductionAt, leadInOf, type Page } from './outline.ts';

/** Whom a part of a page speaks to. One who installs or maintains a skill works in a clone of its repository. */
type Audience = 'agent' | 'installer' | 'maintainer';

/** A page that is copied out or shown as a model has paths that belong to where it ends up. */
const TEMPLATE = /(?:^|\/)(?:assets|templates?|examples?|samples?|fixtures?|tests?|evals?)\/|template|\.example\./i;
/** By their names, these pages are for people, or are records of the past. */
const BACKGROUND =
  /changelog\.md$|^(?:docs\/)?(?:changes|history|contributing|maintain(?:ing|ers)|develop(?:ing|ment)|releasing|publishing|improvements|roadmap|todo|benchmark|install|claude|agents|readme[\w.-]{0,9})\.md$|(?:^|\/)(?:\.[\w-]{1,40}|archived?|benchmarks?|results|runs|logs|old|[\w-]{0,40}\d{4}-\d\d-\d\d[\w-]{0,40})\/|(?:^|\/)\d{4}-\d\d-\d\d-/i;
const FOR_MAINTAINERS =
  /(?:^\W{0,6}|\bfor )(?:skill )?(?:maintainers|contributors)\b|^(?:contributing|changelog|(?:version|revision) history|provenance|source notes|roadmap|(?:\w{1,12} )?(?:planned|future) \w{1,20})$|\b(?:maintain|chang|edit|fix|updat|develop|extend|modify|work)\w{0,3} (?:on )?this skill\b|\b(?:(?:is|are) an archive|historical (?:context|record|reference)|not part of the task|(?:page|file) (?:is|was) (?:auto-?)?generated)\b|^\W{0,6}(?:auto-?generated|generated (?:by|from)|do not edit by hand)/i;
const FOR_INSTALLERS = /^\W{0,9}(?:\w{1,12} ){0,2}(?:un)?install(?:ing|ation)?\b/i;

export const isTemplatePage = (path: string): boolean => TEMPLATE.test(path);

export const isBackgroundPage = (path: string): boolean => BACKGROUND.test(path);

/** Whether the sentence that names a path addresses those who work on the skill.  */
function isAside({ text }: Page, { start, end }: Span): boolean {
  const [before, after] = [lineBefore(text, start).split('. ').at(-1), lineAfter(text, end).split('. ', 1)[0]];
  return FOR_MAINTAINERS.test(`${before} ${after}`);
}

/** This needs no parse. */
export function audienceAt(page: Page, span: Span): Audience {
  const headings = headingsOver(page, span.start);
  const line = lineBefore(page.text, span.start);
  // A banner, quoted or in italics, speaks as a whole.
  const banner = '>_'.includes(line[0] ?? ' ')
    ? [line, leadInOf(page, span.start)].filter((each) => each[0] === line[0])
    : [];
  if (isAside(page, span) || [...banner, ...headings].some((text) => FOR_MAINTAINERS.test(text))) return 'maintainer';
  return headings.some((title) => FOR_INSTALLERS.test(title)) ? 'installer' : 'agent';
}

const EXAMPLE = /\bexamples?\b|\bscenarios?\b|[✅❌✓✗]|^\W{0,4}(?:good|bad|wrong|correct)\b/i;

/** Whether a place is in a story of how the work might go, by the page's name, its headings or the line above. */
export const isInWorkedExample = (page: Page & { path: string }, { start }: Span): boolean =>
  [page.path, ...headingsOver(page, start), introductionAt(page, start), lineBefore(page.text, start)].some((text) =>
    EXAMPLE.test(text),
  );
