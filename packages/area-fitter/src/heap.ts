/** Whole numbers, each with a key, that come out by rising key. */
export class Heap {
  private readonly items: number[] = [];
  private readonly keys: number[] = [];

  get size(): number {
    return this.items.length;
  }

  push(item: number, key: number): void {
    const { items, keys } = this;
    let at = items.length;
    for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) {
      items[at] = items[(at - 1) >> 1];
      keys[at] = keys[(at - 1) >> 1];
    }
    items[at] = item;
    keys[at] = key;
  }

  pop(): number {
    const { items, keys } = this;
    const first = items[0];
    const [item, key] = [items.pop() as number, keys.pop() as number];
    let at = 0;
    for (let child = 1; child < items.length; at = child, child = 2 * child + 1) {
      if (keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      items[at] = items[child];
      keys[at] = keys[child];
    }
    if (items.length > 0) [items[at], keys[at]] = [item, key];
    return first;
  }
}
