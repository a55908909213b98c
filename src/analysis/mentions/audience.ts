import { lineAfter, lineBefore, type Span } from '../../util/span.ts';
import { headingsOver, leadInOf, type Page } from './outline.ts';

/** Whom a part of a page speaks to. One who installs or maintains a skill works in a clone of its repository. */
export type Audience = 'agent' | 'installer' | 'maintainer';

/** A page that is copied out or shown as a model has paths that belong to where it ends up. */
const TEMPLATE = /(?:^|\/)(?:assets|templates?|examples?|samples?|fixtures?|tests?|evals?)\/|template|\.example\./i;
/** By their names, these pages are for people, or are records of the past. */
const BACKGROUND =
  /(?:^|\/)(?:changelog|changes|history|contributing|maintain(?:ing|ers)|development|improvements|roadmap|todo|install(?:ation)?)\.md$|^readme[\w.-]{0,9}\.md$|(?:^|\/)(?:archived?|benchmarks?|results|runs|old)\/|\d{4}-\d\d-\d\d/i;
const FOR_MAINTAINERS =
  /\b(?:maintainers?|contribut(?:ors?|ing)\b(?!\.md)|changelog$|version history|(?:maintain|chang|edit|updat|develop|extend|modify|test|work)\w{0,3} (?:on )?this skill|an archive|not part of the task|(?:auto-|(?:page|file) (?:is|was) )generated|do not edit)\b/i;
const FOR_INSTALLERS = /^\W{0,9}(?:\w{1,12} ){0,2}(?:un)?install(?:ing|ation)?\b/i;

export const isTemplatePage = (path: string): boolean => TEMPLATE.test(path);

export const isBackgroundPage = (path: string): boolean => BACKGROUND.test(path);

/** Whether the sentence that names a path addresses those who work on the skill. This needs no parse. */
export function isAside({ text }: Page, { start, end }: Span): boolean {
  const [before, after] = [lineBefore(text, start).split('. ').at(-1), lineAfter(text, end).split('. ', 1)[0]];
  return FOR_MAINTAINERS.test(`${before} ${after}`);
}

export function audienceAt(page: Page, span: Span): Audience {
  const headings = headingsOver(page, span.start);
  const line = lineBefore(page.text, span.start);
  // A quoted banner speaks as a whole.
  const banner = line.startsWith('>') ? [line, leadInOf(page, span.start)].filter((each) => each.startsWith('>')) : [];
  if (isAside(page, span) || [...banner, ...headings].some((text) => FOR_MAINTAINERS.test(text))) return 'maintainer';
  return headings.some((title) => FOR_INSTALLERS.test(title)) ? 'installer' : 'agent';
}
