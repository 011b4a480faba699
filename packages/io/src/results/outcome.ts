// The fit of a table, or of each of its groups, with the derived values to be written.
import { type GroupFits, type Widths, widthAlong } from "@principal-curves/analysis";
import { checkSpacing, fittedGroups, isGrouped, positionsOn } from "@principal-curves/analysis/internal";
import { type Fit, InputError, type Points } from "@principal-curves/core";
import { checkPlane, selectRows, selectValues, show } from "@principal-curves/core/internal";
import { embedFit, smoothAlong, type Trends } from "@principal-curves/smoothers";
import type { Data } from "../data.js";

/** Optional outputs, in addition to each row's projection. */
export interface Wishes {
  /** The method's per-row diagnostics. */
  perRow?: boolean;
  /** The width across the curve; by default for an area. */
  widths?: boolean;
  /** In a plane: signed offsets and curvature. */
  offsets?: boolean;
  /** The curves are given as stations at this spacing, and not by their vertices. */
  stations?: number;
  /** The coverage that the bands about trends aim at, and the degrees of freedom of the trends' splines. */
  level?: number;
  trendsDf?: number;
}

/** One fit, and the values derived from it. */
export interface Part {
  result: Fit;
  /** For a group: its name, and which rows of the table it has. */
  name?: string;
  rows?: Int32Array;
  points: Points;
  weights?: Float64Array;
  /** The arc lengths at which each curve is written. `atVertices` of `trends` and `widths` is evaluated at these. */
  positions: Float64Array[];
  trends?: Trends;
  widths?: Widths;
}

/** The fits of a table. */
export interface Outcome {
  data: Data;
  result: Fit | GroupFits;
  wishes: Wishes;
  /** One for each group that was fitted, or just one. */
  parts: Part[];
  /** For groups: each row's index in `parts`, or −1. */
  partOf?: Int32Array;
}

/** Selects a part's rows from points that have one row for each row of the table. */
export function rowsOfPart({ rows }: Pick<Part, "rows">, points: Points): Points {
  return rows ? selectRows(points, rows) : points;
}

/** A part's fit in the embedding if there is one, and otherwise as it is. */
export function drawnFit({ embedding }: Data, part: Part): Fit {
  return embedding ? embedFit(part.result, rowsOfPart(part, embedding.points)) : part.result;
}

/** Computes something of a part. If that is a group, an error in the input names it. */
export function inPart<Result>(part: Part, compute: (part: Part) => Result): Result {
  try {
    return compute(part);
  } catch (error) {
    if (part.name === undefined || !(error instanceof InputError)) throw error;
    throw new InputError(`group ${show(part.name)}: ${error.message}`);
  }
}

function partOf(data: Data, wishes: Wishes, own: Pick<Part, "result" | "name" | "rows">): Part {
  const { result, rows } = own;
  const { weights, area } = data.options;
  if (wishes.offsets) checkPlane("an offset", result);
  const positions = result.curves.map((curve) => positionsOn(curve, wishes.stations));
  // Smooths and widths are evaluated at `arcLength` and ignore the vertices, so only that is replaced.
  const atPositions = { ...result, curves: result.curves.map((curve, c) => ({ ...curve, arcLength: positions[c] })) };
  return {
    ...own,
    points: rowsOfPart(own, data.points),
    weights: weights && rows ? selectValues(weights, rows) : weights,
    positions,
    trends: data.smooth && smoothAlong(atPositions, rowsOfPart(own, data.smooth.points)),
    widths: (wishes.widths ?? area) ? widthAlong(atPositions) : undefined,
  };
}

/** Computes the derived values to be written for a result. */
export function outcomeOf(data: Data, result: Fit | GroupFits, wishes: Wishes = {}): Outcome {
  if (wishes.stations !== undefined) checkSpacing(result, wishes.stations);
  if (!isGrouped(result)) return { data, result, wishes, parts: [partOf(data, wishes, { result })] };
  const parts = fittedGroups(result).map(({ key, rows, fit }) =>
    partOf(data, wishes, { result: fit, name: String(key), rows }),
  );
  const indices = result.group.map(() => -1);
  for (const [p, { rows = [] }] of parts.entries()) for (const i of rows) indices[i] = p;
  return { data, result, wishes, parts, partOf: indices };
}
