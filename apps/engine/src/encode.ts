// Writes the library's results for another language.
import type { Points } from "principal-curves";
import { toSnakeCase, type Wire } from "./wire.js";

/** Records that are to become a data frame. A field that holds lists of numbers becomes a matrix. */
export class Table {
  constructor(
    readonly records: readonly object[],
    readonly rename: (name: string) => string = (name) => name,
  ) {}
}

const isPoints = (value: object): value is Points => "data" in value && "n" in value && "dim" in value;
const isNumbers = (value: unknown): value is ArrayLike<number> =>
  ArrayBuffer.isView(value) || (Array.isArray(value) && value.length > 0 && value.every((x) => typeof x === "number"));

/** An array of this many numbers is a block by itself, so that it need not be copied. Shorter ones are joined. */
const LONG = 1 << 14;

/** The numbers of some arrays, in a buffer that holds nothing else, since R's V8 hands over whole buffers. */
function joined(arrays: readonly ArrayLike<number>[]): Float64Array {
  const [first] = arrays;
  if (arrays.length === 1 && first instanceof Float64Array && first.byteLength === first.buffer.byteLength)
    return first;
  const block = new Float64Array(arrays.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const values of arrays) {
    block.set(values, at);
    at += values.length;
  }
  return block;
}

/** The structure of a value, and its numbers in consecutive blocks. */
export function encode(value: unknown): { wire: Wire; blocks: Float64Array[] } {
  const groups: ArrayLike<number>[][] = [[]];
  let size = 0;
  function place(values: ArrayLike<number>): number {
    if (values.length >= LONG) groups.push([values], []);
    else groups[groups.length - 1].push(values);
    size += values.length;
    return size - values.length;
  }
  function columnOf(cells: unknown[]): Wire {
    if (!cells.every(isNumbers)) return write(cells);
    const at = size;
    for (const cell of cells) place(cell);
    return { type: "matrix", at, rows: cells.length, columns: cells[0].length };
  }
  function write(item: unknown): Wire {
    if (item === undefined || item === null) return null;
    if (typeof item === "number") return { type: "number", at: place([item]) };
    if (typeof item !== "object") return item as string | boolean;
    if (isNumbers(item)) {
      return {
        type: "vector",
        at: place(item),
        length: item.length,
        ...(item instanceof Int32Array && { integer: true }),
      };
    }
    if (Array.isArray(item)) return item.map(write);
    if (isPoints(item)) return { type: "matrix", at: place(item.data), rows: item.n, columns: item.dim };
    if (item instanceof Table) {
      const names = Object.keys(item.records[0] ?? {});
      const columns = names.map((name) => columnOf(item.records.map((record) => Reflect.get(record, name))));
      return { type: "table", names: names.map(item.rename), columns };
    }
    const fields = Object.entries(item).filter(([, field]) => field !== undefined && typeof field !== "function");
    return {
      type: "object",
      fields: Object.fromEntries(fields.map(([name, field]) => [toSnakeCase(name), write(field)])),
    };
  }
  const wire = write(value);
  return { wire, blocks: groups.map(joined).filter(({ length }) => length > 0) };
}
