// Presents a columnar file as a table of rows.
import type { ColumnInfo, ColumnTable } from "@principal-curves/core";
import { checkSize } from "@principal-curves/core/internal";
import { BATCH, checkNoHeader, toCell, valueLayout } from "./from-values.js";
import type { Row, Table, TableOptions } from "./table.js";

/** A block of rows of the `wanted` columns. `values` is indexed by column index in the whole table. */
interface Block {
  columns: readonly ColumnInfo[];
  wanted: readonly number[];
  values: ArrayLike<unknown>[];
}

/** Rounds a float32 value to the shortest decimal that converts back to the same float32. */
function shortestFloat32(value: number): number {
  const exponent = Math.floor(Math.log10(Math.abs(value)));
  // Powers of ten are exact only within this range.
  for (let decimals = 5 - exponent; decimals >= 0 && decimals <= Math.min(22, 8 - exponent); decimals++) {
    const rounded = Math.round(value * 10 ** decimals) / 10 ** decimals;
    if (Math.fround(rounded) === value) return rounded;
  }
  return value;
}

class ColumnRow implements Row {
  constructor(
    private readonly block: Block,
    private readonly index: number,
    readonly line: number,
  ) {}

  get cells(): string[] {
    return this.block.wanted.map((j) => this.cellAt(j));
  }

  valueAt(j: number): unknown {
    return this.block.values[j][this.index];
  }

  cellAt(j: number): string {
    const value = this.valueAt(j);
    return toCell(typeof value === "number" && this.block.columns[j].type === "float" ? shortestFloat32(value) : value);
  }
}

/** Wraps columns as a table that can be read repeatedly. `restate` maps a read error to the error to throw. */
export function columnTable(
  source: ColumnTable,
  options: TableOptions,
  restate = (error: unknown): unknown => error,
): Table {
  const { columns, count, sets, coordinates, further, geo, crs, numbered, contents } = source;
  checkNoHeader(options);
  async function* batchesOf(wanted: readonly number[]): AsyncGenerator<Row[]> {
    checkSize(0, wanted.length);
    let line = 1;
    try {
      for await (const read of source.read(wanted)) {
        const n = read[0]?.length;
        if (read.length !== wanted.length || read.some(({ length }) => length !== n))
          throw new Error(`read must give the ${wanted.length} columns that are wanted, all of one length`);
        const block: Block = { columns, wanted, values: new Array(columns.length) };
        for (const [k, j] of wanted.entries()) block.values[j] = read[k];
        for (let first = 0; first < n; first += BATCH) {
          const rows = new Array<Row>(Math.min(BATCH, n - first));
          for (let k = 0; k < rows.length; k++) rows[k] = new ColumnRow(block, first + k, line++);
          yield rows;
        }
      }
    } catch (error) {
      throw restate(error);
    }
  }
  const names = columns.map(({ name }, j) => name || `column${j + 1}`);
  const stored = { columns, count, sets, coordinates, further, geo, crs, numbered, contents };
  return {
    layout: {
      ...valueLayout([], options),
      unit: "row",
      header: columns.map(({ name }) => name),
      names,
      firstLine: 0,
      stored,
    },
    batches: { [Symbol.asyncIterator]: () => batchesOf([...names.keys()]) },
    source,
    batchesOf,
  };
}
