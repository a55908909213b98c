/** With this many items or fewer, every pair is compared. */
const FEW = 24;
/** Sets that share 65% of their words meet in one of these bands 98 times in 100. */
const BANDS = 20;
const HASHES_PER_BAND = 4;
const HASHES = BANDS * HASHES_PER_BAND;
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
  const keys = [whole >> 2];
  for (let at = 0; at < HASHES; at += HASHES_PER_BAND) {
    let key = at;
    for (let row = 0; row < HASHES_PER_BAND; row++) key = imul(key, 31) ^ (least[at + row] as number);
    keys.push((key << 2) >> 2);
  }
  return keys;
}

/**
 * Yields each item with the earlier ones that may share most of its words. There are never more than a few dozen of
 * those.
 */
export function* withCandidates<Item>(
  items: readonly Item[],
  wordsOf: (item: Item) => ReadonlySet<string>,
): Generator<[Item, Iterable<Item>]> {
  // Nearly every bucket holds one index, and a list for each would take several times the memory.
  const buckets = new Map<number, number | number[]>();
  for (const [index, item] of items.entries()) {
    if (items.length <= FEW) {
      yield [item, items.slice(0, index)];
      continue;
    }
    const candidates = new Set<Item>();
    for (const key of keysOf(wordsOf(item))) {
      const held = buckets.get(key);
      if (held === undefined) buckets.set(key, index);
      else {
        const bucket = typeof held === 'number' ? [held] : held;
        for (const other of bucket) candidates.add(items[other] as Item);
        buckets.set(key, [...bucket, index].slice(-BUCKET_SIZE));
      }
    }
    candidates.delete(item);
    yield [item, candidates];
  }
}
