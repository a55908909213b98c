import { savePlace } from './place.ts';

const KEYS = ['view', 'skill', 'q', 'severity', 'rule', 'host', 'folder', 'sort'] as const;

/** What is shown. It lives in the address after `#`, so that every state can be linked to and Back works. */
export type Route = Partial<Record<(typeof KEYS)[number], string>>;

export function currentRoute(): Route {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(KEYS.map((key) => [key, parameters.get(key) || undefined]));
}

/** Every link keeps the sort order, unless it names another. */
export function linkTo(to: Route): string {
  const route = { sort: currentRoute().sort, ...to };
  const parameters = new URLSearchParams(KEYS.flatMap((key) => (route[key] ? [[key, route[key]]] : [])));
  return `#${parameters.toString().replaceAll('%2F', '/')}`;
}

export const filtersOf = ({ q, severity, rule, host, folder }: Route): Route => ({ q, severity, rule, host, folder });

export const isFiltered = (route: Route): boolean => Object.values(filtersOf(route)).some(Boolean);

/** A link to another view or skill, under the filters now in force. */
export const linkWithFilters = (route: Route): string => linkTo({ ...filtersOf(currentRoute()), ...route });

/** Draws the same entry of the history again under another address, so that the reader keeps their place. */
export function amendRoute(change: Route): void {
  savePlace();
  history.replaceState(history.state, '', linkTo({ ...currentRoute(), ...change }));
  dispatchEvent(new HashChangeEvent('hashchange'));
}
