import { sliceCurve } from "@principal-curves/core";
import { quantile, turnAt } from "@principal-curves/core/internal";
import type { Branch } from "../model/candidate.js";
import { along, spacingOf, type Tube } from "../model/tube.js";
import type { Piece } from "./pieces.js";

/** Length removed on each side of a cut, in bandwidths. A wrong join distorts the curve that far. */
const MARGIN = 1.5;

/** A kink has this many times the typical curvature. */
const KINK_RATIO = 6;

/** Between kinks, a piece this many times sparser than the whole may be dropped as a detour through clutter. */
const SPARSITY_RATIO = 4;

type Stretch = [from: number, to: number];

/** The positions at which the curve turns far more sharply than it does elsewhere. */
export function findKinks({ curve }: Tube): number[] {
  const curvature = spacingOf(curve).map((spacing, k) => turnAt(curve, k) / spacing);
  const usual = quantile(curvature, 0.7, spacingOf(curve));
  return [...curve.arcLength.filter((_, k) => curvature[k] > KINK_RATIO * Math.max(usual, 3 / curve.length))];
}

/** The intervals of a curve outside the cuts. */
function remainder({ curve: { length, closed } }: Tube, cuts: Stretch[]): Stretch[] {
  const laps = closed ? [-length, 0, length] : [0];
  const all = laps.flatMap((lap) => cuts.map(([from, to]): Stretch => [from + lap, to + lap]));
  const left: Stretch[] = [];
  let reached = closed ? -2 * length : 0;
  for (const [from, to] of [...all.sort((a, b) => a[0] - b[0]), ...(closed ? [] : [[length, length]])]) {
    if (from > reached && reached >= 0 && reached < length) left.push([reached, from]);
    reached = Math.max(reached, to);
  }
  return left;
}

/** Cuts out the `weak` intervals, and returns the pieces. With `droppable`, routing may omit a sparse piece. */
export function cutAt(tube: Tube, weak: Stretch[], droppable: boolean): Piece[] {
  const { curve } = tube;
  const profiles = [tube.bandwidth, tube.variance, tube.density, spacingOf(curve)];
  const [bandwidthAt, varianceAt, densityAt, cell] = profiles.map((profile) => along(curve, profile));
  const margin = (at: number): number =>
    Math.min(MARGIN * bandwidthAt(at), 8 * Math.sqrt(varianceAt(at)), curve.length / 50);
  const cuts = weak.map(
    ([from, to]): Stretch => [from - margin(from) - cell(from) / 2, to + margin(to) + cell(to) / 2],
  );
  return remainder(tube, cuts)
    .filter(([from, to]) => to - from > margin((from + to) / 2))
    .map(([from, to]): Piece => {
      const reach = (at: number): number => Math.min(to - from, 2 * margin(at));
      return {
        vertices: sliceCurve(curve, from, to).vertices,
        reach: [reach(from), reach(to)],
        worth: droppable ? SPARSITY_RATIO * densityAt((from + to) / 2) * (to - from) * curve.length : Infinity,
      };
    });
}

/** The intervals where a curve may be wrongly joined: its contacts, its gaps, and `places`. */
export function weakPlaces({ contacts, gaps }: Branch, places: number[]): Stretch[] {
  return [
    ...places.map((at): Stretch => [at, at]),
    ...[...contacts, ...gaps].map(({ from, to }): Stretch => [from, to]),
  ];
}
