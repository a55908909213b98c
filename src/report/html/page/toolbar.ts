import { groupBy } from '../../../util/memo.ts';
import { formatNumber } from '../../../util/wording.ts';
import { button, h } from './dom.ts';
import { type Folder, foldersOf } from './folders.ts';
import { HOST_LABELS, WORST_FIRST } from './labels.ts';
import { judgedHosts, report } from './report.ts';
import { currentRoute, filtersOf, isFiltered, linkTo, type Route } from './route.ts';

/** The overview is of the whole run and a skill's page of one skill, so from either a filter leads to the findings. */
function setFilters(filters: Route): void {
  const route = currentRoute();
  const link = linkTo({ ...filtersOf(route), ...filters, view: route.view ?? 'findings' });
  if (route.view) location.replace(link);
  else location.assign(link);
}

function select(
  key: keyof Route,
  label: string,
  options: (readonly [value: string, text: string])[],
): HTMLSelectElement {
  const element = h(
    'select',
    { name: key, 'aria-label': label },
    h('option', { value: '' }, `Any ${label.toLowerCase()}`),
    options.map(([value, text]) => h('option', { value }, text)),
  );
  element.addEventListener('change', () => setFilters({ [key]: element.value }));
  return element;
}

function counted(key: 'rule' | 'severity', values: readonly string[]): [string, string][] {
  const groups = groupBy(report.findings, (finding): string => finding[key]);
  return values
    .filter((value) => groups.has(value))
    .map((value) => [value, `${value} (${formatNumber(groups.get(value)?.length ?? 0)})`]);
}

const foldersIn = ({ folders }: Folder): Folder[] =>
  [...folders.values()].flatMap((each) => [each, ...foldersIn(each)]);

/** A folder that holds every skill would filter out nothing. */
const folderOptions = (): [string, string][] =>
  foldersIn(foldersOf(report.skills))
    .filter(({ within }) => within.length < report.skills.length)
    .map(({ path, within }) => [path, `${path.slice(0, -1)} (${formatNumber(within.length)})`]);

function searchBox(): HTMLInputElement {
  const input = h('input', {
    type: 'search',
    name: 'q',
    placeholder: 'Search  ( / )',
    'aria-label': 'Search',
    'aria-keyshortcuts': '/',
    autocomplete: 'off',
    spellcheck: 'false',
  });
  input.addEventListener('input', () => setFilters({ q: input.value }));
  document.addEventListener('keydown', (event) => {
    // In a select, typing picks an option, and the names of rules and folders hold slashes.
    const isTyping = event.target === input || event.target instanceof HTMLSelectElement;
    if (event.key !== '/' || isTyping || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  return input;
}

export function createToolbar(): { element: HTMLElement; show(route: Route): void } {
  const search = searchBox();
  const folders = folderOptions();
  const controls = [
    search,
    ...(folders.length > 0 ? [select('folder', 'Folder', folders)] : []),
    select('severity', 'Severity', counted('severity', WORST_FIRST)),
    select('rule', 'Rule', counted('rule', report.rules.map(({ id }) => id).sort())),
    select(
      'host',
      'Host',
      judgedHosts.map((host) => [host, HOST_LABELS[host]]),
    ),
  ];
  const clear = button({}, 'Clear', () => {
    const { view, skill } = currentRoute();
    location.replace(linkTo({ view, skill }));
    search.focus();
  });
  return {
    element: h('div', { class: 'toolbar', role: 'search' }, controls, clear),
    show(route) {
      for (const control of controls) {
        const value = route[control.name as keyof Route] ?? '';
        if (control.value !== value) control.value = value;
        control.classList.toggle('active', value !== '');
      }
      clear.disabled = !isFiltered(route);
    },
  };
}
