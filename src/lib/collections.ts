/** `length` whole numbers in a row, from `start`. */
export const consecutive = (length: number, start = 0): number[] =>
  Array.from({ length }, (_, place) => start + place);

export const sum = (terms: readonly number[]): number =>
  terms.reduce((total, term) => total + term, 0);

/** The items that share each key, in order. `Map.groupBy` is too new for Safari 16.4. */
export function groupedBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    (groups.get(key) ?? groups.set(key, []).get(key)!).push(item);
  }
  return groups;
}

/** Sorts the highest scores first. Each score breaks a tie in the one before it. */
export function byScores(one: { scores: number[] }, other: { scores: number[] }): number {
  return other.scores.map((score, at) => score - one.scores[at]!).find(Boolean) ?? 0;
}

/** A copy, with items put in and taken out as by `splice`. `toSpliced` is too new for Chrome 109. */
export function spliced<Item>(
  items: Item[],
  at: number,
  removed: number,
  ...added: Item[]
): Item[] {
  const copy = [...items];
  copy.splice(at, removed, ...added);
  return copy;
}
