import {
  betweenPins,
  type Curve,
  createCurve,
  createRandom,
  farthestRows,
  principalEllipse,
  principalLine,
  selectRows,
  selectValues,
  sum,
} from "@principal-curves/core";
import { chainsOf, joinPieces } from "./pieces.js";
import { crowdedShare, linkedCentres, type Skeleton, thinSkeleton } from "./skeleton.js";
import type { MemberSet } from "./strays.js";
import { spacingOf } from "./tube.js";
import type { Rows } from "./view.js";

/** A rough curve to iterate from. */
export interface Start {
  curve: Curve;
  bandwidth: Float64Array;
  /** 1 for the rows that it was made from, 0 for strays. */
  member: Float64Array;
}

/** The finest centres stand for this many rows each, or for two if the rows are few. */
const ROWS_PER_SEED = 4;
const FEW_SEEDS = 32;
/** Farthest-point seeding is quadratic. Past this many seeds, the rest are drawn at random. */
const MOST_SPREAD_SEEDS = 2000;
/** Each number of centres is this many times the one before. */
const RUNG = Math.SQRT2;
/** With this share of its weight in junctions, a skeleton of more than a few centres is a mesh, not a curve. */
const MESH = { share: 0.4, centres: 12 };
/** A chain is trusted alone if it has this many centres, and this share of the rows are not strays. */
const PLAIN = { centres: 8, members: 0.98 };
/** Routing is quadratic in the pieces, and a skeleton in more than this is too fine to trust. */
const MOST_PIECES = 1500;
/** A row is worth a detour of this share of the longest reach allowed, which is about two gaps between rows. */
const ROW_WORTH = 0.25;
/** A loop is tried if closing adds no more than this share of the length and this many links. */
const CLOSING = { share: 0.05, links: 2.5 };

/** A bandwidth at which a curve keeps the shape of a polyline, and loses its corners. */
export function roughBandwidth(curve: Curve): Float64Array {
  return spacingOf(curve).map((spacing) => 0.4 * spacing);
}

/** Whether a skeleton is one long chain with no junction, corner or gap, so that no other scale can better it. */
function isPlain(skeleton: Skeleton, { member }: MemberSet): boolean {
  const ends = skeleton.links.filter((near) => near.length < 2).length;
  return (
    skeleton.points.n >= PLAIN.centres &&
    ends <= 2 &&
    crowdedShare(skeleton) === 0 &&
    sum(member) >= PLAIN.members * member.length
  );
}

/** The open and the closed curve through a skeleton, as far as they are wanted and plausible. */
function curvesThrough(skeleton: Skeleton, { reach }: MemberSet, closed: boolean | undefined): Curve[] {
  const pieces = chainsOf(skeleton, ROW_WORTH * reach);
  if (pieces.length > MOST_PIECES) return [];
  const curves = (closed === undefined ? [false, true] : [closed]).map((loop) => joinPieces(pieces, loop).curve);
  return curves.filter(
    ({ vertices: { n }, closed: loop, length }) =>
      n >= (loop ? 4 : 2) && length <= curves[0].length * (1 + CLOSING.share + CLOSING.links / n),
  );
}

/**
 * Curves through the cloud at every scale: its principal line or ellipse, routes through ever more k-means centres,
 * and for each standard of strays a route through centres that are as fine as the local width allows.
 */
export function* starts(rows: Rows, sets: MemberSet[], closed: boolean | undefined, guess?: Curve): Generator<Start> {
  const { ends } = rows;
  const member = rows.weights.map(() => 1);
  for (const loop of guess ? [false, true].filter((kind) => kind === (closed ?? kind)) : []) {
    const curve = createCurve((guess as Curve).vertices, loop);
    if (curve.vertices.n > (loop ? 3 : 1)) yield { curve, bandwidth: roughBandwidth(curve), member };
  }
  for (const set of sets) {
    const points = selectRows(rows.points, set.rows);
    const weights = selectValues(rows.weights, set.rows);
    // On a regular grid, rounding would otherwise settle the many ties, and units would change the curve.
    const random = createRandom(0);
    for (let k = 0; k < points.data.length; k++) points.data[k] += 1e-8 * rows.radius * random.uniform();

    const count = Math.floor(Math.max(Math.min(points.n / 2, FEW_SEEDS), points.n / ROWS_PER_SEED));
    const spread = farthestRows(points, Math.min(count, MOST_SPREAD_SEEDS));
    const seeds = [...new Set([...spread, ...Array(count - spread.length).keys()])];
    const skeletons = [thinSkeleton({ points, weights }, selectRows(points, seeds))];
    if (set === sets[0]) {
      const curve = (closed ? principalEllipse : principalLine)(points, weights);
      yield { curve, bandwidth: curve.arcLength.map(() => curve.length / 12), member: set.member };
      for (let size = isPlain(skeletons[0], set) ? Infinity : 4; size <= seeds.length; size *= RUNG) {
        const skeleton = linkedCentres({ points, weights }, selectRows(points, seeds.slice(0, Math.round(size))));
        if (size <= MESH.centres || crowdedShare(skeleton) <= MESH.share) skeletons.push(skeleton);
      }
    }
    for (const skeleton of skeletons) {
      // Pinned ends may say where to open a loop.
      for (const route of curvesThrough(skeleton, set, ends ? undefined : closed)) {
        const curve = ends && route.closed ? betweenPins(route, ends) : route;
        yield { curve, bandwidth: roughBandwidth(curve), member: set.member };
      }
    }
  }
}
