import type { Points } from "@principal-curves/core";
import {
  componentScores,
  createRandom,
  flatPoints,
  indicesWhere,
  quantile,
  type Sample,
  selectRows,
  squaredDistance,
  stepThrough,
  type WeightedRows,
} from "@principal-curves/core/internal";
import type { View } from "@principal-curves/skeleton";

/** A spot holds at least this share of the rows, and is this many times as dense along a line as its surroundings. */
const SPOT = { share: 0.1, contrast: 14 };
/** It is small: at least this many rows, and half of all those outside it, lie beyond twice its radius. */
const FEWEST_BEYOND = 8;
/** Thinned, it keeps at least this share of the weight of the other rows. */
const KEPT = 0.03;
/** The rows that are tried as a centre. */
const PROBES = 16;
/** Distances are counted on a ladder of this many rungs, each √2 times the last, up to 64 times the cloud's radius. */
const RUNGS = 48;

/**
 * A ball about a row, and for each rung within it the factor that brings its weight down to twice that about the ball.
 */
interface Spot {
  centre: number;
  contrast: number;
  factors: Float64Array;
}

function rungOf(squared: number, radius: number): number {
  const below = Math.floor(Math.log2((64 * radius) ** 2 / squared));
  return RUNGS - 1 - Math.max(0, Math.min(RUNGS - 1, below));
}

/** The ball about row `centre` that stands out most, if any is a spot. */
function spotAbout({ points, weights }: WeightedRows, centre: number, radius: number): Spot | undefined {
  const [within, counts] = [new Float64Array(RUNGS), new Int32Array(RUNGS)];
  for (let i = 0; i < points.n; i++) {
    const rung = rungOf(squaredDistance(points, i, points, centre), radius);
    within[rung] += weights[i];
    counts[rung]++;
  }
  for (let rung = 1; rung < RUNGS; rung++) {
    within[rung] += within[rung - 1];
    counts[rung] += counts[rung - 1];
  }
  const total = within[RUNGS - 1];
  let best: Spot | undefined;
  for (let rung = 0; rung + 3 < RUNGS; rung++) {
    const [inside, outside] = [within[rung], total - within[rung]];
    const small = points.n - counts[rung + 2] >= FEWEST_BEYOND && total - within[rung + 2] > outside / 2;
    // Three rungs further out, a shell is about twice as thick as the ball.
    const usual = Math.max((within[rung + 3] - inside) / 2, KEPT * outside);
    const contrast = inside / usual;
    if (small && inside >= SPOT.share * total && contrast > (best?.contrast ?? SPOT.contrast)) {
      // The core, out to a quarter of the radius, is thinned as one. Each shell about it keeps what its thickness is
      // due.
      const core = Math.max(0, rung - 4);
      const factors = within.slice(0, rung + 1).map((upTo, own) => {
        const due = own > core ? (1 - Math.SQRT1_2) * Math.SQRT1_2 ** (rung - own) : 1 / 4;
        return Math.min(1, (2 * usual * due) / (own > core ? upTo - within[own - 1] : within[core]));
      });
      best = { centre, contrast, factors };
    }
  }
  return best;
}

/**
 * For each of all the rows, the factor that thins the tight spots among them, such as a stop on a track, to about the
 * density of their surroundings. It gives nothing if the sample shows none.
 */
export function thinning(all: Points, sample: Sample, view: View): Float64Array | undefined {
  const leading = { mean: view.mean, axes: flatPoints(view.axes.data.subarray(0, 3 * all.dim), all.dim) };
  const points = componentScores(sample.points, leading);
  const weights = sample.weights.slice();
  const thin = (factors: Float64Array, rows: Points, spot: Spot): void => {
    for (let i = 0; i < rows.n; i++) {
      const rung = rungOf(squaredDistance(rows, i, points, spot.centre), view.radius);
      if (rung < spot.factors.length) factors[i] *= spot.factors[rung];
    }
  };
  const spots: Spot[] = [];
  while (spots.length < 1 / SPOT.share) {
    const found = stepThrough(weights, PROBES, 0.5).flatMap(
      (centre) => spotAbout({ points, weights }, centre, view.radius) ?? [],
    );
    if (found.length === 0) break;
    const spot = found.reduce((best, next) => (next.contrast > best.contrast ? next : best));
    thin(weights, points, spot);
    spots.push(spot);
  }
  if (spots.length === 0) return undefined;
  const [factors, scores] = [new Float64Array(all.n).fill(1), componentScores(all, leading)];
  for (const spot of spots) thin(factors, scores, spot);
  return factors;
}

/**
 * A sample of thinned rows in which those of the spots are fewer instead of lighter, as a search for neighbours needs.
 */
export function levelled({ points, weights, rows, complete }: Sample, factors: Float64Array): Sample {
  const usual = quantile(weights, 0.5, weights);
  const random = createRandom(0);
  const isThinned = (i: number): boolean => factors[rows[i]] < 1;
  const kept = indicesWhere(points.n, (i) => !isThinned(i) || random.uniform() * usual < weights[i]);
  return {
    points: selectRows(points, kept),
    weights: Float64Array.from(kept, (i) => (isThinned(i) ? Math.max(usual, weights[i]) : weights[i])),
    rows: kept.map((i) => rows[i]),
    complete,
  };
}
