import type { Points } from "../geometry/points.js";

/** An array that a routine can read or write. */
export type WasmArray = Float64Array | Int32Array | Uint8Array;

/** What a routine is given whole, by name. */
export type WasmInputs = Readonly<Record<string, number | boolean | WasmArray | Points>>;

/** Arrays with equally many values for each of `n` rows. They are streamed through a routine in batches. */
export interface WasmRows {
  n: number;
  read: Readonly<Record<string, WasmArray>>;
  write?: Readonly<Record<string, WasmArray>>;
}

/** The arrays that a routine gives, by name. */
export type WasmResults = Readonly<Record<string, "doubles" | "integers" | "bytes">>;

/** What `assembly/host.ts` exports, and the routines. */
export type Exports = Record<string, (argument?: number) => number> & { memory: WebAssembly.Memory };

/** What a routine may take or give, in the order of `Kind` in `assembly/host.ts`. */
const KINDS = ["number", "flag", "doubles", "integers", "points", "dim", "bytes"] as const;
const ARRAY_KINDS: Record<string, Kind> = { Float64Array: "doubles", Int32Array: "integers", Uint8Array: "bytes" };
type Kind = (typeof KINDS)[number];

/** The name of an input or a result. If a call has taken it: that call's number, and the value or address it got. */
export interface Name {
  text: string;
  call: number;
  value: number;
}

/** The number of calls so far. */
let calls = 0;

/** Values per batch of rows: few enough to stay in cache. Batches hold a multiple of four rows, for unrolled loops. */
const BATCH_VALUES = 1 << 15;

function kindOf(input: WasmInputs[string] | undefined): string {
  if (typeof input === "number") return "number";
  if (input instanceof Float64Array) return "doubles";
  if (input instanceof Int32Array) return "integers";
  if (typeof input !== "object")
    return typeof input === "boolean" ? "flag" : input === undefined ? "none" : typeof input;
  const array = "dim" in input ? input.data : input;
  // The tag also identifies an array from another realm.
  const kind = array instanceof Float64Array ? "doubles" : ARRAY_KINDS[array?.[Symbol.toStringTag]];
  if (!kind) throw new TypeError("expected a Float64Array");
  return array === input ? kind : "points";
}

/** An instance of a module, with views of its whole memory. A small fit makes hundreds of calls, so they are kept. */
export class Instance {
  private doubles = new Float64Array(0);
  private integers = new Int32Array(0);
  private bytes = new Uint8Array(0);

  constructor(readonly exports: Exports) {}

  /** The memory as values of a size. Growing it leaves the earlier views empty. */
  memory(bytesEach: number): WasmArray {
    if (this.doubles.length === 0) {
      const { buffer } = this.exports.memory;
      [this.doubles, this.integers, this.bytes] = [
        new Float64Array(buffer),
        new Int32Array(buffer),
        new Uint8Array(buffer),
      ];
    }
    return bytesEach === 8 ? this.doubles : bytesEach === 4 ? this.integers : this.bytes;
  }

  /** Allocates some bytes, and gives their address. */
  reserve(bytes: number): number {
    return this.exports.reserve(bytes) >>> 0;
  }

  write(array: WasmArray, address: number): void {
    const size = array.BYTES_PER_ELEMENT;
    this.memory(size).set(array, address / size);
  }
}

/** One call of a routine. The host and the routine must agree on the name and kind of every input and result. */
export class Call {
  private readonly number = ++calls;
  /** The names that the routine has asked for. */
  private readonly taken: string[] = [];
  private readonly results: Record<string, WasmArray> = {};
  /** The per-row arrays, their names, and where each one's batch lies. Those that are only read come first. */
  private readonly columns: WasmArray[] = [];
  private readonly names: string[] = [];
  private readonly addresses: number[] = [];
  private readonly readCount: number;
  private readonly n: number;
  private readonly batch: number;
  /** The first row and the size of the current batch, and the first row of the batch last copied in. */
  private first = 0;
  private count = 0;
  private loaded = -1;

