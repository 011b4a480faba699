import {
  type Curve,
  type Fit,
  fitted,
  InputError,
  type PlotInput,
  type Points,
  type Space,
} from "@principal-curves/core";
import {
  columnCount,
  columnNames,
  coordinatesFor,
  indicesWhere,
  periodsOf,
  readValues,
  selectRows,
  selectValues,
  show,
} from "@principal-curves/core/internal";

/** Checked input: the rows that can be drawn, in the user's units, and the fit with its per-row values to match. */
export interface Scene extends Pick<PlotInput, "colour" | "trends" | "curveNames" | "downward" | "view"> {
  points: Points;
  result: Fit;
  nameOf(column: number): string;
}

/** Throws unless `result` looks like a fit. */
export function checkResult(result: Fit): void {
  if (!Array.isArray(result?.curves) || !result.lambda || !result.history) {
    throw new InputError("a plot needs { points, result }, with the result of fit");
  }
}

/**
 * Fills missing cells with their fitted values, in place, and returns the indices of the rows that are then complete.
 */
function fillMissing(points: Points, result: Fit): Int32Array {
  const { data, n, dim } = points;
  const fittedValues = data.includes(Number.NaN) ? fitted(result).data : undefined;
  for (let k = 0; fittedValues && k < data.length; k++) if (Number.isNaN(data[k])) data[k] = fittedValues[k];
  return indicesWhere(n, (i) => !fittedValues || !data.subarray(i * dim, (i + 1) * dim).includes(Number.NaN));
}

/** Validates the input of a plot, and drops the rows that the fit skipped for a missing value. */
export function sceneOf({
  points: data,
  result,
  columns = result?.columns,
  colour,
  trends,
  ...rest
}: PlotInput): Scene {
  checkResult(result);
  const [n, dim] = [result.lambda.length, columnCount(result.space)];
  const given = coordinatesFor(result, data ?? [], { skip: true });
  const count = Array.isArray(given) ? given.length : (given as Points | undefined)?.n;
  if (count !== n) throw new InputError(`expected the ${n} rows that were fitted; got ${count ?? "none"}`);
  if (columns && columns.length !== dim) throw new InputError(`expected ${dim} column names; got ${columns.length}`);

  for (const { name, values } of [...(typeof colour === "object" ? [colour] : []), ...(trends ?? [])])
    if (values?.length !== n)
      throw new InputError(`expected a value of ${show(name)} for each of the ${n} rows; got ${show(values)}`);
  if (typeof colour !== "object" && !["lambda", "distance", "branch", undefined].includes(colour))
    throw new InputError(`colour must be "lambda", "distance", "branch" or { name, values }; got ${show(colour)}`);

  const all = readValues(given);
  if (all.dim !== dim) throw new InputError(`expected rows of ${dim} values, as in the fit; got ${all.dim}`);
  const kept = fillMissing(all, result);
  const points = kept.length === n ? all : selectRows(all, kept);
  const perRow = kept.length < n && {
    lambda: selectValues(result.lambda, kept),
    distance: selectValues(result.distance, kept),
    branch: kept.map((i) => result.branch[i]),
    perRow: Object.fromEntries(
      Object.entries(result.perRow ?? {}).map(([name, values]) => [name, selectValues(values, kept)]),
    ),
    uncertainty: result.uncertainty && {
      ...result.uncertainty,
      lambdaLow: selectValues(result.uncertainty.lambdaLow, kept),
      lambdaHigh: selectValues(result.uncertainty.lambdaHigh, kept),
    },
  };
  const ofKept = <Column extends { values: ArrayLike<unknown> }>(column: Column): Column =>
    kept.length < n ? { ...column, values: Array.from(kept, (i) => column.values[i]) } : column;
  return {
    ...rest,
    colour: typeof colour === "object" ? ofKept(colour) : colour,
    trends: trends?.map(ofKept),
    points,
    result: { ...result, ...perRow },
    nameOf: (j) => String(columns?.[j] ?? "") || (result.space.geo && columnNames(result)[j]) || `column ${j + 1}`,
  };
}

/** A path in the user's units, with NaN for each point that follows a jump across the seam of a periodic column. */
export function brokenAtSeams(space: Space | undefined, path: Points): Points {
  // A plane is drawn as a map, on which the date line is no seam.
  if (!space?.periodic && !space?.geo?.sphere) return path;
  const [periods, { data, dim }] = [periodsOf(space), path];
  const jumps = (k: number): boolean =>
    periods.some((period, j) => period && Math.abs(data[k * dim + j] - data[(k - 1) * dim + j]) > period.length / 2);
  return { ...path, data: data.map((x, at) => (jumps(Math.floor(at / dim)) ? Number.NaN : x)) };
}

/** The vertices of a curve in the order of drawing: a loop comes back to its first, and NaN marks a break. */
export function pathOf({ vertices, closed, space }: Curve): Points {
  const order = Array.from({ length: vertices.n + Number(closed) }, (_, k) => k % vertices.n);
  return brokenAtSeams(space, selectRows(vertices, order));
}

/** The stretches of a path between its breaks, each as its first index and the one after its last. */
export function stretchesOf(isBreak: (k: number) => boolean, count: number): [number, number][] {
  const breaks = [-1, ...indicesWhere(count, isBreak), count];
  return breaks.slice(1).flatMap((to, k): [number, number][] => (to > breaks[k] + 1 ? [[breaks[k] + 1, to]] : []));
}
