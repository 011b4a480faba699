import { type Curve, createCurve, principalLine } from "@principal-curves/core";
import {
  betweenPins,
  createRandom,
  principalEllipse,
  selectRows,
  selectValues,
  type WeightedRows,
} from "@principal-curves/core/internal";
import {
  crowdedShare,
  linkedCentres,
  type MemberSet,
  type Skeleton,
  thinSkeleton,
} from "@principal-curves/skeleton/internal";
import type { Rows } from "../model/rows.js";
import { roughBandwidth } from "../model/tube.js";
import { joinPieces, skeletonPieces } from "../moves/pieces.js";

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
/** Up to this many rows, a route through every one is tried as well. */
const FEW_ROWS = 160;
/** From the fewest, each number of centres is this many times the one before. */
const FEWEST_CENTRES = 4;
const RUNG = Math.SQRT2;
/** With this share of its weight in junctions, a skeleton of more than a few centres is a mesh, not a curve. */
const MESH = { share: 0.4, centres: 12 };
/** Shares of the thin skeleton's number of centres. From it alone, a curve would keep wiggles that it began with. */
const COARSER = [0.5, 0.3];
/** A thin skeleton of fewer centres has found no strand. */
const SHAPELY_CENTRES = 8;
/** Routing is quadratic in the pieces, and a skeleton in more than this is too fine to trust. */
const MOST_PIECES = 1500;
/** A row is worth a detour of this share of the longest reach allowed, which is about two gaps between rows. */
const ROW_WORTH = 0.25;
/** A loop is tried if closing adds no more than this share of the length and this many links. */
const CLOSING = { share: 0.05, links: 2.5 };

/** The open and the closed curve through a skeleton, as far as they are wanted and plausible. */
function startsThrough(
  skeleton: Skeleton,
  { reach, member }: MemberSet,
  { ends }: Rows,
  closed: boolean | undefined,
): Start[] {
  const pieces = skeletonPieces(skeleton, ROW_WORTH * reach);
  if (pieces.length > MOST_PIECES) return [];
  // Pinned ends may say where to open a loop.
  const routes = (ends || closed === undefined ? [false, true] : [closed]).map(
    (loop) => joinPieces(pieces, loop).curve,
  );
  return routes
    .filter(
      ({ vertices: { n }, closed: loop, length }) =>
        n >= (loop ? 4 : 2) && length <= routes[0].length * (1 + CLOSING.share + CLOSING.links / n),
    )
    .map((route) => (ends && route.closed ? betweenPins(route, ends) : route))
    .map((curve) => ({ curve, bandwidth: roughBandwidth(curve), member }));
}

function startsFrom(guess: Curve, rows: Rows, closed: boolean | undefined): Start[] {
  const member = rows.weights.map(() => 1);
  return (closed === undefined ? [false, true] : [closed])
    .map((loop) => createCurve(guess.vertices, loop))
    .filter((curve) => curve.vertices.n > (curve.closed ? 3 : 1))
    .map((curve) => ({ curve, bandwidth: roughBandwidth(curve), member }));
}

/** A skeleton in which each row is a centre by itself. Sparse, exact rows show their curve only at that scale. */
function unlinked({ points, weights }: WeightedRows): Skeleton {
  return {
    points,
    mass: weights,
    links: Array.from(weights, () => new Int32Array(0)),
    plain: new Int32Array(points.n),
  };
}

/** The rows of a set, and centres among them that are as fine as the local width allows. */
function thinOut(rows: Rows, set: MemberSet): { members: WeightedRows; thin: ReturnType<typeof thinSkeleton> } {
  const points = selectRows(rows.points, set.rows);
  // On a regular grid, rounding would otherwise settle the many ties, and units would change the curve.
  const random = createRandom(0);
  // A cloud of a known width is blurred as well, so that its walls or rings do not pass for strands.
  const blur = Math.max(1e-8 * rows.radius, 2 * rows.leastOffset);
  for (let k = 0; k < points.data.length; k++) points.data[k] += blur * (random.uniform() - 0.5);
  const members = { points, weights: selectValues(rows.weights, set.rows) };
  const count = Math.floor(Math.max(Math.min(points.n / 2, FEW_SEEDS), points.n / ROWS_PER_SEED));
  return { members, thin: thinSkeleton(members, count) };
}

/** Curves to iterate from. The further ones are made only as they are asked for. */
export interface Starts {
  /** The guess, the principal line or ellipse, and routes through the thin skeleton and coarser ones. */
  first: Start[];
  /** Routes through ever more k-means centres, and through the thin skeletons of the other standards of strays. */
  further: Iterable<Start>;
  /** Whether the cloud looks like a blob at this size of sample, so that only the further ones can show a shape. */
  shapeless: boolean;
}

/** Curves through the cloud at every scale. */
export function starts(rows: Rows, [set, ...others]: MemberSet[], closed: boolean | undefined, guess?: Curve): Starts {
  const { members, thin } = thinOut(rows, set);
  const curve = (closed ? principalEllipse : principalLine)(members.points, members.weights);
  const plain = { curve, bandwidth: curve.arcLength.map(() => curve.length / 12), member: set.member };

  function* further(): Generator<Start> {
    for (let size = FEWEST_CENTRES; size <= thin.seeds.n; size *= RUNG) {
      const skeleton = linkedCentres(members, thin.seeds, Math.round(size));
      if (size <= MESH.centres || crowdedShare(skeleton) <= MESH.share)
        yield* startsThrough(skeleton, set, rows, closed);
    }
    if (members.points.n <= FEW_ROWS) {
      // Smoothed over single rows, a curve would spend all their freedom.
      const routes = startsThrough(unlinked(members), set, rows, closed);
      yield* routes.map((route) => ({ ...route, bandwidth: route.bandwidth.map((value) => 2.5 * value) }));
    }
    for (const other of others) yield* startsThrough(thinOut(rows, other).thin, other, rows, closed);
  }

  const sizes = new Set(COARSER.map((share) => Math.max(FEWEST_CENTRES, Math.round(share * thin.points.n))));
  const coarse = Array.from(sizes, (size) => linkedCentres(members, thin.seeds, size));
  const routes = [thin, ...coarse].flatMap((skeleton) => startsThrough(skeleton, set, rows, closed));
  const first = [...(guess ? startsFrom(guess, rows, closed) : []), plain, ...routes];
  return { first, further: further(), shapeless: thin.points.n < SHAPELY_CENTRES };
}
