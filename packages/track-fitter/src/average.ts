// Moves a route to the middle of the runs. Each is taken to be the route, plus a drift that changes slowly, plus noise.
import type { Curve, Points } from "@principal-curves/core";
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
  smoothPlaces,
  stepAlong,
  sum,
  wrap,
} from "@principal-curves/core/internal";
import { alignRun } from "./align.js";
import { type Course, sharesOf } from "./course.js";
import { runOn } from "./near.js";

/** A run, and how much it counts. */
export interface Run extends Course {
  weight: number;
}

const ROUNDS = 4;
/** A run's drift is the mean of its offsets over at least this many places either side, and a corridor. */
const DRIFT_PLACES = 2;
/** The bandwidth is at least this share of the drift, since what is left of that is not independent from place to place. */
const OF_DRIFT = 0.5;
/** It is also this many times the noise, or the route would snake through the places. */
const OF_NOISE = 2;
/** The mean drift is taken at steps of this many corridors, so that the route does not swerve where one run ends. */
const DRIFT_STEP = 2;
/** A route has at most this many knots, and otherwise so many to a corridor. */
const KNOTS = { most: 20_000, perCorridor: 3 };
/** A gap between places is long if it is this many corridors. */
const LONG_GAP = 6;

/** The places of one run that are on the route. */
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
  const [offsets, feet] = [selectRows(run.places, kept), pointsAlong(route, positions)];
  const { dim, data } = offsets;
  for (let k = 0; k < data.length; k++) data[k] -= feet.data[k];
  const sums = new Float64Array(data.length + dim);
  for (let k = 0; k < data.length; k++) sums[k + dim] = sums[k] + data[k];
  const reach = Math.max(DRIFT_PLACES, Math.round((corridor * all.length) / run.curve.length) || 0);
  const drift = data.map((_, at) => {
    const [k, j] = [Math.floor(at / dim), at % dim];
    const [from, to] = [Math.max(0, k - reach), Math.min(kept.length, k + reach + 1)];
    return (sums[to * dim + j] - sums[from * dim + j]) / (to - from);
  });
  return { run, kept, positions, offsets, drift: flatPoints(drift, dim) };
}

/** The mean drift at even steps of about `spacing` along the route, in which each run counts once wherever it goes. */
function meanDrift(aligned: Aligned[], route: Curve, spacing: number): (at: number) => Float64Array {
  const count = Math.ceil(route.length / spacing);
  const [step, { dim }] = [route.length / count, route.vertices];
  const [sums, mass] = [createPoints(count + 1, dim), new Float64Array(count + 1)];
  /** The two steps either side of a position, and their shares. */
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

/** One round: each place has its own run's drift replaced by the mean of all, and they are smoothed together. */
function averageOnce(runs: Run[], given: Curve, corridor: number, leastWidth: number): Curve {
  const route = runOn(given, corridor);
  const aligned = runs.map((run) => align(run, route, corridor));
  const positions = Float64Array.from(aligned.flatMap((own) => [...own.positions]));
  const [low, high] = extent(positions);
  if (!(high > low)) return given;
  const common = meanDrift(aligned, route, DRIFT_STEP * corridor);
  const [points, weights] = [pointsAlong(route, positions), new Float64Array(positions.length)];
  const [scatter, drifts, noises, shares] = [0, 1, 2, 3].map(() => new Float64Array(positions.length));
  let i = 0;
  for (const { run, kept, offsets, drift } of aligned) {
    const own = sharesOf(run);
    for (const [k, place] of kept.entries()) {
      const mean = common(positions[i]);
      const [rest, apart] = [
        rowOf(offsets, k).map((x, j) => x - drift.data[k * drift.dim + j]),
        rowOf(drift, k).map((x, j) => x - mean[j]),
      ];
      for (let j = 0; j < points.dim; j++) points.data[i * points.dim + j] += rest[j] + mean[j];
      [scatter[i], drifts[i], shares[i]] = [dot(rest, rest), dot(apart, apart), own[place]];
      noises[i] = run.noise ** 2 / run.groups[place].length;
      weights[i++] = run.weight * Math.min(corridor, own[place] || corridor);
    }
  }
  // The median of a squared normal is 0.45 of its mean.
  const noise = Math.sqrt(Math.max(quantile(scatter, 0.5, weights) / 0.45, dot(noises, weights) / sum(weights)));
  const finest = Math.max(OF_NOISE * noise, leastWidth / 2, OF_DRIFT * Math.sqrt(quantile(drifts, 0.5, weights)));
  const spacing = Math.max(
    route.length / KNOTS.most,
    Math.min(corridor / KNOTS.perCorridor, Math.max(finest, quantile(shares, 0.5) / 2)),
  );
  return smoothPlaces({ points, weights, positions }, route, { spacing, finest, noise, gap: LONG_GAP * corridor });
}

/** The mean of the runs that follow a route. Nothing finer than `leastWidth` is kept. */
export function averageRuns(runs: Run[], first: Curve, corridor: number, leastWidth = 0): Curve {
  let route = first;
  for (let round = 0; round < ROUNDS; round++) route = averageOnce(runs, route, corridor, leastWidth);
  return route;
}