  constructor(
    private readonly wasm: Instance,
    private readonly routine: string,
    private readonly expected: WasmResults,
    private readonly inputs: WasmInputs,
    { n, read, write }: WasmRows,
  ) {
    this.n = n;
    let values = this.addColumns(read);
    this.readCount = this.columns.length;
    if (write) values += this.addColumns(write);
    this.batch = values > BATCH_VALUES ? Math.min(n, 4 * Math.ceil((BATCH_VALUES * n) / values / 4)) : n;
    wasm.exports.begin();
    for (const column of this.columns) this.addresses.push(wasm.reserve((column.byteLength / n) * this.batch));
  }

  /** Notes some per-row arrays, and returns how many values they hold. */
  private addColumns(columns: WasmRows["read"]): number {
    let values = 0;
    for (const name in columns) {
      const { length } = columns[name];
      if (length % this.n > 0) throw new RangeError(`expected equally many values for each of ${this.n} rows`);
      if (this.inputs[name] !== undefined || this.names.includes(name)) this.refuse(`is given ${name} twice`);
      this.names.push(name);
      this.columns.push(columns[name]);
      values += length;
    }
    return values;
  }

  private refuse(fault: string): never {
    throw new TypeError(`the WebAssembly routine ${this.routine} ${fault}`);
  }

  /** The value or the address of an input, which is copied in when it is first asked for. */
  take(name: Name, code: number): number {
    const { text } = name;
    const c = this.names.indexOf(text);
    const input = c < 0 ? this.inputs[text] : this.columns[c];
    const kind = KINDS[code];
    const given = kindOf(input);
    if (kind === "dim" && given === "points") return (input as Points).dim;
    if (given !== kind) this.refuse(`takes ${text} as ${kind}; got ${given}`);
    if (name.call === this.number) return name.value;
    name.call = this.number;
    this.taken.push(text);
    if (c >= 0) name.value = this.addresses[c];
    else if (typeof input !== "object") name.value = +input;
    else name.value = this.copyIn(kind === "points" ? (input as Points).data : (input as WasmArray));
    return name.value;
  }

  private copyIn(array: WasmArray): number {
    const address = this.wasm.reserve(array.byteLength);
    this.wasm.write(array, address);
    return address;
  }

  nextRows(): number {
    const { wasm, columns, addresses, n, readCount } = this;
    for (let c = readCount; this.count > 0 && c < columns.length; c++) {
      const width = columns[c].length / n;
      const size = columns[c].BYTES_PER_ELEMENT;
      const from = addresses[c] / size;
      columns[c].set(wasm.memory(size).subarray(from, from + this.count * width), this.first * width);
    }
    this.first = this.count > 0 ? this.first + this.count : 0;
    const { first } = this;
    const count = Math.min(this.batch, n - first);
    for (let c = 0; count > 0 && first !== this.loaded && c < readCount; c++) {
      const width = columns[c].length / n;
      wasm.write(count === n ? columns[c] : columns[c].subarray(first * width, (first + count) * width), addresses[c]);
    }
    if (count > 0) this.loaded = first;
    this.count = count;
    return count;
  }

  receive(name: string, code: number, address: number, length: number): void {
    if (this.expected[name] !== KINDS[code]) this.refuse(`gives ${name} as ${KINDS[code]}, which is not expected`);
    const size = KINDS[code] === "doubles" ? 8 : KINDS[code] === "integers" ? 4 : 1;
    this.results[name] = this.wasm.memory(size).slice(address / size, address / size + length);
  }

  /** The results, once the routine has ended. */
  finish(): Record<string, WasmArray> {
    const { inputs, names, taken } = this;
    if (Object.keys(inputs).length + names.length > taken.length)
      this.refuse(`does not take ${[...Object.keys(inputs), ...names].find((name) => !taken.includes(name))}`);
    for (const name in this.expected) if (!this.results[name]) this.refuse(`does not give ${name}`);
    return this.results;
  }
}
