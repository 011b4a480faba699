import { MemoryError } from "../errors.js";
import { Call, type Exports, Instance, type Name, type WasmInputs, type WasmResults, type WasmRows } from "./call.js";

/** Calls a routine of one module, and returns copies of the arrays that it gives. */
export type Wasm<Routines extends Record<string, WasmResults>> = <Routine extends keyof Routines & string>(
  routine: Routine,
  inputs: WasmInputs,
  rows?: WasmRows,
) => { [Name in keyof Routines[Routine]]: Arrays[Routines[Routine][Name]] };

type Arrays = { doubles: Float64Array; integers: Int32Array; bytes: Uint8Array };

const NO_ROWS: WasmRows = { n: 0, read: {} };

/** WebAssembly memory cannot shrink, so an instance that has grown past this many bytes is discarded. */
const MAX_IDLE_BYTES = 1 << 24;

/**
 * Successive memory limits, in pages of 64 kB. The engine reserves address space for the whole limit, so it starts low.
 * A call that runs out is retried with the next, so a routine must allocate before it overwrites its input rows.
 */
const PAGES = [1 << 10, 1 << 12, 1 << 14, 1 << 16];

/** Decodes hexadecimal. A digit's value is the low four bits of its code, plus 9 if bit 6 marks it as a letter. */
function fromHex(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length / 2);
  for (let k = 0; k < bytes.length; k++) {
    const high = text.charCodeAt(2 * k);
    const low = text.charCodeAt(2 * k + 1);
    bytes[k] = 16 * ((high & 15) + 9 * (high >> 6)) + (low & 15) + 9 * (low >> 6);
  }
  return bytes;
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

/** Wraps a WebAssembly binary, in hexadecimal, given the results of each routine. It is compiled on first call. */
export function createWasm<const Routines extends Record<string, WasmResults>>(
  binary: string,
  routines: Routines,
): Wasm<Routines> {
  let module: WebAssembly.Module | undefined;
  let instance: Instance | undefined;
  let call: Call | undefined;
  // Names are constants of the module, so each stays at its address.
  const names = new Map<number, Name>();
  function readName(address: number, length: number): Name {
    const text = String.fromCharCode(...new Uint16Array((instance as Instance).exports.memory.buffer, address, length));
    // As a key it is interned, and so compared with the callers' names by identity.
    const name = { text: Object.keys({ [text]: 0 })[0], call: 0, value: Number.NaN };
    names.set(address, name);
    return name;
  }
  const nameAt = (address: number, length: number): Name => names.get(address) ?? readName(address, length);
  const host = {
    take: (name: number, length: number, kind: number) => call?.take(nameAt(name, length), kind),
    nextRows: () => call?.nextRows(),
    receive: (name: number, length: number, kind: number, address: number, count: number) =>
      call?.receive(nameAt(name, length).text, kind, address >>> 0, count),
  };
  return (routine, inputs, rows = NO_ROWS) => {
    module ??= new WebAssembly.Module(fromHex(binary));
    for (const pages of PAGES) {
      instance ??= new Instance(
        new WebAssembly.Instance(module, { host, env: { memory: createMemory(pages) } }).exports as Exports,
      );
      const used = instance;
      try {
        call = new Call(used, routine, routines[routine], inputs, rows);
        used.exports[routine]();
        return call.finish() as never;
      } catch (error) {
        // This is how AssemblyScript's allocator fails.
        if (!(error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message))) throw error;
        instance = undefined;
      } finally {
        call = undefined;
        if (used.memory(8).byteLength > MAX_IDLE_BYTES) instance = undefined;
      }
    }
    throw new MemoryError("WebAssembly is out of memory; use fewer rows or columns, or raise any limit on memory");
  };
}
