import { type Curve, createCurve } from "@principal-curves/core";
import {
  flatPoints,
  minimise,
  type Objective,
  segmentCount,
  sum,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { type CloudSize, penaltyWeight, Terms } from "@principal-curves/skeleton/internal";
import { type Bound, overCorners } from "./bounds.js";
import { type Partition, partition } from "./partition.js";

/** The data, penalty and constraints that define the objective. */
export interface Problem {
  rows: WeightedRows;
  size: CloudSize;
  /** λ′, the coefficient of the curvature penalty. */
  penalty: number;
  bounds: Bound[];
}

/** Number of quasi-Newton steps between partitions. A bound makes the objective steeper, and needs more. */
const STEPS = { free: 3, bounded: 25 };
/** Relative decrease in the objective below which the inner loop stops. */
const TOLERANCE = 0.003;
const MAX_ITERATIONS = 50;

/** Kégl's objective, (mean squared distance + λ·curvature penalty)/r² for data radius r, with the partition fixed. */
export function objectiveOf(curve: Curve, sets: Partition, { rows, size, penalty, bounds }: Problem): Objective {
  const { n, dim } = curve.vertices;
  const chain = { n, closed: curve.closed };
  const perArea = 1 / size.radius ** 2;
  const perRow = perArea / sum(rows.weights);
  const weight = penaltyWeight(penalty, size, segmentCount(curve), sets.meanSquaredDistance) / n;
  return (x, gradient) => {
    const terms = new Terms(x, gradient.fill(0), dim);
    let value = perRow * terms.distances(rows, sets.from, sets.to, perRow);
    value += weight * overCorners(chain, (a, v, b) => 1 + terms.cosine(a, v, b, weight));
    for (const end of curve.closed ? [] : [0, n - 2])
      value += weight * perArea * terms.squaredLength(end, end + 1, weight * perArea);
    return bounds.reduce((total, bound) => total + bound.term(terms, chain), value);
  };
}

/** Alternates partitioning the rows and optimising the vertices until the objective converges. */
export function optimise(start: Curve, problem: Problem): { curve: Curve; sets: Partition; settled: boolean } {
  const { rows, size, bounds } = problem;
  let [curve, sets, settled] = [start, partition(start, rows), false];
  for (let round = 0; round < MAX_ITERATIONS && !settled; round++) {
    const { data, n, dim } = curve.vertices;
    const descent = { steps: bounds.length ? STEPS.bounded : STEPS.free, scale: (n * size.radius ** 2) / 2 };
    const { x, before, value } = minimise(objectiveOf(curve, sets, problem), data, descent);
    const next = createCurve(flatPoints(x, dim), curve.closed);
    if (next.vertices.n < 2) break;
    curve = next;
    sets = partition(curve, rows);
    if (before - value > TOLERANCE * before + 1e-15 || round === 0) continue;
    const terms = new Terms(x, new Float64Array(x.length), dim);
    settled = bounds.map((bound) => bound.update(terms, { n, closed: curve.closed })).every(Boolean);
  }
  return { curve, sets, settled };
}
