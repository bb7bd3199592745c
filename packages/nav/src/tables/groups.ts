/** Items sorted into numbered groups: group n holds `items[starts[n]]` up to, not including, `items[starts[n + 1]]`. */
export interface Groups {
  starts: Int32Array;
  items: Int32Array;
}

/** A stable counting sort of the items 0, 1, 2 and so on, given the group of each. */
export function groupItems(groupOfItem: Int32Array, groupCount: number): Groups {
  const starts = new Int32Array(groupCount + 1);
  for (let item = 0; item < groupOfItem.length; item++) starts[groupOfItem[item]]++;
  accumulate(starts);
  const items = new Int32Array(groupOfItem.length);
  for (let item = groupOfItem.length - 1; item >= 0; item--) items[--starts[groupOfItem[item]]] = item;
  return { starts, items };
}

/** Turns counts into running totals. */
export function accumulate(counts: Int32Array): void {
  for (let index = 1; index < counts.length; index++) counts[index] += counts[index - 1];
}
