import type { Points } from "../geometry/points.js";

/** An array that a routine can read or write. */
export type WasmArray = Float64Array | Int32Array;

/** What a routine is given whole, by name. */
export type WasmInputs = Readonly<Record<string, number | boolean | WasmArray | Points>>;

/** Arrays with equally many values for each of `n` rows. They are streamed through a routine in batches. */
export interface WasmRows {
  n: number;
  read: Readonly<Record<string, WasmArray>>;
  write?: Readonly<Record<string, WasmArray>>;
}

/** The arrays that a routine gives, by name. */
export type WasmResults = Readonly<Record<string, "doubles" | "integers">>;

/** What `assembly/host.ts` exports, and the routines. */
export type Exports = Record<string, (argument?: number) => number> & { memory: WebAssembly.Memory };

/** What a routine may take or give, in the order of `Kind` in `assembly/host.ts`. */
const KINDS = ["number", "flag", "doubles", "integers", "points", "dim"] as const;
const ARRAY_KINDS: Record<string, string> = { Float64Array: "doubles", Int32Array: "integers" };

/** Values per batch of rows: few enough to stay in cache. Batches hold a multiple of four rows, for unrolled loops. */
const BATCH_VALUES = 1 << 15;

/** An input: its value or its address, and whether the routine has asked for it. */
interface Slot {
  kind: string;
  value: number;
  dim?: number;
  taken: boolean;
}

function kindOf(array: WasmArray): string {
  const kind = ARRAY_KINDS[array?.[Symbol.toStringTag]];
  if (!kind) throw new TypeError("expected a Float64Array");
  return kind;
}

/** One call of a routine. The host and the routine must agree on the name and kind of every input and result. */
export class Call {
  private readonly slots = new Map<string, Slot>();
  private readonly results: Record<string, WasmArray> = {};
  private readonly columns: WasmArray[];
  /** Where each column's batch lies. The columns that are only read come first. */
  private readonly addresses: number[];
  private readonly readCount: number;
  private readonly n: number;
  private readonly batch: number;
  /** The first row and the size of the current batch, and the first row of the batch last copied in. */
  private first = 0;
  private count = 0;
  private loaded = -1;

  constructor(
    private readonly wasm: Exports,
    private readonly routine: string,
    private readonly expected: WasmResults,
    inputs: WasmInputs,
    { n, read, write = {} }: WasmRows,
  ) {
    const [reads, writes] = [Object.keys(read), Object.keys(write)];
    this.columns = Object.values(read).concat(Object.values(write));
    this.n = n;
    this.readCount = reads.length;
    if (this.columns.some(({ length }) => length % n > 0))
      throw new RangeError(`expected equally many values for each of ${n} rows`);
    const values = this.columns.reduce((total, column) => total + column.length, 0);
    this.batch = values > BATCH_VALUES ? Math.min(n, 4 * Math.ceil((BATCH_VALUES * n) / values / 4)) : n;
    wasm.begin();
    for (const name in inputs) {
      const input = inputs[name];
      if (typeof input !== "object") this.offer(name, typeof input === "boolean" ? "flag" : typeof input, +input);
      else if ("dim" in input) this.offer(name, "points", this.copyIn(input.data), input.dim);
      else this.offer(name, kindOf(input), this.copyIn(input));
    }
    this.addresses = reads.concat(writes).map((name, c) => {
      const column = this.columns[c];
      return this.offer(name, kindOf(column), wasm.reserve((column.byteLength / n) * this.batch) >>> 0);
    });
  }

  private refuse(fault: string): never {
    throw new TypeError(`the WebAssembly routine ${this.routine} ${fault}`);
  }

  private offer(name: string, kind: string, value: number, dim?: number): number {
    if (this.slots.has(name)) this.refuse(`is given ${name} twice`);
    this.slots.set(name, { kind, value, dim, taken: false });
    return value;
  }

  private copyIn(array: WasmArray): number {
    kindOf(array);
    const address = this.wasm.reserve(array.byteLength) >>> 0;
    this.view(array.BYTES_PER_ELEMENT, address, array.length).set(array);
    return address;
  }

  private view(bytesEach: number, address: number, length: number): WasmArray {
    const { buffer } = this.wasm.memory;
    return bytesEach === 8 ? new Float64Array(buffer, address, length) : new Int32Array(buffer, address, length);
  }

  take(name: string, code: number): number {
    const [slot, kind] = [this.slots.get(name), KINDS[code]];
    if (kind === "dim" && slot?.dim !== undefined) return slot.dim;
    if (slot?.kind !== kind) this.refuse(`takes ${name} as ${kind}; got ${slot?.kind ?? "none"}`);
    slot.taken = true;
    return slot.value;
  }

  nextRows(): number {
    const { columns, addresses, n, readCount } = this;
    for (let c = readCount; this.count > 0 && c < columns.length; c++) {
      const width = columns[c].length / n;
      columns[c].set(this.view(columns[c].BYTES_PER_ELEMENT, addresses[c], this.count * width), this.first * width);
    }
    this.first = this.count > 0 ? this.first + this.count : 0;
    const { first } = this;
    const count = Math.min(this.batch, n - first);
    for (let c = 0; count > 0 && first !== this.loaded && c < readCount; c++) {
      const width = columns[c].length / n;
      const part = count === n ? columns[c] : columns[c].subarray(first * width, (first + count) * width);
      this.view(part.BYTES_PER_ELEMENT, addresses[c], part.length).set(part);
    }
    if (count > 0) this.loaded = first;
    this.count = count;
    return count;
  }

  receive(name: string, code: number, address: number, length: number): void {
    if (this.expected[name] !== KINDS[code]) this.refuse(`gives ${name} as ${KINDS[code]}, which is not expected`);
    this.results[name] = this.view(KINDS[code] === "doubles" ? 8 : 4, address, length).slice();
  }

  /** The results, once the routine has ended. */
  finish(): Record<string, WasmArray> {
    this.slots.forEach(({ taken }, name) => {
      if (!taken) this.refuse(`does not take ${name}`);
    });
    for (const name in this.expected) if (!this.results[name]) this.refuse(`does not give ${name}`);
    return this.results;
  }
}
