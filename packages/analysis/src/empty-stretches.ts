import { type Curve, type Points, toRows } from "@principal-curves/core";
import { flatPoints, linspace, nearestRows, pointsAlong, rowOf, selectRows } from "@principal-curves/core/internal";

/** A part of a curve, between two values of λ. */
export interface Stretch {
  branch: number;
  from: number;
  to: number;
}

/** Each curve is looked at in this many places, and a stretch must take in this many of them. */
const PLACES = { all: 200, fewest: 3 };
/** A place is empty if the nearest row is farther from it than from its own 8th neighbour. */
const NEIGHBOUR = 8;

/**
 * The stretches of curves that run through empty space. In a cloud of a known `width`, which may be hollow, no row may
 * be that near. A stretch must be long beside the `noise`, or it may only be the step between two rounded values.
 */
export function emptyStretches(
  curves: readonly Curve[],
  points: Points,
  { width, noise }: { width: number; noise: number },
): Stretch[] {
  const positions = curves.map(({ arcLength: [first], length }) => linspace(first, first + length, PLACES.all));
  const places = curves.flatMap((curve, c) => toRows(pointsAlong(curve, positions[c])).flat());
  const nearest = nearestRows(points, 1, flatPoints(Float64Array.from(places), points.dim));
  const rows = Array.from(nearest.squared.data, (_, k) => nearest.rowsOf(k)[0]);
  const { squared } = nearestRows(points, NEIGHBOUR + 1, selectRows(points, rows));
  const isEmpty = (k: number): boolean =>
    nearest.squared.data[k] > Math.max(rowOf(squared, k)[squared.dim - 1], width ** 2);
  const stretches: Stretch[] = [];
  for (const [branch, along] of positions.entries()) {
    for (let first = 0, next = 0; first < PLACES.all; first = ++next) {
      while (next < PLACES.all && isEmpty(branch * PLACES.all + next)) next++;
      if (next - first >= PLACES.fewest && along[next - 1] - along[first] > 2 * noise)
        stretches.push({ branch, from: along[first], to: along[next - 1] });
    }
  }
  return stretches;
}
