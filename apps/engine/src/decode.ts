// Reads another language's values as the library takes them.
import { ARROW_TYPES } from "@principal-curves/core/internal";
import { load, type Points } from "principal-curves";
import { type Factor, type Fields, type Matrix, renamed, toCamelCase, type Wire } from "./wire.js";

/** The labels of a factor. An ordered one also has their ranks, for the options that need an order. */
export type Labels = (string | null)[] & { ranks?: Float64Array };

/** A table has the form of an Arrow table, whose types tell the library not to fit factors and dates by default. */
const TYPE_IDS: Record<string, number> = { factor: ARROW_TYPES.dictionary, dates: ARROW_TYPES.times[0] };

function toPoints({ at, rows: n, columns: dim, byColumn, names }: Matrix, numbers: Float64Array): Points {
  const given = numbers.subarray(at, at + n * dim);
  const data = byColumn ? new Float64Array(n * dim) : given;
  if (byColumn) for (let i = 0, k = 0; i < n; i++) for (let j = 0; j < dim; j++) data[k++] = given[j * n + i];
  return { data, n, dim, ...(names && { names }) };
}

function toLabels({ at, length, levels, ordered }: Factor, numbers: Float64Array): Labels {
  const codes = numbers.subarray(at, at + length);
  const labels = Array.from(codes, (code) => levels[code] ?? null);
  return ordered ? Object.assign(labels, { ranks: codes }) : labels;
}

export function decode(wire: Wire, numbers: Float64Array): unknown {
  const decodeAll = (fields: Fields): Record<string, unknown> =>
    Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, decode(field, numbers)]));
  if (typeof wire !== "object" || wire === null) return wire;
  if (Array.isArray(wire)) return wire.map((item) => decode(item, numbers));
  switch (wire.type) {
    case "number":
      return numbers[wire.at];
    case "vector":
    case "dates":
      return numbers.subarray(wire.at, wire.at + wire.length);
    case "matrix":
      return toPoints(wire, numbers);
    case "factor":
      return toLabels(wire, numbers);
    case "object":
      return decodeAll(wire.fields);
    case "table": {
      const columns = wire.columns.map((column) => decode(column, numbers) as ArrayLike<unknown>);
      const typeIds = wire.columns.map((column) => TYPE_IDS[(column as Factor).type]);
      return {
        numRows: columns[0]?.length ?? 0,
        schema: { fields: wire.names.map((name, j) => ({ name, type: { typeId: typeIds[j] } })) },
        getChild: (name: string): unknown => columns[wire.names.indexOf(name)],
      };
    }
    case "fit": {
      const { branch, ...fields } = renamed(decodeAll(wire.fields ?? {}), toCamelCase);
      return { ...load(wire.saved), ...fields, ...(branch ? { branch: Int32Array.from(branch as Float64Array) } : {}) };
    }
  }
}
