/** Computes once for each skill or file, so that rules can share an analysis. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    // A WeakMap keeps each skill's text alive until a full collection, so skills and files hold their own answers.
    // They are filed under the function, because a plugin's copy of this module shares those objects with ours.
    const { memos } = key as { memos?: Map<unknown, unknown> };
    if (!memos) return getOrCompute(known, key, () => compute(key));
    return getOrCompute(memos, compute, () => compute(key)) as Value;
  };
}

export function once<Value>(compute: () => Value): () => Value {
  let known: [Value] | undefined;
  return () => {
    known ??= [compute()];
    return known[0];
  };
}

const MOST_RECENT = 10_000;

/** A memo that starts again when it is full, for cheap answers about each folder, which would grow with the library. */
export class RecentMap<Key, Value> extends Map<Key, Value> {
  override set(key: Key, value: Value): this {
    if (this.size >= MOST_RECENT) this.clear();
    return super.set(key, value);
  }
}

interface Store<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

export function getOrCompute<Key, Value>(store: Store<Key, Value>, key: Key, compute: () => Value): Value {
  const known = store.get(key);
  if (known !== undefined || store.has(key)) return known as Value;
  const value = compute();
  store.set(key, value);
  return value;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
