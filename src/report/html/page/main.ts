import { formatNumber, plural } from '../../../util/wording.ts';
import { changesView } from './approval.ts';
import { costView } from './cost-view.ts';
import { button, type Child, fill, h } from './dom.ts';
import { type Matches, matchesOf } from './filter.ts';
import { findingsView } from './findings-view.ts';
import { hostsView } from './hosts-view.ts';
import { overview } from './overview.ts';
import { heading } from './parts.ts';
import { drawInPlace, watchPlace } from './place.ts';
import { report, skillAt } from './report.ts';
import { currentRoute, isFiltered, linkTo, linkWithFilters, type Route } from './route.ts';
import { skillView } from './skill-view.ts';
import { themeButton } from './theme.ts';
import { createToolbar } from './toolbar.ts';
import { Tree } from './tree.ts';

const VIEWS: { id?: string; label: string; render(matches: Matches, route: Route): Child }[] = [
  { label: 'Overview', render: overview },
  ...(report.changes.length > 0 ? [{ id: 'changes', label: 'Changes', render: changesView }] : []),
  { id: 'findings', label: 'Findings', render: findingsView },
  // A narrow screen has no room for the tree beside a view, so there it has a tab.
  { id: 'library', label: 'Library', render: overview },
  { id: 'hosts', label: 'Hosts', render: hostsView },
  { id: 'cost', label: 'Context', render: costView },
];

const tabs = VIEWS.map((view) => ({ view, link: h('a', { 'data-view': view.id }, view.label) }));
const toolbar = createToolbar();
const tree = new Tree();
const status = h('span', { class: 'muted', role: 'status' });
const main = h('main', { tabindex: -1 });

function contentOf(route: Route, matches: Matches): Child {
  const skill = skillAt(route.skill);
  if (skill) return skillView(skill, matches.findings);
  if (route.skill) return heading('No such skill', `This report has no skill at ${route.skill}.`);
  return (VIEWS.find(({ id }) => id === route.view)?.render ?? overview)(matches, route);
}

function render(): void {
  const route = currentRoute();
  const matches = matchesOf(route);
  const hadFocus = main.contains(document.activeElement);
  document.body.dataset.view = route.skill ? 'skill' : (route.view ?? '');
  for (const { view, link } of tabs) {
    link.href = view.id ? linkWithFilters({ view: view.id }) : linkTo({});
    link.ariaCurrent = !route.skill && view.id === route.view ? 'page' : null;
  }
  toolbar.show(route);
  fill(
    status,
    isFiltered(route) && `${formatNumber(matches.skills.length)} of `,
    plural(report.skills.length, 'skill'),
  );
  fill(main, contentOf(route, matches));
  tree.show(matches.skills, skillAt(route.skill));
  if (hadFocus) main.focus({ preventScroll: true });
}

fill(
  document.body,
  button({ class: 'skip' }, 'Skip to the content', () => main.focus()),
  h(
    'header',
    'top',
    h('span', 'brand', 'skill-lint'),
    h(
      'nav',
      { 'aria-label': 'Views' },
      tabs.map(({ link }) => link),
    ),
    toolbar.element,
    themeButton(),
  ),
  h('nav', { class: 'library', 'aria-label': 'Library' }, h('header', {}, h('b', {}, 'Library'), status), tree.element),
  main,
);
watchPlace();
addEventListener('hashchange', () => drawInPlace(render));
drawInPlace(render);
