/** Assigns consecutive indices to items, and stores each in the item's `slot`. Faster than a Map. */
export class Indexer<Item extends { slot: number }> {
  readonly items: Item[] = [];

  add(item: Item): number {
    if (item.slot < 0) item.slot = this.items.push(item) - 1;
    return item.slot;
  }

  clear(): void {
    for (const item of this.items) item.slot = -1;
  }
}

/** Reusable buffers for the inputs of a call. Most patches are so small that allocation would dominate. */
export class Scratch {
  private doubles = new Float64Array(0);
  private integers = new Int32Array(0);
  private used = [0, 0];

  clear(): void {
    this.used = [0, 0];
  }

  takeDoubles(count: number): Float64Array {
    this.used[0] += count;
    if (this.used[0] > this.doubles.length) this.doubles = new Float64Array(2 * this.used[0]);
    return this.doubles.subarray(this.used[0] - count, this.used[0]);
  }

  takeIntegers(count: number): Int32Array {
    this.used[1] += count;
    if (this.used[1] > this.integers.length) this.integers = new Int32Array(2 * this.used[1]);
    return this.integers.subarray(this.used[1] - count, this.used[1]);
  }
}
