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
  createPoints,
  curvesInSpace,
  dot,
  evenIndices,
  groupRows,
  indicesWhere,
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
  withoutWildRows,
  withWeight,
  writePointAt,
} from "@principal-curves/core/internal";
import { cautionsOf } from "./cautions.js";
import { emptyStretches, type Stretch } from "./empty-stretches.js";
import { explainedShares } from "./explained.js";
import { linedUp } from "./lined-up.js";
import { localNoise } from "./local-noise.js";

/** How good a fit is. Lengths are in the fitting space, and rows are zero-based indices. */
export interface Summary {
  /** A sentence if the fit leaves out over a fifth of the rows, and one if it does no better than the line. */
  cautions: string[];
  /** How the columns were read: in their own units, as places on the globe, standardised, or unskewed and standardised. */
  reading: "as given" | "places" | "standardised" | "unskewed";
  /** What shape the curves make. */
  shape: Topology;
  /** Of all the curves together. */
  length: number;
  /**
   * The share of the variance that the curve explains, and that which a straight line does. Both count every row but the
   * wild ones. If the columns were unskewed, the variance is that of the standardised columns before that.
   */
  explained: number;
  explainedByLine: number;
  /** The share of the rows that the method calls outliers or noise. */
  leftOut: number;
  /** The few rows that lie wildly far from all others, as one with −9999 for "missing" does. */
  wild: number[];
  /** The standard deviation in each direction across the curve, without the far rows; the method's, if it gives one. */
  noise: number;
  /**
   * The rows that the method calls outliers or noise or, if it calls none so, those far off for the noise about them.
   */
  far: number[];
  /** The rows that lie about equally near two distant parts of one curve. */
  ambiguous: number[];
  /** The stretches of curve that run through empty space. */
  empty: Stretch[];
  /** The far rows that line up, like a part of the shape that the fit has missed. At most 2,000 are looked at. */
  linedUp: number[];
  /** A column that holds almost all the variance, so that the others hardly count; or null. */
  dominant: number | null;
}

/** A row is far if its distance is this many standard deviations above the usual; normal noise gives 1 in 10,000. */
const FAR = 3.2;
/** Pushing a row this much farther out finds another part of the curve that is at most 1.3 times as far. */
const PUSH = 1.15;

/** A column with this share of the variance leaves the others a thirtieth of its spread. */
const DOMINANT = 0.999;
/**
 * Empty space is looked for among as many rows as hold this many values, within these bounds; rows that line up among
 * a tenth.
 */
const SEARCHED = { values: 200_000, fewest: 1000, most: 20_000 };

const WIDTH = { type: "number", min: 0, default: 0, description: "" } as const;

/** Makes the test for a far row. A method that tells outliers itself has the last word, so that there is one answer. */
function farTest(result: Fit, q: number, spread: () => number): (row: number) => boolean {
  const { distance, branch, perRow, assignment } = result;
  if (perRow.outlier) return (i) => perRow.outlier[i] > 0;
  if (assignment) return (i) => branch[i] < 0;
  const [noise, rounding] = [localNoise(result, q), 1e-6 * spread()];
  return (i) => branch[i] < 0 || distance[i] > noise[i] * (Math.sqrt(q) + FAR) + rounding;
}

/** The details of a method that a summary does not give already, but for lists. */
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

/** The rows of a fit in its space. Where it placed a partial row, the missing cells are those of the row's foot. */
function fittedInSpace(result: Fit, rows: DataLike): CheckedRows {
  const { points, skipped, partial } = rowsInSpace(result, rows, result?.space?.geo ? "skip" : "fit");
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

function readingOf({ space }: Fit): Summary["reading"] {
  if (space.geo) return "places";
  if (space.unskew) return "unskewed";
  return isScaled({ space }) ? "standardised" : "as given";
}

/** Sums up a fit of `rows`. Give the fit's `weights` and `width` too, if it had them. */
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
  const tame = withoutWildRows(points, weights);

  const q = Math.max(1, points.dim - 1);
  const isSkipped = new Set(skipped);
  const isFar = farTest(result, q, () => Math.sqrt(totalVariance(points, tame)));
  const far = indicesWhere(points.n, (i) => !isSkipped.has(i) && isFar(i));
  const [near, squares] = [tame.slice(), new Float64Array(points.n)];
  for (const i of far) near[i] = 0;
  for (let i = 0; i < points.n; i++) squares[i] = distance[i] * distance[i] || 0;
  const { explained, explainedByLine, columnShares } = explainedShares(result, checked, tame);
  const dominant = points.dim > 1 ? columnShares.findIndex((share) => share > DOMINANT) : -1;
  const figures = {
    explained: result.curves.length ? explained : 0,
    explainedByLine,
    leftOut: perRow.outlier || assignment ? far.length / (points.n - isSkipped.size) : 0,
  };
  const curves = curvesInSpace(result);
  const size = Math.max(SEARCHED.fewest, Math.min(SEARCHED.most, Math.round(SEARCHED.values / points.dim)));
  const { used } = withWeight(points, weights);
  const someFar = evenIndices(far.length, Math.round(size / 10)).map((k) => far[k]);
  const some = sampleRows(used.points, used.weights, size, 1).points;
  const noise =
    typeof result.details.noise === "number"
      ? result.details.noise
      : Math.sqrt(dot(squares, near) / (sum(near) || 1) / q);
  const away = selectValues(distance, someFar).map((own) => (Number.isNaN(own) ? Infinity : own));
  const ambiguous = groupRows(branch, curves.length).flatMap((own, c) => {
    const whole = own.length === points.n;
    const marks = ambiguousRows(
      curves[c],
      whole ? points : selectRows(points, own),
      whole ? lambda : selectValues(lambda, own),
      PUSH,
    );
    return Array.from(
      indicesWhere(own.length, (k) => marks[k] > 0),
      (k) => own[k],
    );
  });
  return {
    cautions: cautionsOf(result, used.points.n, figures),
    reading: readingOf(result),
    shape: topologyOf(result.curves),
    length: sum(result.curves.map(({ length }) => length)),
    ...figures,
    wild: [...indicesWhere(points.n, (i) => tame[i] < weights[i])],
    noise,
    far: [...far],
    ambiguous: ambiguous.sort((a, b) => a - b),
    empty: emptyStretches(curves, some, { width, noise }),
    linedUp: Array.from(linedUp(selectRows(points, someFar), away), (k) => someFar[k]),
    dominant: dominant < 0 ? null : dominant,
  };
}
