/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
}

interface Memory<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Computes each key's value on first use. */
export function memoised<Key, Value>(
  compute: (key: Key) => Value,
  known: Memory<Key, Value> = new Map(),
): (key: Key) => Value {
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** For a function that outlives a run: each value is kept only as long as its key. */
export function memoisedWeakly<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return memoised(compute, new WeakMap());
}

let numbered = 0;
/** Stands for an object in a key. A session keeps the same objects for an input that has not changed. */
export const numberOf = memoisedWeakly((_: object) => numbered++);

export function once<Value>(compute: () => Value): () => Value {
  return memoised<void, Value>(compute);
}

/** A pattern with Unicode classes, made on first use. As a literal it would slow every start, used or not. */
export function unicodePattern(source: string, flags = ''): () => RegExp {
  return once(() => new RegExp(source, `u${flags}`));
}

/** The index of the first item that passes, in a list where all that fail come first. Its length if none does. */
export function firstPassing<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}
