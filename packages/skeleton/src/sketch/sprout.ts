import { evenIndices, rowOf, selectRows, tabulate, type WeightedRows } from "@principal-curves/core/internal";
import { Edit } from "./edit.js";
import { Segment, Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** A row is poorly fitted if its residual exceeds (√q + this)·σ. */
const MIN_EXCESS_SIGMAS = 1.5;
/** Maximum number of such rows tried as the tip of a new branch, and used to evaluate each try. */
const MAX_TIPS = 12;
const MAX_TEST_ROWS = 150;
/** Minimum approximate log-likelihood gain for a new branch to be fitted. */
const MIN_GAIN = 6;

/** Poorly fitted rows, the weight that each represents, and the current intensity there. */
interface TestRows extends WeightedRows {
  intensity: Float64Array;
}

/** Sets a branch's mass to the weight of the rows near it. Returns its log-likelihood gain, under Gaussian noise. */
function approximateGain(branch: Segment, { points, weights, intensity }: TestRows, q: number): number {
  const offsets: number[] = [];
  for (let k = 0; k < points.n; k++) {
    offsets.push(branch.squaredDistance(points.data, k * points.dim) / branch.variance);
    if (offsets[k] < (Math.sqrt(q) + 1) ** 2) branch.mass += weights[k];
  }
  const peak = branch.mass / branch.length / (2 * Math.PI * branch.variance) ** (q / 2);
  let gain = 0;
  for (let k = 0; k < points.n; k++) gain += weights[k] * Math.log1p((peak * Math.exp(-offsets[k] / 2)) / intensity[k]);
  return gain - branch.mass;
}

/** Proposes a new branch from a segment, towards rows that it fits poorly. */
export function sprout(sketch: Sketch, segment: Segment): Edit | undefined {
  const { points, weights, clutter, q } = sketch.field;
  const far = (Math.sqrt(q) + MIN_EXCESS_SIGMAS) ** 2 * segment.variance;
  const poorlyFitted = segment.rows.filter((i) => segment.squaredDistance(points.data, i * points.dim) > far);
  if (poorlyFitted.length < 3) return undefined;
  const tested = evenIndices(poorlyFitted.length, MAX_TEST_ROWS).map((k) => poorlyFitted[k]);
  const testRows = {
    points: selectRows(points, tested),
    weights: tabulate(tested.length, (k) => weights[tested[k]] * Math.max(1, poorlyFitted.length / MAX_TEST_ROWS)),
    intensity: tabulate(tested.length, (k) => clutter[tested[k]] + sketch.intensity[tested[k]]),
  };
  const variance = Math.min(segment.variance, 4 * sketch.medianVariance);
  const [{ branch, gain }] = Array.from(evenIndices(tested.length, MAX_TIPS), (k) => {
    const tip = Array.from(rowOf(points, tested[k]));
    const branch = new Segment(-1, [new Vertex(segment.pointAt(segment.shareOf(tip))), new Vertex(tip)], 0, variance);
    return { branch, gain: approximateGain(branch, testRows, q) };
  }).sort((a, b) => b.gain - a.gain);
  if (!(gain > MIN_GAIN)) return undefined;
  const edit = new Edit(sketch);
  const tip = branch.ends[1].at;
  edit.add(edit.vertexOn(segment, segment.shareOf(tip)), edit.vertex(tip), branch.mass, variance);
  return edit;
}
