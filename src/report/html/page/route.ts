const KEYS = ['view', 'skill', 'q', 'severity', 'rule', 'host'] as const;

/** What is shown. It lives in the address after `#`, so that every state can be linked to and Back works. */
export type Route = Partial<Record<(typeof KEYS)[number], string>>;

export function currentRoute(): Route {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(KEYS.map((key) => [key, parameters.get(key) || undefined]));
}

export function linkTo(route: Route): string {
  const parameters = new URLSearchParams(KEYS.flatMap((key) => (route[key] ? [[key, route[key]]] : [])));
  return `#${parameters.toString().replaceAll('%2F', '/')}`;
}

export const filtersOf = ({ q, severity, rule, host }: Route): Route => ({ q, severity, rule, host });

export const isFiltered = (route: Route): boolean => Object.values(filtersOf(route)).some(Boolean);

/** A link to another view or skill, under the filters now in force. */
export const linkWithFilters = (route: Route): string => linkTo({ ...filtersOf(currentRoute()), ...route });
