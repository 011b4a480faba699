import { createDoubles, createIntegers, Doubles, giveIntegers, Integers, takeDoubles } from "./host";
import { indices } from "./numbers";

/** Runs of this length are sorted by insertion before they are merged. */
const RUN = 8;

function sortRuns(keys: Doubles, order: Integers): void {
  for (let k = 1; k < keys.length; k++) {
    const key = keys[k];
    const index = order[k];
    let place = k;
    for (; place % RUN > 0 && keys[place - 1] > key; place--) {
      keys[place] = keys[place - 1];
      order[place] = order[place - 1];
    }
    keys[place] = key;
    order[place] = index;
  }
}

/** Merges each pair of sorted runs of length `run`. The choice between them takes no branch. */
function mergeRuns(keys: Doubles, order: Integers, run: i32, toKeys: Doubles, toOrder: Integers): void {
  for (let to = 0; to < keys.length; ) {
    const middle = min(keys.length, to + run);
    const end = min(keys.length, middle + run);
    let a = to;
    let b = middle;
    for (; a < middle && b < end; to++) {
      const second = (keys[b] < keys[a]) as i32;
      const from = a + ((b - a) & -second);
      toKeys[to] = keys[from];
      toOrder[to] = order[from];
      a += 1 - second;
      b += second;
    }
    for (let from = a < middle ? a : b; to < end; to++, from++) {
      toKeys[to] = keys[from];
      toOrder[to] = order[from];
    }
  }
}

/** Sorts indices in place by their `values`, ascending; ties keep their order. It is a merge sort. */
export function sortBy(order: Integers, values: Doubles): Integers {
  const keys = createDoubles(order.length);
  for (let k = 0; k < keys.length; k++) keys[k] = values[order[k]];
  sortRuns(keys, order);
  if (keys.length <= RUN) return order;
  const spareKeys = createDoubles(keys.length);
  const spareOrder = createIntegers(keys.length);
  for (let run = RUN; run < keys.length; run *= 4) {
    mergeRuns(keys, order, run, spareKeys, spareOrder);
    mergeRuns(spareKeys, spareOrder, 2 * run, keys, order);
  }
  return order;
}

export function sortOrder(): void {
  const values = takeDoubles("values");
  giveIntegers("order", sortBy(indices(values.length), values));
}
