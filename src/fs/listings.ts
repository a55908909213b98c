import { nameOf, parentOf } from '../util/paths.ts';
import type { Entry, EntryKind } from './tree.ts';

/** A larger library asks the disk about the rest, so that memory does not grow with it. */
const MOST_ENTRIES = 100_000;
/** A disk may find other names under another spelling: with accents apart, a final dot, or Windows' short form. */
const PLAIN_NAME = /^[\w.-]{0,254}\w$/;
const NOT_ASCII = /[^\0-\x7F]/;

interface Listing {
  entries: Entry[];
  /** By name in lower case. Null if a name is not ASCII. */
  byName?: Map<string, Entry> | null;
}

/** The folders that a run has listed. Most of its later questions are about names that are absent from one of them. */
export class Listings {
  readonly #byFolder = new Map<string, Listing>();
  #room = MOST_ENTRIES;

  list(folder: string, read: () => Entry[]): Entry[] {
    const known = this.#byFolder.get(folder);
    if (known) return known.entries;
    const entries = read();
    if (entries.length >= this.#room) return entries;
    this.#room -= entries.length + 1;
    this.#byFolder.set(folder, { entries });
    return entries;
  }

  /** Undefined where only the disk can say. */
  kindOf(path: string): EntryKind | 'none' | undefined {
    const [folder, name] = [parentOf(path), nameOf(path)];
    if (!PLAIN_NAME.test(name)) return undefined;
    const listing = this.#byFolder.get(folder);
    if (!listing) return this.kindOf(folder) === 'none' ? 'none' : undefined;
    if (listing.byName === undefined) {
      const isAscii = !listing.entries.some((each) => NOT_ASCII.test(each.name));
      listing.byName = isAscii ? new Map() : null;
      for (const each of listing.entries) listing.byName?.set(each.name.toLowerCase(), each);
    }
    if (!listing.byName) return undefined;
    const entry = listing.byName.get(name.toLowerCase());
    if (!entry) return 'none';
    // A link may be a plain file in disguise, and some disks ignore letter case.
    return entry.name === name && entry.kind !== 'link' ? entry.kind : undefined;
  }
}
