// Looks for a thin curve that only a large sample shows, inside what seems to be a thick or crowded one.
import {
  columnOf,
  drain,
  evenIndices,
  indicesWhere,
  nearestRows,
  quantile,
  selectRows,
  selectValues,
  stretchOf,
} from "@principal-curves/core/internal";
import {
  bestSketch,
  boxShrinkage,
  firstSketches,
  spanningPath,
  strandsOf,
  tidySketch,
} from "@principal-curves/skeleton/internal";
import type { Candidate } from "../model/candidate.js";
import { place } from "../model/observe.js";
import { among } from "../model/relax.js";
import type { Rows, Stage } from "../model/rows.js";
import { roughBandwidth } from "../model/tube.js";
import { joinCurves } from "../moves/pieces.js";
import { ADJUSTING, attempt, bestOf, climb, type Search } from "./climb.js";
import { roughly, tuned } from "./curves.js";
import type { Start } from "./starts.js";

/** The density at a row is estimated from this many neighbours, and the background from that number squared. */
const NEIGHBOURS = 16;
/** A row stands out if the density there is this many times the background. */
const MIN_CONTRAST = 2.5;
/** The fraction of rows that stand out must be in this range. Chance gives fewer, and more make no faint curve. */
const FAINT_SHARE = { least: 0.01, most: 0.25 };
/** Number of those rows that are sketched. */
const SKETCHED_ROWS = 1000;
/** The rows stand out least at the ends, so a start is extended by this fraction of its length, and later trimmed. */
const OVERSHOOT = 0.05;

/** The rows that are denser than their surroundings, and than the median row's surroundings. */
function standingOut({ points }: Rows): Int32Array {
  const few = selectRows(points, evenIndices(points.n, Math.ceil(points.n / NEIGHBOURS)));
  const [near, wide] = [points, few].map((some) => columnOf(nearestRows(some, NEIGHBOURS + 1).squared, NEIGHBOURS));
  const [nearest, usual] = [nearestRows(few, 1, points).rows, quantile(wide, 0.5)];
  const contrast = (i: number): number =>
    (Math.min(usual, wide[nearest[i]]) / near[i]) ** (points.dim / 2) / NEIGHBOURS;
  return indicesWhere(points.n, (i) => contrast(i) > MIN_CONTRAST);
}

/** A curve through the rows that stand out, in clutter of any proportion: a faint stream. */
function faintStart(rows: Rows): Start | undefined {
  const { points, weights } = rows;
  const dense = points.n > 2 * NEIGHBOURS ** 2 ? standingOut(rows) : [];
  if (
    dense.length < Math.max(2 * NEIGHBOURS, FAINT_SHARE.least * points.n) ||
    dense.length > FAINT_SHARE.most * points.n
  )
    return undefined;
  const some = evenIndices(dense.length, SKETCHED_ROWS).map((k) => dense[k]);
  const sketched = { ...rows, points: selectRows(points, some), weights: selectValues(weights, some) };
  const sketch = drain(bestSketch(firstSketches(sketched), 1));
  tidySketch(sketch);
  const { curves } = strandsOf(sketch);
  if (curves.length === 0) return undefined;
  const joined = joinCurves(curves, false, true);
  const curve = stretchOf(joined, -OVERSHOOT * joined.length, (1 + OVERSHOOT) * joined.length);
  // The first inliers are the rows within three RMS residuals.
  const limit = (points.dim - 1) * sketch.medianVariance * (3 * rows.radius) ** 2;
  const { squared, lambda } = place(curve, points);
  const member = squared.map((value, i) => Number(value < limit && lambda[i] >= 0 && lambda[i] <= curve.length));
  return { curve, bandwidth: roughBandwidth(curve), member, maxClutter: 1 };
}

/** The path through the rows' spanning tree, which follows a tightly rolled band. */
function spanningStart({ points, weights }: Rows): Start | undefined {
  const curve = spanningPath(points);
  return curve.vertices.n > 2 ? { curve, bandwidth: roughBandwidth(curve), member: weights.map(() => 1) } : undefined;
}

/** Compares a thick curve with the starts for a hidden one, on the large sample `stage`. */
export function* lookCloser(thick: Candidate, stage: Stage): Search {
  const { rows } = stage;
  const given = stage === thick.stage ? thick : yield* attempt("settle", among(thick.branches[0].tube, rows), stage);
  const finalists = [given];
  for (const start of [spanningStart(rows), faintStart(rows)]) {
    if (!start) continue;
    // Where nearly all rows are clutter, its volume must be right. And any curve then fits a filled box well, so it
    // must also beat the clutter alone.
    const { maxClutter } = start;
    const logVolume = rows.logVolume + (maxClutter ? Math.log(boxShrinkage(rows.points)) : 0);
    const rough = yield* roughly(start, { ...stage, rows: { ...rows, maxClutter, logVolume } });
    const toBeat = Math.max(given.score, maxClutter ? -rows.observations * logVolume : -Infinity);
    if (rough.score < toBeat) continue;
    finalists.push(yield* climb(yield* tuned(yield* tuned(rough)), ADJUSTING));
  }
  const best = bestOf(finalists);
  return best === given ? thick : best;
}
