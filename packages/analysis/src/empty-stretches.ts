import { type Curve, type Points, toRows } from "@principal-curves/core";
import { flatPoints, linspace, nearestRows, pointsAlong, rowOf, selectRows } from "@principal-curves/core/internal";

/** A part of a curve, between two values of λ. */
export interface Stretch {
  branch: number;
  from: number;
  to: number;
}

/** Each curve is probed at `all` points, and an empty stretch must span at least `min` of them. */
const PROBES = { all: 200, min: 3 };
/** A probe is empty if its nearest row is farther from it than from that row's own 8th nearest neighbour. */
const NEIGHBOUR = 8;

/**
 * The stretches of curves that have no data nearby. Given a `width`, as for a hollow pipe, no row may be within it. A
 * stretch must be longer than twice the `noise`, or it may only be the gap between two rounded values.
 */
export function emptyStretches(
  curves: readonly Curve[],
  points: Points,
  { width, noise }: { width: number; noise: number },
): Stretch[] {
  const positions = curves.map(({ arcLength: [first], length }) => linspace(first, first + length, PROBES.all));
  const probes = curves.flatMap((curve, c) => toRows(pointsAlong(curve, positions[c])).flat());
  const nearest = nearestRows(points, 1, flatPoints(Float64Array.from(probes), points.dim));
  const rows = Array.from(nearest.squared.data, (_, k) => nearest.rowsOf(k)[0]);
  const { squared } = nearestRows(points, NEIGHBOUR + 1, selectRows(points, rows));
  const isEmpty = (k: number): boolean =>
    nearest.squared.data[k] > Math.max(rowOf(squared, k)[squared.dim - 1], width ** 2);
  const stretches: Stretch[] = [];
  for (const [branch, along] of positions.entries()) {
    for (let first = 0, next = 0; first < PROBES.all; first = ++next) {
      while (next < PROBES.all && isEmpty(branch * PROBES.all + next)) next++;
      if (next - first >= PROBES.min && along[next - 1] - along[first] > 2 * noise)
        stretches.push({ branch, from: along[first], to: along[next - 1] });
    }
  }
  return stretches;
}
