// One column against λ, as the plots `columns` and `pairs` show it.
import { type Fit, type Points, type Settings, sortOrder, type Trend } from "@principal-curves/core";
import {
  columnMoments,
  columnOf,
  createPoints,
  showCount,
  vertexPositions,
  writePointAt,
} from "@principal-curves/core/internal";
import { type Axis, domainOf } from "./axis.js";
import { bandOf, intervalLayers, trendBandLayers } from "./band.js";
import { type Colouring, GREY, lambdaRange, unitOf } from "./colours.js";
import { styledLines } from "./curve-marks.js";
import type { Keyed } from "./key.js";
import { type LineStyles, trendStyles } from "./line-styles.js";
import type { Layer } from "./panel.js";
import { pathOf, type Scene } from "./scene.js";
import type { STYLE, Style } from "./style.js";

/** A column against λ, with its index if it was fitted. */
export type ShownTrend = Trend & { j?: number };

/** A fitted column against λ, with the trace of each curve. */
export function fittedTrend(
  points: Points,
  { curves }: Fit,
  j: number,
  name: string,
  curveNames?: readonly string[],
): ShownTrend {
  const lines = curves.map((curve, c) => {
    const path = pathOf(curve);
    return {
      name: curveNames?.[c] ?? `branch ${c}`,
      lambda: vertexPositions(curve).subarray(0, path.n),
      values: columnOf(path, j),
    };
  });
  return { name, values: columnOf(points, j), lines, j };
}

/** The `count` columns with the smallest share of residual variance about the curve, in their original order. */
function closestColumns({ points, result }: Scene, count: number): number[] {
  const { data, n, dim } = points;
  if (dim <= count) return Array.from({ length: dim }, (_, j) => j);
  const placed = result.lambda.map((lambda, i) => Number(result.branch[i] >= 0 && !Number.isNaN(lambda)));
  const residualSquares = new Float64Array(dim);
  const fittedPoint = createPoints(1, dim);
  for (let i = 0; i < n; i++) {
    if (!placed[i]) continue;
    writePointAt(result.curves[result.branch[i]], result.lambda[i], fittedPoint, 0);
    for (let j = 0; j < dim; j++) residualSquares[j] += (data[i * dim + j] - fittedPoint.data[j]) ** 2;
  }
  const { variances } = columnMoments(points, placed);
  const shares = residualSquares.map((squares, j) => (variances[j] > 0 ? squares / variances[j] : Number.MAX_VALUE));
  return Array.from(sortOrder(shares).slice(0, count).sort());
}

/** At most `count` of the fitted columns, and a note if some are left out. */
export function closestTrends(scene: Scene, count: number): { shown: ShownTrend[]; notes: string[] } {
  const { points, result, nameOf, curveNames } = scene;
  const note = `Columns shown: the ${count} of ${showCount(points.dim)} that follow the curve most closely`;
  return {
    shown: closestColumns(scene, count).map((j) => fittedTrend(points, result, j, nameOf(j), curveNames)),
    notes: points.dim > count ? [note] : [],
  };
}

/** A note on the rows that have no λ, if there are any. */
export function unplacedNotes({ lambda }: Fit): string[] {
  const unplaced = lambda.reduce((count, at) => count + Number(Number.isNaN(at)), 0);
  return unplaced > 0 ? [`Rows with no λ, not shown against it: ${showCount(unplaced)}`] : [];
}

export function lambdaAxis(result: Fit): Axis {
  const [unit, position] = [unitOf(result), result.lineages ? "pseudotime" : "λ"];
  return {
    domain: domainOf([lambdaRange(result), result.lambda], 0.03),
    name: unit ? `${position} (${unit})` : position,
  };
}

/** The axis of a column. It suits the rows if they are drawn, and a band that is wider than they are is cut off. */
export function valueAxis({ name, values, lines }: Trend, dots = true): Axis {
  const spanned = dots ? [values] : lines.flatMap((line) => bandOf(line) ?? []);
  return { domain: domainOf([...spanned, ...lines.map((line) => line.values)]), name };
}

/** The colours of the rows and the lines, and what the key says of them. */
export async function trendLook(
  scene: Scene,
  trend: ShownTrend,
  { dots = true, colourScale, key }: Settings<typeof STYLE> & { dots?: boolean },
  style: Style,
): Promise<{ ofRows: Pick<Colouring, "ofRow">; styles: LineStyles; keyed: Keyed }> {
  const { result, colour = "lambda" } = scene;
  const colouring = await style.colouring(result, colour);
  const styles = trendStyles(dots ? scene : { ...scene, colour: "lambda" }, trend, trend.j !== undefined, {
    ...style,
    categories: colouring.categories,
  });
  // The lines' entries already give the colours of branches, and the axis those of λ unless a key is asked for.
  const wantsRamp = colourScale !== undefined || (key !== undefined && !styles.hasGreyRows);
  const isKeyed = dots && colour !== "branch" && (colour !== "lambda" || wantsRamp);
  return {
    ofRows: styles.hasGreyRows && !isKeyed ? { ofRow: () => GREY } : colouring,
    styles,
    keyed: { named: styles.named, colouring: isKeyed ? colouring : undefined },
  };
}

/** What lies over the rows: the lines and their bands, and the intervals of the rows' λ if the rows are drawn. */
export function trendLayers(result: Fit, { values, lines, j }: ShownTrend, styles: LineStyles, dots = true): Layer[] {
  const series = lines.map((line) => ({ x: Float64Array.from(line.lambda), y: Float64Array.from(line.values) }));
  // A halo would hide a narrow band.
  const hasBand = j === undefined ? lines.some(bandOf) : result.uncertainty !== undefined;
  return [
    ...(j === undefined ? [] : intervalLayers(result, j, dots ? values : [])),
    ...lines.flatMap((line, l) => trendBandLayers(line, styles.styleOf(l).colour)),
    ...styledLines(series, 2, styles, !hasBand),
  ];
}
