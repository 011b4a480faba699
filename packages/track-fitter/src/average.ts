// Averages runs into a route, under the model: run = route + slowly varying drift + independent noise.
import { type Curve, createCurve, type Points } from "@principal-curves/core";
import {
  createPoints,
  dot,
  extent,
  flatPoints,
  indicesWhere,
  pointsAlong,
  quantile,
  rowOf,
  selectRows,
  selectValues,
  smoothAtKnots,
  stepAlong,
  sum,
  wrap,
} from "@principal-curves/core/internal";
import { alignRun } from "./align.js";
import { extendAlongChords } from "./local-projection.js";
import { representedLengths, type Trace } from "./trace.js";

/** One lap or one leg of a pass, with its weight. */
export interface Run extends Trace {
  weight: number;
}

/** Drift is a moving average of the residuals, over one corridor and at least this many centroids on each side. */
const MIN_DRIFT_CENTROIDS = 2;
/** Minimum bandwidth relative to the drift, since what remains of the drift is autocorrelated. */
const BANDWIDTH_PER_DRIFT = 0.5;
/** Minimum bandwidth relative to the noise, below which the route would follow the noise. */
const BANDWIDTH_PER_NOISE = 2;
/** Spacing of the mean drift, in corridors. It is coarse so that the route does not swerve where one run ends. */
const DRIFT_STEP = 2;
/** A route has at least `perCorridor` knots per corridor, up to `max` in all or one per centroid. */
const KNOTS = { max: 20_000, perCorridor: 3 };
/** Across a gap of more than this many corridors, the smooth is held to the current route. */
const LONG_GAP = 6;

/** The centroids of one run that are on the route. */
interface Aligned {
  run: Run;
  /** Their indices in the run, and their positions. */
  kept: Int32Array;
  positions: Float64Array;
  offsets: Points;
  drift: Points;
}

function align(run: Run, route: Curve, corridor: number): Aligned {
  const all = alignRun(run, route, corridor);
  const kept = indicesWhere(all.length, (k) => !Number.isNaN(all[k]));
  const positions = selectValues(all, kept);
  const [offsets, feet] = [selectRows(run.centroids, kept), pointsAlong(route, positions)];
  const { dim, data } = offsets;
  for (let k = 0; k < data.length; k++) data[k] -= feet.data[k];
  const sums = new Float64Array(data.length + dim);
  for (let k = 0; k < data.length; k++) sums[k + dim] = sums[k] + data[k];
  const reach = Math.max(MIN_DRIFT_CENTROIDS, Math.round((corridor * all.length) / run.curve.length) || 0);
  const drift = data.map((_, at) => {
    const [k, j] = [Math.floor(at / dim), at % dim];
    const [from, to] = [Math.max(0, k - reach), Math.min(kept.length, k + reach + 1)];
    return (sums[to * dim + j] - sums[from * dim + j]) / (to - from);
  });
  return { run, kept, positions, offsets, drift: flatPoints(drift, dim) };
}

/** The weighted mean drift as a function of λ. Runs count by length, so their sampling rates do not matter. */
function meanDrift(aligned: Aligned[], route: Curve, spacing: number): (at: number) => Float64Array {
  const count = Math.ceil(route.length / spacing);
  const [step, { dim }] = [route.length / count, route.vertices];
  const [sums, mass] = [createPoints(count + 1, dim), new Float64Array(count + 1)];
  /** The two grid points on either side of a position, and their interpolation weights. */
  function around(at: number): [number, number][] {
    const place = route.closed ? wrap(at / step, count) : Math.max(0, Math.min(count, at / step));
    const k = Math.min(count - 1, Math.floor(place));
    return [
      [k, k + 1 - place],
      [route.closed ? (k + 1) % count : k + 1, place - k],
    ];
  }
  for (const { run, kept, positions, drift } of aligned) {
    for (let k = 1; k < kept.length; k++) {
      const length = kept[k] === kept[k - 1] + 1 ? stepAlong(route, positions[k - 1], positions[k]) : 0;
      const parts = Math.ceil((2 * Math.abs(length)) / step);
      for (let part = 0.5; part < parts; part++) {
        for (const [at, share] of around(positions[k - 1] + (length * part) / parts)) {
          const weight = (share * run.weight * Math.abs(length)) / parts;
          mass[at] += weight;
          for (let j = 0; j < dim; j++)
            sums.data[at * dim + j] +=
              weight * (drift.data[(k - 1) * dim + j] * (1 - part / parts) + (drift.data[k * dim + j] * part) / parts);
        }
      }
    }
  }
  return (at) => {
    const [[a, first], [b, second]] = around(at);
    const total = first * mass[a] + second * mass[b] || 1;
    return rowOf(sums, a).map((x, j) => (first * x + second * sums.data[b * dim + j]) / total);
  };
}

/**
 * One iteration: replaces each run's drift by the mean drift, and smooths all the centroids together against λ.
 * Features narrower than `minWidth` are smoothed away.
 */
export function averageRuns(runs: Run[], given: Curve, corridor: number, minWidth: number): Curve {
  const route = extendAlongChords(given, corridor);
  const aligned = runs.map((run) => align(run, route, corridor));
  const positions = Float64Array.from(aligned.flatMap((part) => [...part.positions]));
  const [low, high] = extent(positions);
  if (!(high > low)) return given;
  const common = meanDrift(aligned, route, DRIFT_STEP * corridor);
  const [points, weights] = [pointsAlong(route, positions), new Float64Array(positions.length)];
  const [scatter, drifts, noises, spacings] = [0, 1, 2, 3].map(() => new Float64Array(positions.length));
  let i = 0;
  for (const { run, kept, offsets, drift } of aligned) {
    const lengths = representedLengths(run);
    for (const [k, centroid] of kept.entries()) {
      const mean = common(positions[i]);
      const rest = rowOf(offsets, k).map((x, j) => x - drift.data[k * drift.dim + j]);
      const apart = rowOf(drift, k).map((x, j) => x - mean[j]);
      for (let j = 0; j < points.dim; j++) points.data[i * points.dim + j] += rest[j] + mean[j];
      [scatter[i], drifts[i], spacings[i]] = [dot(rest, rest), dot(apart, apart), lengths[centroid]];
      noises[i] = run.noise ** 2 / run.sizes[centroid];
      weights[i++] = run.weight * Math.min(corridor, lengths[centroid] || corridor);
    }
  }
  // The median of χ² with one degree of freedom is 0.45.
  const noise = Math.sqrt(Math.max(quantile(scatter, 0.5, weights) / 0.45, dot(noises, weights) / sum(weights)));
  const minBandwidth = Math.max(
    BANDWIDTH_PER_NOISE * noise,
    minWidth / 2,
    BANDWIDTH_PER_DRIFT * Math.sqrt(quantile(drifts, 0.5, weights)),
  );
  const spacing = Math.max(
    route.length / Math.max(KNOTS.max, positions.length),
    Math.min(corridor / KNOTS.perCorridor, Math.max(minBandwidth, quantile(spacings, 0.5) / 2)),
  );
  const scales = { spacing, minBandwidth, noise, maxGap: LONG_GAP * corridor };
  return createCurve(smoothAtKnots({ points, weights, positions }, route, scales), route.closed);
}
