import {
  type CommonDetails,
  type DataLike,
  type Details,
  type Fit,
  InputError,
  type Topology,
} from "@principal-curves/core";
import {
  ambiguousRows,
  type CheckedRows,
  checkNames,
  columnCount,
  createPoints,
  curvesInSpace,
  dot,
  evenIndices,
  groupRows,
  indicesWhere,
  isCurvedSpace,
  isScaled,
  rowsInSpace,
  sampleRows,
  selectRows,
  selectValues,
  sum,
  topologyOf,
  totalVariance,
  toWeights,
  validate,
  withoutGrossOutlierRows,
  withWeight,
  writePointAt,
} from "@principal-curves/core/internal";
import { cautionsOf } from "./cautions.js";
import { collinearRows } from "./collinear-rows.js";
import { emptyStretches, type Stretch } from "./empty-stretches.js";
import { explainedShares } from "./explained.js";
import { localNoise } from "./local-noise.js";

/** How good a fit is. Lengths are in the fitting space, and rows are zero-based indices. */
export interface Summary {
  /**
   * A sentence if the fit leaves out over a fifth of the rows, and one if it explains little, or no more than a
   * straight line. To beat the line, a curve must remove 5% of the variance that the line leaves, and 2/n more for each
   * further degree of freedom.
   */
  cautions: string[];
  /** How the columns were read: `"as given"`, `"places"`, `"sky"`, `"standardised"` or `"unskewed"`. */
  reading: "as given" | "places" | "sky" | "standardised" | "unskewed";
  /** What shape the curves make. */
  shape: Topology;
  /** The total length of the curves. */
  length: number;
  /**
   * The proportion of variance that the curves explain, without the `wild` rows. If the columns were unskewed, the
   * variance is that of the original columns, standardised.
   */
  explained: number;
  /** The same for the first principal component. */
  explainedByLine: number;
  /** The fraction of the rows that the method classifies as outliers or background. */
  leftOut: number;
  /** The gross outliers: rows extremely far from all others, such as one with −9999 for "missing". */
  wild: number[];
  /** The residual standard deviation per normal direction, without the `far` rows; the method's, if it gives one. */
  noise: number;
  /**
   * The method's outliers or, if it classifies none, the rows that lie more than 3.2 standard deviations beyond the
   * usual distance for their stretch of the curve.
   */
  far: number[];
  /** The rows that are at most 1.3 times as far from a distant part of the curve as from their own. */
  ambiguous: number[];
  /**
   * The stretches `{ branch, from, to }` that run through empty space: they are farther from the nearest row than that
   * row is from its eighth neighbour.
   */
  empty: Stretch[];
  /** The `far` rows that form a filament, which suggests a missed branch. At most 2,000 are examined. */
  linedUp: number[];
  /** A column with over 99.9% of the variance, or null. If there is one, `explained` speaks of that column alone. */
  dominant: number | null;
}

/** A row is far if its distance exceeds σ·(√q + this), for q normal directions. Normal noise gives 1 in 10,000. */
const FAR_Z = 3.2;
/** The `push` of `ambiguousRows`: it finds another part of the curve that is at most 1.3 times as far. */
const PUSH = 1.15;

/** If one column has this proportion of the variance, the others have a thirtieth of its standard deviation. */
const DOMINANT = 0.999;
/** The sample for empty stretches holds about `values` cells, within these bounds. That for filaments is a tenth. */
const SAMPLE = { values: 200_000, min: 1000, max: 20_000 };

const WIDTH = { type: "number", min: 0, default: 0, description: "" } as const;

/** Returns the test for a far row. A method's own classification takes precedence, so that the two agree. */
function farTest(result: Fit, q: number, spread: () => number): (row: number) => boolean {
  const { distance, branch, perRow, assignment } = result;
  if (perRow.outlier) return (i) => perRow.outlier[i] > 0;
  if (assignment) return (i) => branch[i] < 0;
  const [noise, rounding] = [localNoise(result, q), 1e-6 * spread()];
  return (i) => branch[i] < 0 || distance[i] > noise[i] * (Math.sqrt(q) + FAR_Z) + rounding;
}

/** The scalar details of a method that the summary does not already report. */
export function furtherDetails(details: Details): [name: string, value: string | number | boolean][] {
  const common: Record<keyof CommonDetails, true> = {
    note: true,
    warnings: true,
    noise: true,
    outliers: true,
    closed: true,
    straight: true,
    trace: true,
  };
  return Object.entries(details).flatMap(([name, value]) =>
    name in common || typeof value === "object" ? [] : [[name, value]],
  );
}

