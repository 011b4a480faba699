import { sliceCurve } from "@principal-curves/core";
import { extent, quantile, turnAt } from "@principal-curves/core/internal";
import type { Candidate } from "../model/score.js";
import { along, spacingOf, type Tube } from "../model/tube.js";
import type { Piece } from "./pieces.js";

/** A wrong join bends the curve for this many bandwidths on each side. */
const MARGIN = 1.5;

/** A kink is this many times as sharp as the usual bend. */
const KINK = 6;

/** Between kinks, a piece this many times sparser than the whole may be a detour through clutter. */
const WORTH = 4;

type Stretch = [from: number, to: number];

/** The positions at which the curve turns far more sharply than it does elsewhere. */
export function findKinks({ curve }: Tube): number[] {
  const curvature = spacingOf(curve).map((spacing, k) => turnAt(curve, k) / spacing);
  const usual = quantile(curvature, 0.7, spacingOf(curve));
  return [...curve.arcLength.filter((_, k) => curvature[k] > KINK * Math.max(usual, 3 / curve.length))];
}

/** What is left of a curve outside the cuts. */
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

/** The parts of the curve between its weak places. With `droppable`, a sparse one may be left out as a detour. */
export function cutAt(tube: Tube, weak: Stretch[], droppable: boolean): Piece[] {
  const { curve } = tube;
  const [bandwidthAt, varianceAt, densityAt, cell] = [
    tube.bandwidth,
    tube.variance,
    tube.density,
    spacingOf(curve),
  ].map((profile) => along(curve, profile));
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
        worth: droppable ? WORTH * densityAt((from + to) / 2) * (to - from) * curve.length : Infinity,
      };
    });
}

/** The stretches at which a curve may be joined wrongly: where it comes near itself or has no rows, and `places`. */
export function weakPlaces({ contacts, gaps }: Candidate, places: number[]): Stretch[] {
  return [
    ...places.map((at): Stretch => [at, at]),
    ...[...contacts, ...gaps].map(({ from, to }): Stretch => [from, to]),
  ];
}

/**
 * A loop may be open where it is under this share as dense as usual. Rows that spill from two ends can hide the gap.
 */
const SPARSE = 0.25;

/** The sparsest position on a curve, if it is sparse enough. */
export function findSparsest({ curve, density }: Tube): number[] {
  const [least] = extent(density);
  return least < SPARSE * quantile(density, 0.5, spacingOf(curve)) ? [curve.arcLength[density.indexOf(least)]] : [];
}
