import { projectPoints } from "@principal-curves/core";
import {
  dot,
  type Feet,
  farthestRows,
  kMeans,
  nearestRows,
  selectRows,
  selectValues,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { type ClassCurve, fitClass } from "./class-curve.js";

/** α in `groupScore`: the weight of uneven spacing along a curve, relative to the scatter about it. */
const ALPHA = 0.4;
const MAX_GROUPS = 24;
const ROWS_PER_GROUP = 12;
/** Number of nearest groups with which a merge of each group is evaluated. */
const MERGE_CANDIDATES = 3;
const [DF, ROUNDS] = [6, 3];

/** Stanford and Raftery's V* = Σ distance² + (α/2)·Σ (gap − mean gap)², over the gaps between consecutive λ. */
export function groupScore({ lambda, distance }: Feet): number {
  const sorted = lambda.toSorted();
  const mean = (sorted[sorted.length - 1] - sorted[0]) / (sorted.length - 1);
  const deviations = sorted.subarray(1).map((at, k) => at - sorted[k] - mean);
  return dot(distance, distance) + (ALPHA * dot(deviations, deviations)) / 2;
}

/**
 * Agglomerative principal curve clustering of the rows `features`, from k-means clusters. Each step makes the merge
 * that least increases the total V*. Yields the groups at each level, down to one.
 */
export function* agglomerate(rows: WeightedRows, features: Int32Array): Generator<ClassCurve[], void, void> {
  const points = selectRows(rows.points, features);
  const seeds = selectRows(points, farthestRows(points, Math.min(MAX_GROUPS, Math.max(1, points.n / ROWS_PER_GROUP))));
  const centres = kMeans(points, selectValues(rows.weights, features), seeds, 5).points;
  const { rowsOf } = nearestRows(centres, 1, points);
  const nearest = features.map((_, i) => rowsOf(i)[0]);
  let groups = Array.from({ length: centres.n }, (_, k) => features.filter((_, i) => nearest[i] === k))
    .filter((members) => members.length >= 3)
    .map((members) => fitClass(rows, members, DF, 0));

  const unions = new Map<ClassCurve, Map<ClassCurve, ClassCurve>>();
  function unionOf(a: ClassCurve, b: ClassCurve): ClassCurve {
    const known = unions.get(a)?.get(b) ?? unions.get(b)?.get(a);
    if (known) return known;
    const members = Int32Array.from([...a.members, ...b.members]);
    // Also start from the longer curve, since the principal line is a poor start for a bent group.
    const longer = a.curve.length > b.curve.length ? a : b;
    const [union] = [undefined, longer.curve]
      .map((start) => fitClass(rows, members, DF, ROUNDS, start))
      .sort((x, y) => groupScore(x.feet) - groupScore(y.feet));
    unions.set(a, (unions.get(a) ?? new Map()).set(b, union));
    return union;
  }
  const gap = (a: ClassCurve, b: ClassCurve): number =>
    Math.min(...projectPoints([a.curve], b.curve.vertices).distance);

  while (groups.length > 0) {
    yield groups;
    const present = groups;
    const merges = present.flatMap((a) =>
      present
        .flatMap((b) => (b === a ? [] : [{ b, distance: gap(a, b) }]))
        .sort((x, y) => x.distance - y.distance)
        .slice(0, MERGE_CANDIDATES)
        .map(({ b }) => ({ a, b, cost: groupScore(unionOf(a, b).feet) - groupScore(a.feet) - groupScore(b.feet) })),
    );
    const [best] = merges.sort((x, y) => x.cost - y.cost);
    groups = best ? [...present.filter((group) => group !== best.a && group !== best.b), unionOf(best.a, best.b)] : [];
  }
}