/** The rows of a fit in its space. The missing cells of a partial row are imputed from its projection. */
function fittedInSpace(result: Fit, rows: DataLike): CheckedRows {
  const { points, skipped, partial } = rowsInSpace(
    result,
    rows,
    result?.space && isCurvedSpace(result.space) ? "skip" : "fit",
  );
  const { lambda, distance, branch } = result;
  if (points.n !== lambda?.length)
    throw new InputError(`expected the ${lambda?.length} rows that were fitted; got ${points.n}`);
  const [curves, foot] = [curvesInSpace(result), createPoints(1, points.dim)];
  for (const [k, row] of partial?.rows.entries() ?? []) {
    if (Number.isNaN(distance[row])) skipped.push(row);
    else writePointAt(curves[branch[row]], lambda[row], foot, 0);
    for (let j = 0; j < points.dim; j++)
      if (!partial?.known[k * points.dim + j]) points.data[row * points.dim + j] = foot.data[j];
  }
  return { points, skipped, partial };
}

function scalingOf({ space }: Fit): Summary["reading"] {
  if (space.geo) return space.geo.sky ? "sky" : "places";
  if (space.unskew) return "unskewed";
  return isScaled({ space }) ? "standardised" : "as given";
}

/** Summarises a fit of `rows`. Give the fit's `weights` and `width` too, if it had them. */
export function summarise(
  result: Fit,
  rows: DataLike,
  options: { weights?: ArrayLike<number>; width?: number } = {},
): Summary {
  checkNames("summarise", options, ["weights", "width"]);
  const { width } = validate("summarise", { width: WIDTH }, { width: options.width });
  const checked = fittedInSpace(result, rows);
  const { points, skipped } = checked;
  const { lambda, distance, branch, perRow, assignment } = result;
  const weights = toWeights(options.weights, points.n, skipped);
  const trimmed = withoutGrossOutlierRows(points, weights);

  const q = Math.max(1, columnCount(result.space) - 1);
  const isSkipped = new Set(skipped);
  const isFar = farTest(result, q, () => Math.sqrt(totalVariance(points, trimmed)));
  const far = indicesWhere(points.n, (i) => isFar(i) && !isSkipped.has(i));
  const [inlierWeights, squares] = [trimmed.slice(), new Float64Array(points.n)];
  for (const i of far) inlierWeights[i] = 0;
  for (let i = 0; i < points.n; i++) squares[i] = distance[i] * distance[i] || 0;
  const { explained, explainedByLine, columnShares } = explainedShares(result, checked, trimmed);
  const dominant =
    points.dim > 1 && points.dim === columnCount(result.space)
      ? columnShares.findIndex((share) => share > DOMINANT)
      : -1;
  const figures = {
    explained: result.curves.length ? explained : 0,
    explainedByLine,
    leftOut: perRow.outlier || assignment ? far.length / (points.n - isSkipped.size) : 0,
  };
  const curves = curvesInSpace(result);
  const size = Math.max(SAMPLE.min, Math.min(SAMPLE.max, Math.round(SAMPLE.values / points.dim)));
  const { used } = withWeight(points, weights);
  const farSample = evenIndices(far.length, Math.round(size / 10)).map((k) => far[k]);
  const sample = sampleRows(used.points, used.weights, size, 1).points;
  const noise =
    typeof result.details.noise === "number"
      ? result.details.noise
      : Math.sqrt(dot(squares, inlierWeights) / (sum(inlierWeights) || 1) / q);
  const farDistances = selectValues(distance, farSample).map((value) => (Number.isNaN(value) ? Infinity : value));
  const ambiguous = groupRows(branch, curves.length).flatMap((members, c) => {
    const marks =
      members.length === points.n
        ? ambiguousRows(curves[c], points, lambda, PUSH)
        : ambiguousRows(curves[c], selectRows(points, members), selectValues(lambda, members), PUSH);
    return Array.from(
      indicesWhere(members.length, (k) => marks[k] > 0),
      (k) => members[k],
    );
  });
  return {
    cautions: cautionsOf(result, used.points.n, figures),
    reading: scalingOf(result),
    shape: topologyOf(result.curves),
    length: sum(result.curves.map(({ length }) => length)),
    ...figures,
    wild: [...indicesWhere(points.n, (i) => trimmed[i] < weights[i])],
    noise,
    far: [...far],
    ambiguous: ambiguous.sort((a, b) => a - b),
    empty: emptyStretches(curves, sample, { width, noise }),
    linedUp: Array.from(collinearRows(selectRows(points, farSample), farDistances), (k) => farSample[k]),
    dominant: dominant < 0 ? null : dominant,
  };
}
