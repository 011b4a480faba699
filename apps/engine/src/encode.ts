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

/** The structure of a value, and its numbers. */
export function encode(value: unknown): { wire: Wire; numbers: Float64Array } {
  const parts: { at: number; values: ArrayLike<number> }[] = [];
  let size = 0;
  function place(values: ArrayLike<number>): number {
    parts.push({ at: size, values });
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
  const numbers = new Float64Array(size);
  for (const { at, values } of parts) numbers.set(values, at);
  return { wire, numbers };
}
