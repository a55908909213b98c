/** With this many items or fewer, every pair is compared. */
const FEW = 24;
/** Sets that share 65% of their words meet in one of these bands 98 times in 100. */
const BANDS = 20;
const HASHES_PER_BAND = 4;
const HASHES = BANDS * HASHES_PER_BAND;
const KEYS = BANDS + 1;
/** Bounds the work where a template puts thousands of sets in one bucket. */
const BUCKET_SIZE = 3;

const { imul } = Math;

function hashOf(word: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) hash = imul(hash ^ word.charCodeAt(at), 0x01000193);
  return hash;
}

const least = new Int32Array(HASHES);

/** MinHash: the more words two sets share, the more of these keys they share. The first is shared by equal sets alone. */
function keysOf(words: ReadonlySet<string>): number[] {
  least.fill(0x7fffffff);
  let whole = 0;
  for (const word of words) {
    let hash = hashOf(word);
    whole = (whole + hash) | 0;
    for (let at = 0; at < HASHES; at++) {
      hash = imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + at;
      if (hash < (least[at] as number)) least[at] = hash;
    }
  }
  const keys = [whole];
  for (let at = 0; at < HASHES; at += HASHES_PER_BAND) {
    let key = at;
    for (let row = 0; row < HASHES_PER_BAND; row++) key = imul(key, 31) ^ (least[at + row] as number);
    keys.push(key);
  }
  return keys;
}

/**
 * For each place in `keys`, the last place before it that has the same key, or -1. The hash table is a typed array,
 * since a Map of a registry's two million keys would take over 100 MB.
 */
function earlierPlacesOf(keys: Int32Array): Int32Array {
  const earlier = new Int32Array(keys.length);
  const lastPlaces = new Int32Array(keys.length * 2 + 1).fill(-1);
  for (let place = 0; place < keys.length; place++) {
    const key = keys[place] as number;
    let slot = (key >>> 0) % lastPlaces.length;
    while (lastPlaces[slot] !== -1 && keys[lastPlaces[slot] as number] !== key) slot = (slot + 1) % lastPlaces.length;
    earlier[place] = lastPlaces[slot] as number;
    lastPlaces[slot] = place;
  }
  return earlier;
}

/**
 * Yields each item with the earlier ones that may share most of its words. There are never more than a few dozen of
 * those.
 */
export function* withCandidates<Item>(
  items: readonly Item[],
  wordsOf: (item: Item) => ReadonlySet<string>,
): Generator<[Item, Iterable<Item>]> {
  if (items.length <= FEW) {
    for (const [index, item] of items.entries()) yield [item, items.slice(0, index)];
    return;
  }
  const keys = new Int32Array(items.length * KEYS);
  for (const [index, item] of items.entries()) keys.set(keysOf(wordsOf(item)), index * KEYS);
  const earlier = earlierPlacesOf(keys);
  for (const [index, item] of items.entries()) {
    const candidates = new Set<Item>();
    const addBefore = (place: number, count: number): void => {
      const before = earlier[place] as number;
      if (before === -1) return;
      if (count > 1) addBefore(before, count - 1);
      candidates.add(items[Math.floor(before / KEYS)] as Item);
    };
    for (let place = index * KEYS; place < (index + 1) * KEYS; place++) addBefore(place, BUCKET_SIZE);
    candidates.delete(item);
    yield [item, candidates];
  }
}
