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
  systematicPpsSample,
  type WeightedRows,
} from "@principal-curves/core/internal";
import type { View } from "@principal-curves/skeleton";

/** A spot is a small ball with this fraction of the weight, and this many times the linear density around it. */
const SPOT = { share: 0.1, contrast: 14 };
/** At least this many rows, and half the weight outside a spot, must lie beyond twice its radius. */
const MIN_ROWS_BEYOND = 8;
/** Lower bound on the weight around a spot, as a fraction of all the weight outside it. */
const MIN_SURROUNDING_SHARE = 0.03;
/** Number of rows tried as the centre. */
const PROBES = 16;
/** Distances are binned in this many shells, whose radii grow by √2 up to 64 times the cloud's radius. */
const SHELLS = 48;

/** A ball about a row, with a weight factor for each shell that brings its density down to twice that around it. */
interface Spot {
  centre: number;
  contrast: number;
  factors: Float64Array;
}

function shellOf(squared: number, radius: number): number {
  const below = Math.floor(Math.log2((64 * radius) ** 2 / squared));
  return SHELLS - 1 - Math.max(0, Math.min(SHELLS - 1, below));
}

/** The spot of highest contrast centred on row `centre`, if there is one. */
function spotAbout({ points, weights }: WeightedRows, centre: number, radius: number): Spot | undefined {
  const [within, counts] = [new Float64Array(SHELLS), new Int32Array(SHELLS)];
  for (let i = 0; i < points.n; i++) {
    const shell = shellOf(squaredDistance(points, i, points, centre), radius);
    within[shell] += weights[i];
    counts[shell]++;
  }
  for (let shell = 1; shell < SHELLS; shell++) {
    within[shell] += within[shell - 1];
    counts[shell] += counts[shell - 1];
  }
  const total = within[SHELLS - 1];
  let best: Spot | undefined;
  for (let shell = 0; shell + 3 < SHELLS; shell++) {
    const [inside, outside] = [within[shell], total - within[shell]];
    const small = points.n - counts[shell + 2] >= MIN_ROWS_BEYOND && total - within[shell + 2] > outside / 2;
    // The next three shells together are about twice as thick as the ball's radius.
    const typical = Math.max((within[shell + 3] - inside) / 2, MIN_SURROUNDING_SHARE * outside);
    const contrast = inside / typical;
    if (small && inside >= SPOT.share * total && contrast > (best?.contrast ?? SPOT.contrast)) {
      // The core, out to a quarter of the radius, gets one factor. Other shells keep weight in proportion to thickness.
      const core = Math.max(0, shell - 4);
      const factors = within.slice(0, shell + 1).map((upTo, inner) => {
        const due = inner > core ? (1 - Math.SQRT1_2) * Math.SQRT1_2 ** (shell - inner) : 1 / 4;
        return Math.min(1, (2 * typical * due) / (inner > core ? upTo - within[inner - 1] : within[core]));
      });
      best = { centre, contrast, factors };
    }
  }
  return best;
}

/**
 * A weight factor for every row that reduces dense spots, such as a stop on a GPS track, to about the density of their
 * surroundings. Returns undefined if the sample has no spots.
 */
export function thinning(all: Points, sample: Sample, view: View): Float64Array | undefined {
  const leading = { mean: view.mean, axes: flatPoints(view.axes.data.subarray(0, 3 * all.dim), all.dim) };
  const points = componentScores(sample.points, leading);
  const weights = sample.weights.slice();
  const thin = (factors: Float64Array, rows: Points, spot: Spot): void => {
    for (let i = 0; i < rows.n; i++) {
      const shell = shellOf(squaredDistance(rows, i, points, spot.centre), view.radius);
      if (shell < spot.factors.length) factors[i] *= spot.factors[shell];
    }
  };
  const spots: Spot[] = [];
  while (spots.length < 1 / SPOT.share) {
    const found = systematicPpsSample(weights, PROBES, 0.5).flatMap(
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

/** Subsamples the rows of spots instead of downweighting them, since neighbour searches ignore weights. */
export function levelled({ points, weights, rows, complete }: Sample, factors: Float64Array): Sample {
  const typical = quantile(weights, 0.5, weights);
  const random = createRandom(0);
  const isThinned = (i: number): boolean => factors[rows[i]] < 1;
  const kept = indicesWhere(points.n, (i) => !isThinned(i) || random.uniform() * typical < weights[i]);
  return {
    points: selectRows(points, kept),
    weights: Float64Array.from(kept, (i) => (isThinned(i) ? Math.max(typical, weights[i]) : weights[i])),
    rows: kept.map((i) => rows[i]),
    complete,
  };
}
