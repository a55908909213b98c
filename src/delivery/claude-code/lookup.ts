import type { Subject } from '../../approval/user-library/subject.ts';
import { LIMITS } from '../../util/limits.ts';
import type { Inventory } from './inventory.ts';
import { exists, type Invocable, namesOf, statsOf } from './invocables.ts';
import { invocablesOf } from './plugins.ts';
import { readPage, type Session } from './session.ts';

/** The clock that stamps files can be this far behind, or this coarse. */
const CLOCK_SLACK_MS = 2_000;

/** All on disk that a name could mean now. It looks no further than it must, since the host waits for the answer. */
export function lookUp(name: string, inventory: Inventory, { time, sightings }: Session): Subject[] {
  const byPlace = inventory.standalone().filter((each) => each.id === name && exists(each));
  if (byPlace.length > 0 && !name.includes(':')) return byPlace;

  const plugins = name.includes(':') ? inventory.plugins().filter((each) => name.startsWith(`${each.name}:`)) : [];
  const inPlugins = plugins
    .flatMap(invocablesOf)
    .filter((each) => `${each.prefix}:${each.id}` === name && exists(each));
  if (byPlace.length + inPlugins.length > 0) return [...byPlace, ...inPlugins];

  const sighted = new Map(sightings.map(({ page, names }) => [page, names]));
  const answers = (invocable: Invocable): boolean => {
    const stats = statsOf(invocable.page);
    if (!stats) return false;
    if (stats.ctimeMs < time - CLOCK_SLACK_MS && sighted.get(invocable.page)?.includes(name) === false) return false;
    const text = readPage(invocable.page)?.toString('utf8', 0, LIMITS.frontmatterBytes) ?? '';
    return namesOf(invocable, text).includes(name);
  };
  const named = [...inventory.standalone(), ...inventory.ofPlugins(), ...inventory.nested()].filter(answers);
  // A manifest can hold a command's text, or give it any name, and the plugin's approval covers both.
  return named.length > 0 ? named : plugins.map(({ root }) => ({ path: root, packageRoot: root }));
}
