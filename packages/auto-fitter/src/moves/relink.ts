import { sliceCurve } from "@principal-curves/core";
import { quantile, squaredDistance, turnAt, wrap } from "@principal-curves/core/toolkit";
import { findGaps } from "../model/gaps.js";
import { carryOver } from "../model/relax.js";
import type { Rows } from "../model/rows.js";
import type { State } from "../model/state.js";
import { along, spacingOf, type Tube } from "../model/tube.js";
import { tubeInput, wasm } from "../model/wasm.js";
import { joinPieces, type Piece } from "./pieces.js";

/** A wrong join bends the curve for this many bandwidths on each side. */
const MARGIN = 1.5;

/** A kink is this many times as sharp as the usual bend. */
const KINK = 6;

/** Between kinks, a piece this many times sparser than the whole may be a detour through clutter. */
const WORTH = 4;
/** Ends are wide open if, beyond this many standard deviations of the noise, so many rows are missing between them. */
const OPENING = { noises: 8, rows: 50 };

type Stretch = [from: number, to: number];

/** The positions at which the curve comes near a distant part of itself. */
function findContacts(tube: Tube): number[] {
  const { touches } = wasm("contacts", { ...tubeInput(tube), spacing: spacingOf(tube.curve) });
  return [...tube.curve.arcLength.filter((_, k) => touches[k])];
}

/** The stretches at which the curve may be joined wrongly: where it comes near itself, and where it has no rows. */
export function findWeakJoins(state: State, rows: Rows): Stretch[] {
  return [
    ...findContacts(state.tube).map((at): Stretch => [at, at]),
    ...findGaps(state, rows).map(({ from, to }): Stretch => [from, to]),
  ];
}

/** The positions at which the curve turns far more sharply than it does elsewhere. */
function findKinks({ curve }: Tube): number[] {
  const curvature = spacingOf(curve).map((spacing, k) => turnAt(curve, k) / spacing);
  const usual = quantile(curvature, 0.7, spacingOf(curve));
  return [...curve.arcLength.filter((_, k) => curvature[k] > KINK * Math.max(usual, 3 / curve.length))];
}

/** Whether the ends lie so far apart that a loop through them would have one plain gap. */
function isWideOpen({ curve: { vertices }, variance, density }: Tube, { observations }: Rows): boolean {
  const last = vertices.n - 1;
  const apart = Math.sqrt(squaredDistance(vertices, 0, vertices, last));
  const noise = Math.sqrt(Math.max(variance[0], variance[last]));
  return (apart - OPENING.noises * noise) * Math.min(density[0], density[last]) * observations > OPENING.rows;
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

/**
 * Cuts the curve wherever its joins may be wrong, at crossings and gaps, and joins the pieces afresh by their
 * directions, which the fit has made far more exact than those of the centres. Gives nothing if no join changes.
 */
export function relink(state: State, rows: Rows, closed: boolean, atKinks: boolean): State | undefined {
  const { tube } = state;
  const { curve } = tube;
  const bandwidthAt = along(curve, tube.bandwidth);
  const varianceAt = along(curve, tube.variance);
  const margin = (at: number): number =>
    Math.min(MARGIN * bandwidthAt(at), 8 * Math.sqrt(varianceAt(at)), curve.length / 50);
  const kinks = atKinks ? findKinks(tube) : [];
  if (atKinks && kinks.length === 0) return undefined;
  const weak = [...kinks.map((at): Stretch => [at, at]), ...findWeakJoins(state, rows)];
  const closing = closed && !curve.closed;
  if (weak.length === 0 && (!closing || isWideOpen(tube, rows))) return undefined;
  if (closing) weak.push([0, 0], [curve.length, curve.length]);
  const cell = along(curve, spacingOf(curve));
  const cuts = weak.map(
    ([from, to]): Stretch => [from - margin(from) - cell(from) / 2, to + margin(to) + cell(to) / 2],
  );
  const stretches = remainder(tube, cuts).filter(([from, to]) => to - from > margin((from + to) / 2));
  if (stretches.length === 0) return undefined;

  const densityAt = along(curve, tube.density);
  const pieces = stretches.map(([from, to]): Piece => {
    const reach = (at: number): number => Math.min(to - from, 2 * margin(at));
    return {
      vertices: sliceCurve(curve, from, to).vertices,
      reach: [reach(from), reach(to)],
      worth: atKinks ? WORTH * densityAt((from + to) / 2) * (to - from) * curve.length : Infinity,
    };
  });
  const { curve: joined, route } = joinPieces(pieces, closed);
  const asBefore = route.slice(1).every((end, k) => {
    const step = end & 1 ? route[k] - end : end - route[k];
    return (closed ? wrap(step, 2 * route.length) : step) === 2;
  });
  return asBefore && route.length === pieces.length && closed === curve.closed
    ? undefined
    : carryOver(state, rows, joined);
}
