import type { Subject } from '../../approval/user-library/subject.ts';
import { LIMITS } from '../../util/limits.ts';
import { inventoryOf, type Places } from './inventory.ts';
import { exists, type Invocable, namesIn, namesOf } from './invocables.ts';
import { invocablesOf } from './plugins.ts';
import { readPage, type Session } from './session.ts';

/**
 * All on disk that a name could mean, apart from what the session has noted under that name. The host waits for the
 * answer, so this looks no further than it must.
 */
export function lookUp(name: string, places: Places, session: Session): Subject[] {
  const isInPlugin = name.includes(':');
  // A folder's name goes before any that a skill gives itself.
  const byPlace = inventoryOf(places, () => (name.includes('/') ? [] : [name]))
    .standalone()
    .filter((each) => each.id === name && exists(each));
  if (byPlace.length > 0 && !isInPlugin) return byPlace;

  // The host knows a skill by the names that it had when it was read, and the session has those.
  const unread = (folder: string): string[] => {
    const read = new Set(session.header[folder]?.split('/'));
    return namesIn(folder).filter((entry) => !read.has(entry));
  };
  const isNoted = session.mentioning(name).some(({ names }) => names.includes(name));
  // Any folder may hold the plugin that a name speaks of.
  const inventory = inventoryOf(places, isInPlugin && !isNoted ? namesIn : unread);
  const plugins = isInPlugin ? inventory.plugins().filter((each) => name.startsWith(`${each.name}:`)) : [];
  const inPlugins = plugins
    .flatMap(invocablesOf)
    .filter((each) => `${each.prefix}:${each.id}` === name && exists(each));
  if (byPlace.length + inPlugins.length > 0) return [...byPlace, ...inPlugins];

  const answers = (invocable: Invocable): boolean => {
    const text = readPage(invocable.page)?.toString('utf8', 0, LIMITS.frontmatterBytes);
    return text !== undefined && namesOf(invocable, text).includes(name);
  };
  const named = [...inventory.standalone(), ...inventory.ofPlugins(), ...inventory.nested()].filter(answers);
  // A manifest can hold a command's text, or give it any name, and the plugin's approval covers both.
  return named.length > 0 ? named : plugins.map(({ root }) => ({ path: root, packageRoot: root }));
}
