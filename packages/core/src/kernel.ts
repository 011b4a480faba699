import { MemoryError } from "./errors.js";

/** An array that a kernel can read or write. */
export type KernelArray = Float64Array | Int32Array;

/** What a kernel is given whole. */
export type KernelInput = number | boolean | KernelArray;

/** Arrays with equally many values for each of `n` rows. The kernel sees a batch at a time, so it never holds them all. */
export interface KernelRows {
  n: number;
  read: readonly KernelArray[];
  write?: readonly KernelArray[];
}

/** Calls an entry point, which takes `inputs`, then the arrays of `rows`, and returns copies of the arrays it gives. */
export type Kernel<Entry extends string> = <Results extends KernelArray[] = Float64Array[]>(
  entry: Entry,
  inputs: readonly KernelInput[],
  rows?: KernelRows,
) => Results;

/** What `kernel/host.ts` exports, and the entry points. */
type Exports = Record<string, (argument?: number) => number> & { memory: WebAssembly.Memory };

/** A batch of rows holds about this many values, which stay in the processor's cache. */
const BATCH_VALUES = 1 << 15;
/** WebAssembly's memory cannot shrink, so an instance that has grown past this many bytes is let go. */
const MOST_IDLE_BYTES = 1 << 24;
/**
 * The engine reserves address space for all that a memory may grow to, so a kernel starts with room for few pages of
 * 64 kB. A call that runs out is made again with more: an entry must allocate before it overwrites rows that it reads.
 */
const PAGES = [1 << 10, 1 << 12, 1 << 14, 1 << 16];
const KERNEL_ARRAYS = ["Float64Array", "Int32Array"];

const NO_ROWS: KernelRows = { n: 0, read: [] };

/** One call in progress. */
class Call {
  readonly results: KernelArray[] = [];
  private readonly columns: KernelArray[];
  /** Where each column's batch lies. */
  private readonly addresses: number[];
  private readonly batch: number;
  /** The rows that the kernel has in hand, and the first of those last copied in. */
  private first = 0;
  private count = 0;
  private loaded = -1;

  constructor(
    private readonly kernel: Exports,
    inputs: readonly KernelInput[],
    private readonly rows: KernelRows,
  ) {
    const { n, read, write = [] } = rows;
    this.columns = [...read, ...write];
    for (const array of [...inputs, ...this.columns]) {
      if (typeof array === "object" && !KERNEL_ARRAYS.includes(array[Symbol.toStringTag]))
        throw new TypeError("expected a Float64Array");
    }
    if (this.columns.some(({ length }) => length % n > 0))
      throw new RangeError(`expected equally many values for each of ${n} rows`);
    const values = this.columns.reduce((total, column) => total + column.length, 0);
    this.batch = values > BATCH_VALUES ? Math.ceil((BATCH_VALUES * n) / values) : n;
    const table = kernel.begin(inputs.length + this.columns.length);
    const whole = inputs.map((input) => {
      if (typeof input !== "object") return Number(input);
      const address = kernel.reserve(input.byteLength) >>> 0;
      this.view(input.BYTES_PER_ELEMENT, address, input.length).set(input);
      return address;
    });
    this.addresses = this.columns.map((column) => kernel.reserve((column.byteLength / n) * this.batch) >>> 0);
    this.view(8, table, whole.length + this.addresses.length).set([...whole, ...this.addresses]);
  }

  private view(bytesEach: number, address: number, length: number): KernelArray {
    const { buffer } = this.kernel.memory;
    return bytesEach === 8 ? new Float64Array(buffer, address, length) : new Int32Array(buffer, address, length);
  }

  nextRows(): number {
    const { columns, addresses } = this;
    const { n, read } = this.rows;
    for (let c = read.length; this.count > 0 && c < columns.length; c++) {
      const width = columns[c].length / n;
      columns[c].set(this.view(columns[c].BYTES_PER_ELEMENT, addresses[c], this.count * width), this.first * width);
    }
    this.first = this.count > 0 ? this.first + this.count : 0;
    const { first } = this;
    const count = Math.min(this.batch, n - first);
    for (let c = 0; count > 0 && first !== this.loaded && c < read.length; c++) {
      const width = columns[c].length / n;
      const part = columns[c].subarray(first * width, (first + count) * width);
      this.view(part.BYTES_PER_ELEMENT, addresses[c], part.length).set(part);
    }
    if (count > 0) this.loaded = first;
    this.count = count;
    return count;
  }

  receive(address: number, bytesEach: number): void {
    // AssemblyScript keeps an array's size in bytes just before it.
    const [bytes] = this.view(4, address - 4, 1);
    this.results.push(this.view(bytesEach, address, bytes / bytesEach).slice());
  }
}

function createMemory(maximum: number): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: 1, maximum });
  } catch (cause) {
    throw new MemoryError(
      "no address space is left for WebAssembly; under ulimit -v, set NODE_OPTIONS=--disable-wasm-trap-handler",
      { cause },
    );
  }
}

/** A kernel from the bytes of its WebAssembly, as JSON. It is compiled when first called. */
export function createKernel<Entry extends string>(binary: string): Kernel<Entry> {
  let module: WebAssembly.Module | undefined;
  let kernel: Exports | undefined;
  let call: Call | undefined;
  const host = {
    nextRows: () => call?.nextRows(),
    receive: (address: number, bytesEach: number) => call?.receive(address >>> 0, bytesEach),
  };
  return <Results>(entry: Entry, inputs: readonly KernelInput[], rows = NO_ROWS): Results => {
    module ??= new WebAssembly.Module(new Uint8Array(JSON.parse(binary)));
    for (const pages of PAGES) {
      kernel ??= new WebAssembly.Instance(module, { host, env: { memory: createMemory(pages) } }).exports as Exports;
      const used = kernel;
      try {
        call = new Call(used, inputs, rows);
        used[entry]();
        return call.results as Results;
      } catch (error) {
        // This is how AssemblyScript's allocator fails.
        if (!(error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message))) throw error;
        kernel = undefined;
      } finally {
        call = undefined;
        if (used.memory.buffer.byteLength > MOST_IDLE_BYTES) kernel = undefined;
      }
    }
    throw new MemoryError("WebAssembly is out of memory; use fewer rows or columns, or raise any limit on memory");
  };
}
