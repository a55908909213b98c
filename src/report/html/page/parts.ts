import type { Severity } from '../../../config/types.ts';
import { formatNumber } from '../../../util/wording.ts';
import type { PageSkill } from '../types.ts';
import { append, button, type Child, h, withVariable } from './dom.ts';
import { lengthOfList } from './place.ts';
import { linkWithFilters } from './route.ts';

export type Status = Exclude<Severity, 'note'> | 'clean';

export const STATUS_LABELS: Record<Status, string> = {
  clean: 'passes',
  warning: 'passes with warnings',
  error: 'fails',
};

export const statusOf = ({ counts }: PageSkill): Status =>
  counts.error > 0 ? 'error' : counts.warning > 0 ? 'warning' : 'clean';

/** Each tone has a shape as well as a colour. Without a label it only decorates the words beside it. */
export const mark = (tone: string, label?: string): HTMLElement =>
  h('span', {
    class: `mark ${tone}`,
    ...(label ? { role: 'img', 'aria-label': label, title: label } : { 'aria-hidden': 'true' }),
  });

export const statusMark = (skill: PageSkill): HTMLElement => mark(statusOf(skill), STATUS_LABELS[statusOf(skill)]);

export const pill = (tone: string, text = tone): HTMLElement => h('span', `pill ${tone}`, text);

export const nameOf = ({ name, path }: PageSkill): string => name.trim() || path;

export const skillLink = (skill: PageSkill): HTMLElement =>
  h('a', { href: linkWithFilters({ skill: skill.path }), title: skill.path }, nameOf(skill));

export const card = (title: string, aside: Child, ...children: Child[]): HTMLElement =>
  h('section', { class: 'card', 'aria-label': title }, h('header', {}, h('h2', {}, title), aside), children);

export const heading = (title: string, detail: Child): HTMLElement =>
  h('header', 'heading', h('h1', {}, title), h('p', 'muted', detail));

export const empty = (text: string): HTMLElement => h('p', 'empty', text);

/** Our own sentences put names in backticks. What is in quotes is a skill's text, and keeps its backticks. */
export const prose = (text: string): Child =>
  text
    .split(/("[^"]{0,300}"|`[^`]{1,200}`)/)
    .map((part, index) => (index % 2 && part.startsWith('`') ? h('code', {}, part.slice(1, -1)) : part));

/** A bar in parts, each as wide as its share. The numbers are always written beside it. */
export const stackedBar = (parts: [tone: string, count: number][]): HTMLElement =>
  h(
    'div',
    { class: 'stack', 'aria-hidden': 'true' },
    parts.map(([tone, count]) => count > 0 && withVariable(h('span', tone), 'share', count)),
  );

/** Fills `list` a page at a time, so that no view grows with the library. Returns the button that shows more. */
export function paged<Item>(
  list: HTMLElement,
  items: readonly Item[],
  size: number,
  render: (item: Item) => HTMLElement,
): Child {
  const length = lengthOfList(`${list.className} ${items.length}`);
  let shown = 0;
  const more = button({ class: 'more' }, '', () => {
    const [first] = showMore(Math.max(size, 100));
    length.save(shown);
    first?.setAttribute('tabindex', '-1');
    first?.focus();
  });
  function showMore(count: number): HTMLElement[] {
    const added = items.slice(shown, shown + count).map(render);
    append(list, added);
    shown += added.length;
    more.textContent = `Show more (${formatNumber(items.length - shown)} left)`;
    more.hidden = shown === items.length;
    return added;
  }
  showMore(Math.max(size, length.saved));
  return more;
}

export function pagedList<Item>(
  className: string,
  items: readonly Item[],
  size: number,
  render: (item: Item) => Child,
): Child {
  const list = h('ul', className);
  return [list, paged(list, items, size, (item) => h('li', {}, render(item)))];
}

export function pagedTable<Item>(
  label: string,
  head: Child,
  items: readonly Item[],
  cellsOf: (item: Item) => Child,
): Child {
  const body = h('tbody');
  const table = h('table', {}, h('thead', {}, h('tr', {}, head)), body);
  return [
    h('div', { class: 'scrolls', role: 'group', 'aria-label': label, tabindex: 0 }, table),
    paged(body, items, 50, (item) => h('tr', {}, cellsOf(item))),
  ];
}

export const skillCell = (skill: PageSkill, detail?: Child): HTMLElement =>
  h('th', { scope: 'row' }, skillLink(skill), h('small', 'path', skill.path), detail);
